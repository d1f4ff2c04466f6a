use super::*;
use Colour::{Black, White};
use board::point;
use support::output;

/// A board with this drawing in its top left corner: `X` is black and `O` white.
fn drawn(rows: &[&str]) -> Board {
    let mut board = Board::new();
    for (row, marks) in rows.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate().filter(|(_, mark)| *mark != '.') {
            assert!(board.play(point(row, column), if mark == 'X' { Black } else { White }));
        }
    }
    board
}

#[test]
fn the_iterator_visits_each_point_and_no_border() {
    assert_eq!(board::points().count(), 81);
    assert_eq!(Board::new().empty_points(), board::points().collect::<Vec<_>>());
    assert!(!Board::new().play(point(0, 8) + 1, Black));
}

#[test]
fn a_chain_without_liberties_is_captured() {
    let mut board = drawn(&["OOX", "X.."]);
    assert!(board.play(point(1, 1), Black));
    assert_eq!(board, drawn(&["..X", "XX."]));
}

#[test]
fn suicide_and_a_taken_point_are_refused() {
    let before = drawn(&["O.X", "XX."]);
    let mut board = before.clone();
    assert!(!board.play(point(0, 1), White));
    assert!(!board.play(point(0, 2), White));
    assert_eq!(board, before);
}

#[test]
fn a_ko_may_be_taken_back_only_after_another_move() {
    let mut board = drawn(&[".XO.", "XO.O", ".XO."]);
    assert!(board.play(point(1, 2), Black));
    assert!(!board.play(point(1, 1), White));
    assert!(board.play(point(8, 8), White) && board.play(point(7, 7), Black));
    assert!(board.play(point(1, 1), White));
}

#[test]
fn a_snapback_is_no_ko() {
    let mut board = drawn(&["X.OX", "OOOX", "XXX."]);
    assert!(board.play(point(0, 1), White));
    assert!(board.play(point(0, 0), Black));
    assert_eq!(board, drawn(&["X..X", "...X", "XXX."]));
}

#[test]
fn true_eyes_differ_from_false_ones() {
    assert!(drawn(&["....", ".OX.", ".X.X", "..X."]).is_eye(point(2, 2), Black));
    assert!(!drawn(&["....", ".OX.", ".X.X", "..XO"]).is_eye(point(2, 2), Black));
    assert!(drawn(&[".X", "X."]).is_eye(point(0, 0), Black));
    assert!(!drawn(&[".X", "XO"]).is_eye(point(0, 0), Black));
    assert!(!drawn(&[".X", "X."]).is_eye(point(0, 0), White));
}

#[test]
fn area_counts_stones_and_territory_but_not_shared_space() {
    assert_eq!(Board::new().black_lead(), 0);
    assert_eq!(drawn(&["X"]).black_lead(), 81);
    assert_eq!(drawn(&["...X.O"; 9]).black_lead(), 36 - 36);
    assert_eq!(drawn(&["....XO"; 9]).black_lead(), 45 - 36);
}

#[test]
fn a_playout_ends_with_only_eyes_and_illegal_moves_left() {
    let mut rng = knuckle::seeded(1);
    for _ in 0..100 {
        let mut board = play_out(Board::new(), Black, &mut rng);
        assert!(!board.empty_points().is_empty());
        for point in board.empty_points() {
            for colour in [Black, White] {
                assert!(board.is_eye(point, colour) || !board.play(point, colour));
            }
        }
    }
}

#[test]
fn the_centre_beats_the_corner() {
    let rate = |first| win_rate(first, 3000, 7.5, &mut knuckle::seeded(1));
    let (centre, corner) = (rate(point(4, 4)), rate(point(0, 0)));
    assert!(centre > corner + 0.04, "{centre} against {corner}");
}

#[test]
fn the_seed_decides_the_table() {
    let table = |seed| {
        let text = output(run, &format!("--seed {seed} --playouts 4")).unwrap();
        assert!(text.ends_with(" playouts a second\n"));
        text.lines().skip(3).take(SIZE).collect::<String>()
    };
    assert_eq!(table(1), table(1));
    assert_ne!(table(1), table(2));
}

#[test]
fn zero_playouts_are_refused() {
    assert!(output(run, "--playouts 0").unwrap_err().contains("must be from 1 to 20000"));
}
