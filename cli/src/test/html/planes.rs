//! Finds the direction from which points in a cube look least random.

use std::f64::consts::TAU;

pub type Normal = [i32; 3];

const GREATEST_COEFFICIENT: i32 = 16;
const POINTS_SEARCHED: usize = 200;

/// The smallest whole (a, b, c) for which ax + by + cz keeps nearly the same fractional part, so
/// that the points lie on parallel planes. `choices` is how many values a coordinate can take.
pub fn find(points: &[[f64; 3]], choices: u64) -> Option<Normal> {
    let points = points.get(..POINTS_SEARCHED)?;
    // Any points on a coarse grid lie on the grid's own planes.
    let reach = (choices / 2).min(GREATEST_COEFFICIENT as u64) as i32;
    let both_ways = move || -reach..=reach;
    let mut normals: Vec<Normal> = (0..=reach)
        .flat_map(|a| both_ways().flat_map(move |b| both_ways().map(move |c| [a, b, c])))
        .filter(|&normal| normal > [0; 3])
        .collect();
    normals.sort_by_key(|normal| normal.iter().map(|part| part * part).sum::<i32>());
    normals.into_iter().find(|normal| {
        let phases =
            points.iter().map(|&point| (TAU * dot(normal.map(f64::from), point)).sin_cos());
        let (sines, cosines) =
            phases.fold((0.0, 0.0), |sum, (sin, cos)| (sum.0 + sin, sum.1 + cos));
        // Random points come this far with odds e⁻⁵⁰.
        f64::hypot(sines, cosines) > POINTS_SEARCHED as f64 / 2.0
    })
}

/// Projects the cube so that planes with this normal are seen edge on, within ±0.87 of the origin.
pub fn edge_on(normal: Normal) -> impl Fn([f64; 3]) -> (f64, f64) {
    let unit = |vector: [f64; 3]| vector.map(|part| part / dot(vector, vector).sqrt());
    let right = unit(normal.map(f64::from));
    // No whole normal is parallel to this.
    let slant = [0.1 * TAU.sqrt(), 0.6, 1.0];
    let up = unit([0, 1, 2].map(|axis| slant[axis] - dot(slant, right) * right[axis]));
    move |point| {
        let centred = point.map(|part| part - 0.5);
        (dot(centred, right), dot(centred, up))
    }
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
