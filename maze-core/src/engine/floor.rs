//! A maze as a graph, for the methods that take it a cell at a time and not a set at a time.

use core::ops::Range;

use crate::Move;
use crate::base::set::Index;
use crate::model::grid::{Grid, MAX_WORDS};

/// The cells of the largest board.
pub(super) const MAX_CELLS: usize = 64 * MAX_WORDS;

/// One of a cell's four sides, counted clockwise from the top. `side ^ 2` is the opposite one.
pub(super) type Side = u8;

pub(super) const UP: Side = 0;
pub(super) const RIGHT: Side = 1;
pub(super) const DOWN: Side = 2;
pub(super) const LEFT: Side = 3;

/// Right and down. Taken for every cell, they give each passage once.
pub(super) const ONWARD_SIDES: Range<Side> = RIGHT..DOWN + 1;

/// A passage, as a cell and one of its sides.
#[derive(Clone, Copy)]
pub(super) struct Passage(u16);

impl Passage {
    /// Fills the unused part of a table.
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn new(cell: Index, side: Side) -> Self {
        Self(cell << 3 | side as u16)
    }

    #[inline]
    pub const fn cell(self) -> Index {
        self.0 >> 3
    }

    #[inline]
    pub const fn side(self) -> Side {
        self.0 as Side & 7
    }
}

/// The move that leaves a cell by each side.
const MOVES: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];

/// The side by which a move leaves a cell.
pub(super) const fn side_of(step: Move) -> Side {
    match step {
        Move::Up => UP,
        Move::Right => RIGHT,
        Move::Down => DOWN,
        Move::Left => LEFT,
    }
}

/// The open cells, and a set of passages between them.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    /// For each cell, a bit for each [`Side`] that has a passage.
    pub sides: [u8; MAX_CELLS],
    /// The cells of the board, walls included.
    pub cells: Index,
    /// The cells that are not walls.
    pub open: u16,
    pub columns: Index,
    pub start: Index,
    /// It is equal to `start` if there is no door.
    pub door: Index,
}

impl Floor {
    pub const EMPTY: Self =
        Self { sides: [0; MAX_CELLS], cells: 0, open: 0, columns: 0, start: 0, door: 0 };

    /// Every passage of a grid.
    pub const fn of(grid: &Grid<MAX_WORDS>) -> Self {
        const W: usize = MAX_WORDS;
        let mut floor = Self {
            sides: [0; MAX_CELLS],
            cells: grid.cells(),
            open: 0,
            columns: grid.columns as Index,
            start: grid.index(grid.start),
            door: grid.index(grid.door),
        };
        each!(0..grid.rows, |row| each!(0..grid.columns, |column| {
            let cell = row as Index * floor.columns + column as Index;
            if has!(grid.open, cell) {
                floor.open += 1;
                if column > 0 && has!(grid.open, cell - 1) {
                    floor.join(cell, LEFT);
                }
                if row > 0 && has!(grid.open, cell - floor.columns) {
                    floor.join(cell, UP);
                }
            }
        }));
        floor
    }

    pub const fn count_junctions(&self) -> u16 {
        let mut junctions = 0;
        each!(0..self.cells, |cell| junctions += self.is_junction(cell) as u16);
        junctions
    }

    /// Takes the cells of `other`, and none of its passages. It works in place, to spare the stack.
    pub const fn reset(&mut self, other: &Self) {
        (self.cells, self.open, self.columns) = (other.cells, other.open, other.columns);
        (self.start, self.door) = (other.start, other.door);
        each!(0..self.cells as usize, |cell| self.sides[cell] = 0);
    }

    #[inline]
    pub const fn join(&mut self, cell: Index, side: Side) {
        self.sides[cell as usize] |= 1 << side;
        self.sides[self.across(cell, side) as usize] |= 1 << (side ^ 2);
    }

    pub const fn part(&mut self, cell: Index, side: Side) {
        self.sides[cell as usize] &= !(1 << side);
        self.sides[self.across(cell, side) as usize] &= !(1 << (side ^ 2));
    }

    #[inline]
    pub const fn has(&self, cell: Index, side: Side) -> bool {
        self.sides[cell as usize] >> side & 1 == 1
    }

    #[inline]
    pub const fn degree(&self, cell: Index) -> u8 {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][self.sides[cell as usize] as usize & 15]
    }

    /// The neighbour on a side that is not the edge of the board.
    #[inline]
    pub const fn across(&self, cell: Index, side: Side) -> Index {
        let stride = if side & 1 == 0 { self.columns } else { 1 };
        if side == RIGHT || side == DOWN { cell + stride } else { cell - stride }
    }

    #[inline]
    pub const fn has_door(&self) -> bool {
        self.door != self.start
    }

    /// The colour of a cell on a chessboard.
    pub const fn is_dark(&self, cell: Index) -> bool {
        (cell / self.columns + cell % self.columns).is_multiple_of(2)
    }

    /// Whether a cell is the start or the door.
    pub const fn is_end(&self, cell: Index) -> bool {
        cell == self.start || cell == self.door
    }

    /// Whether a cell has two passages, and a route takes both or neither. With no door there is no
    /// such cell, as a route may end on any.
    #[inline]
    pub const fn is_corridor(&self, cell: Index) -> bool {
        self.degree(cell) == 2 && !self.is_end(cell) && self.has_door()
    }

    /// Whether a cell has passages, and is no [corridor](Self::is_corridor) cell.
    pub const fn is_junction(&self, cell: Index) -> bool {
        self.degree(cell) > 0 && !self.is_corridor(cell)
    }

    /// The same passage, named from its other cell.
    #[inline]
    pub const fn reversed(&self, passage: Passage) -> Passage {
        Passage::new(self.across(passage.cell(), passage.side()), passage.side() ^ 2)
    }

    /// For a walker who leaves a cell by `exit`, the passage by which it must leave the next one.
    /// `None` if that is a junction.
    #[inline]
    pub const fn onward(&self, exit: Passage) -> Option<Passage> {
        let entry = self.reversed(exit);
        if !self.is_corridor(entry.cell()) {
            return None;
        }
        let other_side = self.sides[entry.cell() as usize] ^ 1 << entry.side();
        Some(Passage::new(entry.cell(), other_side.trailing_zeros() as Side))
    }

    pub const fn passages(&self) -> u16 {
        let mut sides = 0;
        each!(0..self.cells, |cell| sides += self.degree(cell) as u16);
        sides / 2
    }

    /// Whether it is like a braided maze, or a board with 30% of scattered walls: at most 1.4 passages
    /// to a cell. A bare corridor has 1, and an open hall nearly 2.
    pub const fn is_mostly_corridors(&self) -> bool {
        10 * self.passages() <= 14 * self.open
    }

    /// The same cells, with only the passages of a route.
    pub const fn along(&self, route: &[Move]) -> Self {
        let mut floor = Self { sides: [0; MAX_CELLS], ..*self };
        let mut cell = self.start;
        each!(0..route.len(), |index| {
            let side = side_of(route[index]);
            floor.join(cell, side);
            cell = floor.across(cell, side);
        });
        floor
    }

    /// Fills `moves` by following the passages from the start, never turning back.
    pub const fn follow(&self, moves: &mut [Move]) {
        let (mut cell, mut back) = (self.start, 0);
        each!(0..moves.len(), |index| {
            let onward = self.sides[cell as usize] & !back;
            if onward != 0 {
                let side = onward.trailing_zeros() as Side;
                moves[index] = MOVES[side as usize];
                (cell, back) = (self.across(cell, side), 1 << (side ^ 2));
            }
        });
    }
}
