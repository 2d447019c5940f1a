//! Why there is no route.

use core::fmt;

use crate::base::text::Text;

/// Why no route takes the given number of steps: the first of these that was seen to apply.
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
}

impl Reason {
    pub(crate) const fn describe<const N: usize>(self, text: &mut Text<N>) {
        let (template, number) = match self {
            Self::WalledOff => ("the door is walled off from the start", 0),
            Self::TooFar { shortest } => ("the shortest walk takes {} step{s}", shortest),
            Self::WrongParity { odd: true } => ("every route takes an odd number of steps", 0),
            Self::WrongParity { odd: false } => ("every route takes an even number of steps", 0),
            Self::TooFewCells { at_most } => {
                ("too few usable cells: no route takes more than {} step{s}", at_most)
            }
            Self::WrongPeriod { period } => ("routes differ by multiples of {} steps", period),
            Self::RuledOut => ("every route of that length was ruled out", 0),
        };
        text.write(template, &[number]);
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::<64>::display(f, |text| self.describe(text))
    }
}

impl core::error::Error for Reason {}
