//! Yes or no.

use core::fmt;

/// Whether the walker can reach the door in exactly the given number of steps. It is displayed as
/// `escapes` or `trapped`.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(Maze::parse("S.D")?.solve(2), Verdict::Escapes);
/// assert!(!Maze::parse("S.D")?.solve(4).escapes());
/// assert_eq!(Verdict::Trapped.to_string(), "trapped");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Verdict {
    /// Some route takes exactly that many steps.
    Escapes,
    /// No route does.
    Trapped,
}

impl Verdict {
    /// Whether this is [`Verdict::Escapes`]. Unlike `==`, it works in a `const`.
    pub const fn escapes(self) -> bool {
        matches!(self, Self::Escapes)
    }

    pub(crate) const fn of(routes: u32) -> Self {
        if routes > 0 { Self::Escapes } else { Self::Trapped }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Escapes => "escapes",
            Self::Trapped => "trapped",
        })
    }
}
