//! Routes that fill the floor, by deciding passages in place of moves: constraint propagation and
//! clause learning, guided by a 2-factor.
//!
//! Imagine one more cell, outside the board, with a passage to the start and to each cell where the
//! route may end. A route that fills the floor is then a cycle through every cell, and a maze with no
//! door is no special case. That every cell must be used settles passages all over the board.
//!
//! ```text
//! loop
//!     apply the rules, and the clauses that have been learnt                      decisions, clauses
//!     find a cover that skips no cell, and join what cycles of it can be joined   full_cover
//!     if a stray cycle is left    branch: take a passage that leads out of it     gates
//!     if there is a conflict      learn a clause from it, and restart             learning
//!     if the cover is one route   count it; any other lacks one of its passages, so try losing each
//! ```
//!
//! To *restart* is to undo the branches. It costs little, as the cover stays. To *backtrack* is to undo
//! the last branch and lose its passage, once the routes that take it have all been counted. The
//! branches before it are then *pinned*: a restart leaves them, or it would count those routes again.
//! A conflict among the pinned branches is met by backtracking too.
//!
//! So every route falls under exactly one side of each pinned branch, and a side is left only when it
//! holds no more routes. A count that ends within its budget is exact.

mod clauses;
mod decisions;
mod full_cover;
mod gates;
mod learning;
mod literal;
mod narrow;
#[cfg(test)]
mod tests;

pub(super) use narrow::narrowed;

use super::components::Components;
use super::floor::{MAX_CELLS, ONWARD_SIDES};
use super::search::Goal;
use crate::base::budget::Budget;
use crate::base::set::{Set, count};
use crate::model::check::check;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::board::Board;
use crate::{Move, OutOfBudget};
use clauses::Clauses;
use decisions::{Decisions, NO_CLAUSE, Stranded};
use full_cover::FullCover;
use gates::best_gate;
use learning::{Conflict, Nogood};
use literal::Literal;

const W: usize = MAX_WORDS;

/// A unit of work pays for this many decisions, or for a look at this many cells.
const EFFORT_PER_UNIT: u64 = 32;

/// Counts the routes that use every open cell, up to `goal.limit`. Those take `goal.steps`. The clauses
/// go in the `store`. It gives `None` if a route fails the checker, which takes a bug.
#[inline(never)]
pub(super) const fn count_routes(
    grid: &Grid<W>,
    goal: &mut Goal,
    store: &mut [u16],
    budget: &mut Budget,
) -> Result<Option<u32>, OutOfBudget> {
    let (Some(like_end), 1..) = (cells_like_the_end(grid), goal.limit) else { return Ok(Some(0)) };
    let tree = &mut { Tree::UNUSED };
    let begun = tree.decisions.begin(grid, &like_end);
    attempt!(pay(&mut tree.decisions, budget));
    if begun.is_err() {
        return Ok(Some(0));
    }
    tree.cover.begin(&tree.decisions, &like_end);
    tree.count(grid, goal, &mut Clauses::new(store), budget)
}

/// Pays for the effort since the last payment.
const fn pay(decisions: &mut Decisions, budget: &mut Budget) -> Result<(), OutOfBudget> {
    budget.spend(1 + core::mem::replace(&mut decisions.effort, 0) / EFFORT_PER_UNIT)
}

/// **Colours.** A route alternates between the colours of a chessboard. So if it fills the floor, the
/// number of cells tells the colour of its end, and that colour has half of them, rounded up. Gives
/// the cells of that colour, or `None` if they are too many or too few.
const fn cells_like_the_end(grid: &Grid<W>) -> Option<Set<W>> {
    let (board, open) = (Board::<W>::new(grid.rows, grid.columns), count(grid.open));
    let end_is_dark = has!(board.dark, grid.index(grid.start)) == (open % 2 == 1);
    let cells =
        if end_is_dark { set!(grid.open & board.dark) } else { set!(grid.open & !board.dark) };
    if count(cells) == open.div_ceil(2) { Some(cells) } else { None }
}

/// The search tree, as the way from its root to the case at hand.
struct Tree {
    decisions: Decisions,
    cover: FullCover,
    /// The route and the stray cycles of the cover.
    parts: Components,
    nogood: Nogood,
    /// The place of each branch on the trail. Each takes a passage, so they are fewer than the cells.
    branches: [u16; MAX_CELLS],
    depth: usize,
    /// The branches that a restart leaves. One more than `depth` pins the next branch too.
    pinned: usize,
}

impl Tree {
    const UNUSED: Self = Self {
        decisions: Decisions::NONE,
        cover: FullCover::EMPTY,
        parts: Components::APART,
        nogood: Nogood::EMPTY,
        branches: [0; MAX_CELLS],
        depth: 0,
        pinned: 0,
    };

    const fn count(
        &mut self,
        grid: &Grid<W>,
        goal: &mut Goal,
        clauses: &mut Clauses,
        budget: &mut Budget,
    ) -> Result<Option<u32>, OutOfBudget> {
        let mut found = 0;
        loop {
            let gate = self.examine(clauses);
            attempt!(pay(&mut self.decisions, budget));
            match gate {
                Ok(Some(gate)) => {
                    self.branch(gate);
                    continue;
                }
                // As with a sweep, only the routes whose moves a caller may want are checked.
                Ok(None) if found < 2 && !self.cover_passes_checker(grid, goal.steps) => {
                    return Ok(None);
                }
                Ok(None) => {
                    self.cover.floor.follow(goal.room_for(found));
                    found += 1;
                    if found == goal.limit {
                        return Ok(Some(found));
                    }
                    self.branch_along_cover();
                }
                Err(Conflict) => {
                    let has_restarted = self.learn(clauses);
                    self.nogood.clear();
                    if has_restarted {
                        continue;
                    }
                }
            }
            if self.depth == 0 {
                return Ok(Some(found));
            }
            self.backtrack();
        }
    }

    /// Gives the gate to branch on, or `None` if the cover is now a route.
    const fn examine(&mut self, clauses: &Clauses) -> Result<Option<Literal>, Conflict> {
        attempt!(self.propagate(clauses));
        if self.depth == 0 {
            self.decisions.make_final();
        }
        let Self { decisions, cover, parts, nogood, .. } = self;
        decisions.effort += cover.floor.cells as u64;
        attempt!(cover.repair(decisions, nogood));
        parts.join_cycles(&mut cover.floor, &decisions.possible, &decisions.taken);
        if parts.size(cover.floor.start) == cover.floor.open {
            return Ok(None);
        }
        Ok(Some(attempt!(best_gate(&cover.floor, parts, decisions, nogood))))
    }

    /// Applies the rules and the clauses by turns, until neither decides any more.
    const fn propagate(&mut self, clauses: &Clauses) -> Result<(), Conflict> {
        let Self { decisions, nogood, .. } = self;
        loop {
            if let Err(Stranded(cell)) = decisions.propagate() {
                nogood.add_lost(decisions, cell);
                return Err(Conflict);
            }
            let before = decisions.len;
            attempt!(clauses.propagate(decisions, nogood));
            if decisions.len == before {
                return Ok(());
            }
        }
    }

    #[inline(never)]
    const fn cover_passes_checker(&self, grid: &Grid<W>, steps: u32) -> bool {
        let mut moves = [Move::Up; MAX_CELLS];
        let moves = moves.split_at_mut(steps as usize).0;
        self.cover.floor.follow(moves);
        check(grid, moves, Some(steps)).is_ok()
    }

    const fn branch(&mut self, literal: Literal) {
        self.branches[self.depth] = self.decisions.len as u16;
        self.depth += 1;
        self.decisions.decide(literal, NO_CLAUSE);
    }

    /// Takes every passage of the cover, which is a route. Any other route lacks one of them, so it
    /// falls under the second side of one of these branches.
    const fn branch_along_cover(&mut self) {
        each!(0..self.cover.floor.cells, |cell| each!(ONWARD_SIDES, |side| {
            if self.cover.floor.has(cell, side) && self.decisions.is_undecided(cell, side) {
                self.branch(Literal::taken(&self.cover.floor, cell, side));
                // The route itself agrees with these decisions, so there is no conflict.
                let _ = self.decisions.propagate();
            }
        }));
    }

    /// Drops the latest branches that had no part in a conflict. If only pinned ones are left, it returns
    /// `false`, and the caller backtracks. Otherwise it learns a clause, and restarts.
    const fn learn(&mut self, clauses: &mut Clauses) -> bool {
        let Self { decisions, nogood, branches, .. } = self;
        let end = nogood.end_on_trail(decisions, decisions.len);
        while self.depth > 0 && branches[self.depth - 1] as usize >= end {
            self.depth -= 1;
        }
        if self.depth <= self.pinned {
            return false;
        }
        nogood.resolve(branches[self.depth - 1] as usize, decisions, clauses);
        self.depth = self.pinned;
        decisions.undo_to(branches[self.depth] as usize);
        if !clauses.add(nogood) {
            // Without its clauses the search could go round in circles. To pin the next branch
            // splits the case in two, and each half needs fewer.
            clauses.forget_long();
            self.pinned += 1;
        }
        true
    }

    /// Turns to the second side of the last branch.
    const fn backtrack(&mut self) {
        self.depth -= 1;
        self.pinned = self.depth;
        let place = self.branches[self.depth] as usize;
        let taken = self.decisions.trail[place].literal;
        self.decisions.undo_to(place);
        self.decisions.decide(taken.negated(), NO_CLAUSE);
    }
}
