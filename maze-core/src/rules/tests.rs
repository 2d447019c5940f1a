//! Each rule alone against plain exhaustive search, and on the board that its file draws.

#[path = "../../../tests/support/exhaustive.rs"]
pub(crate) mod exhaustive;

use super::board::{Board, ByMove};
use super::pace::in_one_go;
use super::*;
use crate::base::set::count;
use crate::model::grid::Grid;

/// Every route from the walker: the cells that they use, and bit `n` for a route of `n` steps.
fn exhaust(region: Region<1>, columns: u16) -> (u64, u64) {
    let cell =
        |index: u16| crate::Cell { row: (index / columns) as u8, column: (index % columns) as u8 };
    let (rows, start, door) =
        ((64 / columns).min(32) as u8, cell(region.walker), cell(region.door));
    let maze =
        crate::SmallMaze(Grid { open: region.cells, rows, columns: columns as u8, start, door });
    let (mut used, mut lengths) = (0, 0);
    exhaustive::for_each_route(&maze, usize::MAX, |letters, cells| {
        lengths |= 1 << letters.len();
        used |= cells
            .iter()
            .map(|(row, column)| 1 << (row * usize::from(columns) + column))
            .sum::<u64>();
    });
    (used, lengths)
}

pub(super) fn lengths_of(board: &Board<1>, region: Region<1>) -> u64 {
    exhaust(region, board.columns).1
}

/// Calls `test` with random boards, the cells on their routes, and their lengths.
pub(crate) fn for_random_boards(mut test: impl FnMut(&Board<1>, Region<1>, u64, u64)) {
    let mut rng = fastrand::Rng::with_seed(7);
    for (rows, columns) in [(1, 9), (2, 9), (4, 5), (5, 5), (8, 8), (16, 4), (2, 32)].repeat(100) {
        let size = u16::from(rows * columns);
        let (walker, door) = (rng.u16(..size), rng.u16(..size));
        let open_in_64 = if size > 25 { 40 } else { 54 };
        let open =
            (0..size).filter(|&cell| cell == walker || cell == door || rng.u8(..64) < open_in_64);
        let region = Region { cells: [open.map(|cell| 1 << cell).sum()], walker, door };
        if walker != door {
            let (used, lengths) = exhaust(region, columns.into());
            test(&Board::new(rows, columns), region, used, lengths);
        }
    }
}

/// The words of a wide grid.
const W: usize = 4;

/// Calls `test` with random grids that fill four words.
pub(crate) fn for_wide_grids(mut test: impl FnMut(Grid<W>)) {
    let mut rng = fastrand::Rng::with_seed(8);
    for (rows, columns) in [(16, 16), (8, 32), (32, 8), (15, 17)].repeat(25) {
        let [start, door] =
            [(); 2].map(|()| crate::Cell { row: rng.u8(..rows), column: rng.u8(..columns) });
        let mut grid = Grid { open: [0; W], rows, columns, start, door };
        let (ends, walls_in_64) = ([grid.index(start), grid.index(door)], rng.u8(..24));
        for cell in 0..grid.cells() {
            if ends.contains(&cell) || rng.u8(..64) >= walls_in_64 {
                insert!(grid.open, cell);
            }
        }
        if start != door {
            test(grid);
        }
    }
}

pub(crate) fn drawn(text: &str) -> (Board<1>, Region<1>) {
    let grid = crate::SmallMaze::parse(text).unwrap().0;
    (Board::new(grid.rows, grid.columns), Region::of(&grid))
}

#[test]
fn parity_admits_every_length_and_no_neighbour_of_one() {
    for_random_boards(|board, region, _, lengths| {
        for steps in (0..64).filter(|steps| lengths >> steps & 1 == 1) {
            assert!(
                region.has_parity_for(board, steps) && !region.has_parity_for(board, steps + 1)
            );
        }
    });
}

#[test]
fn reach_keeps_every_route_and_measures_the_shortest() {
    for_random_boards(|board, mut region, used, lengths| {
        let shortest = region.drop_unreachable(board).map(|shortest| u32::from(shortest.steps));
        assert_eq!(shortest, (lengths != 0).then(|| lengths.trailing_zeros()));
        assert_eq!(region.cells[0] & used, used);
    });
    let (board, mut region) = drawn("..X.. ..S.D");
    region.drop_unreachable(&board);
    assert_eq!(region.cells, drawn("XXX.. XXS.D").1.cells);
}

#[test]
fn dead_ends_are_on_no_route() {
    for_random_boards(|board, mut region, used, _| {
        in_one_go!(|pace| region.drop_dead_ends(board, pace));
        assert_eq!(region.cells[0] & used, used);
    });
    let (board, mut region) = drawn("S..D X.XX X..X");
    in_one_go!(|pace| region.drop_dead_ends(&board, pace));
    assert_eq!(count(region.cells), 4);
}

#[test]
fn dropping_pockets_leaves_exactly_the_cells_on_routes() {
    for_random_boards(|board, mut region, used, _| {
        if region.drop_unreachable(board).is_some() {
            region.drop_pockets(board);
            assert_eq!(region.cells[0], used);
        }
    });
}

/// By Menger's theorem, a cell is on a route unless one other cell parts it from both ends.
#[test]
fn pockets_of_several_words_are_the_cells_behind_a_gate() {
    let mut dropped = 0;
    for_wide_grids(|grid| {
        let (board, mut region) = (Board::new(grid.rows, grid.columns), Region::of(&grid));
        if region.drop_unreachable(&board).is_none() {
            return;
        }
        let mut useful = region.cells;
        for gate in 0..grid.cells() {
            let mut wet = region.ends();
            remove!(wet, gate);
            let mut open = region.cells;
            remove!(open, gate);
            let mut last = [0; W];
            while wet != last {
                let ByMove { up, down, left, right } = board.leading_into(&wet);
                (last, wet) = (wet, set!((wet | up | down | left | right) & open));
            }
            insert!(wet, gate);
            useful = set!(useful & wet);
        }
        dropped += count(region.cells) - count(useful);
        region.drop_pockets(&board);
        assert_eq!(region.cells, useful);
    });
    assert!(dropped > 1000);
}

#[test]
fn routes_between_pillars_differ_by_multiples_of_the_period() {
    let (mut rng, mut patterns) = (fastrand::Rng::with_seed(10), 0);
    for (rows, columns, gap) in [(7, 9, 2), (5, 11, 2), (7, 7, 3), (9, 5, 4)].repeat(500) {
        let size = rows * columns;
        let (walker, door) = (rng.u16(..size), rng.u16(..size));
        let is_street = |cell| cell / columns % gap == 0 || cell % columns % gap == 0;
        let open = (0..size).filter(|&cell| {
            cell == walker || cell == door || is_street(cell) != (rng.u8(..32) == 0)
        });
        let region = Region { cells: [open.map(|cell| 1 << cell).sum()], walker, door };
        if walker != door {
            let period = region.period(&Board::new(rows as u8, columns as u8));
            let lengths = exhaust(region, columns).1;
            let mut lengths = (0..64).filter(|steps| lengths >> steps & 1 == 1);
            let shortest = lengths.next().unwrap_or(0);
            patterns += u32::from(period > 2 && lengths.clone().count() > 1);
            assert!(lengths.all(|steps| (steps - shortest) % period == 0));
        }
    }
    assert!(patterns > 100, "{patterns}");
    let (board, region) = drawn("S.... .X.X. ..... .X.X. ....D");
    assert_eq!(region.period(&board), 4);
}

#[test]
fn colours_bound_the_matching_which_bounds_every_route() {
    // Reusing one matching across boards of a shape is a harsher form of what the search does.
    let mut reused = [const { Matching::EMPTY }; 33];
    for_random_boards(|board, region, _, lengths| {
        let size = { Matching::EMPTY }.grow(board, &region, u16::MAX);
        assert_eq!(reused[usize::from(board.columns)].grow(board, &region, u16::MAX), size);
        assert!(lengths.checked_ilog2().unwrap_or(0) <= size.into());
        assert!(size <= region.colour_bound(board));
    });
    let (board, region) = drawn(".S. ... .D.");
    assert_eq!(region.colour_bound(&board), 6);
    let (board, region) = drawn("X.X..X.X S......D X.X..X.X");
    assert_eq!(region.colour_bound(&board), 15);
    assert!({ Matching::EMPTY }.grow(&board, &region, u16::MAX) < 15);
}
