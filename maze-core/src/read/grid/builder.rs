//! From rows of characters to a grid.

use super::legend::Tile;
use super::scan::{char_at, is_separator};
use super::spacing::Spacing;
use super::{Legend, ParseError, ParseErrorKind};
use crate::Cell;
use crate::base::set::Set;
use crate::model::grid::{Grid, MAX_SIDE};

/// A grid that is read one row at a time.
pub(crate) struct Builder<'a, const W: usize> {
    legend: &'a Legend<'a>,
    open: Set<W>,
    rows: u8,
    /// Unless given, the first row sets this.
    columns: Option<u8>,
    has_header: bool,
    start: Option<Cell>,
    door: Option<Cell>,
    pub(super) spacing: Spacing,
}

impl<'a, const W: usize> Builder<'a, W> {
    pub const fn new(columns: Option<u8>, legend: &'a Legend) -> Self {
        let (spacing, has_header) = (Spacing::NONE, columns.is_some());
        Self {
            legend,
            open: [0; W],
            rows: 0,
            columns,
            has_header,
            start: None,
            door: None,
            spacing,
        }
    }

    /// Takes a row that is just as the judge writes it, whatever the legend, several times faster than `push_row`. Any
    /// other row is left for that.
    pub fn push_judges_row(&mut self, row: &[u8]) -> bool {
        if self.columns.map(usize::from) != Some(row.len()) {
            return false;
        }
        let (mut start, mut door, mut open) = (self.start, self.door, 0u128);
        let mut floor = 0u32;
        for (column, &mark) in (0..MAX_SIDE).zip(row) {
            match mark {
                b'.' => floor |= 1 << column,
                b'X' => {}
                b'S' | b'D' => {
                    let end = if mark == b'S' { &mut start } else { &mut door };
                    if end.replace(Cell { row: self.rows, column }).is_some() {
                        return false;
                    }
                    open |= 1 << column;
                }
                _ => return false,
            }
        }
        let first_index = usize::from(self.rows) * row.len();
        open = (open | u128::from(floor)) << (first_index % 64);
        for (word, bits) in self.open.iter_mut().skip(first_index / 64).zip([open, open >> 64]) {
            *word |= bits as u64;
        }
        self.spacing.has_floor |= floor != 0;
        self.spacing.is_map |= first_index == 0 && open & 1 == 0;
        self.spacing.row(row, 0, row.len(), self.rows, row.len() as u32);
        (self.start, self.door, self.rows) = (start, door, self.rows + 1);
        true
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
        let mut cell = self.next_cell();
        // `end` is where the cells that fit end; `surplus` counts those that do not.
        let (mut next, mut end, mut surplus) = (from, from, 0u32);
        while next < to {
            let offset = next;
            let character;
            (character, next) = char_at(text, offset);
            let index = first_index + cell.column as u16;
            let kind = match self.legend.tile(character) {
                None if self.legend.claims(character) => ParseErrorKind::AmbiguousCell(character),
                None if is_separator(character) => continue,
                None => ParseErrorKind::UnknownCell(character),
                // Even where spaces are cells, a row of known width may have more after it.
                Some(_) if cell.column == width && character == ' ' && self.columns.is_some() => {
                    continue;
                }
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
                        Tile::Floor => self.spacing.has_floor = true,
                        Tile::Wall => self.spacing.is_map |= character == '#' || index == 0,
                    }
                    if !matches!(tile, Tile::Wall) {
                        insert!(self.open, index);
                    }
                    (cell.column, end) = (cell.column + 1, next);
                    continue;
                }
            };
            return Err(self.error(kind, Some(cell), offset));
        }

        let found = surplus.saturating_add(cell.column as u32);
        self.spacing.row(text, from, to, self.rows, found);
        let kind = match self.columns {
            None if found == 0 => ParseErrorKind::Empty,
            None if surplus > 0 => too_large,
            Some(columns) if found != columns as u32 => {
                if let Some(error) = self.doubt(false) {
                    return Err(error);
                }
                ParseErrorKind::RaggedRow { expected: columns as u32, found }
            }
            _ => {
                (self.rows, self.columns) = (self.rows + 1, Some(cell.column));
                return Ok(());
            }
        };
        Err(self.error(kind, Some(cell), end))
    }

    pub const fn next_cell(&self) -> Cell {
        Cell { row: self.rows, column: 0 }
    }

    pub const fn finish(&self) -> Result<Grid<W>, ParseError> {
        let kind = match (self.columns, self.start, self.door) {
            (Some(columns), Some(start), Some(door)) => {
                return match self.doubt(self.has_header) {
                    None => Ok(Grid { open: self.open, rows: self.rows, columns, start, door }),
                    Some(error) => Err(error),
                };
            }
            _ if self.rows == 0 => ParseErrorKind::Empty,
            (_, None, _) => ParseErrorKind::MissingStart,
            _ => ParseErrorKind::MissingDoor,
        };
        Err(self.error(kind, None, 0))
    }

    const fn doubt(&self, fits_header: bool) -> Option<ParseError> {
        if let Some((cell, offset)) = self.spacing.after_empty_field
            // Under a header, only the row that does not fit is in doubt.
            && (!self.has_header || cell.row == self.rows)
            && !self.spacing.has_floor
            && !self.legend.claims(' ')
        {
            return Some(self.error(ParseErrorKind::EmptyField, Some(cell), offset));
        }
        if !self.spacing.is_doubtful(fits_header, self.legend) {
            return None;
        }
        Some(match self.spacing.space {
            Some((cell, offset)) => self.error(ParseErrorKind::AmbiguousSpaces, Some(cell), offset),
            None => self.error(ParseErrorKind::AmbiguousSpaces, None, 0),
        })
    }

    pub const fn error(
        &self,
        kind: ParseErrorKind,
        cell: Option<Cell>,
        offset: usize,
    ) -> ParseError {
        ParseError { kind, cell, offset, has_legend: self.legend.is_custom }
    }
}
