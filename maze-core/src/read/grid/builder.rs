//! From rows of characters to a grid.

use core::ops::Range;

use super::error::{ParseError, ParseErrorKind, Wording};
use super::fields::{EmptyFields, Place, long_number};
use super::legend::{Door, Kind, Legend};
use super::marks::{Mark, Marks};
use super::spacing::Spacing;
use crate::Cell;
use crate::base::set::Set;
use crate::model::grid::{Grid, MAX_SIDE};

/// A grid that is read one row at a time.
pub(crate) struct Builder<'a, const W: usize> {
    legend: &'a Legend<'a>,
    open: Set<W>,
    rows: u8,
    /// Unless given, the first row sets this.
    pub(super) columns: Option<u8>,
    /// A header confirms the width, which rules out most ways of misreading a row.
    pub(super) has_header: bool,
    start: Option<Cell>,
    door: Option<Cell>,
    pub(super) spacing: Spacing,
    /// The empty fields of the first row that is split into fields.
    first_fields: Option<EmptyFields>,
    /// The cell after an empty field that shifts the cells of its row.
    shifted: Option<Place>,
    /// The empty fields of the top row, and a cell of a later row that is out of line with them.
    /// These count only in a grid that has no floor.
    top_fields: Option<EmptyFields>,
    staggered: Option<Place>,
}

impl<'a, const W: usize> Builder<'a, W> {
    pub const fn new(columns: Option<u8>, legend: &'a Legend) -> Self {
        Self {
            legend,
            open: [0; W],
            rows: 0,
            columns,
            has_header: columns.is_some(),
            start: None,
            door: None,
            spacing: Spacing::NONE,
            first_fields: None,
            shifted: None,
            top_fields: None,
            staggered: None,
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
                    let is_given = if mark == b'S' {
                        self.legend.given_start.is_some()
                    } else {
                        self.legend.given_door.is_some()
                    };
                    if is_given || end.replace(Cell { row: self.rows, column }).is_some() {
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
        let row = self.rows;
        let pushed = self.push_cells(text, from, to);
        let may_be_misread = self.legend.is_custom && !self.has_header;
        if (pushed.is_err() || may_be_misread)
            && let Some((cell, offset)) = long_number(text, from, to, row, self.legend)
        {
            return Err(self.error(ParseErrorKind::NeedsTiles, Some(cell), offset));
        }
        pushed
    }

    const fn push_cells(&mut self, text: &[u8], from: usize, to: usize) -> Result<(), ParseError> {
        let (width, first_index) = match self.columns {
            Some(columns) => (columns, self.rows as u16 * columns as u16),
            None => (MAX_SIDE, 0),
        };
        let too_large = ParseErrorKind::TooLarge { max_cells: 64 * W as u32 };
        let mut cell = self.next_cell();
        // `end` is where the cells that fit end; `surplus` counts those that do not.
        let (mut end, mut surplus) = (from, 0u32);
        let mut marks = Marks::new(text, from, to, self.legend);
        while let Some((mark, Range { start: offset, end: next })) = marks.next() {
            let index = first_index + cell.column as u16;
            let first = if offset < next { text[offset] } else { b',' };
            let is_padding = if offset < next {
                first == b' ' && self.columns.is_some()
            } else {
                self.has_header
            };
            let kind = match mark {
                Mark::Stray(kind) => kind,
                // Even where they are cells, spaces and empty fields may pad a row of known width.
                Mark::Cell(_) if cell.column == width && is_padding => continue,
                Mark::Cell(_) if cell.column == width => {
                    end = if surplus == 0 { offset } else { end };
                    surplus = surplus.saturating_add(1);
                    continue;
                }
                Mark::Cell(_) if self.rows == MAX_SIDE || index as usize >= 64 * W => too_large,
                Mark::Cell(Kind::Start) if self.legend.given_start.is_some() => {
                    ParseErrorKind::StartGivenTwice
                }
                Mark::Cell(Kind::Door) if self.legend.given_door.is_some() => {
                    ParseErrorKind::DoorGivenTwice
                }
                Mark::Cell(Kind::Start) if self.start.is_some() => ParseErrorKind::SecondStart,
                Mark::Cell(Kind::Door) if self.door.is_some() => ParseErrorKind::SecondDoor,
                Mark::Cell(kind) => {
                    match kind {
                        Kind::Start => self.start = Some(cell),
                        Kind::Door => self.door = Some(cell),
                        Kind::Floor => self.spacing.has_floor = true,
                        Kind::Wall => self.spacing.is_map |= first == b'#' || index == 0,
                    }
                    if !matches!(kind, Kind::Wall) {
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
        let has_separators = to - from > found as usize;
        let fits_header = self.has_header && found == width as u32;
        if has_separators && !fits_header && self.legend.empty.is_none() {
            self.note_empty_fields(text, from, to);
        }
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

    pub(super) const fn note_empty_fields(&mut self, text: &[u8], from: usize, to: usize) {
        let row = EmptyFields::of(text, from, to, self.rows, self.legend);
        match &self.top_fields {
            None => self.top_fields = Some(row),
            Some(top) if self.staggered.is_none() => self.staggered = top.staggered(&row),
            Some(_) => {}
        }
        match &self.first_fields {
            _ if !row.is_split => {}
            // This row does not fit the header, and an empty field would explain that.
            _ if self.has_header => self.shifted = row.after_inner,
            None => self.first_fields = Some(row),
            Some(first) if self.shifted.is_none() => self.shifted = first.unlike(&row),
            Some(_) => {}
        }
    }

    pub const fn next_cell(&self) -> Cell {
        Cell { row: self.rows, column: 0 }
    }

    pub const fn finish(&self) -> Result<Grid<W>, ParseError> {
        let kind = match self.grid() {
            Ok(grid) => {
                return match self.doubt(self.has_header) {
                    None => Ok(grid),
                    Some(error) => Err(error),
                };
            }
            Err(kind) => kind,
        };
        Err(self.error(kind, None, 0))
    }

    /// The rows so far, with the ends that they mark or that the legend gives.
    const fn grid(&self) -> Result<Grid<W>, ParseErrorKind> {
        let (Some(columns), rows @ 1..) = (self.columns, self.rows) else {
            return Err(ParseErrorKind::Empty);
        };
        let ((Some(start), _) | (_, Some(start))) = (self.start, self.legend.given_start) else {
            return Err(ParseErrorKind::MissingStart);
        };
        let door = match (self.door, self.legend.given_door) {
            (Some(door), _) | (_, Some(Door::At(door))) if door.is(start) => {
                return Err(ParseErrorKind::DoorOnStart);
            }
            (Some(door), _) | (_, Some(Door::At(door))) => door,
            (None, Some(Door::Anywhere)) => start,
            (None, None) => return Err(ParseErrorKind::MissingDoor),
        };
        let grid = Grid { open: self.open, rows, columns, start, door };
        if !grid.is_open(start) {
            Err(ParseErrorKind::StartOffFloor { cell: start, is_wall: grid.contains(start) })
        } else if !grid.is_open(door) {
            Err(ParseErrorKind::DoorOffFloor { cell: door, is_wall: grid.contains(door) })
        } else if grid.cells() == 1 {
            Err(ParseErrorKind::SingleCell)
        } else {
            Ok(grid)
        }
    }

    /// An error if some of what was dropped as separators may stand for cells.
    const fn doubt(&self, fits_header: bool) -> Option<ParseError> {
        // A column that is empty all the way down shifts nothing. But it may be the floor of a grid
        // that has no other, or a tile that has no number.
        let may_be_cells = !self.spacing.has_floor || self.legend.has_tiles();
        let empty = match (self.shifted, &self.first_fields) {
            (None, Some(first)) if may_be_cells => first.after_inner,
            (shifted, _) => shifted,
        };
        // Several tabs in a row are empty fields, but in a map they are more likely blank floor.
        let has_tabs = matches!(&self.first_fields, Some(first) if !first.has_commas);
        let has_doubtful_spaces = self.spacing.is_doubtful(fits_header, self.legend);
        let (kind, place) = if empty.is_some() && !(has_tabs && has_doubtful_spaces) {
            (ParseErrorKind::EmptyField, empty)
        } else if has_doubtful_spaces {
            (ParseErrorKind::AmbiguousSpaces, self.spacing.space)
        } else if self.staggered.is_some() && !self.spacing.has_floor {
            (ParseErrorKind::EmptyField, self.staggered)
        } else {
            return None;
        };
        Some(match place {
            Some((cell, offset)) => self.error(kind, Some(cell), offset),
            None => self.error(kind, None, 0),
        })
    }

    pub const fn error(
        &self,
        kind: ParseErrorKind,
        cell: Option<Cell>,
        offset: usize,
    ) -> ParseError {
        ParseError { kind, cell, offset, wording: Wording::of(self.legend) }
    }
}

pub(crate) const fn parse_rows<const W: usize>(
    mut rows: &[&str],
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(None, legend);
    while let [row, later @ ..] = rows {
        attempt!(builder.push_row(row.as_bytes(), 0, row.len()));
        rows = later;
    }
    builder.finish()
}
