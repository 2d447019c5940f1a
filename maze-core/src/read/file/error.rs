//! What can be wrong with a file.

use core::fmt;

use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;
use crate::read::grid::Wording;
use crate::read::level::Label;
use crate::{ParseError, ParseErrorKind};

/// The most bytes in a line.
pub(super) const LINE_LIMIT: u64 = 1 << 20;

/// The most bytes in a file without headers, which is read whole.
pub(super) const GRIDS_LIMIT: u64 = 16 << 20;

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
    fault: Fault,
    /// From 1, or 0 in a bare grid.
    case: u64,
    name: Text<NAME_LIMIT>,
}

impl ReadError {
    #[inline]
    pub(super) fn in_case(fault: Fault, case: u64, name: &str) -> Self {
        let mut error = Self { fault, case, name: Text::EMPTY };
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
        self.fault.line
    }

    /// The character at fault in that line, from 1.
    pub const fn column(&self) -> u32 {
        self.fault.column
    }

    /// The number of the case at fault, from 1, or `None` in a bare grid.
    pub const fn case(&self) -> Option<u64> {
        if self.case > 0 { Some(self.case) } else { None }
    }

    /// What is wrong with the grid, unless the fault is elsewhere, such as in a header.
    pub const fn grid_error(&self) -> Option<ParseErrorKind> {
        match self.fault.cause {
            Cause::Grid { kind, .. } => Some(kind),
            Cause::NoRowOrHeader(kind) => kind,
            _ => None,
        }
    }

    /// Whether the file may be in letters of its own, so that a [`Legend`](crate::Legend) would help.
    pub const fn suggests_legend(&self) -> bool {
        match self.fault.cause {
            Cause::Grid { kind, .. } => kind.suggests_legend(),
            Cause::BrokenCase { has_header } => !has_header,
            cause => matches!(cause, Cause::NoCase | Cause::DigitRow { are_cells: false }),
        }
    }

    /// Whether the file has no header where it should, so that it may be read by
    /// [`read_grid`](crate::read_grid), or with [`Pack::fill`](crate::Pack::fill) or
    /// [`Pack::steps`](crate::Pack::steps).
    pub const fn suggests_bare_grid(&self) -> bool {
        let lacks_header = matches!(
            self.fault.cause,
            Cause::NoCase
                | Cause::DigitRow { .. }
                | Cause::StrayRow(None)
                | Cause::RowOrName
                | Cause::NoRowOrHeader(_)
                | Cause::NotANumber(Field::Rows, _)
        );
        lacks_header && self.case == 1
    }

    pub(super) const fn cause(&self) -> Cause {
        self.fault.cause
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::in_case(fault, 0, "")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line(), self.column())?;
        if let Some(number) = self.case() {
            write!(f, "{}: ", Label { number, name: self.name.as_str() })?;
        }
        write!(f, "{}", self.fault.cause)
    }
}

impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReadError({self})")
    }
}

impl core::error::Error for ReadError {}

/// A cause at a place, counted from 1 in lines and characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fault {
    pub line: u64,
    pub column: u32,
    pub cause: Cause,
}

impl Fault {
    #[cold]
    pub fn after(line: u64, before: &str, cause: Cause) -> Self {
        Self { line, column: before.chars().count() as u32 + 1, cause }
    }

    /// A fault at a byte of the whole text.
    #[cold]
    pub fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let before = &text[..offset];
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let on_this_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Self::after(line_ends as u64 + 1, on_this_line, cause)
    }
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
    LongGrids,
    NoCase,
    /// What began as a title has the shape of a case.
    BrokenCase {
        has_header: bool,
    },
    /// A bare grid starts with a name.
    NamedGrid,
    /// In a file without headers, no level follows a name.
    NameAlone,
    /// In a file without headers, a line such as `# XX` may be a name or a row.
    AmbiguousName,
    /// What would pass for a header, or for `0 0 0`, is more likely a row.
    DigitRow {
        are_cells: bool,
    },
    /// A row stands where a header should. It follows a case with this many rows, if any.
    StrayRow(Option<u8>),
    /// A line such as `#Six` stands where a header should.
    RowOrName,
    /// Other text stands above a grid. If it was read as a row, this is what was wrong with it.
    NoRowOrHeader(Option<ParseErrorKind>),
    /// A header stands where a grid is read without one.
    HeaderAboveGrid,
    /// `0 0 0` follows grids without headers.
    ZerosWithoutHeaders,
    /// A file of tiles has a header, or is read as if it had.
    TilesHaveNoHeader,
    /// A header's T is not the one that fills its level.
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
    /// Whether the input is no text at all, so that there is no point in reading on.
    pub const fn ends_input(self) -> bool {
        matches!(self, Self::Binary | Self::LongLine)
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
            Self::LongGrids => {
                write!(f, "a file without headers is past the limit of {GRIDS_LIMIT} bytes")
            }
            Self::NoRowOrHeader(_) => f.write_str(
                "expected a header `N M T` or a row, but this line is neither; a comment starts \
                 with `//`",
            ),
            Self::HeaderAboveGrid => f.write_str(
                "expected a row, found a header; give every level of a pack one, or none",
            ),
            Self::ZerosWithoutHeaders => {
                f.write_str("`0 0 0` ends only a pack with headers; remove it")
            }
            Self::TilesHaveNoHeader => {
                f.write_str("a file of tiles has no headers; `fill` or `steps` gives its door time")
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
            Self::BrokenCase { .. } => {
                f.write_str("expected a header `N M T`; this looks like a broken case, not a title")
            }
            Self::NamedGrid => f.write_str("a bare grid has no name; start a comment with `//`"),
            Self::NameAlone => {
                f.write_str("no level follows this name; a comment starts with `//`")
            }
            Self::AmbiguousName => f.write_str(
                "this line may be a name or a row; add a word to the name, or write the row like \
                 the others",
            ),
            Self::DigitRow { are_cells } => {
                f.write_str("expected a header `N M T`, found what looks like a row of digits")?;
                f.write_str(if are_cells { "" } else { "; such a grid needs a `legend`" })
            }
        }
    }
}
