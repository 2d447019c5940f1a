//! The design tools, checked against a plain search that shares nothing with them.

mod boards;
mod designer;
mod difficulty;
#[path = "../../../tests/support/exhaustive.rs"]
mod exhaustive;
mod fix;
mod routes;
mod series;
mod sheet;

use const_maze_core::{Cell, Maze};
use exhaustive::all_routes;
use fastrand::Rng;

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

/// The eight ways to turn and mirror `maze`.
fn images(maze: &Maze) -> [Maze; 8] {
    std::array::from_fn(|way| {
        let moved = |Cell { row, column }| {
            let row = if way & 1 == 0 { row } else { maze.rows() - 1 - row };
            let column = if way & 2 == 0 { column } else { maze.columns() - 1 - column };
            if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
        };
        let open: Vec<_> = maze.cells().filter(|&cell| maze.is_open(cell)).map(moved).collect();
        let last = maze.cells().map(moved).max().unwrap();
        let (start, door) = (moved(maze.start()), maze.door().map(moved));
        Maze::from_fn(last.row + 1, last.column + 1, start, door, |cell| open.contains(&cell))
            .unwrap()
    })
}

/// A board with its start, its door and so many walls in random places.
fn random_maze(rng: &mut Rng, rows: u8, columns: u8, walls: usize) -> Maze {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
    let mut cells: Vec<Cell> = cells.collect();
    rng.shuffle(&mut cells);
    let open = Maze::open(rows, columns, cells[0], cells[1]).unwrap();
    cells[2..][..walls].iter().fold(open, |maze, &cell| maze.with_wall(cell).unwrap())
}
