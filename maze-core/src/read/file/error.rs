//! What can be wrong with a file.

use core::fmt;

use self::Cause::Plain;
use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;
use crate::play::Label;
use crate::{ParseError, ParseErrorKind};

/// The most bytes of a name that an error holds, as it has no heap.
const NAME_LIMIT: usize = 64;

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
    /// From 1, or `None` in a bare grid.
    pub(super) case: Option<u64>,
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
        self.cause.grid_error()
    }

    /// Whether the file may be in letters of its own, so that a [`Legend`](crate::Legend) would help.
    pub fn suggests_legend(&self) -> bool {
        match self.cause {
            Cause::Grid(error, _) => error.suggests_legend(),
            cause => cause == ONLY_TEXT || cause == DIGIT_ROW,
        }
    }

    /// Whether a level has no T, which [`Pack::steps`](crate::Pack::steps) or `fill` would give it.
    pub fn lacks_steps(&self) -> bool {
        self.cause == NO_HEADER || self.cause == SIZE_ALONE
    }

    /// Whether a header's T does not [fill](crate::Pack::fill) its level. Reading then goes on.
    pub const fn is_stale_header(&self) -> bool {
        matches!(self.cause, Cause::StaleHeader { .. })
    }
}

/// As much of a name as an error holds.
pub(super) fn shortened(mut name: impl Iterator<Item = char>) -> Text<NAME_LIMIT> {
    let mut text = Text::EMPTY;
    while let Some(character) = name.next() {
        if text.as_str().len() + character.len_utf8() + '…'.len_utf8() > NAME_LIMIT {
            text.push(if name.next().is_some() { '…' } else { character });
            break;
        }
        text.push(character);
    }
    text
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        if let Some(number) = self.case {
            write!(f, "{}: ", Label { number, name: self.name.as_str() })?;
        }
        match self.cause {
            Cause::Plain(message) => f.write_str(message),
            Cause::Grid(error, Hint::None) => write!(f, "{error}"),
            Cause::Grid(error, Hint::Swapped { rows, columns }) => {
                write!(f, "{error}; N and M may be swapped: try `{columns} {rows}`")
            }
            Cause::Grid(error, Hint::Split) => {
                write!(f, "{error}; a blank line ends a level, so remove any inside one")
            }
            Cause::StaleHeader { steps, fill } => {
                write!(f, "the header's T is {steps}, but to fill this level it must be {fill}")
            }
            Cause::Missing(field) => write!(f, "the header `N M T` lacks {field}"),
            Cause::NotANumber(field, found) => {
                write!(f, "expected {field}, found ")?;
                Text::<16>::display(f, |text| text.quote(found))
            }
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
        }
    }
}

impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReadError({self})")
    }
}

impl core::error::Error for ReadError {}

/// A cause at a byte of the text.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Plain(&'static str),
    /// It holds no place of its own. What follows it is a guess at the remedy.
    Grid(ParseError, Hint),
    StaleHeader {
        steps: u32,
        fill: u32,
    },
    Missing(Field),
    NotANumber(Field, char),
    OutOfRange(Field),
    TooFewRows {
        expected: u8,
        found: u8,
    },
    RowTooMany(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Swapped { rows: u8, columns: u8 },
    Split,
}

impl Cause {
    pub const fn grid(error: ParseError, hint: Hint) -> Self {
        Self::Grid(ParseError { cell: None, offset: 0, ..error }, hint)
    }

    pub const fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }

    pub const fn grid_error(self) -> Option<ParseErrorKind> {
        if let Self::Grid(error, _) = self { Some(error.kind) } else { None }
    }
}

/// What messages call one of the numbers of a header.
pub(super) type Field = &'static str;

pub(super) const ROWS: Field = "N, the number of rows";
pub(super) const COLUMNS: Field = "M, the number of columns";
pub(super) const STEPS: Field = "T, the number of steps";

pub(super) const BINARY: Cause = Plain("expected text, found binary data; save the file as UTF-8");
pub(super) const NOT_UTF8: Cause = Plain("this name is not UTF-8; save the file as UTF-8");
pub(super) const LONG_LINE: Cause = Plain("the line is past the limit of 1048576 bytes");
pub(super) const LONG_LEVEL: Cause = Plain("this level is past the limit of 16777216 bytes");
pub(super) const NO_HEADER: Cause = Plain("there is no header `N M T` to give the steps");
pub(super) const SIZE_ALONE: Cause = Plain("the header `N M T` lacks T, the number of steps");
pub(super) const ONLY_TEXT: Cause = Plain("expected a header `N M T`, but the input has only text");
pub(super) const NAME_ALONE: Cause =
    Plain("no level follows this name; a comment starts with `//`");
pub(super) const SIZE_LINE: Cause =
    Plain("this line gives the size of the grid, and is no row; remove it");
pub(super) const NO_HEADER_HERE: Cause =
    Plain("expected a row, found a header; tiles and bare grids have none");
pub(super) const DIGIT_ROW: Cause =
    Plain("expected a header `N M T`, found what looks like a row of digits");
pub(super) const BROKEN_HEADER: Cause =
    Plain("expected a header `N M T` of three numbers; this looks like a broken case");
pub(super) const NO_ROW: Cause = Plain(
    "expected a header `N M T` or a row, but this line is neither; a comment starts with `//`",
);
pub(super) const NO_NAME: Cause =
    Plain("this is no name or row; a name is `# ` and a word, and a comment starts with `//`");
pub(super) const NAME_OR_ROW: Cause =
    Plain("this line may be a name or a row; add a word to the name, or correct the row");
pub(super) const HEADER_OR_ROW: Cause =
    Plain("these digits may be a header or a row; write the rows without separators");
pub(super) const UNPARTED: Cause =
    Plain("this may start a level or continue one; put a name above it, or remove the gap");
pub(super) const INDENTED_COMMENT: Cause =
    Plain("the spaces before this comment may be cells; move the comment to the start of a line");
