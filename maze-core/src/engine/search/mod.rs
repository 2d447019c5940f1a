//! The depth-first search, or backtracking with restarts: the walker tries each move in turn, and
//! backs up when it is stuck.
//!
//! ```text
//! loop
//!     choose the moves to try from this cell:
//!         at the door      none; count the route, and stop if that is enough
//!         in a corridor    the one move
//!         at a fork        none if the rules object; or else all that they leave, best first
//!     while this cell has no move left to try
//!         remember a fork that led to no route
//!         back up, or stop if this is the first cell
//!     take the next move
//! ```
//!
//! What stalls a search is mostly an early mistake, or an obstacle near the far end. So it restarts,
//! from each end in turn, and each [round] may work twice as long as the last. The answer is always
//! that of one whole round, and as the allowance grows until it is no limit, one finishes.
//!
//! On a maze with no door it searches for each possible end in turn, as its rules all need a door.
//!
//! The stack is explicit, because const evaluation stops recursion near depth 128. So a [`Search`]
//! is a plain value, which can also stop and go on later.

mod choices;
mod hint;
mod memo;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use crate::rules::Memo;
pub(crate) use hint::Hint;
pub(crate) use memo::{FULL_MEMO, lean_memo_words, lean_search, with_lean_memo, with_stack_memo};

use crate::base::budget::Budget;
use crate::base::set::{Index, PerCell, first};
use crate::model::grid::Grid;
use crate::rules::board::{Board, ByMove, Exits};
use crate::rules::pace::{CELL, Pace, Paused, STEP, charge, pace};
use crate::rules::{Fork, Matching, Region, Rules};
use crate::{Move, OutOfBudget};
use choices::Choices;
use round::{Phase, Round};

/// What to look for.
pub(crate) struct Goal<'a> {
    pub steps: u32,
    /// The search stops at this many routes.
    pub limit: u32,
    /// Receives the first two routes one after the other, as far as they fit.
    pub moves: &'a mut [Move],
}

impl Goal<'_> {
    /// Whether there is a route, without its moves.
    pub const fn any(steps: u32) -> Self {
        Self { steps, limit: 1, moves: &mut [] }
    }

    /// The place for route number `which`, from 0, as far as there is one.
    pub const fn room_for(&mut self, which: u32) -> &mut [Move] {
        let (steps, len) = (self.steps as usize, self.moves.len());
        let (first, rest) = self.moves.split_at_mut(min!(steps, len));
        match which {
            0 => first,
            1 => rest.split_at_mut(min!(steps, rest.len())).0,
            _ => &mut [],
        }
    }
}

/// Counts the routes of exactly `goal.steps`, up to `goal.limit`.
pub(crate) const fn search_with<const W: usize>(
    grid: &Grid<W>,
    goal: &mut Goal,
    budget: &mut Budget,
    memo: &mut Memo,
) -> Result<u32, OutOfBudget> {
    let mut search = Search::UNUSED;
    if goal.limit == 0 || !search.begin(grid, goal.steps) {
        return Ok(0);
    }
    match search.run(goal, budget, memo, &mut { Pace::ENDLESS }) {
        Ok(found) => Ok(found),
        Err(Paused) => Err(OutOfBudget),
    }
}

/// What the search does next at the walker's cell.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Action {
    Choose,
    /// Go on with the rules at a fork that has these exits.
    Examine(Exits),
    /// Take the next of the moves that were chosen before.
    Retry,
}

/// A walk in progress, with all that it needs but its memo.
// The tables come last, since a small chip reaches only the first bytes in one instruction.
#[repr(C)]
struct Search<const W: usize> {
    steps: u16,
    /// The steps walked so far.
    depth: u16,
    dropped_count: u16,
    action: Action,
    has_door: bool,
    round: Round,
    region: Region<W>,
    board: Board<W>,
    /// The region at the first cell of the round.
    whole: Region<W>,
    /// By depth, the moves left to try. The first is the one that the walk takes.
    choices: PerCell<Choices, W>,
    /// The cells taken out of the region, in order. Backing up puts them back, which takes far less
    /// memory than a region for every step.
    dropped: PerCell<Index, W>,
    fork: Fork<W>,
}

impl<const W: usize> Search<W> {
    /// All zeros, so that a `static` needs no copy of it in flash.
    const UNUSED: Self = Self {
        board: Board::EMPTY,
        whole: Region::EMPTY,
        region: Region::EMPTY,
        steps: 0,
        depth: 0,
        action: Action::Choose,
        has_door: false,
        round: Round::first(0, 0),
        dropped_count: 0,
        choices: [[Choices::NONE; 64]; W],
        dropped: [[0; 64]; W],
        fork: Fork::UNUSED,
    };

    /// Takes up a new maze. Returns `false` if it plainly has no route, and must not be run.
    const fn begin(&mut self, grid: &Grid<W>, steps: u32) -> bool {
        (self.board, self.whole) = (Board::new(grid.rows, grid.columns), Region::of(grid));
        (self.steps, self.action, self.has_door) = (steps as u16, Action::Choose, grid.has_door());
        let first_end = if self.has_door { self.whole.door } else { 0 };
        // `set_out` passes over a door of the wrong colour, so the last line is the rule of parity.
        0 < steps
            && steps < grid.cells() as u32
            && self.set_out(first_end, 0)
            && (!self.has_door || self.whole.door == first_end)
    }

    /// Begins the first round toward the first cell, from `end` on, that has the right colour for a
    /// door. Returns `false` if there is none.
    const fn set_out(&mut self, end: Index, earlier_routes: u32) -> bool {
        let has_end = self.whole.try_end(&self.board, end, self.steps as u32);
        (self.region, self.depth, self.dropped_count) = (self.whole, 0, 0);
        self.round = Round::first(self.steps as u32, earlier_routes);
        self.fork.matching = Matching::EMPTY;
        has_end
    }

    /// Turns to the next possible end, if the maze has no door and there is one.
    const fn set_out_for_next_end(&mut self) -> bool {
        if self.round.is_reversed() {
            self.swap_ends();
        }
        !self.has_door && self.set_out(self.whole.door + 1, self.round.found)
    }

    /// Goes on until it knows the number of routes, or `budget` or `pace` runs out.
    const fn run(
        &mut self,
        goal: &mut Goal,
        budget: &mut Budget,
        memo: &mut Memo,
        pace: &mut Pace,
    ) -> Result<u32, Paused> {
        // On boards of up to 64 cells the search pauses only at a fork, so it always resumes with
        // `Choose`. Saying so here saves flash.
        let mut action = if W == 1 { Action::Choose } else { self.action };
        loop {
            pace!(pace, STEP, self.action = action);
            let choices = match action {
                Action::Choose => match self.exits() {
                    _ if self.depth == self.steps => {
                        self.count_route(goal.moves);
                        if self.round.found == goal.limit {
                            return Ok(goal.limit);
                        }
                        Choices::NONE
                    }
                    // With no door the first cell counts as a fork, so that each end is paid for.
                    exits @ (0 | 1 | 2 | 4 | 8) if self.has_door || self.depth > 0 => {
                        Choices::only(exits)
                    }
                    _ if self.round.forks > self.round.allowance => {
                        self.restart();
                        continue;
                    }
                    exits => {
                        let Ok(()) = budget.spend(W as u64) else { break };
                        self.round.forks = self.round.forks.saturating_add(1);
                        self.fork.begin(&self.region);
                        action = Action::Examine(exits);
                        continue;
                    }
                },
                Action::Examine(exits) => match self.examine(exits, memo, pace) {
                    Ok(choices) => choices,
                    Err(Paused) => break,
                },
                Action::Retry => slot!(self.choices, self.depth),
            };

            if let Some(step) = choices.first() {
                slot!(self.choices, self.depth) = choices;
                self.advance(step);
                action = Action::Choose;
                continue;
            }
            if self.depth < self.round.fruitful {
                self.round.fruitful = self.depth;
            } else if choices.had_a_choice() {
                memo.insert(&self.region, self.steps - self.depth);
            }
            if self.depth > 0 {
                self.back_up();
                action = Action::Retry;
            } else if self.set_out_for_next_end() {
                action = Action::Choose;
            } else {
                return Ok(self.round.found);
            }
        }
        self.action = action;
        Err(Paused)
    }

    /// The rules of the puzzle: the last move enters the door, and no other does.
    const fn exits(&self) -> Exits {
        let mut allowed = if self.depth + 1 == self.steps { [0; W] } else { self.region.cells };
        // The region always holds the door.
        flip!(allowed, self.region.door);
        self.board.exits(self.region.walker, &allowed)
    }

    /// Applies the rules at a fork, and returns the moves that are worth trying.
    const fn examine(
        &mut self,
        exits: Exits,
        memo: &mut Memo,
        pace: &mut Pace,
    ) -> Result<Choices, Paused> {
        let is_first_fork = self.round.forks == 1;
        let rules = match self.round.phase {
            Phase::Dive if !is_first_fork => Rules::Cheap,
            Phase::Dive if self.round.found == 0 => Rules::All,
            _ => Rules::Costly,
        };
        let steps_left = self.steps - self.depth;
        if !attempt!(self.fork.examine(&self.board, steps_left, rules, memo, pace)) {
            return Ok(Choices::NONE);
        }
        let mut useless = set!(self.region.cells & !self.fork.region.cells);
        while any!(useless) {
            charge!(pace, CELL);
            let cell = first(&useless);
            remove!(useless, cell);
            self.drop_cell(cell);
        }
        Ok(self.order_moves(exits))
    }

    /// Orders the exits to waste few cells: first into the cell with the fewest neighbours, then
    /// along the matching, then away from the door.
    const fn order_moves(&self, exits: Exits) -> Choices {
        let (board, walker) = (&self.board, self.region.walker);
        // The cells with at least so many neighbours.
        let (mut four, mut three) = ([0; W], [0; W]);
        for_words!(i => {
            let ByMove { up, down, left, right } = board.word_leading_into(&self.region.cells, i);
            four[i] = up & down & left & right;
            three[i] = (up & down & (left | right)) | (left & right & (up | down));
        });
        let Round { phase, forks, number, .. } = self.round;
        let drawbacks = [
            board.around(walker, &four),
            board.around(walker, &three),
            if let Phase::Dive = phase { 0 } else { !self.fork.matching.around(board, walker) },
            board.around(walker, &self.fork.shortest.nearer),
            if let Phase::Shuffled = phase { (forks ^ number) as Exits } else { 0 },
        ];
        Choices::ranked(exits & board.around(walker, &self.region.cells), drawbacks)
    }

    const fn drop_cell(&mut self, cell: Index) {
        remove!(self.region.cells, cell);
        slot!(self.dropped, self.dropped_count) = cell;
        self.dropped_count += 1;
    }

    const fn advance(&mut self, step: Move) {
        self.drop_cell(self.region.walker);
        self.region.walker = self.board.after(self.region.walker, step);
        self.depth += 1;
    }

    /// Undoes the last move with all that the rules dropped after it, and crosses it off.
    const fn back_up(&mut self) {
        self.depth -= 1;
        let choices = &mut slot!(self.choices, self.depth);
        self.region.walker = self.board.after(self.region.walker, choices.take_first().opposite());
        loop {
            self.dropped_count -= 1;
            let cell = slot!(self.dropped, self.dropped_count);
            insert!(self.region.cells, cell);
            if cell == self.region.walker {
                return;
            }
        }
    }

    /// Gives up this round, and sets out on the next from the other end.
    const fn restart(&mut self) {
        self.swap_ends();
        (self.region, self.depth, self.dropped_count) = (self.whole, 0, 0);
        self.round = self.round.next();
    }

    const fn swap_ends(&mut self) {
        (self.whole.walker, self.whole.door) = (self.whole.door, self.whole.walker);
    }

    /// Counts the finished walk, and writes it to `moves` if it is the first or the second.
    const fn count_route(&mut self, moves: &mut [Move]) {
        let is_reversed = self.round.is_reversed();
        let mut place = if self.round.found == 0 { 0 } else { self.steps as usize };
        let mut made = 0;
        while self.round.found < 2 && made < self.steps && place < moves.len() {
            let depth = if is_reversed { self.steps - 1 - made } else { made };
            if let Some(step) = slot!(self.choices, depth).first() {
                moves[place] = if is_reversed { step.opposite() } else { step };
            }
            place += 1;
            made += 1;
        }
        self.round.found += 1;
        (self.round.fruitful, self.round.forks) = (self.depth, 0);
    }
}
