//! Routes that fill the floor, by deciding passages in place of moves: constraint propagation, and
//! branching on a 2-factor.
//!
//! Imagine one more cell, outside the board, with a passage to the start and to each cell where the
//! route may end. A route that fills the floor is then a cycle through every cell, and a maze with no
//! door is no special case. That every cell must be used settles passages all over the board.
//!
//! ```text
//! loop
//!     apply the rules, and try each passage near the latest decisions both ways    decisions
//!     find a cover that skips no cell, and join what cycles of it can be joined    full_cover
//!     if it is one route       count it, and branch on each of its passages to find the others
//!     if a cycle is left       branch on a gate: a passage that leads out of it
//!     after a route or a conflict, undo the last branch and lose its passage
//! ```
//!
//! A branch takes a passage first and loses it second, so every route falls under exactly one side
//! of it. A side is dropped only for a [`Conflict`], which shows that it holds no route. So a count
//! that ends within its budget is exact.

mod decisions;
mod full_cover;
#[cfg(test)]
mod tests;

use super::components::Components;
use super::floor::{Floor, MAX_CELLS, ONWARD_SIDES, Passage, Side};
use super::search::Goal;
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::set::{Set, count};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::board::Board;
use decisions::{Conflict, Decisions, EXIT};
use full_cover::FullCover;

const W: usize = MAX_WORDS;

/// A unit of work pays for this many decisions, or for a look at this many cells.
const EFFORT_PER_UNIT: u64 = 32;

/// Counts the routes that use every open cell, up to `goal.limit`. Those take `goal.steps`.
#[inline(never)]
pub(super) const fn count_routes(
    grid: &Grid<W>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let (Some(like_end), 1..) = (cells_like_the_end(grid), goal.limit) else { return Ok(0) };
    let tree = &mut { Tree::UNUSED };
    let begun = tree.decisions.begin(grid, &like_end);
    attempt!(pay(&mut tree.decisions, budget));
    if begun.is_err() {
        return Ok(0);
    }
    tree.cover.begin(&tree.decisions, &like_end);
    // Most boards are settled in a few branches, for less than it would cost to probe everywhere first.
    let (mut found, mut probed) = (0, tree.decisions.len);
    loop {
        let gate = tree.examine(probed);
        attempt!(pay(&mut tree.decisions, budget));
        probed = tree.decisions.len;
        match gate {
            Ok(Some(gate)) if tree.branch(gate).is_ok() => continue,
            Ok(None) => {
                tree.cover.floor.follow(goal.room_for(found));
                found += 1;
                if found == goal.limit {
                    return Ok(found);
                }
                tree.branch_along_cover();
            }
            Ok(Some(_)) | Err(Conflict) => {}
        }
        let Some(unchanged) = tree.backtrack() else { return Ok(found) };
        probed = unchanged;
    }
}

/// The floor less the passages that the rules alone take from every route that fills it. `None` if
/// they show that there is no such route.
#[inline(never)]
pub(super) const fn narrowed(
    grid: &Grid<W>,
    budget: &mut Budget,
) -> Result<Option<Floor>, OutOfBudget> {
    let Some(like_end) = cells_like_the_end(grid) else { return Ok(None) };
    let (decisions, parts) = (&mut { Decisions::NONE }, &mut { Components::APART });
    let has_conflict =
        decisions.begin(grid, &like_end).is_err() || decisions.probe_from(0).is_err();
    attempt!(pay(decisions, budget));
    if has_conflict {
        return Ok(None);
    }
    let mut floor = decisions.possible;
    each!(0..floor.cells as usize, |cell| floor.sides[cell] &= !(1 << EXIT));
    floor.count_junctions();
    // A floor in several parts has no route, and the cover and the sweep must not be given one.
    parts.reset(&floor);
    Ok(if parts.size(floor.start) == floor.open { Some(floor) } else { None })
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
    let is_dark = has!(board.dark, grid.index(grid.start)) == (open % 2 == 1);
    let cells = if is_dark { set!(grid.open & board.dark) } else { set!(grid.open & !board.dark) };
    if count(cells) == open.div_ceil(2) { Some(cells) } else { None }
}

/// A passage that is taken, while the routes that lose it are still to be looked for.
#[derive(Clone, Copy)]
struct Branch {
    passage: Passage,
    /// The decisions that were made before it.
    earlier: u16,
}

/// The search tree, as the way from its root to the case at hand.
struct Tree {
    decisions: Decisions,
    cover: FullCover,
    /// The route and the stray cycles of the cover.
    parts: Components,
    /// Each takes one passage of a route, so there are no more of them than cells.
    branches: [Branch; MAX_CELLS],
    depth: usize,
}

impl Tree {
    const UNUSED: Self = Self {
        decisions: Decisions::NONE,
        cover: FullCover::EMPTY,
        parts: Components::APART,
        branches: [Branch { passage: Passage::NONE, earlier: 0 }; MAX_CELLS],
        depth: 0,
    };

    /// Gives the gate to branch on, or `None` if the cover is now a route. The first `probed`
    /// decisions need no more probing.
    const fn examine(&mut self, probed: usize) -> Result<Option<Passage>, Conflict> {
        let Self { decisions, cover, parts, .. } = self;
        attempt!(decisions.probe_from(probed));
        decisions.effort += 2 * cover.floor.cells as u64;
        attempt!(cover.repair(decisions));
        parts.join_cycles(&mut cover.floor, &decisions.possible, &decisions.taken);
        if parts.size(cover.floor.start) == cover.floor.open {
            return Ok(None);
        }
        Ok(Some(attempt!(self.best_gate())))
    }

    /// **Gates.** A route joins all cells, so it takes a passage out of each part of the cover. The
    /// fewer gates a part has, the sooner they are all tried. Among such gates the best is the one
    /// that settles most either way.
    const fn best_gate(&mut self) -> Result<Passage, Conflict> {
        let Self { decisions, parts, .. } = self;
        let mut gates = [0u16; MAX_CELLS];
        let floor = &self.cover.floor;
        each!(0..floor.cells, |cell| {
            let sides = parts.gates(floor, cell, decisions.undecided(cell) & !(1 << EXIT));
            gates[parts.root(cell) as usize] += sides.count_ones() as u16;
        });
        let mut fewest = u16::MAX;
        each!(0..floor.cells, |cell| {
            if floor.sides[cell as usize] != 0 {
                fewest = min!(fewest, gates[parts.root(cell) as usize]);
            }
        });
        // If some part has no gate, no passage is chosen, and the conflict stands.
        let (mut best, mut best_gain) = (Err(Conflict), 0);
        each!(0..floor.cells, |cell| {
            if gates[parts.root(cell) as usize] != fewest {
                continue;
            }
            each_bit!(parts.gates(floor, cell, decisions.undecided(cell) & !(1 << EXIT)), |side| {
                let gate = Passage::new(cell, side as Side);
                let gain = decisions.gain(gate, true) as u32 * decisions.gain(gate, false) as u32;
                if gain > best_gain {
                    (best, best_gain) = (Ok(gate), gain);
                }
            });
        });
        best
    }

    const fn branch(&mut self, passage: Passage) -> Result<(), Conflict> {
        self.branches[self.depth] = Branch { passage, earlier: self.decisions.len as u16 };
        self.depth += 1;
        self.decisions.assume(passage, true)
    }

    /// Takes every passage of the cover, which is a route. Any other route lacks one of them, so it
    /// falls under the second side of one of these branches.
    const fn branch_along_cover(&mut self) {
        each!(0..self.cover.floor.cells, |cell| each!(ONWARD_SIDES, |side| {
            if self.cover.floor.has(cell, side) && self.decisions.is_undecided(cell, side) {
                // The route itself agrees with these decisions, so there is no conflict.
                let _ = self.branch(Passage::new(cell, side));
            }
        }));
    }

    /// Turns to the second side of the last branch that has no conflict there. Returns how many
    /// decisions stay as they were, or `None` if no branch is left.
    const fn backtrack(&mut self) -> Option<usize> {
        while self.depth > 0 {
            self.depth -= 1;
            let Branch { passage, earlier } = self.branches[self.depth];
            self.decisions.undo_to(earlier as usize);
            if self.decisions.assume(passage, false).is_ok() {
                return Some(earlier as usize);
            }
        }
        None
    }
}
