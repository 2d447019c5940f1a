//! What can be wrong with a file.

use core::fmt;

use crate::ParseErrorKind;
use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;

/// The most bytes in a line.
pub(super) const LINE_LIMIT: u32 = 1 << 20;

/// A place in a file, counted from 1 in lines and characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character in it.
    pub column: usize,
}

impl Position {
    pub(super) fn after(line: u64, before: &[u8]) -> Self {
        Self { line, column: super::chars(before).count() + 1 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Where a file is malformed. It is displayed as the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where to point.
    pub position: Position,
    pub(super) cause: Cause,
}

/// One of the three numbers of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Columns,
    Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Binary,
    LongLine,
    NoCase,
    /// A row stands where a header should. It follows a case with this many rows, if any.
    StrayRow(Option<u8>),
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
    Grid(ParseErrorKind),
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            Cause::Binary => f.write_str("expected text, found binary data"),
            Cause::LongLine => write!(f, "the line is past the limit of {LINE_LIMIT} bytes"),
            Cause::NoCase => f.write_str("expected a header `N M T`, but the input has only text"),
            Cause::StrayRow(None) => f.write_str("expected a header `N M T` before the first row"),
            Cause::StrayRow(Some(rows)) => write!(
                f,
                "expected a header `N M T`, found a row; the case before may have more rows than \
                 its N of {rows}"
            ),
            Cause::Missing(field) => write!(f, "the header `N M T` lacks {field}"),
            Cause::NotANumber(field, found) => {
                write!(f, "expected {field}, found ")?;
                Text::<16>::display(f, |text| text.quote(found))
            }
            Cause::OutOfRange(field @ Field::Steps) => {
                write!(f, "{field}, must be from 0 to {}", u32::MAX)
            }
            Cause::OutOfRange(field) => write!(f, "{field}, must be from 1 to {MAX_SIDE}"),
            Cause::TooFewRows { expected, found } => {
                let plural = if expected == 1 { "" } else { "s" };
                write!(f, "expected {expected} row{plural}, but the case ends after {found}")
            }
            Cause::Swapped { rows, columns } => write!(
                f,
                "{}; N and M may be swapped: try `{columns} {rows}`",
                ParseErrorKind::RaggedRow { expected: columns.into(), found: rows.into() }
            ),
            Cause::Grid(kind) => kind.fmt(f),
        }
    }
}
