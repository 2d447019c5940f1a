//! Which passages are taken and which are lost, and what follows from that by two rules.
//!
//! **Two passages.** Every cell takes exactly two. So one that has only two left takes both, and one
//! that has taken two loses the rest.
//!
//! ```text
//! +-+-+     the two corners take both their passages, so the cell between them has two, and
//! | x |     loses the one that is marked x
//! + . +
//! ```
//!
//! **One cycle.** The passages taken so far form paths. A passage between the two ends of one path
//! would close a cycle, and only the last of all may do that.
//!
//! Each decision goes on a trail, so that the latest ones can be undone.

use super::W;
use super::literal::{EXIT, Literal};
use crate::base::set::{Index, Set, count, first, only};
use crate::engine::floor::{DOWN, Floor, MAX_CELLS, RIGHT, Side};
use crate::model::grid::Grid;

/// The extra cell that joins the two ends of a route.
pub(super) const OUTSIDE: Index = MAX_CELLS as Index;

/// Two passages for each cell, and an exit for each cell of one colour.
const MAX_DECISIONS: usize = 2 * MAX_CELLS + MAX_CELLS / 2;

/// For each set of sides, how many it holds.
pub(super) static COUNT: [u8; 32] = {
    let mut counts = [0; 32];
    each!(0..counts.len(), |sides| counts[sides] = sides.count_ones() as u8);
    counts
};

/// This cell, or the [`OUTSIDE`], has fewer than two passages left.
pub(super) struct Stranded(pub Index);

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub literal: Literal,
    /// The place of the clause that forced it, or [`NO_CLAUSE`].
    pub clause: u16,
}

/// A rule forced the decision, or nothing did. An `Option` would make the trail too large for the stack.
pub(super) const NO_CLAUSE: u16 = u16::MAX;

pub(super) struct Decisions {
    /// The passages that are not lost, and those of them that are taken.
    pub possible: Floor,
    pub taken: Floor,
    /// For each cell, the sides that are undecided or on the trail. The others are
    /// [final](Self::make_final).
    pub not_final: [u8; MAX_CELLS],
    /// How many more must be taken.
    missing: u16,
    /// For a cell at one end of a path, the cell at the other.
    far_end: [Index; MAX_CELLS + 1],
    /// The cells whose exits are possible, other than the start, and how many they are.
    ends: Set<W>,
    end_count: u16,
    /// The one whose exit is taken, or else the [`OUTSIDE`].
    pub end: Index,
    pub trail: [Decision; MAX_DECISIONS],
    pub len: usize,
    /// The rules have been applied to the trail up to here.
    checked: usize,
    /// The work that is not paid for yet.
    pub effort: u64,
}

impl Decisions {
    pub const NONE: Self = Self {
        possible: Floor::EMPTY,
        taken: Floor::EMPTY,
        not_final: [0; MAX_CELLS],
        missing: 0,
        far_end: [0; MAX_CELLS + 1],
        ends: [0; W],
        end_count: 0,
        end: OUTSIDE,
        trail: [Decision { literal: Literal(0), clause: 0 }; MAX_DECISIONS],
        len: 0,
        checked: 0,
        effort: 0,
    };

    /// Takes up a maze whose route must end on a cell `like_end`, and applies the rules to every cell.
    pub const fn begin(&mut self, grid: &Grid<W>, like_end: &Set<W>) -> Result<(), Stranded> {
        self.possible = Floor::of(grid);
        self.taken.reset(&self.possible);
        let Floor { start, door, open, cells, .. } = self.possible;
        let allowed = if grid.has_door() { only(door) } else { grid.open };
        self.ends = set!(allowed & like_end);
        remove!(self.ends, start);
        (self.end_count, self.missing, self.effort) = (count(self.ends), open, cells as u64);
        each!(0..cells, |cell| {
            self.far_end[cell as usize] = cell;
            self.possible.sides[cell as usize] |=
                ((has!(self.ends, cell) || cell == start) as u8) << EXIT;
        });
        self.taken.sides[start as usize] = 1 << EXIT;
        self.not_final = self.possible.sides;
        self.not_final[start as usize] ^= 1 << EXIT;
        (self.far_end[start as usize], self.far_end[OUTSIDE as usize]) = (OUTSIDE, start);
        each!(0..cells, |cell| {
            if has!(grid.open, cell) {
                attempt!(self.take_last_two(cell));
            }
        });
        attempt!(self.take_last_two(OUTSIDE));
        attempt!(self.propagate());
        self.make_final();
        Ok(())
    }

    /// Takes the decisions so far off the trail, never to be undone. A clause need not name them.
    pub const fn make_final(&mut self) {
        if self.len > 0 {
            each!(0..self.possible.cells as usize, |cell| {
                self.not_final[cell] = self.possible.sides[cell] ^ self.taken.sides[cell];
            });
            (self.len, self.checked) = (0, 0);
        }
    }

    /// The sides of a cell that are neither taken nor lost.
    #[inline]
    pub const fn undecided(&self, cell: Index) -> u8 {
        self.possible.sides[cell as usize] ^ self.taken.sides[cell as usize]
    }

    #[inline]
    pub const fn is_undecided(&self, cell: Index, side: Side) -> bool {
        self.undecided(cell) >> side & 1 == 1
    }

    /// Whether a literal holds, or `None` if its passage is undecided.
    #[inline]
    pub const fn truth_of(&self, literal: Literal) -> Option<bool> {
        let (cell, side) = (literal.cell(), literal.side());
        if self.is_undecided(cell, side) {
            return None;
        }
        Some(self.taken.has(cell, side) == literal.is_taken())
    }

    /// The cell, or the [`OUTSIDE`], to which a side leads.
    #[inline]
    pub const fn across(&self, cell: Index, side: Side) -> Index {
        if side == EXIT { OUTSIDE } else { self.possible.across(cell, side) }
    }

    /// How many passages of a cell, or of the [`OUTSIDE`], are not lost.
    #[inline]
    pub const fn count_possible(&self, cell: Index) -> u16 {
        match cell {
            OUTSIDE => 1 + self.end_count,
            _ => COUNT[self.possible.sides[cell as usize] as usize] as u16,
        }
    }

    /// Whether a cell, or the [`OUTSIDE`], has taken its two passages.
    #[inline]
    pub const fn is_full(&self, cell: Index) -> bool {
        match cell {
            OUTSIDE => self.end != OUTSIDE,
            _ => COUNT[self.taken.sides[cell as usize] as usize] == 2,
        }
    }

    /// Decides an undecided passage. [`propagate`](Self::propagate) finds all that follows.
    pub const fn decide(&mut self, literal: Literal, clause: u16) {
        let place = self.len;
        if literal.is_taken() {
            self.take(literal.cell(), literal.side());
        } else {
            self.lose(literal.cell(), literal.side());
        }
        self.trail[place].clause = clause;
    }

    /// Applies the rules until they decide no more. What a taken passage rules out is lost at once,
    /// so only the lost ones are left to look at.
    pub const fn propagate(&mut self) -> Result<(), Stranded> {
        while self.checked < self.len {
            let literal = self.trail[self.checked].literal;
            self.checked += 1;
            if !literal.is_taken() {
                let cell = literal.cell();
                attempt!(self.take_last_two(cell));
                attempt!(self.take_last_two(self.across(cell, literal.side())));
            }
        }
        Ok(())
    }

    /// The first half of the rule of two passages.
    #[inline]
    const fn take_last_two(&mut self, cell: Index) -> Result<(), Stranded> {
        match self.count_possible(cell) {
            0 | 1 => return Err(Stranded(cell)),
            2 if cell == OUTSIDE && self.end == OUTSIDE => self.take(first(&self.ends), EXIT),
            2 if cell != OUTSIDE => each_bit!(self.undecided(cell), |side| {
                // To take the first may lose the second.
                if self.possible.has(cell, side as Side) {
                    self.take(cell, side as Side);
                }
            }),
            _ => {}
        }
        Ok(())
    }

    /// The second half.
    #[inline]
    const fn lose_rest_if_full(&mut self, cell: Index) {
        if !self.is_full(cell) {
            return;
        }
        if cell != OUTSIDE {
            return each_bit!(self.undecided(cell), |side| self.lose(cell, side as Side));
        }
        for_words!(i => each_bit!(self.ends[i], |bit| {
            let other_end = 64 * i as Index + bit as Index;
            if other_end != self.end {
                self.lose(other_end, EXIT);
            }
        }));
    }

    /// Takes an undecided passage, and loses those that it rules out. So any passage that is still
    /// undecided can be taken without breaking a rule.
    const fn take(&mut self, cell: Index, side: Side) {
        let other = self.across(cell, side);
        self.taken.sides[cell as usize] |= 1 << side;
        if side == EXIT {
            self.end = cell;
        } else {
            self.taken.sides[other as usize] |= 1 << (side ^ 2);
        }
        self.missing -= 1;
        self.record(Literal::taken(&self.possible, cell, side));
        self.lose_rest_if_full(cell);
        self.lose_rest_if_full(other);
        self.join_paths(cell, other);
    }

    /// Joins the paths that end on two cells, and applies the rule of one cycle.
    #[inline]
    const fn join_paths(&mut self, cell: Index, other: Index) {
        let (one_end, other_end) = (self.far_end[cell as usize], self.far_end[other as usize]);
        self.far_end[one_end as usize] = other_end;
        self.far_end[other_end as usize] = one_end;
        let (low, high) = (min!(one_end, other_end), max!(one_end, other_end));
        let closing = match high - low {
            _ if high == OUTSIDE => EXIT,
            apart if apart == self.taken.columns => DOWN,
            1 => RIGHT,
            _ => return,
        };
        if self.missing > 1 && self.is_undecided(low, closing) {
            self.lose(low, closing);
        }
    }

    #[inline]
    const fn lose(&mut self, cell: Index, side: Side) {
        self.flip_possible(cell, side);
        self.record(Literal::taken(&self.possible, cell, side).negated());
    }

    #[inline]
    const fn record(&mut self, literal: Literal) {
        self.trail[self.len] = Decision { literal, clause: NO_CLAUSE };
        self.len += 1;
    }

    /// Loses a passage that is possible, or brings back one that is lost.
    #[inline]
    const fn flip_possible(&mut self, cell: Index, side: Side) {
        self.possible.sides[cell as usize] ^= 1 << side;
        if side == EXIT {
            flip!(self.ends, cell);
            self.end_count =
                if has!(self.ends, cell) { self.end_count + 1 } else { self.end_count - 1 };
        } else {
            self.possible.sides[self.possible.across(cell, side) as usize] ^= 1 << (side ^ 2);
        }
    }

    /// Undoes the latest decisions, until `len` are left.
    pub const fn undo_to(&mut self, len: usize) {
        self.effort += (self.len - len) as u64 + 1;
        while self.len > len {
            self.len -= 1;
            let literal = self.trail[self.len].literal;
            let (cell, side) = (literal.cell(), literal.side());
            if !literal.is_taken() {
                self.flip_possible(cell, side);
                continue;
            }
            self.missing += 1;
            self.untake(cell, side);
            if side == EXIT {
                self.end = OUTSIDE;
                self.far_end[self.far_end[OUTSIDE as usize] as usize] = OUTSIDE;
            } else {
                self.untake(self.taken.across(cell, side), side ^ 2);
            }
        }
        self.checked = min!(self.checked, len);
    }

    /// Makes a cell the end of a path again. A cell inside a path keeps its old `far_end`, so that
    /// tells which end to restore.
    #[inline]
    const fn untake(&mut self, cell: Index, side: Side) {
        self.taken.sides[cell as usize] ^= 1 << side;
        let is_alone = self.taken.sides[cell as usize] == 0;
        let far_end = if is_alone { cell } else { self.far_end[cell as usize] };
        self.far_end[far_end as usize] = cell;
    }
}
