//! Draws the plot in docs/games.md from `next_odds`, and checks that the file is current.
//! `KNUCKLE_REDRAW=1 cargo test --test game picture` writes it anew.

use crate::support::run_survival;
use knuckle::game::Chance;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/droughts.svg");
/// The last pair of bars stands for this many misses or more.
const LAST: usize = 12;
const LEFT: f64 = 64.0;
const BOTTOM: f64 = 310.0;
const COLUMN: f64 = 49.0;
const PIXELS_PER_PERCENT: f64 = 9.6;

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>\n")
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> String {
    format!(
        "<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{colour}'/>\n"
    )
}

fn axes() -> String {
    let width = COLUMN * (LAST + 1) as f64;
    let mut svg = String::new();
    for percent in (0..=25).step_by(5) {
        let y = BOTTOM - PIXELS_PER_PERCENT * f64::from(percent);
        svg += &rectangle(LEFT, y, width, 1.0, "#e2e2e2");
        svg += &text(LEFT - 8.0, y + 5.0, "end", &format!("{percent}%"));
    }
    for misses in 0..=LAST {
        let label = format!("{misses}{}", if misses == LAST { "+" } else { "" });
        svg += &text(LEFT + COLUMN * (misses as f64 + 0.5), BOTTOM + 20.0, "middle", &label);
    }
    svg + &text(LEFT + width / 2.0, BOTTOM + 44.0, "middle", "misses between two hits")
}

fn series(index: usize, chance: Chance, name: &str, colour: &str) -> String {
    let survival = run_survival(chance, false);
    let reaching = |misses: usize| 100.0 * survival.get(misses).unwrap_or(&0.0);
    let mut svg = String::new();
    for misses in 0..=LAST {
        let percent = reaching(misses) - if misses < LAST { reaching(misses + 1) } else { 0.0 };
        let height = PIXELS_PER_PERCENT * percent;
        let x = LEFT + COLUMN * misses as f64 + 5.5 + 20.0 * index as f64;
        svg += &rectangle(x, BOTTOM - height, 18.0, height, colour);
    }
    let y = 81.0 + 20.0 * index as f64;
    let legend = format!("{name}: {:.1}% of droughts last 8 or more", reaching(8));
    svg + &rectangle(320.0, y, 12.0, 12.0, colour) + &text(339.0, y + 11.0, "start", &legend)
}

#[test]
fn the_plot_of_droughts_is_current() {
    let svg = [
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 370' width='720' height='370' \
         font-family='sans-serif' font-size='13' fill='#222'>\n"
            .into(),
        rectangle(0.0, 0.0, 720.0, 370.0, "#fff"),
        format!("<g font-size='17'>{}</g>\n", text(24.0, 30.0, "start", "Both pay 25%")),
        text(24.0, 50.0, "start", "Share of droughts of each length"),
        axes(),
        series(0, Chance::ramp(0.25, 1, 0.0).unwrap(), "plain odds", "#e08a2b"),
        series(1, Chance::rising(0.25).unwrap(), "rising odds", "#2466a8"),
        "</svg>\n".into(),
    ]
    .concat();
    if std::env::var_os("KNUCKLE_REDRAW").is_some() {
        std::fs::write(PATH, &svg).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap().lines().eq(svg.lines()),
        "{PATH} is out of date"
    );
}
