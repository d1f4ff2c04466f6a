//! A unit box, open towards the eye, with two matt balls and a square lamp in its ceiling.

use std::f64::consts::PI;
use std::ops::Range;

use knuckle::Draw;
use knuckle::rand_core::Rng;
use knuckle::sample::Sampler;

use crate::vector::Vector;

const WHITE: Vector = Vector([0.75, 0.75, 0.75]);
const RED: Vector = Vector([0.8, 0.08, 0.06]);
const GREEN: Vector = Vector([0.1, 0.65, 0.12]);

/// The axis that each wall is square to, its place on that axis, and its colour.
const WALLS: [(usize, f64, Vector); 5] =
    [(0, 0.0, RED), (0, 1.0, GREEN), (1, 0.0, WHITE), (1, 1.0, WHITE), (2, 1.0, WHITE)];
/// Each ball's centre and radius.
const BALLS: [(Vector, f64); 2] =
    [(Vector([0.28, 0.2, 0.62]), 0.2), (Vector([0.74, 0.15, 0.33]), 0.15)];

/// The lamp's extent in x and in z.
const LAMP: Range<f64> = 0.35..0.65;
pub const LAMP_POWER: Vector = Vector([1.6, 1.5, 1.4]);
const SHADOW_RAYS: u32 = 10;

/// A ray ignores anything closer than this, or it would hit the surface that it leaves.
const NEAR: f64 = 1e-9;

#[derive(Clone, Copy)]
pub struct Ray {
    pub from: Vector,
    /// Of length 1.
    pub direction: Vector,
}

pub struct Hit {
    pub point: Vector,
    pub normal: Vector,
    pub colour: Vector,
}

/// The first surface on a ray, unless it leaves through the open side.
pub fn hit(ray: Ray) -> Option<Hit> {
    let at = |distance: f64| ray.from + ray.direction * distance;
    let walls = WALLS.into_iter().filter_map(|(axis, place, colour)| {
        let mut normal = Vector::ZERO;
        normal.0[axis] = 1.0 - 2.0 * place;
        let distance = (place - ray.from.0[axis]) / ray.direction.0[axis];
        (ray.direction.dot(normal) < 0.0).then_some((distance, normal, colour))
    });
    let balls = BALLS.into_iter().filter_map(|(centre, radius)| {
        let distance = distance_to_ball(ray, centre, radius)?;
        Some((distance, (at(distance) - centre).unit(), WHITE))
    });
    let (distance, normal, colour) = walls.chain(balls).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let point = at(distance);
    (point.0[2] >= 0.0).then_some(Hit { point, normal, colour })
}

fn distance_to_ball(ray: Ray, centre: Vector, radius: f64) -> Option<f64> {
    let offset = centre - ray.from;
    let along = offset.dot(ray.direction);
    let half_chord_squared = radius * radius - offset.dot(offset) + along * along;
    let distance = (half_chord_squared >= 0.0).then(|| along - half_chord_squared.sqrt())?;
    (distance > NEAR).then_some(distance)
}

pub fn is_lamp(Vector([x, y, z]): Vector) -> bool {
    y > 1.0 - NEAR && LAMP.contains(&x) && LAMP.contains(&z)
}

pub fn point_on_lamp(rng: &mut impl Draw) -> Vector {
    Vector([rng.between(LAMP.start, LAMP.end), 1.0, rng.between(LAMP.start, LAMP.end)])
}

/// The light that falls on a point straight from the lamp, for each unit of area.
///
/// Shadows are soft because some points see only a part of the lamp.
pub fn direct_light(hit: &Hit, rng: &mut impl Draw) -> Vector {
    let shares = (0..SHADOW_RAYS).map(|_| {
        let path = point_on_lamp(rng) - hit.point;
        let ray = Ray { from: hit.point, direction: path.unit() };
        if BALLS.iter().any(|&(centre, radius)| distance_to_ball(ray, centre, radius).is_some()) {
            return 0.0;
        }
        let slants = ray.direction.dot(hit.normal).max(0.0) * ray.direction.0[1].max(0.0);
        slants / (PI * path.dot(path))
    });
    LAMP_POWER * (shares.sum::<f64>() / f64::from(SHADOW_RAYS))
}

/// A sampler of our own: the directions in which light leaves a matt surface, by the cosine law.
pub struct Matt {
    pub normal: Vector,
}

impl Sampler for Matt {
    type Value = Vector;

    /// The normal plus a point on the unit sphere has just that distribution. Rejection finds the
    /// point without a sine or cosine, whose last bit differs between platforms.
    fn draw_from<R: Rng + ?Sized>(&self, rng: &mut R) -> Vector {
        loop {
            let point = Vector([(); 3].map(|()| rng.between(-1.0, 1.0)));
            if (NEAR..1.0).contains(&point.dot(point)) {
                return (self.normal + point.unit()).unit();
            }
        }
    }
}
