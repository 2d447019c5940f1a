//! Which passages are taken and which are lost, and all that follows from that.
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
//! **Probing.** If to take a passage breaks those rules, it is lost, and the other way round.
//!
//! Each decision goes on a trail, so that the latest ones can be undone.

use super::W;
use crate::base::set::{Index, Set, count, first, only};
use crate::engine::floor::{DOWN, Floor, MAX_CELLS, Passage, RIGHT, Side};
use crate::model::grid::Grid;

/// The extra cell that joins the two ends of a route.
pub(super) const OUTSIDE: Index = MAX_CELLS as Index;

/// A fifth side, for the passage from an end to the [`OUTSIDE`].
pub(super) const EXIT: Side = 4;

/// Two passages for each cell, and an exit for each cell of one colour.
const MAX_PASSAGES: usize = 2 * MAX_CELLS + MAX_CELLS / 2;

/// For each set of sides, how many it holds.
pub(super) static COUNT: [u8; 32] = {
    let mut counts = [0; 32];
    each!(0..counts.len(), |sides| counts[sides] = sides.count_ones() as u8);
    counts
};

/// No route agrees with the decisions.
pub(super) struct Conflict;

pub(super) struct Decisions {
    /// The passages that are not lost, and those of them that are taken.
    pub possible: Floor,
    pub taken: Floor,
    /// How many more must be taken.
    missing: u16,
    /// For a cell at one end of a path, the cell at the other.
    far_end: [Index; MAX_CELLS + 1],
    /// The cells whose exits are possible, other than the start, and how many they are.
    ends: Set<W>,
    end_count: u16,
    /// The one whose exit is taken, or else the [`OUTSIDE`].
    pub end: Index,
    trail: [Passage; MAX_PASSAGES],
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
        missing: 0,
        far_end: [0; MAX_CELLS + 1],
        ends: [0; W],
        end_count: 0,
        end: OUTSIDE,
        trail: [Passage::NONE; MAX_PASSAGES],
        len: 0,
        checked: 0,
        effort: 0,
    };

    /// Takes up a maze whose route must end on a cell `like_end`, and applies the rules to every cell.
    pub const fn begin(&mut self, grid: &Grid<W>, like_end: &Set<W>) -> Result<(), Conflict> {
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
        (self.far_end[start as usize], self.far_end[OUTSIDE as usize]) = (OUTSIDE, start);
        each!(0..cells, |cell| {
            if has!(grid.open, cell) {
                attempt!(self.check(cell));
            }
        });
        attempt!(self.check_outside());
        self.propagate()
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

    /// Probes the passages beside each decision from number `next` on, its own new ones too.
    pub const fn probe_from(&mut self, mut next: usize) -> Result<(), Conflict> {
        while next < self.len {
            let passage = self.trail[next];
            next += 1;
            // To choose the end loses hundreds of exits at once, and little is found beside those.
            if passage.side() != EXIT {
                attempt!(self.probe(passage.cell()));
                attempt!(self.probe(self.possible.across(passage.cell(), passage.side())));
            }
        }
        Ok(())
    }

    const fn probe(&mut self, cell: Index) -> Result<(), Conflict> {
        each_bit!(self.undecided(cell) & !(1 << EXIT), |side| each!(0..2, |way| {
            let (passage, is_taken) = (Passage::new(cell, side as Side), way == 0);
            if self.is_undecided(cell, side as Side) && self.gain(passage, is_taken) == MAX_PASSAGES
            {
                attempt!(self.assume(passage, !is_taken));
            }
        }));
        Ok(())
    }

    /// How many passages it would settle to decide this one. A conflict gives [`MAX_PASSAGES`],
    /// which no real gain reaches.
    pub const fn gain(&mut self, passage: Passage, is_taken: bool) -> usize {
        let before = self.len;
        let gain =
            if self.assume(passage, is_taken).is_ok() { self.len - before } else { MAX_PASSAGES };
        self.undo_to(before);
        gain
    }

    /// Decides an undecided passage, with all that follows. After a conflict, it must be undone.
    pub const fn assume(&mut self, passage: Passage, is_taken: bool) -> Result<(), Conflict> {
        if is_taken {
            attempt!(self.take(passage.cell(), passage.side()));
        } else {
            self.lose(passage.cell(), passage.side());
        }
        self.propagate()
    }

    const fn propagate(&mut self) -> Result<(), Conflict> {
        while self.checked < self.len {
            let passage = self.trail[self.checked];
            self.checked += 1;
            attempt!(self.check(passage.cell()));
            attempt!(match passage.side() {
                EXIT => self.check_outside(),
                side => self.check(self.possible.across(passage.cell(), side)),
            });
        }
        Ok(())
    }

    /// The rule of two passages.
    #[inline]
    const fn check(&mut self, cell: Index) -> Result<(), Conflict> {
        let (possible, taken) =
            (self.possible.sides[cell as usize], self.taken.sides[cell as usize]);
        if COUNT[taken as usize] == 2 {
            each_bit!(possible ^ taken, |side| self.lose(cell, side as Side));
        } else if COUNT[possible as usize] == 2 {
            each_bit!(possible ^ taken, |side| {
                // To take the first may lose the second.
                if self.possible.has(cell, side as Side) {
                    attempt!(self.take(cell, side as Side));
                }
            });
        } else if COUNT[possible as usize] < 2 {
            return Err(Conflict);
        }
        Ok(())
    }

    /// The same for the outside, whose first passage leads to the start.
    const fn check_outside(&mut self) -> Result<(), Conflict> {
        match (self.end, self.end_count) {
            (_, 0) => return Err(Conflict),
            (OUTSIDE, 1) => return self.take(first(&self.ends), EXIT),
            (OUTSIDE, _) | (_, 1) => {}
            (end, _) => for_words!(i => each_bit!(self.ends[i], |bit| {
                let cell = 64 * i as Index + bit as Index;
                if cell != end {
                    self.lose(cell, EXIT);
                }
            })),
        }
        Ok(())
    }

    #[inline]
    const fn lose(&mut self, cell: Index, side: Side) {
        self.flip_possible(cell, side);
        self.trail[self.len] = Passage::new(cell, side);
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

    /// Takes a passage, and applies the rule of one cycle.
    const fn take(&mut self, cell: Index, side: Side) -> Result<(), Conflict> {
        let other = if side == EXIT { OUTSIDE } else { self.taken.across(cell, side) };
        let is_other_full = match side {
            EXIT => self.end != OUTSIDE,
            _ => COUNT[self.taken.sides[other as usize] as usize] == 2,
        };
        let (one_end, other_end) = (self.far_end[cell as usize], self.far_end[other as usize]);
        if is_other_full
            || COUNT[self.taken.sides[cell as usize] as usize] == 2
            || (one_end == other && self.missing > 1)
        {
            return Err(Conflict);
        }
        self.taken.sides[cell as usize] |= 1 << side;
        if side == EXIT {
            self.end = cell;
        } else {
            self.taken.sides[other as usize] |= 1 << (side ^ 2);
        }
        self.trail[self.len] = Passage::new(cell, side);
        self.len += 1;
        self.missing -= 1;
        self.far_end[one_end as usize] = other_end;
        self.far_end[other_end as usize] = one_end;

        let (low, high) = (min!(one_end, other_end), max!(one_end, other_end));
        let closing = match high - low {
            _ if high == OUTSIDE => EXIT,
            apart if apart == self.taken.columns => DOWN,
            1 => RIGHT,
            _ => return Ok(()),
        };
        if self.missing > 1 && self.is_undecided(low, closing) {
            self.lose(low, closing);
        }
        Ok(())
    }

    /// Undoes the latest decisions, until `len` are left.
    pub const fn undo_to(&mut self, len: usize) {
        self.effort += (self.len - len) as u64 + 1;
        while self.len > len {
            self.len -= 1;
            let (cell, side) = (self.trail[self.len].cell(), self.trail[self.len].side());
            if !self.taken.has(cell, side) {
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
        self.checked = len;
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
