use super::*;
use support::output;

/// The rule as it is stated, cell by cell.
fn plain_step(live: &[Cell]) -> Vec<Cell> {
    let every_cell = soup(1.0, &mut knuckle::seeded(0));
    let lives = |cell: &Cell| {
        let touches = |other: &&Cell| (0..3).all(|axis| cell[axis].abs_diff(other[axis]) <= 1);
        let neighbours = live.iter().filter(touches).filter(|&other| other != cell).count();
        if live.contains(cell) { neighbours == 5 || neighbours == 6 } else { neighbours == 4 }
    };
    assert_eq!(every_cell.len(), 19 * 19 * 19);
    every_cell.into_iter().filter(lives).collect()
}

/// A square pushed along by two pairs of cells.
const GLIDER: [Cell; 8] =
    [[5, 5, 5], [5, 5, 6], [5, 8, 5], [5, 8, 6], [7, 6, 5], [7, 6, 6], [7, 7, 5], [7, 7, 6]];

#[test]
fn a_step_follows_the_rule_up_to_the_walls() {
    for density in [0.02, 0.2] {
        let cells = soup(density, &mut knuckle::seeded(1));
        assert_eq!(space::step(&cells), plain_step(&cells));
    }
    let full = soup(1.0, &mut knuckle::seeded(1));
    assert!(space::step(&full).is_empty());
}

#[test]
fn clusters_part_where_they_share_no_neighbour() {
    let clusters = space::clusters(&[[0, 0, 0], [7, 4, 4], [2, 2, 2], [4, 4, 4]]);
    assert_eq!(clusters.iter().map(Vec::len).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_glider_moves_as_reported() {
    let pattern = Pattern::identify(GLIDER.to_vec()).unwrap();
    assert_eq!(pattern.to_string(), "glider of 8 cells, period 1, moves by [1, 0, 0]");
    assert_eq!(plain_step(&GLIDER), GLIDER.map(|[x, y, z]| [x + 1, y, z]));
}

#[test]
fn a_turned_pattern_is_the_same_pattern() {
    let turned = GLIDER.map(|[x, y, z]| [y, z, 18 - x]);
    assert_eq!(Pattern::identify(turned.to_vec()), Pattern::identify(GLIDER.to_vec()));
}

#[test]
fn a_cluster_that_dies_is_no_pattern() {
    assert_eq!(Pattern::identify(vec![[3, 3, 3], [3, 3, 4]]), None);
}

#[test]
fn every_pattern_found_returns_after_its_period_and_no_sooner() {
    let found = simulate(1, 0..300, |_, rng| search(soup(0.02, rng))).unwrap();
    let patterns: BTreeMap<_, _> = found.into_iter().flatten().collect();
    assert!(patterns.len() >= 4);
    for pattern in patterns.into_keys() {
        let start: Vec<Cell> = pattern.cells.iter().map(|cell| cell.map(|at| at + 6)).collect();
        let shape = |cells: &[Cell]| -> Vec<Cell> {
            cells.iter().map(|cell| [0, 1, 2].map(|axis| cell[axis] - cells[0][axis])).collect()
        };
        let mut cells = start.clone();
        for generation in 1..=pattern.period {
            cells = plain_step(&cells);
            assert_eq!(shape(&cells) == shape(&start), generation == pattern.period, "{pattern}");
        }
        assert_eq!(cells == start, pattern.travel == [0; 3], "{pattern}");
    }
}

#[test]
fn the_search_finds_oscillators_and_a_glider_and_each_replays() {
    let text = output(run, "--soups 500").unwrap();
    assert!(text.contains("\noscillator of") && text.contains("\nglider of"), "{text}");
    for entry in text.split("\n\n").skip(1) {
        let (name, rest) = entry.split_once('\n').unwrap();
        let sighting = &rest[rest.find(", first at").unwrap()..];
        let arguments = sighting.lines().next().unwrap().split_once(" of ").unwrap().1;
        let expected = format!("{name}\n  in 1 of the soups{sighting}");
        assert!(output(run, arguments).unwrap().contains(&expected), "{entry}");
    }
}

#[test]
fn too_many_soups_are_refused() {
    assert!(output(run, "--soups 1000001").unwrap_err().contains("must be from 1 to 1000000"));
}
