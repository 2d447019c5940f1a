//! What can be wrong with a file.

use core::fmt;

use super::source::LINE_LIMIT;
use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;
use crate::play::Label;
use crate::read::grid::Wording;
use crate::{ParseError, ParseErrorKind};

/// The most bytes from the end of one level to the end of the next.
pub(super) const LEVEL_LIMIT: u64 = 16 << 20;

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
/// assert_eq!((error.line(), error.column(), error.case()), (3, 2, Some(1)));
/// assert_eq!(error.grid_error(), Some(ParseErrorKind::UnknownCell('?')));
/// assert!(error.suggests_legend() && !error.suggests_bare_grid());
/// assert_eq!(
///     error.to_string(),
///     "3:2: case 1 (The fork): expected `.`, `X`, `S` or `D`, found `?`",
/// );
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ReadError {
    cause: Cause,
    line: u64,
    column: u32,
    /// From 1, or 0 in a bare grid.
    case: u64,
    name: Text<NAME_LIMIT>,
}

impl ReadError {
    #[inline]
    pub(super) fn new(cause: Cause, (line, column): (u64, u32), case: u64, name: &str) -> Self {
        let mut error = Self { cause, line, column, case, name: Text::EMPTY };
        for (at, character) in name.char_indices() {
            if name.len() > NAME_LIMIT && at + character.len_utf8() + '…'.len_utf8() > NAME_LIMIT
            {
                error.name.push('…');
                break;
            }
            error.name.push(character);
        }
        error
    }

    /// The line at fault, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character at fault in that line, from 1.
    pub const fn column(&self) -> u32 {
        self.column
    }

    /// The number of the case at fault, from 1, or `None` in a bare grid.
    pub const fn case(&self) -> Option<u64> {
        if self.case > 0 { Some(self.case) } else { None }
    }

    /// What is wrong with the grid, unless the fault is elsewhere, such as in a header.
    pub const fn grid_error(&self) -> Option<ParseErrorKind> {
        self.cause.grid_error()
    }

    /// Whether the file may be in letters of its own, so that a [`Legend`](crate::Legend) would help.
    pub const fn suggests_legend(&self) -> bool {
        match self.cause {
            Cause::Grid { kind, .. } => kind.suggests_legend(),
            cause => matches!(cause, Cause::NoCase | Cause::DigitRow),
        }
    }

    /// Whether the file has no header where it should, so that it may be read by
    /// [`read_grid`](crate::read_grid), or with [`Pack::fill`](crate::Pack::fill) or
    /// [`Pack::steps`](crate::Pack::steps).
    pub const fn suggests_bare_grid(&self) -> bool {
        let lacks_header = matches!(
            self.cause,
            Cause::NoCase
                | Cause::DigitRow
                | Cause::StrayRow(None)
                | Cause::RowOrName
                | Cause::NoRowOrHeader(_)
                | Cause::NotANumber(Field::Rows, _)
        );
        lacks_header && self.case == 1
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line(), self.column())?;
        if let Some(number) = self.case() {
            write!(f, "{}: ", Label { number, name: self.name.as_str() })?;
        }
        write!(f, "{}", self.cause)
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

/// One of the three numbers of a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Columns,
    Steps,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Binary,
    LongLine,
    LongLevel,
    NoCase,
    /// A header with a slip in it stands above rows.
    BrokenCase,
    NamedGrid,
    NameAlone,
    AmbiguousName,
    /// What would pass for a header, or for `0 0 0`, is more likely a row.
    DigitRow,
    /// A row stands where a header should. It follows a case with this many rows, if any.
    StrayRow(Option<u8>),
    /// A line such as `#Six` stands where a header should.
    RowOrName,
    /// Other text stands above a grid. If it was read as a row, this is what was wrong with it.
    NoRowOrHeader(Option<ParseErrorKind>),
    HeaderAboveGrid,
    SizeLine,
    TilesHaveNoHeader,
    NotFill {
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
    Swapped {
        rows: u8,
        columns: u8,
    },
    Grid {
        kind: ParseErrorKind,
        wording: Wording,
    },
}

impl Cause {
    pub const fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }

    pub const fn grid_error(self) -> Option<ParseErrorKind> {
        match self {
            Self::Grid { kind, .. } => Some(kind),
            Self::NoRowOrHeader(kind) => kind,
            _ => None,
        }
    }

    /// Whether the input is no text at all, so that there is no point in reading on.
    pub const fn ends_input(self) -> bool {
        matches!(self, Self::Binary | Self::LongLine | Self::LongLevel)
    }
}

impl From<ParseError> for Cause {
    fn from(ParseError { kind, wording, .. }: ParseError) -> Self {
        Self::Grid { kind, wording }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rows => "N, the number of rows",
            Self::Columns => "M, the number of columns",
            Self::Steps => "T, the number of steps",
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Binary => f.write_str("expected text, found binary data"),
            Self::LongLine => write!(f, "the line is past the limit of {LINE_LIMIT} bytes"),
            Self::LongLevel => {
                write!(f, "this text without headers is past the limit of {LEVEL_LIMIT} bytes")
            }
            Self::NoRowOrHeader(_) => f.write_str(
                "expected a header `N M T` or a row, but this line is neither; a comment starts \
                 with `//`",
            ),
            Self::HeaderAboveGrid => {
                f.write_str("expected a row, found a header; a bare grid has none")
            }
            Self::SizeLine => {
                f.write_str("this line gives the size of the grid, and is no row; remove it")
            }
            Self::TilesHaveNoHeader => {
                f.write_str("a file of tiles has no headers; `fill` or `steps` gives the steps")
            }
            Self::NotFill { steps, fill } => {
                write!(f, "the header's T is {steps}, but to fill this level it must be {fill}")
            }
            Self::NoCase => f.write_str("expected a header `N M T`, but the input has only text"),
            Self::StrayRow(None) => f.write_str("expected a header `N M T` before the first row"),
            Self::StrayRow(Some(rows)) => write!(
                f,
                "expected a header `N M T`, found a row; the case before may have more rows than \
                 its N of {rows}"
            ),
            Self::RowOrName => f.write_str(
                "expected a header `N M T`, found what may be a row; if it is a name, put a space \
                 after `#`",
            ),
            Self::Missing(field) => write!(f, "the header `N M T` lacks {field}"),
            Self::NotANumber(field, found) => {
                write!(f, "expected {field}, found ")?;
                Text::<16>::display(f, |text| text.quote(found))
            }
            Self::OutOfRange(field @ Field::Steps) => {
                write!(f, "{field}, must be from 0 to {}", u32::MAX)
            }
            Self::OutOfRange(field) => write!(f, "{field}, must be from 1 to {MAX_SIDE}"),
            Self::TooFewRows { expected, found } => {
                let plural = if expected == 1 { "" } else { "s" };
                write!(f, "expected {expected} row{plural}, but the case ends after {found}")
            }
            Self::Swapped { rows, columns } => write!(
                f,
                "{}; N and M may be swapped: try `{columns} {rows}`",
                ParseErrorKind::RaggedRow { expected: columns.into(), found: rows.into() }
            ),
            Self::Grid { kind, wording } => {
                Text::<128>::display(f, |text| kind.describe(wording, text))
            }
            Self::BrokenCase => f.write_str(
                "expected a header `N M T` of three numbers; this looks like a broken case",
            ),
            Self::NamedGrid => f.write_str("a bare grid has no name; start a comment with `//`"),
            Self::NameAlone => {
                f.write_str("no level follows this name; a comment starts with `//`")
            }
            Self::AmbiguousName => f.write_str(
                "this line may be a name or a row; add a word to the name, or write the row like \
                 the others",
            ),
            Self::DigitRow => {
                f.write_str("expected a header `N M T`, found what looks like a row of digits")
            }
        }
    }
}
