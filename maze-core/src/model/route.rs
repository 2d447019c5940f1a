//! Moves, and the routes that they make.

use core::fmt::{self, Write};

use crate::Cell;

/// One step of the walker. It is displayed as `U`, `D`, `L` or `R`.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(Move::from_letter('U'), Some(Move::Up));
/// assert_eq!(Move::Left.letter(), 'L');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column on the left.
    Left,
    /// To the column on the right.
    Right,
}

impl Move {
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The move with this [letter](Self::letter).
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            _ => None,
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

macro_rules! route {
    ($Route:ident, $Maze:ident, $capacity:literal) => {
        #[doc = concat!("A walk from the start of a `", stringify!($Maze), "` to its door,")]
        #[doc = concat!("with room for ", $capacity, " moves at a byte each.")]
        ///
        /// ```
        /// # use const_maze_core::*;
        #[doc = concat!("let route = ", stringify!($Maze), r#"::parse("SX\n.D")?.route(2)?;"#)]
        /// assert_eq!(route.steps(), 2);
        /// assert_eq!(route.moves(), [Move::Down, Move::Right]);
        /// assert_eq!(route.cell(1), Some(Cell { row: 1, column: 0 }));
        /// assert_eq!(route.cells().count(), 3);
        /// assert_eq!(route.to_string(), "DR");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $Route {
            start: Cell,
            steps: u16,
            /// Past `steps` these keep their first value, so that equal routes compare equal.
            pub(crate) moves: [Move; $capacity],
        }

        impl $Route {
            /// A route whose first `steps` moves are yet to be written.
            pub(crate) const fn blank(start: Cell, steps: u32) -> Self {
                Self { start, steps: steps as u16, moves: [Move::Up; $capacity] }
            }

            #[doc(hidden)]
            pub const fn __new(row: u8, column: u8, letters: &[u8]) -> Self {
                let mut route = Self::blank(Cell { row, column }, 0);
                while (route.steps as usize) < letters.len() && route.steps < $capacity {
                    if let Some(step) = Move::from_letter(letters[route.steps as usize] as char) {
                        route.moves[route.steps as usize] = step;
                    }
                    route.steps += 1;
                }
                route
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

            /// Where the walker stands after `steps` moves, or `None` past the door.
            pub const fn cell(&self, steps: u32) -> Option<Cell> {
                let (mut cell, mut moves, mut left) = (self.start, self.moves(), steps);
                while left > 0 {
                    let [step, rest @ ..] = moves else { return None };
                    (cell, moves, left) = (cell.after(*step), rest, left - 1);
                }
                Some(cell)
            }

            /// Every cell in order, from the start to the door.
            pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
                let onward = self.moves().iter().scan(self.start, |cell, &step| {
                    *cell = cell.after(step);
                    Some(*cell)
                });
                core::iter::once(self.start).chain(onward)
            }
        }

        /// The letters of the moves, such as `DDRRR`.
        impl fmt::Display for $Route {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.moves().iter().try_for_each(|step| f.write_char(step.letter()))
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
