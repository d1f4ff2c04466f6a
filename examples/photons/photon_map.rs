//! The first pass: photons bounce about the box, and a kd-tree keeps the places where they land.

use std::f64::consts::PI;

use kd_tree::KdMap;
use knuckle::Draw;
use knuckle::sample::{SampleError, simulate};

use crate::scene::{self, Hit, LAMP_POWER, Matt, Ray};
use crate::vector::Vector;

const NEAREST: usize = 50;

/// What a photon brought to a surface.
struct Landing {
    power: Vector,
    normal: Vector,
}

pub struct PhotonMap(KdMap<[f64; 3], Landing>);

impl PhotonMap {
    /// Shares the lamp's power among `photons`, and follows each on a stream of its own.
    pub fn scatter(seed: u64, photons: u64) -> Result<PhotonMap, SampleError> {
        let power = LAMP_POWER * (photons as f64).recip();
        let paths = simulate(seed, 0..photons, |_, rng| follow(power, rng))?;
        let landings = paths.into_iter().flatten().collect();
        Ok(PhotonMap(KdMap::build_by_ordered_float(landings)))
    }

    /// The light that falls on a point after a bounce or more, for each unit of area: the power of
    /// the nearest photons, over the disc that holds them.
    pub fn bounced_light(&self, hit: &Hit) -> Vector {
        let nearest = self.0.nearests(&hit.point.0, NEAREST);
        let Some(farthest) = nearest.last() else { return Vector::ZERO };
        // Under a ball, photons on the floor are near, but they light another surface.
        let landings = nearest.iter().map(|found| &found.item.1);
        let facing = landings.filter(|landing| landing.normal.dot(hit.normal) > -0.1);
        facing.map(|landing| landing.power).sum::<Vector>()
            * (PI * farthest.squared_distance).recip()
    }
}

/// Where one photon lands after its first bounce. Shadow rays give the light before that.
fn follow(mut power: Vector, rng: &mut impl Draw) -> Vec<([f64; 3], Landing)> {
    let down = Matt { normal: Vector([0.0, -1.0, 0.0]) };
    let mut next = scene::hit(Ray { from: scene::point_on_lamp(rng), direction: rng.draw(&down) });
    let mut landings = Vec::new();
    while let Some(Hit { point, normal, colour }) = next {
        // Russian roulette: some photons end here, and the rest carry their power on.
        let survival = colour.0.into_iter().fold(0.0, f64::max);
        if !rng.chance(survival) {
            break;
        }
        power = power * colour * survival.recip();
        next = scene::hit(Ray { from: point, direction: rng.draw(&Matt { normal }) });
        landings
            .extend(next.iter().map(|hit| (hit.point.0, Landing { power, normal: hit.normal })));
    }
    landings
}
