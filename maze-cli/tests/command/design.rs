//! `maze design` prints no level twice.

use std::collections::{BTreeSet, HashSet};

use const_maze_core::{Cell, Maze, Pack};

use crate::support::{output, run};

/// How many levels a pack has, and how many are left if those that are images of one another count
/// as one.
fn all_and_distinct(pack: &str) -> (usize, usize) {
    let images = |maze: Maze| {
        let (last_row, last_column) = (maze.rows() - 1, maze.columns() - 1);
        let image = |way| {
            let moved = |Cell { row, column }| {
                let row = if way & 1 == 0 { row } else { last_row - row };
                let column = if way & 2 == 0 { column } else { last_column - column };
                if way & 4 == 0 { (row, column) } else { (column, row) }
            };
            let floor = maze.cells().filter(|&cell| maze.is_open(cell)).map(moved);
            (moved(maze.start()), moved(maze.door()), floor.collect::<BTreeSet<_>>())
        };
        (0..8).map(image).collect::<BTreeSet<_>>()
    };
    let levels: Vec<_> = Pack::new(pack).map(|level| images(*level.unwrap().maze())).collect();
    (levels.len(), HashSet::<_>::from_iter(levels).len())
}

#[test]
fn levels_differ_even_when_turned_or_mirrored() {
    for size in ["--rows 5 --columns 5", "--rows 4 --columns 6"] {
        let arguments = format!("design {size} --cases 40 --grade easy");
        let pack = output(&arguments, "");
        assert_eq!(all_and_distinct(&pack), (40, 40));
        assert!(pack.contains(" easy 40\n"));
        assert_eq!(output(&format!("{arguments} --jobs 2"), ""), pack);
    }
}

#[test]
fn a_board_with_too_few_levels_gives_them_and_a_warning() {
    for jobs in [1, 2] {
        let (code, pack, warning) =
            run(&format!("design --rows 1 --columns 2 --cases 5 -j {jobs}"), "");
        assert_eq!((code, all_and_distinct(&pack)), (0, (1, 1)));
        assert!(warning.contains("warning: found only 1 of 5 levels"), "{warning}");
    }
    assert_eq!(output("design --rows 5 --columns 5 --cases 0", ""), "");
}
