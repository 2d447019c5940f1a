//! The one grid parser: text, lists of rows and the judge format all feed a [`Builder`].

mod error;
pub(crate) mod scan;

pub use error::{ParseError, ParseErrorKind};

use crate::Cell;
use crate::base::set::Set;
use crate::model::grid::{Grid, MAX_SIDE};
use scan::{Tile, char_at, is_separator, next_word};

pub(crate) const fn parse_text<const W: usize>(text: &[u8]) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(None);
    let by_words = has_a_row_in_each_word(text);
    let mut from = 0;
    while from < text.len() {
        let mut to = line_end(text, from);
        if let Some(word) = next_word(text, from, to) {
            if by_words {
                to = word.bytes.end;
            }
            if let Err(error) = builder.push_row(text, from, to) {
                return Err(error);
            }
            from = to;
        } else {
            from = to + 1;
        }
    }
    builder.finish()
}

pub(crate) const fn parse_rows<const W: usize>(mut rows: &[&str]) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(None);
    while let [row, later @ ..] = rows {
        if let Err(error) = builder.push_row(row.as_bytes(), 0, row.len()) {
            return Err(error);
        }
        rows = later;
    }
    builder.finish()
}

const fn line_end(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && !matches!(text[at], b'\n' | b'\r') {
        at += 1;
    }
    at
}

/// Whether the grid is like `S.X ..D`: a single line, and not of cells set apart one by one.
const fn has_a_row_in_each_word(text: &[u8]) -> bool {
    let (mut from, mut lines, mut has_long_word) = (0, 0, false);
    while from < text.len() && lines < 2 {
        let to = line_end(text, from);
        lines += next_word(text, from, to).is_some() as u8;
        while let Some(word) = next_word(text, from, to) {
            has_long_word |= word.chars > 1;
            from = word.bytes.end;
        }
        from = to + 1;
    }
    lines == 1 && has_long_word
}

/// A grid that is read one row at a time.
pub(crate) struct Builder<const W: usize> {
    open: Set<W>,
    rows: u8,
    /// Unless given, the first row sets this.
    columns: Option<u8>,
    start: Option<Cell>,
    door: Option<Cell>,
}

impl<const W: usize> Builder<W> {
    pub const fn new(columns: Option<u8>) -> Self {
        Self { open: [0; W], rows: 0, columns, start: None, door: None }
    }

    /// Reads `text[from..to]` as the next row.
    pub const fn push_row(
        &mut self,
        text: &[u8],
        from: usize,
        to: usize,
    ) -> Result<(), ParseError> {
        let (width, first_index) = match self.columns {
            Some(columns) => (columns, self.rows as u16 * columns as u16),
            None => (MAX_SIDE, 0),
        };
        let too_large = ParseErrorKind::TooLarge { max_cells: 64 * W as u32 };
        let mut cell = Cell { row: self.rows, column: 0 };
        // `end` is where the cells that fit end; `surplus` counts those that do not.
        let (mut next, mut end, mut surplus) = (from, from, 0u32);
        while next < to {
            let offset = next;
            let character;
            (character, next) = char_at(text, offset);
            let index = first_index + cell.column as u16;
            let kind = match Tile::of(character) {
                None if is_separator(character) => continue,
                None => ParseErrorKind::UnknownCell(character),
                Some(_) if cell.column == width => {
                    end = if surplus == 0 { offset } else { end };
                    surplus = surplus.saturating_add(1);
                    continue;
                }
                Some(_) if self.rows == MAX_SIDE || index as usize >= 64 * W => too_large,
                Some(Tile::Start) if self.start.is_some() => ParseErrorKind::SecondStart,
                Some(Tile::Door) if self.door.is_some() => ParseErrorKind::SecondDoor,
                Some(tile) => {
                    match tile {
                        Tile::Start => self.start = Some(cell),
                        Tile::Door => self.door = Some(cell),
                        Tile::Floor | Tile::Wall => {}
                    }
                    if !matches!(tile, Tile::Wall) {
                        flip!(self.open, index);
                    }
                    (cell.column, end) = (cell.column + 1, next);
                    continue;
                }
            };
            return Err(ParseError { kind, cell: Some(cell), offset });
        }

        let found = surplus.saturating_add(cell.column as u32);
        let kind = match self.columns {
            None if found == 0 => ParseErrorKind::Empty,
            None if surplus > 0 => too_large,
            Some(columns) if found != columns as u32 => {
                ParseErrorKind::RaggedRow { expected: columns as u32, found }
            }
            _ => {
                (self.rows, self.columns) = (self.rows + 1, Some(cell.column));
                return Ok(());
            }
        };
        Err(ParseError { kind, cell: Some(cell), offset: end })
    }

    pub const fn finish(&self) -> Result<Grid<W>, ParseError> {
        let kind = match (self.columns, self.start, self.door) {
            (Some(columns), Some(start), Some(door)) => {
                return Ok(Grid { open: self.open, rows: self.rows, columns, start, door });
            }
            (None, ..) => ParseErrorKind::Empty,
            (_, None, _) => ParseErrorKind::MissingStart,
            (.., None) => ParseErrorKind::MissingDoor,
        };
        Err(ParseError { kind, cell: None, offset: 0 })
    }
}
