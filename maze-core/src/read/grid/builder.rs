//! From rows of characters to a grid.

use super::error::{ParseError, ParseErrorKind};
use super::layout::{Flaw, Gap, Layout, Spacing};
use super::legend::{Door, Kind, Legend};
use super::marks::{Marks, next_word};
use super::scan::{number, part};
use crate::Cell;
use crate::base::set::Set;
use crate::model::grid::{Grid, MAX_SIDE};

/// A grid that is read one row at a time.
pub(crate) struct Builder<'a, const W: usize> {
    legend: &'a Legend<'a>,
    open: Set<W>,
    pub(super) rows: u8,
    /// Unless a header gives it, the first row sets this. Until then it is 0.
    pub(super) columns: u8,
    has_header: bool,
    start: Option<Cell>,
    door: Option<Cell>,
    has_floor: bool,
    /// With no header, every row must have the indent and the gaps of the first.
    spacing: Spacing,
    /// Some separators look like floor, as in `S  #`. This is the error if no other floor turns up.
    pub(super) maybe_floor: Option<ParseErrorKind>,
}

impl<'a, const W: usize> Builder<'a, W> {
    const TOO_LARGE: ParseErrorKind = ParseErrorKind::TooLarge { max_cells: 64 * W as u32 };

    /// Starts a grid with the `columns` that its header gives, or with 0.
    pub const fn new(columns: u8, legend: &'a Legend) -> Self {
        Self {
            legend,
            open: [0; W],
            rows: 0,
            columns,
            has_header: columns > 0,
            start: None,
            door: None,
            has_floor: false,
            spacing: Spacing::UNKNOWN,
            maybe_floor: None,
        }
    }

    /// Reads the next row, which stands at `offset` in its text.
    #[inline]
    pub const fn push_row(&mut self, row: &[u8], offset: usize) -> Result<(), ParseError> {
        if !self.push_plain_row(row)
            && let Err(flaw) = self.push_marks(row)
        {
            let (kind, column, at) =
                if let Some(tile) = long_number(row, self.legend) { tile } else { flaw };
            return Err(self.error_at(kind, column, offset + at));
        }
        self.rows += 1;
        Ok(())
    }

    /// A quick way for the commonest row: the usual capitals with no separators, and the right
    /// width. It changes nothing if the row is any other, or has a fault.
    #[inline]
    const fn push_plain_row(&mut self, row: &[u8]) -> bool {
        let first = self.rows as usize * row.len();
        let has_width = self.columns > 0 && row.len() == self.columns as usize;
        let has_room = self.rows < MAX_SIDE && first + row.len() <= 64 * W;
        if self.legend.is_custom || !has_width || !has_room || !self.spacing.is_tight() {
            return false;
        }
        let (mut start, mut door, mut floor, mut ends) = (self.start, self.door, 0u32, 0u32);
        // From right to left, so that each cell's bit is shifted to its column.
        let mut rest = row;
        while let [earlier @ .., mark] = rest {
            rest = earlier;
            floor = floor << 1 | (*mark == b'.') as u32;
            if matches!(mark, b'.' | b'X' | b'#') {
                continue;
            }
            let cell = Some(Cell { row: self.rows, column: earlier.len() as u8 });
            match mark {
                b'S' if start.is_none() && self.legend.given_start.is_none() => start = cell,
                b'D' if door.is_none() && self.legend.given_door.is_none() => door = cell,
                _ => return false,
            }
            ends |= 1 << earlier.len();
        }
        // The row may start in one word of the set and end in the next.
        let open = ((floor | ends) as u128) << (first % 64);
        self.open[first / 64] |= open as u64;
        self.open[(first + row.len() - 1) / 64] |= (open >> 64) as u64;
        self.has_floor |= floor != 0;
        (self.start, self.door) = (start, door);
        true
    }

    /// Reads any row, and checks its spacing on the way.
    const fn push_marks(&mut self, row: &[u8]) -> Result<(), Flaw> {
        let has_width = self.columns > 0;
        let most = if has_width { self.columns } else { MAX_SIDE };
        let (mut marks, mut column, mut end) = (Marks::new(row, self.legend), 0, 0);
        while let Some((mark, bytes)) = marks.next() {
            if !self.has_header {
                self.spacing.note(row, end..bytes.start, column as usize, self.legend);
            }
            end = bytes.end;
            let pushed = match mark {
                Ok(kind) if column < most => self.push_cell(kind, Cell { row: self.rows, column }),
                Ok(_) if !has_width => Err(Self::TOO_LARGE),
                // Even where they are cells, spaces and empty fields may pad a row of known width.
                Ok(_) if bytes.start == bytes.end && self.has_header => continue,
                Ok(_) if matches!(part(row, bytes.start, bytes.end), b" ") => continue,
                Ok(_) => return Err(self.ragged(row, column, bytes.start)),
                Err(kind) => Err(kind),
            };
            if let Err(kind) = pushed {
                return Err((kind, column as usize, bytes.start));
            }
            column += 1;
        }
        if !has_width {
            self.columns = column;
        }
        if let Some(Gap { spaces: 2.., .. }) = self.spacing.gap {
            self.maybe_floor = Some(ParseErrorKind::AmbiguousSpaces);
        }
        match (self.columns, self.spacing.uneven) {
            (0, _) => Err((ParseErrorKind::Empty, 0, 0)),
            (columns, _) if column < columns => Err(self.ragged(row, column, end)),
            (_, Some(flaw)) => Err(flaw),
            (_, None) => Ok(()),
        }
    }

    #[inline]
    const fn push_cell(&mut self, kind: Kind, cell: Cell) -> Result<(), ParseErrorKind> {
        let index = cell.row as usize * self.columns as usize + cell.column as usize;
        match (kind, self.legend.given_start, self.legend.given_door) {
            _ if cell.row == MAX_SIDE || index >= 64 * W => return Err(Self::TOO_LARGE),
            (Kind::Wall, ..) => return Ok(()),
            (Kind::Floor, ..) => self.has_floor = true,
            (Kind::Start, Some(_), _) => return Err(ParseErrorKind::StartGivenTwice),
            (Kind::Start, ..) if self.start.is_some() => return Err(ParseErrorKind::SecondStart),
            (Kind::Start, ..) => self.start = Some(cell),
            (Kind::Door, _, Some(Door::At(_))) => return Err(ParseErrorKind::DoorGivenTwice),
            (Kind::Door, ..) if self.door.is_some() => return Err(ParseErrorKind::SecondDoor),
            (Kind::Door, ..) => self.door = Some(cell),
        }
        insert!(self.open, index);
        Ok(())
    }

    /// Why a row does not have the grid's width, as it shows at this `column` and byte.
    #[cold]
    const fn ragged(&self, row: &[u8], column: u8, offset: usize) -> Flaw {
        let Layout { marks, spacing, .. } = Layout::of(row, self.legend);
        let kind = match (spacing.uneven, spacing.gap, self.spacing.uneven) {
            // A short row with odd gaps has most likely lost cells in them.
            (Some(flaw), ..) if column < self.columns => return flaw,
            (_, Some(Gap { delimiters: 1, .. }), _) if !self.has_floor => {
                ParseErrorKind::EmptyField
            }
            (.., Some(flaw)) => return flaw,
            _ => ParseErrorKind::RaggedRow { expected: self.columns as u32, found: marks as u32 },
        };
        (kind, column as usize, offset)
    }

    pub const fn finish(&self) -> Result<Grid<W>, ParseError> {
        match self.grid() {
            Ok(grid) => Ok(grid),
            Err(kind) => Err(ParseError { cell: None, ..self.error_at(kind, 0, 0) }),
        }
    }

    /// The rows so far, with the ends that they mark or that the legend gives.
    const fn grid(&self) -> Result<Grid<W>, ParseErrorKind> {
        let (columns, rows @ 1..) = (self.columns, self.rows) else {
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
        } else if !self.has_floor
            && let Some(kind) = self.maybe_floor
        {
            Err(kind)
        } else {
            Ok(grid)
        }
    }

    /// An error in the row that is being read.
    pub(super) const fn error_at(
        &self,
        kind: ParseErrorKind,
        column: usize,
        offset: usize,
    ) -> ParseError {
        let cell = Cell { row: self.rows, column: min!(column, MAX_SIDE as usize) as u8 };
        ParseError { kind, cell: Some(cell), offset, has_legend: self.legend.is_custom }
    }
}

/// The first number of several characters, if a row that was refused looks like one of tiles.
#[cold]
const fn long_number(row: &[u8], legend: &Legend) -> Option<Flaw> {
    let (mut found, mut column, mut at) = (None, 0, 0);
    while let Some(word) = next_word(row, at, legend) {
        if number(part(row, word.bytes.start, word.bytes.end)).is_none() {
            return None;
        }
        if word.chars > 1 && found.is_none() {
            found = Some((ParseErrorKind::NeedsTiles, column, word.bytes.start));
        }
        (column, at) = (column + 1, word.bytes.end);
    }
    if column > 1 && !legend.has_tiles() { found } else { None }
}

pub(crate) const fn parse_rows<const W: usize>(
    rows: &[&str],
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(0, legend);
    each!(0..rows.len(), |row| attempt!(builder.push_row(rows[row].as_bytes(), 0)));
    builder.finish()
}
