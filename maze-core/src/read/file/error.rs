//! What can be wrong with a file.

use core::fmt;

use super::name::NAME_LIMIT;
use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;
use crate::play::Label;
use crate::{Legend, ParseErrorKind};

// What messages call the numbers of a header.
pub(super) const ROWS: &str = "N, the number of rows";
pub(super) const COLUMNS: &str = "M, the number of columns";
pub(super) const STEPS: &str = "T, the number of steps";

pub(super) const HEADER_OR_ROW: &str =
    "these digits may be a header or a row; write the rows without separators";

/// Where a file is malformed, and why.
///
/// It is displayed from its line and column on, ready to follow the file's name and a colon. It
/// quotes the first 64 bytes of the level's name, with control characters escaped.
///
/// ```
/// # use const_maze_core::*;
/// let error = Pack::new("# The fork\n1 3 2\nS?D").next().unwrap().unwrap_err();
/// assert_eq!(error.grid_error(), Some(ParseErrorKind::UnknownCell('?')));
/// assert_eq!(
///     error.to_string(),
///     "3:2: case 1 (The fork): expected `.`, `X`, `S` or `D`, found `?`",
/// );
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ReadError {
    pub(super) cause: Cause,
    pub(super) line: u64,
    pub(super) column: u32,
    /// From 1, or 0 in a bare grid.
    pub(super) case: u64,
    pub(super) name: Text<NAME_LIMIT>,
}

impl ReadError {
    /// The line at fault, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character at fault in that line, from 1.
    pub const fn column(&self) -> u32 {
        self.column
    }

    /// What is wrong with the grid, unless the fault is elsewhere, such as in a header.
    pub const fn grid_error(&self) -> Option<ParseErrorKind> {
        if let Cause::Grid { kind, .. } = self.cause { Some(kind) } else { None }
    }

    /// Whether the file may be in letters of its own, so that a [`Legend`] would help.
    pub const fn suggests_legend(&self) -> bool {
        match self.cause {
            Cause::Grid { kind, .. } => kind.suggests_legend(),
            cause => matches!(cause, Cause::OnlyText | Cause::DigitRow),
        }
    }

    /// Whether a level has no T, which [`Pack::steps`](crate::Pack::steps) or `fill` would give it.
    pub const fn lacks_steps(&self) -> bool {
        matches!(self.cause, Cause::NoSteps { .. })
    }

    /// Whether a header's T does not [fill](crate::Pack::fill) its level. Reading then goes on.
    pub const fn is_stale_header(&self) -> bool {
        matches!(self.cause, Cause::StaleHeader { .. })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        if let number @ 1.. = self.case {
            write!(f, "{}: ", Label { number, name: self.name.as_str() })?;
        }
        match self.cause {
            Cause::Grid { kind, has_legend, hint } => {
                Text::<128>::display(f, |text| kind.describe(has_legend, text))?;
                match hint {
                    Hint::None => Ok(()),
                    Hint::Swapped(n, m) => write!(f, "; N and M may be swapped: try `{m} {n}`"),
                    Hint::Split => {
                        f.write_str("; a blank line ends a level, so remove any inside one")
                    }
                    Hint::Name => f.write_str("; if this is a name, write it as `# ` and a word"),
                    Hint::Header => f.write_str("; if this is a header, write `N M T` on one line"),
                }
            }
            Cause::StaleHeader { steps, fill } => {
                write!(f, "the header's T is {steps}, but to fill this level it must be {fill}")
            }
            Cause::NoSteps { has_header: true } => write!(f, "the header `N M T` lacks {STEPS}"),
            Cause::NoSteps { .. } => write!(f, "there is no header `N M T` to give the steps"),
            Cause::Missing(field) => write!(f, "the header `N M T` lacks {field}"),
            Cause::NotANumber(field) => write!(f, "expected {field}, as a whole number"),
            Cause::OutOfRange(STEPS) => write!(f, "{STEPS}, must be from 0 to {}", u32::MAX),
            Cause::OutOfRange(field) => write!(f, "{field}, must be from 1 to {MAX_SIDE}"),
            Cause::TooFewRows { expected, found } => {
                let plural = if expected == 1 { "" } else { "s" };
                write!(f, "expected {expected} row{plural}, but the case ends after {found}")
            }
            Cause::RowTooMany(rows) => write!(
                f,
                "expected a header `N M T`, found a row; the case before may have more rows than \
                 its N of {rows}"
            ),
            Cause::OnlyText => write!(f, "expected a header `N M T`, but the input has only text"),
            Cause::DigitRow => write!(f, "expected a header `N M T`, found a row of digits"),
            Cause::Other(message) => f.write_str(message),
        }
    }
}

impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReadError({self})")
    }
}

impl core::error::Error for ReadError {}

/// A cause at a byte of the text. The reader makes a [`ReadError`] of it, with the line and the level.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

/// Refuses the file at this byte, with a message that no caller needs to tell from others.
pub(super) const fn refusal<T>(offset: usize, message: &'static str) -> Result<T, Fault> {
    Err(Cause::Other(message).at(offset))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Grid { kind: ParseErrorKind, has_legend: bool, hint: Hint },
    StaleHeader { steps: u32, fill: u32 },
    NoSteps { has_header: bool },
    Missing(&'static str),
    NotANumber(&'static str),
    OutOfRange(&'static str),
    TooFewRows { expected: u8, found: u8 },
    RowTooMany(u8),
    OnlyText,
    DigitRow,
    Other(&'static str),
}

/// A guess at what mends a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    /// The N and the M of its header.
    Swapped(u8, u8),
    Split,
    Name,
    Header,
}

impl Cause {
    pub const fn grid(kind: ParseErrorKind, legend: &Legend, hint: Hint) -> Self {
        Self::Grid { kind, has_legend: legend.is_custom, hint }
    }

    pub const fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }
}
