//! `maze design`: campaigns, with no level twice.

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
            (moved(maze.start()), maze.door().map(moved), floor.collect::<BTreeSet<_>>())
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

/// The names of a pack's levels.
fn names(pack: &str) -> Vec<&str> {
    pack.lines().filter_map(|line| line.strip_prefix("# ")).collect()
}

#[test]
fn a_range_of_sizes_makes_a_campaign_that_rises_in_size_and_grade() {
    let arguments = "design --rows 5-10 --columns 5-10 --cases 30 --fill";
    let pack = output(arguments, "");
    let name = |at: usize| {
        let (side, grade) = (5 + at / 5, ["easy", "medium", "hard"][at / 10]);
        format!("{side}x{side} {grade} {}", at + 1)
    };
    assert_eq!(names(&pack), (0..30).map(name).collect::<Vec<_>>());
    assert_eq!(output("count --fill", &pack), "1\n".repeat(30));
    assert!(!pack.lines().any(|line| line.starts_with(|c: char| c.is_ascii_digit())), "a header");
    assert_eq!(output(&format!("{arguments} --jobs 2"), ""), pack);
}

#[test]
fn a_campaign_spans_its_sizes_and_keeps_a_grade_that_is_given() {
    for (request, expected) in [
        ("--rows 5-9 --columns 6 --cases 2 --grade easy", &["5x6 easy 1", "9x6 easy 2"][..]),
        ("--rows 6-7 --columns 6 --cases 3", &["6x6 easy 1", "7x6 medium 2", "7x6 hard 3"]),
        ("--rows 6-9 --columns 6-9 --seed 4", &["6x6 easy 1 of seed 4"]),
        // These boards have no room for a trap, and the first only for one level.
        ("--rows 1 --columns 2-6 --cases 2", &["1x2 easy 1", "1x6 easy 2"]),
    ] {
        assert_eq!(names(&output(&format!("design {request}"), "")), expected);
    }
    assert_eq!(names(&output("design --rows 1-4 --columns 2-5 --cases 8", "")).len(), 8);
}

#[test]
fn a_short_route_fills_its_level_on_request() {
    let pack = output("design --rows 6 --columns 6 --steps 12 --fill", "");
    assert_eq!(output("count --steps 12", &pack), "1\n");
    assert_eq!(output("count --fill", &pack), "1\n");
}
