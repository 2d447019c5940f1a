//! Learning a clause from a conflict, as a SAT solver does (CDCL), so that it is not met again.
//!
//! A *nogood* is a set of decisions that cannot all hold in any route. Each conflict gives one: a cell
//! with one passage left, say, gives the passages that it has lost. Such a nogood only repeats a rule.
//! But each of its decisions was a branch, or else was forced by earlier ones, its *reason*. To put a
//! reason in the place of its decision gives another nogood, as a route that has the reason has the
//! decision too. With letters for passages:
//!
//! ```text
//! earlier decisions:  a and f are taken, and b is lost
//! the last branch:    g is taken, which by the rules takes c
//! by the rules:       d is lost, as a and c fill a cell
//!                     e is lost, as it would close the path a, c, f
//! the conflict:       a cell has lost b, d and e           nogood {not b, not d, not e}
//! e's reason is a, c and f                                 nogood {not b, not d, a, c, f}
//! d's reason is a and c                                    nogood {not b, a, c, f}
//! ```
//!
//! It goes back like this until only one decision is left of the last branch and all that it forced.
//! That one, here c, is the *first unique implication point*. The nogood, negated, is then kept as a
//! [clause](super::clauses): b is taken, or one of a, c and f is lost. The search restarts, and from then
//! on the clause loses c wherever the rest of the nogood holds, before any branch such as g can take it.
//!
//! A clause leaves out the decisions that were made under no branch, as those are never undone. It
//! assumes nothing else. So it holds for every route that is yet to be counted, and to forget it costs
//! only time.

use super::clauses::Clauses;
use super::decisions::{Decision, Decisions, NO_CLAUSE, OUTSIDE};
use super::literal::{EXIT, Literal, PASSAGES};
use crate::base::set::Index;
use crate::engine::floor::Side;

/// No route agrees with the decisions. Whoever returns this has put those at fault into the [`Nogood`].
pub(super) struct Conflict;

pub(super) struct Nogood {
    /// A bit for each literal.
    pub literals: [u64; 2 * PASSAGES / 64],
    /// For each passage, how often it has lately been in a nogood. This outlasts the nogood.
    pub activity: [u8; PASSAGES],
}

impl Nogood {
    pub const EMPTY: Self = Self { literals: [0; 2 * PASSAGES / 64], activity: [0; PASSAGES] };

    pub const fn clear(&mut self) {
        self.literals = [0; 2 * PASSAGES / 64];
    }

    #[inline]
    const fn has(&self, Literal(literal): Literal) -> bool {
        self.literals[literal as usize / 64] >> (literal % 64) & 1 == 1
    }

    #[inline]
    const fn flip(&mut self, Literal(literal): Literal) {
        self.literals[literal as usize / 64] ^= 1 << (literal % 64);
    }

    const fn add(&mut self, literal: Literal) {
        if self.has(literal) {
            return;
        }
        self.flip(literal);
        if self.activity[literal.passage()] == u8::MAX {
            each!(0..PASSAGES, |passage| self.activity[passage] /= 2);
        }
        self.activity[literal.passage()] += 1;
    }

    /// Adds the decisions about some `sides` of a cell, unless they are final.
    pub const fn add_sides(&mut self, decisions: &Decisions, cell: Index, sides: u8) {
        each_bit!(sides & decisions.not_final[cell as usize], |side| {
            let taken = Literal::taken(&decisions.taken, cell, side as Side);
            self.add(if decisions.taken.has(cell, side as Side) { taken } else { taken.negated() });
        });
    }

    /// Adds the passages that a cell, or the [`OUTSIDE`], has lost.
    pub const fn add_lost(&mut self, decisions: &Decisions, cell: Index) {
        let possible = &decisions.possible;
        if cell != OUTSIDE {
            return self.add_sides(decisions, cell, !possible.sides[cell as usize]);
        }
        each!(0..possible.cells, |end| {
            self.add_sides(decisions, end, !possible.sides[end as usize] & 1 << EXIT);
        });
    }

    /// Adds the decisions that make literals of a clause fail.
    pub const fn add_clause(&mut self, decisions: &Decisions, literals: &[u16]) {
        each!(0..literals.len(), |index| {
            let literal = Literal(literals[index]);
            if let Some(false) = decisions.truth_of(literal) {
                self.add_sides(decisions, literal.cell(), 1 << literal.side());
            }
        });
    }

    /// Adds the passages of the path that ends on `cell`, as far as it stays on the board.
    const fn add_path(&mut self, decisions: &Decisions, mut cell: Index) {
        let mut back = 0;
        while cell != OUTSIDE {
            let onward = decisions.taken.sides[cell as usize] & !back;
            if onward == 0 {
                return;
            }
            self.add_sides(decisions, cell, onward);
            let side = onward.trailing_zeros() as Side;
            (cell, back) = (decisions.across(cell, side), 1 << (side ^ 2));
        }
    }

    /// Adds the reason for a decision that has just been undone. All is then as it was when the
    /// decision was made, so the rule that forced it can be found again.
    const fn add_reason(&mut self, decision: Decision, decisions: &Decisions, clauses: &Clauses) {
        let Decision { literal, clause } = decision;
        let (one, other) = (literal.cell(), decisions.across(literal.cell(), literal.side()));
        if clause != NO_CLAUSE {
            self.add_clause(decisions, clauses.at(clause));
        } else if literal.is_taken() {
            // It was one of the last two passages of a cell.
            self.add_lost(decisions, if decisions.count_possible(one) == 2 { one } else { other });
        } else if decisions.is_full(one) || decisions.is_full(other) {
            // A cell had taken two others.
            match if decisions.is_full(one) { one } else { other } {
                OUTSIDE => self.add_sides(decisions, decisions.end, 1 << EXIT),
                full => self.add_sides(decisions, full, decisions.taken.sides[full as usize]),
            }
        } else {
            // It would have closed a cycle. The path may run through the outside, so take both its ends.
            self.add_path(decisions, one);
            self.add_path(decisions, other);
        }
    }

    /// One past the place on the trail of its latest decision before `len`, or 0 if it has none.
    pub const fn end_on_trail(&self, decisions: &Decisions, mut len: usize) -> usize {
        while len > 0 && !self.has(decisions.trail[len - 1].literal) {
            len -= 1;
        }
        len
    }

    /// Replaces its decisions by their reasons, the latest first, until only one is left from place
    /// `branch` of the trail on. It undoes the decisions as it goes.
    pub const fn resolve(&mut self, branch: usize, decisions: &mut Decisions, clauses: &Clauses) {
        loop {
            let last = self.end_on_trail(decisions, decisions.len) - 1;
            if self.end_on_trail(decisions, last) <= branch {
                return;
            }
            let decision = decisions.trail[last];
            decisions.undo_to(last);
            self.flip(decision.literal);
            self.add_reason(decision, decisions, clauses);
        }
    }
}
