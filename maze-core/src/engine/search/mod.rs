//! The depth-first search: the walker tries each move in turn, and backs up when it is stuck.
//!
//! Corridors are simply followed. At a fork, [`Search::examine`] applies the rules below. Each only
//! drops cells or positions that no route can use, and gives its argument where it stands.
//!
//! | Rule | File | Applied |
//! | --- | --- | --- |
//! | parity | `region` | once |
//! | dead ends, reach, colours | `region` | at every fork |
//! | pockets, memo, matching | `pockets`, [`memo`], `matching` | see below |
//!
//! The first attempt is a short dive that applies the costly last row only at its first fork, and
//! it settles most mazes. What stalls a search is mostly an early mistake, or an obstacle near the
//! far end. So each later attempt sets out from the other end, applies every rule at every fork,
//! breaks ties differently and may work twice as long. The answer is always that of one whole
//! attempt, and as the allowance grows until it is no limit, some attempt finishes.
//!
//! The stack is explicit because const evaluation stops recursion near depth 128.

mod choices;
mod memo;
#[cfg(test)]
mod tests;

pub(crate) use memo::{Memo, with_stack_memo};

use crate::base::budget::Budget;
use crate::base::set::{Index, PerCell, Set, first, only};
use crate::model::grid::Grid;
use crate::rules::board::{Board, ByMove, Exits};
use crate::rules::{Matching, Region};
use crate::{Move, OutOfBudget};
use choices::Choices;

/// What to look for.
pub(crate) struct Goal<'a> {
    pub steps: u32,
    /// The search stops at this many routes.
    pub limit: u32,
    /// Receives the routes end to end, as far as they fit.
    pub moves: &'a mut [Move],
}

impl Goal<'_> {
    /// Whether there is a route, without its moves.
    pub const fn any(steps: u32) -> Self {
        Self { steps, limit: 1, moves: &mut [] }
    }
}

/// [`search_with`] a memo on the stack.
#[inline(never)]
pub(crate) const fn search<const W: usize>(
    grid: &Grid<W>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    with_stack_memo!(|memo| search_with(grid, goal, budget, memo))
}

/// Counts the routes of exactly `goal.steps`, up to `goal.limit`.
pub(crate) const fn search_with<const W: usize>(
    grid: &Grid<W>,
    goal: &mut Goal,
    budget: &mut Budget,
    memo: &mut Memo,
) -> Result<u32, OutOfBudget> {
    let (board, mut start) = (Board::new(grid.rows, grid.columns), Region::of(grid));
    let possible = goal.steps < grid.cells() as u32 && start.has_parity_for(&board, goal.steps);
    if !possible || goal.steps == 0 || goal.limit == 0 {
        return Ok(0);
    }
    let mut search = Search {
        board,
        region: start,
        matching: Matching::EMPTY,
        steps: goal.steps as u16,
        depth: 0,
        frames: [[Frame { choices: Choices::NONE, dropped_before: 0 }; 64]; W],
        dropped: [[0; 64]; W],
        dropped_count: 0,
        attempt: 0,
        forks: 0,
    };
    let mut allowance = goal.steps;
    loop {
        match search.attempt(goal, allowance, budget, memo) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => {}
            Err(error) => return Err(error),
        }
        allowance = allowance.saturating_mul(2);
        (start.walker, start.door) = (start.door, start.walker);
        (search.region, search.depth, search.dropped_count) = (start, 0, 0);
        search.attempt += 1;
    }
}

/// One cell of the walk so far.
#[derive(Clone, Copy)]
struct Frame {
    /// Below the top of the stack, the first of these is the move that the walk takes.
    choices: Choices,
    /// How many cells had been dropped when the walker stood here, ready to move.
    dropped_before: u16,
}

struct Search<const W: usize> {
    board: Board<W>,
    region: Region<W>,
    matching: Matching<W>,
    steps: u16,
    /// The steps walked so far.
    depth: u16,
    frames: PerCell<Frame, W>,
    /// The cells taken out of the region, in order. Backing up puts them back, which takes far less
    /// stack than a region in every frame.
    dropped: PerCell<Index, W>,
    dropped_count: u16,
    /// Odd attempts walk from the door to the start.
    attempt: u32,
    /// The forks examined since this attempt began or last found a route.
    forks: u32,
}

impl<const W: usize> Search<W> {
    /// Returns the number of routes, or `None` after `allowance` forks that yield none.
    const fn attempt(
        &mut self,
        goal: &mut Goal,
        allowance: u32,
        budget: &mut Budget,
        memo: &mut Memo,
    ) -> Result<Option<u32>, OutOfBudget> {
        let (mut found, mut written) = (0, 0);
        // The frames below this depth have led to a route, so they are no failures to remember.
        let mut fruitful = 0;
        self.forks = 0;
        loop {
            let exits = self.exits();
            let is_fork = exits & exits.wrapping_sub(1) != 0;
            let mut choices = Choices::NONE;
            if self.depth == self.steps {
                written = self.write_route(goal.moves, written);
                found += 1;
                if found == goal.limit {
                    return Ok(Some(found));
                }
                (fruitful, self.forks) = (self.depth, 0);
            } else if is_fork {
                if self.forks > allowance {
                    return Ok(None);
                }
                if let Err(error) = budget.spend(W as u64) {
                    return Err(error);
                }
                self.forks = self.forks.saturating_add(1);
                choices = self.examine(memo);
            } else if exits != 0 {
                choices = Choices::only(exits);
            }
            slot!(self.frames, self.depth) = Frame { choices, dropped_before: self.dropped_count };

            loop {
                let frame = slot!(self.frames, self.depth);
                if let Some(step) = frame.choices.first() {
                    self.advance(step);
                    break;
                }
                if self.depth < fruitful {
                    fruitful = self.depth;
                } else if frame.choices.had_a_choice() {
                    memo.insert(&self.region, self.steps - self.depth);
                }
                if self.depth == 0 {
                    return Ok(Some(found));
                }
                self.back_up();
            }
        }
    }

    /// The rules of the puzzle: the last move enters the door, and no other does.
    const fn exits(&self) -> Exits {
        let door: Set<W> = only(self.region.door);
        let is_last = self.depth + 1 == self.steps;
        let allowed = if is_last { door } else { set!(self.region.cells & !door) };
        self.board.exits(self.region.walker, &allowed)
    }

    /// Applies the rules at a fork, and returns the moves that are worth trying.
    const fn examine(&mut self, memo: &mut Memo) -> Choices {
        let (board, steps_left) = (&self.board, self.steps - self.depth);
        let mut region = self.region;
        region.drop_dead_ends(board);
        let nearer = match region.drop_unreachable(board) {
            Some(shortest) if shortest.steps <= steps_left => shortest.nearer,
            _ => return Choices::NONE,
        };
        if region.colour_bound(board) < steps_left {
            return Choices::NONE;
        }
        if self.attempt > 0 || self.forks == 1 {
            region.drop_pockets(board);
            if memo.holds(&region, steps_left)
                || self.matching.grow(board, &region, steps_left) < steps_left
            {
                return Choices::NONE;
            }
        }

        let mut useless = set!(self.region.cells & !region.cells);
        while any!(useless) {
            let cell = first(&useless);
            flip!(useless, cell);
            self.drop_cell(cell);
        }
        self.order_moves(&nearer)
    }

    /// Orders the exits to waste few cells: first into the cell with the fewest neighbours, then
    /// along the matching, then away from the door.
    const fn order_moves(&self, nearer: &Set<W>) -> Choices {
        let (board, walker) = (&self.board, self.region.walker);
        let ByMove { up, down, left, right } = board.leading_into(&self.region.cells);
        let three = set!((up & down & (left | right)) | (left & right & (up | down)));
        let drawbacks = [
            board.exits(walker, &set!(up & down & left & right)),
            board.exits(walker, &three),
            if self.attempt > 0 { !self.matching.exits(board, walker) } else { 0 },
            board.exits(walker, nearer),
            // Arbitrary moves, so that later attempts do not retrace earlier ones.
            if self.attempt > 2 { (self.forks ^ self.attempt) as u8 } else { 0 },
        ];
        Choices::ranked(self.exits(), drawbacks)
    }

    const fn drop_cell(&mut self, cell: Index) {
        flip!(self.region.cells, cell);
        slot!(self.dropped, self.dropped_count) = cell;
        self.dropped_count += 1;
    }

    const fn advance(&mut self, step: Move) {
        self.drop_cell(self.region.walker);
        self.region.walker = self.board.after(self.region.walker, step);
        self.depth += 1;
    }

    /// Undoes the last move, and crosses it off.
    const fn back_up(&mut self) {
        self.depth -= 1;
        let frame = &mut slot!(self.frames, self.depth);
        frame.choices.drop_first();
        while self.dropped_count > frame.dropped_before {
            self.dropped_count -= 1;
            // The last cell to come back is the one that the walker left.
            self.region.walker = slot!(self.dropped, self.dropped_count);
            flip!(self.region.cells, self.region.walker);
        }
    }

    /// Writes the finished walk to `moves[at..]`, as far as it fits, and returns where it ends.
    const fn write_route(&self, moves: &mut [Move], mut at: usize) -> usize {
        let reversed = self.attempt % 2 == 1;
        let mut written = 0;
        while written < self.steps && at < moves.len() {
            let depth = if reversed { self.steps - 1 - written } else { written };
            if let Some(step) = slot!(self.frames, depth).choices.first() {
                moves[at] = if reversed { step.opposite() } else { step };
            }
            (at, written) = (at + 1, written + 1);
        }
        at
    }
}
