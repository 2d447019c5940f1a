//! What can be wrong with a grid.

use core::fmt;

use crate::Cell;
#[cfg(doc)]
use crate::Legend;
use crate::base::text::Text;
use crate::model::grid::MAX_SIDE;

/// Where a grid is malformed, and why.
///
/// ```
/// # use const_maze_core::*;
/// let error = Maze::parse("S.\n?D").unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::UnknownCell('?'));
/// assert_eq!(error.cell(), Some(Cell { row: 1, column: 0 }));
/// assert_eq!(
///     error.to_string(),
///     "row 2, column 1: expected `.`, `X`, `S` or `D`, found `?`",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseError {
    pub(crate) kind: ParseErrorKind,
    pub(crate) cell: Option<Cell>,
    pub(crate) offset: usize,
    /// The cells are not in the usual letters, so the message must not name those.
    pub(crate) has_legend: bool,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character is neither a cell nor a separator.
    UnknownCell(char),
    /// A row differs in length from the first.
    #[non_exhaustive]
    RaggedRow {
        /// The cells in the first row.
        expected: u32,
        /// The cells in this row.
        found: u32,
    },
    /// There is no `S`.
    MissingStart,
    /// There is no `D`. [`Legend::door_anywhere`] reads a level that needs none.
    MissingDoor,
    /// There is more than one `S`.
    SecondStart,
    /// There is more than one `D`.
    SecondDoor,
    /// The grid, or its first row, has no cells.
    Empty,
    /// The board has more than 32 rows or columns, or more cells than its type can hold.
    #[non_exhaustive]
    TooLarge {
        /// The most cells that the type can hold.
        max_cells: u32,
    },
    /// The cells are spaced unevenly, so the spaces may be cells. A [`Legend`] can say what they are.
    AmbiguousSpaces,
    /// With no header, all rows must have the same indent, and this one has another.
    UnevenIndent,
    /// The legend gives this character to two kinds of cell.
    AmbiguousCell(char),
    /// Spaces are cells, and nothing tells whether those before a comment are.
    AmbiguousComment,
    /// A row has an empty field between its commas, which may stand for a cell. See
    /// [`Legend::empty_floor`].
    EmptyField,
    /// Empty fields are floor, and the first or the last row has nothing else. It may be a gap.
    EmptyRow,
    /// A field holds a number of several characters, which only [`Tiles`](crate::Tiles) can read as
    /// one cell.
    NeedsTiles,
    /// A field in a row of tiles is not a number.
    NotATile,
    /// No kind of cell has this tile.
    UnknownTile(i64),
    /// Two kinds of cell have this tile.
    AmbiguousTile(i64),
    /// The grid marks a start, and [`Legend::start_at`] gives one too.
    StartGivenTwice,
    /// The grid marks a door, and [`Legend::door_at`] gives one too.
    DoorGivenTwice,
    /// [`Legend::start_at`] gives a cell that is no floor.
    #[non_exhaustive]
    StartOffFloor {
        /// That cell.
        cell: Cell,
        /// It is a wall, and not off the board.
        is_wall: bool,
    },
    /// [`Legend::door_at`] gives a cell that is no floor.
    #[non_exhaustive]
    DoorOffFloor {
        /// That cell.
        cell: Cell,
        /// It is a wall, and not off the board.
        is_wall: bool,
    },
    /// The legend puts the start and the door on one cell.
    DoorOnStart,
    /// A board with no door has only its start.
    SingleCell,
}

impl ParseError {
    /// What is wrong.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The row and column at fault, or `None` if it is the board as a whole.
    pub const fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// The byte at fault in the text; from `from_rows`, in its row. It is 0 if there is no such cell.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// Whether the grid may be in letters of its own, so that a [`Legend`] would help.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// assert!(Maze::parse("P.E").unwrap_err().suggests_legend());
    /// assert!(!Maze::parse("S..").unwrap_err().suggests_legend());
    /// ```
    pub const fn suggests_legend(&self) -> bool {
        self.kind.suggests_legend()
    }

    pub(crate) const fn describe<const N: usize>(&self, text: &mut Text<N>) {
        if let Some(Cell { row, column }) = self.cell {
            text.write("row {}, column {}: ", &[row as u32 + 1, column as u32 + 1]);
        }
        self.kind.describe(self.has_legend, text);
    }
}

impl ParseErrorKind {
    pub(crate) const fn suggests_legend(self) -> bool {
        match self {
            Self::UnknownCell(found) => {
                !matches!(found, ..' ' | '\x7F'..='\u{9F}' | '…' | '\u{FFFD}')
            }
            kind => matches!(kind, Self::AmbiguousSpaces | Self::UnevenIndent),
        }
    }

    pub(crate) const fn describe<const N: usize>(self, has_legend: bool, text: &mut Text<N>) {
        match self {
            Self::UnknownCell('\u{FFFD}') => text.write("this is not UTF-8; save the file as UTF-8", &[]),
            Self::UnknownCell(found) if has_legend => {
                text.write("expected a cell of the legend, found ", &[]);
                text.quote(found);
            }
            Self::MissingStart if has_legend => text.write("the maze has no start, by its legend", &[]),
            Self::MissingDoor if has_legend => text.write("the maze has no door, by its legend", &[]),
            Self::SecondStart if has_legend => text.write("expected one start, found a second", &[]),
            Self::SecondDoor if has_legend => text.write("expected one door, found a second", &[]),
            Self::UnknownCell(found) => {
                text.write("expected `.`, `X`, `S` or `D`, found ", &[]);
                text.quote(found);
                if found == '…' {
                    text.write(", which an editor may have made of three dots", &[]);
                }
            }
            Self::RaggedRow { expected, found } => {
                text.write("expected {} cell{s} in this row, found {}", &[expected, found]);
            }
            Self::MissingStart => text.write("the maze has no start `S`", &[]),
            Self::MissingDoor => text.write("the maze has no door `D`", &[]),
            Self::SecondStart => text.write("expected one start `S`, found a second", &[]),
            Self::SecondDoor => text.write("expected one door `D`, found a second", &[]),
            Self::AmbiguousSpaces => text.write(
                "spaces may be cells here, not separators; name the floor in a `legend`, or space the cells evenly",
                &[],
            ),
            Self::UnevenIndent => text.write(
                "the rows are indented differently; indent them alike, unless the spaces are cells",
                &[],
            ),
            Self::AmbiguousCell(found) => {
                text.write("the legend has two kinds of cell for ", &[]);
                text.quote(found);
            }
            Self::AmbiguousComment => text.write(
                "the spaces before this comment may be cells; move the comment to the start of a line",
                &[],
            ),
            Self::EmptyField => text.write(
                "the empty field before this cell may be a cell too; fill it in, or remove it",
                &[],
            ),
            Self::EmptyRow => text.write(
                "this may be a row of floor or a gap; write the floor in one field of a row, or delete a gap",
                &[],
            ),
            Self::NeedsTiles => text.write(
                "this number has several characters; use `tiles` if it is a cell, or its own line if it is a row",
                &[],
            ),
            Self::NotATile => text.write("expected the number of a tile", &[]),
            Self::UnknownTile(tile) | Self::AmbiguousTile(tile) => {
                let is_unknown = matches!(self, Self::UnknownTile(_));
                text.write(if is_unknown { "`tiles` has no kind" } else { "`tiles` has two kinds" }, &[]);
                text.write(if tile < 0 { " of cell for -" } else { " of cell for " }, &[]);
                text.number(tile.unsigned_abs());
                if is_unknown && let Some(unflipped) = unflipped(tile) {
                    text.write(", which is tile {}, flipped", &[unflipped]);
                }
            }
            Self::StartGivenTwice => text.write("the grid marks a start, and `start` gives one too", &[]),
            Self::DoorGivenTwice => text.write("the grid marks a door, and `door` gives one too", &[]),
            Self::StartOffFloor { cell, is_wall } | Self::DoorOffFloor { cell, is_wall } => {
                text.write(if matches!(self, Self::StartOffFloor { .. }) { "the start" } else { "the door" }, &[]);
                text.write(" is given as row {}, column {}, which is ", &[cell.row as u32 + 1, cell.column as u32 + 1]);
                text.write(if is_wall { "a wall" } else { "off the board" }, &[]);
            }
            Self::DoorOnStart => text.write("the start and the door are on the same cell", &[]),
            Self::SingleCell => text.write("the maze has only one cell", &[]),
            Self::Empty => text.write("the maze has no cells", &[]),
            Self::TooLarge { max_cells } => text.write(
                "the maze is past the limit of {} rows, {} columns and {} cells",
                &[MAX_SIDE as u32, MAX_SIDE as u32, max_cells],
            ),
        }
    }
}

/// The number of a tile without the four top bits of 32, in which Tiled tells how it is flipped.
/// The next four must be clear, as they are not in a small negative number.
const fn unflipped(tile: i64) -> Option<u32> {
    let bits = (tile as i32).cast_unsigned();
    let has_32_bits = tile >= i32::MIN as i64 && tile <= u32::MAX as i64;
    let (flips, unflipped) = (bits >> 28, bits & 0x0FFF_FFFF);
    if has_32_bits && flips != 0 && unflipped >> 24 == 0 { Some(unflipped) } else { None }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::<128>::display(f, |text| self.describe(text))
    }
}

impl core::error::Error for ParseError {}
