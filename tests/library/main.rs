//! The library at run time.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod anywhere;
mod budgets;
mod drawn;
mod exhaustive;
mod files;
mod fill;
mod game;
mod headerless;
mod hints;
mod large;
mod messages;
mod parsing;
mod routes;
mod saves;
mod slips;
mod stored;

fn maze(text: &str) -> const_maze::Maze {
    text.parse().unwrap()
}

/// An open board with the start at the top left.
fn open(rows: usize, columns: usize, door: (usize, usize)) -> const_maze::Maze {
    let mut board = support::Board(vec![vec![b'.'; columns]; rows]);
    (board.0[0][0], board.0[door.0][door.1]) = (b'S', b'D');
    board.maze()
}
