//! Every answer against plain exhaustive search.

use fastrand::Rng;

use crate::support::{Board, assert_answers, hard_steps};

#[test]
fn every_board_up_to_3x4_with_every_t() {
    let shapes = (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns)));
    for (rows, columns) in shapes.filter(|(rows, columns)| (2..=12).contains(&(rows * columns))) {
        let size = rows * columns;
        let ends = (0..size).flat_map(|start| (0..size - 1).map(move |door| (start, door)));
        for (start, door) in ends {
            for walls in 0..1 << (size - 2) {
                let mut cells: Vec<_> =
                    (0..size - 2).map(|cell| b".X"[walls >> cell & 1]).collect();
                cells.insert(door, b'D');
                cells.insert(start, b'S');
                let board = Board::from_cells(&cells, columns);
                let maze = board.maze();
                for (steps, routes) in (0..).zip(board.routes_by_length()) {
                    assert_eq!(
                        maze.solve(steps).escapes(),
                        routes > 0,
                        "{steps} steps in {maze:?}"
                    );
                }
            }
        }
    }
}

/// Boards with enough walls that the exhaustive search is quick.
fn random_boards(seed: u64, rounds: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    let shapes = [
        (3, 4, 0),
        (4, 5, 0),
        (5, 5, 1),
        (6, 6, 6),
        (8, 8, 20),
        (4, 16, 17),
        (32, 2, 16),
        (7, 10, 23),
    ];
    shapes.repeat(rounds).into_iter().map(move |(rows, columns, walls)| {
        let walls = walls + rng.usize(..4);
        Board::random(&mut rng, rows, columns, walls)
    })
}

#[test]
fn random_boards_of_many_shapes() {
    for board in random_boards(1, 40) {
        assert_answers(&board.maze(), &board.routes_by_length());
    }
}

#[test]
fn boards_set_into_larger_ones_keep_their_answers() {
    let mut rng = Rng::with_seed(2);
    for board in random_boards(3, 4) {
        let routes = board.routes_by_length();
        for (rows, columns) in [(8, 16), (11, 11), (16, 16), (8, 32), (17, 23), (32, 32)] {
            let (rows, columns) = (board.0.len().max(rows), board.0[0].len().max(columns));
            assert_answers(&board.embedded(&mut rng, rows, columns).maze(), &routes);
        }
    }
}

#[test]
fn symmetries_and_swapping_the_ends_keep_the_verdict() {
    let mut rng = Rng::with_seed(4);
    for (rows, columns, walls) in
        [(6, 6, 3), (5, 6, 2), (8, 8, 7), (3, 21, 4), (9, 9, 16)].repeat(8)
    {
        let mut board = Board::random(&mut rng, rows, columns, walls);
        let maze = board.maze();
        let verdicts: Vec<_> = hard_steps(&maze).into_iter().map(|t| (t, maze.solve(t))).collect();
        for turn in 0..8 {
            board = if turn % 2 == 0 { board.transposed() } else { board.upside_down() };
            for image in [board.maze(), board.with_ends_swapped().maze()] {
                for &(steps, verdict) in &verdicts {
                    assert_eq!(image.solve(steps), verdict, "{steps} steps in {image:?}");
                }
            }
        }
    }
}
