use super::*;
use backtrack::Search;
use rules::Group;
use solver::solve;
use support::output;

fn rules(side: usize, block: usize, mix: &[u16], apart: &str) -> Rules {
    Rules::new(side, side, block, mix, &read_pairs(apart).unwrap()).unwrap()
}

/// One row of cells, under the given groups.
fn row_with(columns: usize, groups: &[(&[usize], [u32; 4])]) -> Rules {
    let groups = groups
        .iter()
        .map(|&(cells, [r, y, g, b])| Group { cells: cells.to_vec(), counts: [r, y, g, b, 0, 0] });
    Rules { rows: 1, columns, shapes: Vec::new(), groups: groups.collect(), apart: Vec::new() }
}

#[test]
fn the_default_grid_keeps_its_rules_and_is_drawn() {
    let path = std::env::temp_dir().join(format!("colour_grid_{}.svg", std::process::id()));
    let text = support::output_to_file(run, "", &path).unwrap();
    let svg = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(path).unwrap();

    let rows: Vec<String> = text.lines().take(24).map(String::from).collect();
    let part = |top: usize, left: usize, height: usize, width: usize| -> String {
        rows[top..top + height].iter().map(|row| &row[left..left + width]).collect()
    };
    let counts = |cells: &str| ['r', 'y', 'g', 'b'].map(|letter| cells.matches(letter).count());
    for line in (0..24).flat_map(|at| [part(at, 0, 1, 24), part(0, at, 24, 1)]) {
        assert_eq!(counts(&line), [4, 6, 6, 8]);
        assert!(["rr", "yy", "gg"].iter().all(|pair| !line.contains(pair)), "{line}");
    }
    for block in 0..16 {
        assert_eq!(counts(&part(block / 4 * 6, block % 4 * 6, 6, 6)), [6, 9, 9, 12]);
    }
    let squares: Vec<_> = svg.split("<path").skip(1).map(|p| p.matches('M').count()).collect();
    assert_eq!(squares, [96, 144, 144, 192]);
}

#[test]
fn a_weight_is_the_product_of_the_remaining_counts() {
    let rules = row_with(1, &[(&[0], [1, 2, 3, 4]), (&[0], [2, 4, 1, 0])]);
    assert_eq!(Search::new(&rules, 0).weights(0), [2, 8, 3, 0, 0, 0]);
}

#[test]
fn the_next_cell_has_fewest_colours_then_most_groups_then_least_weight() {
    let next = |groups| Search::new(&row_with(2, groups), 0).next_cell().unwrap();
    assert_eq!(next(&[(&[0], [1, 1, 1, 0]), (&[0], [1, 1, 1, 0]), (&[1], [5, 5, 0, 0])]), 1);
    assert_eq!(next(&[(&[0, 1], [1, 1, 0, 0]), (&[1], [5, 5, 0, 0])]), 1);
    assert_eq!(next(&[(&[0], [2, 2, 0, 0]), (&[1], [1, 2, 0, 0])]), 1);
}

#[test]
fn impossible_means_that_no_grid_at_all_keeps_the_rules() {
    let mut verdicts = Vec::new();
    for (side, block, mix) in [(3, 0, &[1, 1, 1][..]), (3, 3, &[1, 2]), (4, 2, &[1, 1])] {
        for apart in ["none", "rr", "yy", "ry", "rr,yy", "rg"] {
            let rules = rules(side, block, mix, apart);
            let cells = (side * side) as u32;
            let grid = |n: usize| (0..cells).map(move |at| n / mix.len().pow(at) % mix.len());
            let exists =
                (0..mix.len().pow(cells)).any(|n| rules.check(&Vec::from_iter(grid(n))).is_ok());
            assert!(!(exists && window::is_impossible(&rules, 100_000)), "{mix:?} {apart}");
            let solved = solve(&rules, 100_000, &mut knuckle::seeded(1));
            let expected = if exists { Ok(Ok(())) } else { Err(Failure::Impossible) };
            assert_eq!(solved.map(|grid| rules.check(&grid)), expected, "{mix:?} {apart}");
            verdicts.push(exists);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn colours_that_avoid_each_other_are_placed() {
    for apart in ["rr,ry", "ry,gb", "rr,yy,gg,bb,ry", "rr,ry,yb,gg,bb"] {
        let rules = rules(24, 6, &[2, 3, 3, 4], apart);
        let grid = solve(&rules, 500_000, &mut knuckle::seeded(1));
        assert_eq!(grid.map(|grid| rules.check(&grid)), Ok(Ok(())), "{apart}");
    }
}

#[test]
fn a_window_is_unfillable_only_if_no_arrangement_fits() {
    let mut verdicts = Vec::new();
    for (height, width, mix) in [(1, 6, [1, 2, 3]), (3, 2, [2, 2, 2]), (3, 3, [1, 3, 5])] {
        for apart in ["rr,yy,gg", "ry", "yg", "ry,rg", "yg,rr", "gg,ry", "yg,yy"] {
            let counts = [mix[0], mix[1], mix[2], 0, 0, 0];
            let (cells, apart) = (height * width, read_pairs(apart).unwrap());
            let groups = vec![Group { cells: (0..cells).collect(), counts }];
            let rules = Rules {
                rows: height,
                columns: width,
                shapes: Vec::new(),
                groups,
                apart: apart.clone(),
            };
            let grid =
                |n: usize| Vec::from_iter((0..cells as u32).map(|at| n / 3usize.pow(at) % 3));
            let all = (0..3usize.pow(cells as u32)).map(grid);
            let fitting = all.filter(|grid| rules.check(grid).is_ok()).count();
            let (shape, exists) = (rules::Shape { height, width, counts }, fitting > 0);
            let found = window::fillings(&rules, shape, 0, 1000, 100_000).unwrap();
            assert_eq!(found.len(), fitting);
            assert!(found.iter().all(|grid| rules.check(grid).is_ok()));
            assert_eq!(
                window::is_unfillable(&rules, shape, 0, 100_000),
                !exists,
                "{mix:?} {apart:?}"
            );
            assert!(!window::is_unfillable(&rules, shape, 0, 1));
            verdicts.push(exists);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_row_or_a_block_proves_a_large_grid_impossible() {
    // In the last, yellow touches only green and is as common, so every row needs it at an end.
    for apart in ["ry,rg,rb", "rr,yg,yb,gb", "ry,yy,yb"] {
        assert!(output(run, &format!("--apart {apart}")).unwrap_err().starts_with("impossible"));
    }
}

#[test]
fn blocks_that_cannot_add_up_prove_a_grid_impossible() {
    // The first needs yellow and green taken as one, and the second has 6,876 fillings of a block.
    for apart in ["yy,yb,gg,gb", "ry,rb,yb"] {
        let rules = rules(24, 6, &[2, 3, 3, 4], apart);
        assert!(!window::is_impossible(&rules, 100_000), "{apart}");
        assert!(bands::is_impossible(&rules, 1_380_000), "{apart}");
    }
}

#[test]
fn bands_refute_only_what_backtracking_refutes() {
    let pairs = ["rr", "yy", "gg", "ry", "rg", "yg"];
    let mut proofs_by_bands_alone = 0;
    for (rows, columns, block, mix) in
        [(4, 4, 2, [2, 1, 1]), (4, 8, 2, [2, 1, 1]), (6, 6, 3, [1; 3]), (8, 8, 4, [2, 1, 1])]
    {
        for set in 1..1 << pairs.len() {
            let chosen = (0..pairs.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| pairs[bit]);
            let apart = read_pairs(&Vec::from_iter(chosen).join(",")).unwrap();
            let rules = Rules::new(rows, columns, block, &mix, &apart).unwrap();
            if bands::is_impossible(&rules, 200_000) {
                let searched = Search::new(&rules, 10_000_000).run(&mut knuckle::seeded(1));
                assert_eq!(searched, Err(Failure::Impossible), "{rows} {columns} {apart:?}");
                proofs_by_bands_alone += u32::from(!window::is_impossible(&rules, 200_000));
            }
        }
    }
    assert!(proofs_by_bands_alone > 0);
}

#[test]
fn giving_up_is_not_called_impossible() {
    assert!(
        output(run, "--steps 500 --apart rr,ry,yg")
            .unwrap_err()
            .starts_with("gave up after 500 steps")
    );
    assert!(output(run, "--mix 1,1 --apart ry").unwrap_err().starts_with("impossible"));
}

#[test]
fn the_check_catches_a_wrong_count_and_a_wrong_neighbour() {
    assert_eq!(rules(2, 0, &[1, 1], "rr").check(&[0, 1, 1, 0]), Ok(()));
    assert!(rules(2, 0, &[1, 1], "none").check(&[0, 1, 0, 1]).unwrap_err().contains("hold"));
    assert!(rules(2, 0, &[1, 1], "yr").check(&[0, 1, 1, 0]).unwrap_err().contains("touch"));
}

#[test]
fn the_seed_decides_the_grid() {
    let grid = |seed| solve(&rules(8, 4, &[1; 4], "rr"), 100_000, &mut knuckle::seeded(seed));
    assert_eq!(grid(1).unwrap(), grid(1).unwrap());
    assert_ne!(grid(1).unwrap(), grid(2).unwrap());
}

#[test]
fn bad_rules_are_refused() {
    for (line, fault) in [
        ("--mix 1,x", "invalid digit"),
        ("--mix 0,0", "not all zero"),
        ("--mix 1,1,1,1,1,1,1", "needs 1 to 6 numbers"),
        ("--mix 2,3", "a row of 24 cells does not divide"),
        ("--block 5", "a block of 25 cells does not divide"),
        ("--apart rr,rx", "\"rx\" is not two of"),
        ("--apart ryg", "\"ryg\" is not two of"),
        ("--rows 49", "must be from 1 to 48"),
    ] {
        let error = output(run, line).unwrap_err();
        assert!(error.contains(fault), "{line}: {error}");
    }
}
