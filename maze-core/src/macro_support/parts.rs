//! Mazes and routes as the literals that the macro writes.

use core::marker::PhantomData;

use crate::base::set::resized;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Cell, Maze, MediumMaze, MediumRoute, Move, Route, SmallMaze, SmallRoute};

/// How the macro hands over a maze of type `M` that it has parsed, or a route that it has found.
pub struct Parts<M = Maze>(PhantomData<M>);

impl Parts {
    /// The rows, the columns, the start and the door; then the open cells.
    pub const fn of(Maze(grid): &Maze) -> ([u8; 6], [u64; MAX_WORDS]) {
        let Grid { open, rows, columns, start, door } = *grid;
        ([rows, columns, start.row, start.column, door.row, door.column], open)
    }
}

macro_rules! parts {
    ($Maze:ident, $Route:ident) => {
        impl Parts<$Maze> {
            /// The inverse of [`Parts::of`]. Empty words may be left off the end.
            pub const fn maze<const W: usize>(shape: [u8; 6], open: [u64; W]) -> $Maze {
                let start = Cell { row: shape[2], column: shape[3] };
                let door = Cell { row: shape[4], column: shape[5] };
                $Maze(Grid { open: resized(&open), rows: shape[0], columns: shape[1], start, door })
            }

            /// The route with these letters, from that start. It is not checked again.
            pub const fn route(row: u8, column: u8, letters: &str) -> $Route {
                let mut route = $Route::blank(Cell { row, column }, letters.len() as u32);
                let letters = letters.as_bytes();
                each!(0..letters.len(), |index| {
                    if let Some(step) = Move::from_letter(letters[index] as char) {
                        route.moves[index] = step;
                    }
                });
                route
            }
        }
    };
}

parts!(Maze, Route);
parts!(MediumMaze, MediumRoute);
parts!(SmallMaze, SmallRoute);
