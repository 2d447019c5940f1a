//! Routes, stored whole.

use core::{fmt, iter, slice};

use super::check::check;
use crate::base::text::Text;
use crate::{Cell, Maze, MediumMaze, Move, RouteError, RouteErrorKind, SmallMaze};

/// `start`, and the cell after each of `moves`.
pub(crate) fn cells_along(start: Cell, moves: &[Move]) -> impl Iterator<Item = Cell> + Clone {
    let onward = moves.iter().scan(start, |cell, &step| {
        *cell = cell.after(step);
        Some(*cell)
    });
    iter::once(start).chain(onward)
}

macro_rules! route {
    ($Route:ident, $Maze:ident, $capacity:literal) => {
        #[doc = concat!("A walk from the start of a `", stringify!($Maze), "` to its door, or")]
        #[doc = concat!("to any other cell if it has none. It has room for ", $capacity, " moves at a byte each.")]
        ///
        /// ```
        /// # use const_maze_core::*;
        #[doc = concat!("let route = ", stringify!($Maze), r#"::parse("SX\n.D")?.route(2)?;"#)]
        /// assert_eq!(route.steps(), 2);
        /// assert_eq!(route.moves(), [Move::Down, Move::Right]);
        /// assert_eq!(route.cells().nth(1), Some(Cell::new(1, 0)));
        /// assert_eq!(route.to_string(), "DR");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $Route {
            start: Cell,
            steps: u16,
            /// Unused slots are always `Move::Up`, so that the derived `Eq` and `Hash` work.
            pub(crate) moves: [Move; $capacity],
        }

        impl $Route {
            pub(crate) const NO_MOVES: [Move; $capacity] = [Move::Up; $capacity];

            /// A route whose first `steps` moves are yet to be written.
            pub(crate) const fn blank(start: Cell, steps: u32) -> Self {
                Self { start, steps: steps as u16, moves: Self::NO_MOVES }
            }

            /// The first `steps` of `moves`, which are known to be a route.
            pub(crate) const fn of_first(start: Cell, moves: &[Move], steps: u32) -> Self {
                let mut route = Self::blank(start, steps);
                let len = min!(steps as usize, min!(moves.len(), $capacity));
                each!(0..len, |index| route.moves[index] = moves[index]);
                route
            }

            /// The route that `moves` make, if they are legal and end where a route may.
            ///
            #[doc = example!($Maze,
                "let moves = [Move::Down, Move::Down, Move::Right, Move::Right, Move::Right];",
                concat!("let route = ", stringify!($Route), "::from_moves(&maze, &moves)?;"),
                "assert_eq!(route.steps(), 5);"
            )]
            pub const fn from_moves(maze: &$Maze, moves: &[Move]) -> Result<Self, RouteError> {
                match check(&maze.0, moves, None) {
                    Ok(end) if maze.0.is_door(end) => {}
                    Ok(_) if !maze.has_door() && !moves.is_empty() => {}
                    Ok(_) => return Err(RouteError::new(moves.len(), RouteErrorKind::Missing)),
                    Err(error) => return Err(error),
                }
                // Legal moves are fewer than the cells, so they fit.
                Ok(Self::of_first(maze.0.start, moves, moves.len() as u32))
            }

            /// The route with these [letters](Move::letter), if they are legal and end where a route may.
            ///
            #[doc = example!($Maze,
                r#"let letters = "RDLDRRR";"#,
                concat!("let route = ", stringify!($Route), "::from_letters(&maze, letters)?;"),
                "assert_eq!(route, maze.route(7)?);"
            )]
            pub const fn from_letters(maze: &$Maze, letters: &str) -> Result<Self, RouteError> {
                // One more than can be legal, so that the checker sees a walk go on too long.
                let mut moves = [Move::Up; $capacity + 1];
                let mut read = 0;
                while read < letters.len() && read <= $capacity {
                    match Move::from_letter(letters.as_bytes()[read] as char) {
                        Some(step) => moves[read] = step,
                        None => return Err(RouteError::new(read, RouteErrorKind::UnknownLetter)),
                    }
                    read += 1;
                }
                Self::from_moves(maze, moves.split_at(read).0)
            }

            /// The number of moves.
            pub const fn steps(&self) -> u32 {
                self.steps as u32
            }

            /// The moves, in order.
            pub const fn moves(&self) -> &[Move] {
                match self.moves.split_at_checked(self.steps as usize) {
                    Some((moves, _)) => moves,
                    None => &self.moves,
                }
            }

            /// The moves, in order and by value. `for step in &route` goes through the same.
            ///
            #[doc = example!($Maze,
                "let route = maze.route(7)?;",
                "assert_eq!(route.iter().next(), Some(Move::Right));",
                "assert_eq!(route.iter().filter(|&step| step == Move::Down).count(), 2);"
            )]
            pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Move>> {
                self.moves().iter().copied()
            }

            /// Every cell in order, from the start to the end.
            pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
                cells_along(self.start, self.moves())
            }
        }

        impl<'a> IntoIterator for &'a $Route {
            type Item = Move;
            type IntoIter = iter::Copied<slice::Iter<'a, Move>>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        /// The letters of the moves, such as `DDRRR`.
        impl fmt::Display for $Route {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Text::<$capacity>::display(f, |text| {
                    self.moves().iter().for_each(|step| text.push(step.letter()));
                })
            }
        }

        impl fmt::Debug for $Route {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self} from {:?})", stringify!($Route), self.start)
            }
        }
    };
}

route!(Route, Maze, 1023);
route!(MediumRoute, MediumMaze, 255);
route!(SmallRoute, SmallMaze, 63);
