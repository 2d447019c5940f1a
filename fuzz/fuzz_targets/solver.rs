//! Every answer, at every width of set, against plain exhaustive search.

#![no_main]

#[path = "../../tests/support/mod.rs"]
mod support;

use support::{Board, assert_answers};

/// More would make the exhaustive search slow.
const MOST_OPEN_CELLS: usize = 30;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[rows, columns, start, door, padding, ref walls @ ..] = bytes else { return };
    let (rows, columns) = (usize::from(rows % 8 + 1), usize::from(columns % 10 + 1));
    let is_wall = |cell: usize| walls.get(cell / 8).is_none_or(|byte| byte >> (cell % 8) & 1 == 1);
    let mut cells: Vec<_> =
        (0..rows * columns).map(|i| if is_wall(i) { b'X' } else { b'.' }).collect();
    cells[usize::from(start) % (rows * columns)] = b'S';
    cells[usize::from(door) % (rows * columns)] = b'D';
    if !cells.contains(&b'S')
        || cells.iter().filter(|&&cell| cell != b'X').count() > MOST_OPEN_CELLS
    {
        return;
    }
    let board = Board::from_cells(&cells, columns);
    let mut rng = fastrand::Rng::with_seed(padding.into());
    let side = [0, 11, 16, 32][usize::from(padding % 4)];
    let larger = board.embedded(&mut rng, rows.max(side), columns.max(side));
    assert_answers(&larger.maze(), &board.routes_by_length());
});
