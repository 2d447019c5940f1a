//! Why there is no route.

use core::fmt;

use crate::Cell;
use crate::base::text::Text;

/// Why no route takes the given number of steps: the first of these that was seen to apply.
///
/// Those after `RuledOut` are [obstacles](crate::Maze::fill_obstacle) to filling the maze.
///
/// ```
/// # use const_maze_core::*;
/// let reason = Maze::parse("S.X.\n..X.\n..XD\n....")?.route(5).unwrap_err();
/// assert!(matches!(reason, Reason::TooFar { shortest: 7, .. }));
/// assert_eq!(reason.to_string(), "the shortest walk takes 7 steps");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// No walk of any length reaches the door.
    WalledOff,
    /// Even the shortest walk takes more steps.
    #[non_exhaustive]
    TooFar {
        /// The steps of the shortest walk.
        shortest: u32,
    },
    /// Every route is odd and the steps are even, or the other way round.
    #[non_exhaustive]
    WrongParity {
        /// Whether every route takes an odd number of steps.
        odd: bool,
    },
    /// The usable cells cannot make a route so long.
    #[non_exhaustive]
    TooFewCells {
        /// No route takes more steps than this. The longest one may take fewer.
        at_most: u32,
    },
    /// All routes differ by multiples of some number above 2, as between pillars, and the steps do
    /// not fit that pattern.
    #[non_exhaustive]
    WrongPeriod {
        /// Every route is longer than the shortest by a multiple of this.
        period: u32,
    },
    /// No simple bound applies, but every route was ruled out.
    RuledOut,
    /// Some floor is walled off from the start.
    #[non_exhaustive]
    CutOff {
        /// A cell of that floor.
        cell: Cell,
    },
    /// A floor cell has only one open neighbour.
    #[non_exhaustive]
    DeadEnd {
        /// That floor cell.
        cell: Cell,
    },
    /// Some floor hangs on a single cell, which a route would have to enter twice.
    #[non_exhaustive]
    Pocket {
        /// A cell of that floor.
        cell: Cell,
    },
    /// More neighbours depend on one cell as their way in or out than a route can serve.
    #[non_exhaustive]
    Bottleneck {
        /// The cell that they depend on.
        cell: Cell,
    },
    /// On a chessboard a route alternates colours, and the open cells have too many of one.
    #[non_exhaustive]
    Unbalanced {
        /// How many are too many.
        surplus: u32,
        /// Whether they have the colour of the start.
        like_start: bool,
    },
    /// With no door, a route may end in one dead end, but there are two.
    #[non_exhaustive]
    TwoDeadEnds {
        /// The first, in reading order.
        cell: Cell,
        /// The second.
        other: Cell,
    },
    /// With no door, a route may end in one pocket, but there are two. One may be a dead end.
    #[non_exhaustive]
    TwoPockets {
        /// A cell of one.
        cell: Cell,
        /// A cell of the other.
        other: Cell,
    },
    /// With no door, a route must end in the one dead end, but on a chessboard its last step lands on
    /// the other colour.
    #[non_exhaustive]
    WrongEnd {
        /// That dead end.
        cell: Cell,
    },
}

impl Reason {
    pub(crate) const fn describe<const N: usize>(self, text: &mut Text<N>) {
        const fn at(cell: Cell) -> [u32; 2] {
            [cell.row as u32 + 1, cell.column as u32 + 1]
        }
        let (template, numbers): (_, &[u32]) = match self {
            Self::WalledOff => ("the door is walled off from the start", &[]),
            Self::TooFar { shortest } => ("the shortest walk takes {} step{s}", &[shortest]),
            Self::WrongParity { odd: true } => ("every route takes an odd number of steps", &[]),
            Self::WrongParity { odd: false } => ("every route takes an even number of steps", &[]),
            Self::TooFewCells { at_most } => {
                ("too few usable cells: no route takes more than {} step{s}", &[at_most])
            }
            Self::WrongPeriod { period } => ("routes differ by multiples of {} steps", &[period]),
            Self::RuledOut => ("every route of that length was ruled out", &[]),
            Self::CutOff { cell } => ("the floor at row {}, column {} is walled off", &at(cell)),
            Self::DeadEnd { cell } => ("the floor at row {}, column {} is a dead end", &at(cell)),
            Self::Pocket { cell } => (
                "the floor at row {}, column {} is in a pocket: the only way in is the only way out",
                &at(cell),
            ),
            Self::Bottleneck { cell } => (
                "too many neighbours need the cell at row {}, column {} as their way in or out",
                &at(cell),
            ),
            Self::Unbalanced { surplus, like_start } => {
                text.write(
                    "on a chessboard a route alternates colours, and the start's colour ",
                    &[],
                );
                (
                    if like_start { "has {} cell{s} too many" } else { "has {} cell{s} too few" },
                    &[surplus],
                )
            }
            Self::TwoDeadEnds { cell, other } => {
                text.write("there are dead ends at row {}, column {} ", &at(cell));
                ("and at row {}, column {}, and a route can end in only one", &at(other))
            }
            Self::TwoPockets { cell, other } => {
                text.write("there are pockets at row {}, column {} ", &at(cell));
                (
                    "and at row {}, column {}, and a route that enters one cannot leave it",
                    &at(other),
                )
            }
            Self::WrongEnd { cell } => (
                "a route must end in the dead end at row {}, column {}, but on a chessboard its last \
                 step lands on the other colour",
                &at(cell),
            ),
        };
        text.write(template, numbers);
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::<128>::display(f, |text| self.describe(text))
    }
}

impl core::error::Error for Reason {}
