use super::*;
use scene::{Hit, Matt};
use support::output;

const UP: Vector = Vector([0.0, 1.0, 0.0]);

fn floor_at(x: f64, z: f64) -> Hit {
    Hit { point: Vector([x, 0.0, z]), normal: UP, colour: Vector::ONE }
}

/// The share of the lamp's power that falls straight on a unit of floor there.
fn lamp_share(x: f64, z: f64) -> f64 {
    let mut rng = knuckle::seeded(1);
    let light: Vector = (0..200).map(|_| scene::direct_light(&floor_at(x, z), &mut rng)).sum();
    light.0[0] / 200.0 / scene::LAMP_POWER.0[0]
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let picture = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| png(24, &render(seed, 24, 10_000, 2).unwrap()).unwrap())
    };
    assert_eq!(picture(1, 1), picture(2, 1));
    assert_eq!(picture(1, 1), picture(7, 1));
    assert_ne!(picture(1, 1), picture(1, 2));
}

#[test]
fn the_file_is_a_png_with_a_red_wall_and_a_green_one() {
    let path = std::env::temp_dir().join(format!("photons_{}.png", std::process::id()));
    support::output_to_file(run, "--size 16 --photons 10000", &path).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    std::fs::remove_file(path).unwrap();

    let mut pixels = [0; 16 * 16 * 3];
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 16);
    let (left, right) = (&pixels[(8 * 16 + 1) * 3..], &pixels[(8 * 16 + 14) * 3..]);
    assert!(left[0] / 2 > left[1] && right[1] / 2 > right[0]);
}

#[test]
fn the_walls_bleed_their_colours_on_to_the_floor() {
    let map = PhotonMap::scatter(1, 50_000).unwrap();
    let red_over_green = |x| {
        let light: Vector = (2..9).map(|z| map.bounced_light(&floor_at(x, z as f64 / 10.0))).sum();
        light.0[0] / light.0[1]
    };
    assert!(red_over_green(0.04) > 1.5, "{}", red_over_green(0.04));
    assert!(red_over_green(0.96) < 0.9, "{}", red_over_green(0.96));
}

#[test]
fn the_map_agrees_with_path_tracing() {
    let (mut rng, spot) = (knuckle::seeded(1), floor_at(0.4, 0.25));
    let mut traced = Vector::ZERO;
    for _ in 0..20_000 {
        let (mut from, mut normal, mut filter) = (spot.point, spot.normal, Vector::ONE);
        while let Some(hit) = scene::hit(Ray { from, direction: rng.draw(&Matt { normal }) }) {
            (from, normal, filter) = (hit.point, hit.normal, filter * hit.colour);
            traced = traced + filter * scene::direct_light(&hit, &mut rng) * (1.0 / 20_000.0);
        }
    }
    // Each estimate is good to about 14%, so their mean is to 2%.
    let estimate = |seed| PhotonMap::scatter(seed, 10_000).unwrap().bounced_light(&spot);
    let mapped = (0..50).map(estimate).sum::<Vector>() * (1.0 / 50.0);
    let ratio = mapped.dot(Vector::ONE) / traced.dot(Vector::ONE);
    assert!((0.9..1.1).contains(&ratio), "{ratio}");
}

#[test]
fn the_lamp_lights_the_floor_below_it_by_the_view_factor() {
    // From a point to a parallel square of side 0.3 at distance 1, for each unit of its area.
    let edge = 0.15 / f64::hypot(1.0, 0.15);
    let expected = 4.0 / std::f64::consts::PI * edge * edge.atan() / 0.09;
    assert!((lamp_share(0.5, 0.5) / expected - 1.0).abs() < 0.01);
}

#[test]
fn a_shadow_has_a_soft_edge() {
    let shares: Vec<f64> = (0..30).map(|z| lamp_share(0.24, 0.62 - z as f64 / 75.0)).collect();
    let lit = shares[29];
    assert_eq!(shares[0], 0.0);
    assert!(shares.iter().filter(|&&share| share > 0.1 * lit && share < 0.9 * lit).count() >= 3);
}

#[test]
fn matt_directions_follow_the_cosine_law() {
    let mut directions = vec![Vector::ZERO; 100_000];
    knuckle::seeded(1).draw_into(&Matt { normal: UP }, &mut directions);
    let error = directions.into_iter().sum::<Vector>() * 1e-5 - UP * (2.0 / 3.0);
    assert!(error.dot(error).sqrt() < 0.007, "{error:?}");
}

#[test]
fn an_oversized_picture_is_refused() {
    assert!(output(run, "--size 1025").unwrap_err().contains("must be from 1 to 1024"));
}
