//! The eight ways to turn and mirror a board, which all make the same level.

use alloc::string::ToString;
use core::cmp::min_by_key;

use const_maze_core::{Cell, Maze};

use crate::cells::Cells;

/// `maze` in its standard orientation, which is the same maze for all eight: the one whose text
/// sorts first.
pub fn standard(maze: &Maze) -> Maze {
    let images = (1..8).map(|way| image(maze, [1, 2, 4].map(|bit| way & bit != 0)));
    images.fold(*maze, |first, image| min_by_key(first, image, ToString::to_string))
}

fn image(maze: &Maze, [flips_rows, flips_columns, transposes]: [bool; 3]) -> Maze {
    let (rows, columns) = (maze.rows(), maze.columns());
    let moved = |Cell { row, column }| {
        let row = if flips_rows { rows - 1 - row } else { row };
        let column = if flips_columns { columns - 1 - column } else { column };
        if transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    let (rows, columns) = if transposes { (columns, rows) } else { (rows, columns) };
    let open: Cells = Cells::open(maze).iter().map(moved).collect();
    open.to_maze(rows, columns, moved(maze.start()), maze.door().map(moved))
}
