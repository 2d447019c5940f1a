//! The level to be repaired, and which of two repairs is the better.

use core::cmp::min_by_key;

use const_maze_core::{Cell, Maze};

use super::Fixer;
use crate::cells::{Cells, distance};

/// Costs are in changed cells. Moving the door time costs this, and one for each two steps.
const NEW_TIME_COST: u32 = 4;

/// The cost of each cell past an eighth of the board, and each two steps past a fifth of the time.
const EXCESS_COST: u32 = 8;

/// A maze and a door time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    pub maze: Maze,
    pub steps: u32,
}

pub struct Repair {
    pub maze: Maze,
    pub open: Cells,
    /// All but the start, the door and any walls that must stay.
    pub changeable: Cells,
    /// The door time to keep. It may have the wrong parity.
    pub steps: u32,
    pub options: Fixer,
}

impl Repair {
    pub fn new(options: Fixer, Draft { maze, steps }: Draft) -> Self {
        let (all, open) = (maze.cells().collect::<Cells>(), Cells::open(&maze));
        // If no board of this size allows the time, aim for the one that covers all the floor.
        let steps = if steps < all.len() { steps } else { open.len() - 1 };
        let door = maze.door().unwrap_or(maze.start());
        let steps = steps.max(distance(maze.start(), door)).max(1);
        let changeable = if options.only_adds_walls { open } else { all };
        let changeable = changeable.without(maze.start()).without(door);
        Self { maze, open, changeable, steps, options }
    }

    pub fn cells(&self) -> u32 {
        u32::from(self.maze.rows()) * u32::from(self.maze.columns())
    }

    /// A draft of `maze` at `steps`, unless it is to be filled: then its walls set the time.
    pub fn draft(&self, maze: Maze, steps: u32) -> Draft {
        Draft { maze, steps: if self.options.fills { maze.fill() } else { steps } }
    }

    /// The draft with a wall at `cell` if there was none, and with none if there was.
    pub fn toggled(&self, Draft { maze, steps }: Draft, cell: Cell) -> Draft {
        let toggle = if maze.is_open(cell) { Maze::with_wall } else { Maze::without_wall };
        self.draft(toggle(&maze, cell).unwrap_or(maze), steps)
    }

    /// The level as it is: at its door time, or at the two beside it if its parity is wrong.
    pub fn unchanged(&self) -> impl Iterator<Item = Draft> + Clone {
        let parity = self.maze.door().map(|door| distance(self.maze.start(), door) % 2);
        let is_wrong = !self.options.fills && parity.is_some_and(|parity| self.steps % 2 != parity);
        let off = u32::from(is_wrong);
        let times = (self.steps - off..=self.steps + off).step_by(2);
        times.map(|steps| self.draft(self.maze, steps))
    }

    pub fn changes(&self, draft: &Draft) -> Cells {
        Cells::open(&draft.maze) ^ self.open
    }

    /// How far the door time has moved. That is free if the walls set it.
    pub fn time_moved(&self, steps: u32) -> u32 {
        if self.options.fills { 0 } else { steps.abs_diff(self.steps) }
    }

    pub fn cost(&self, draft: &Draft) -> u32 {
        let (changes, moved) = (self.changes(draft).len(), self.time_moved(draft.steps));
        let excess = changes.saturating_sub(self.cells() / 8)
            + moved.saturating_sub(self.steps / 5).div_ceil(2);
        changes + moved / 2 + if moved > 1 { NEW_TIME_COST } else { 0 } + EXCESS_COST * excess
    }

    pub fn better(&self, one: Draft, other: Draft) -> Draft {
        min_by_key(one, other, |draft| self.cost(draft))
    }

    /// Every single change is tried first, so no draft can have fewer than two.
    pub fn is_as_good_as_any(&self, draft: &Draft) -> bool {
        self.changes(draft).len() <= 2 && self.time_moved(draft.steps) <= 1
    }
}
