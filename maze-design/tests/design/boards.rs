//! The library's drawn boards, as mazes.

#[allow(dead_code, reason = "each crate uses a part")]
#[path = "../../../tests/support/drawn.rs"]
mod drawn;

use const_maze_core::Maze;
pub use drawn::Kind;

pub struct Board(Maze);

impl Board {
    fn from_cells(cells: &[u8], columns: usize) -> Self {
        let rows: Vec<_> = cells.chunks(columns).map(String::from_utf8_lossy).collect();
        Self(rows.join("\n").parse().unwrap())
    }

    pub fn maze(&self) -> Maze {
        self.0
    }
}
