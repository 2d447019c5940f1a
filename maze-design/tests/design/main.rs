//! The design tools, checked against a plain search that shares nothing with them.

mod designer;
mod difficulty;
#[path = "../../../tests/support/exhaustive.rs"]
mod exhaustive;
mod fix;
mod routes;
mod sheet;

use const_maze_core::{Cell, Maze};
use exhaustive::all_routes;
use fastrand::Rng;

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

/// A board with its start, its door and so many walls in random places.
fn random_maze(rng: &mut Rng, rows: u8, columns: u8, walls: usize) -> Maze {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
    let mut cells: Vec<Cell> = cells.collect();
    rng.shuffle(&mut cells);
    let open = Maze::open(rows, columns, cells[0], cells[1]).unwrap();
    cells[2..][..walls].iter().fold(open, |maze, &cell| maze.with_wall(cell).unwrap())
}
