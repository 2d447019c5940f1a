//! What makes a walk a good level.

use core::ops::RangeInclusive;

use const_maze_core::{Cell, Maze};

use crate::Grade;
use crate::cells::{Cells, distance, neighbours};
use crate::position::Position;
use crate::sketch::steps_of;

/// A route that covers less than this percentage leaves solid rock, which dead ends break up.
pub const LEAST_FLOOR: u32 = 66;

/// The share of the steps, in percent, that should have a choice.
const CHOICES: u32 = 38;

/// What a walk should be like. `shape`, `choices` and `traps` are costs, which are 0 if it is so.
pub struct Aim {
    all: Cells,
    rim: Cells,
    pub steps: u32,
    has_door: bool,
    is_dense: bool,
    ends_apart: u32,
    traps: RangeInclusive<u32>,
}

impl Aim {
    /// The aim for an open `board`.
    pub fn new(board: &Maze, steps: u32, grade: Grade) -> Self {
        let all = Cells::open(board);
        let is_on_rim = |&cell: &_| neighbours(cell).filter(|&next| all.contains(next)).count() < 4;
        Self {
            all,
            rim: all.iter().filter(is_on_rim).collect(),
            steps,
            has_door: board.has_door(),
            is_dense: steps * 100 >= all.len() * LEAST_FLOOR,
            ends_apart: (u32::from(board.rows() + board.columns() - 2) / 2).min(steps / 6),
            // Inside the bands, so that the grades differ by more than a trap.
            traps: match grade {
                Grade::Easy => 0..=steps * 8 / 100,
                Grade::Medium => (steps * 12).div_ceil(100)..=(steps * 16).div_ceil(100),
                Grade::Hard => (steps * 21).div_ceil(100)..=u32::MAX,
            },
        }
    }

    /// The length, ends that lie apart, and walls that are spread out.
    pub fn shape(&self, walk: &[Cell]) -> u32 {
        let walls = self.all - walk.iter().copied().collect();
        2 * self.steps.abs_diff(steps_of(walk))
            + self.ends_apart.saturating_sub(distance(walk[0], walk[walk.len() - 1]))
            + if self.is_dense { self.clumps(walls) } else { 0 }
    }

    /// Blocks of 2×2 walls, and rows of three along the rim, which only make the board smaller.
    fn clumps(&self, walls: Cells) -> u32 {
        walls.squares() + (walls & self.rim & (walls & self.rim).between()).len()
    }

    pub fn choices(&self, walk: &[Cell]) -> u32 {
        (self.steps * CHOICES)
            .div_ceil(100)
            .saturating_sub(self.start_of(walk).sum_over_choices(walk, |_, _| 1))
    }

    pub fn traps(&self, walk: &[Cell]) -> u32 {
        let traps = self.start_of(walk).sum_over_choices(walk, Position::tempting_turns);
        traps.abs_diff(traps.clamp(*self.traps.start(), *self.traps.end()))
    }

    /// The start of `walk` on a board that has no other floor.
    fn start_of(&self, walk: &[Cell]) -> Position {
        let door = walk.last().copied().filter(|_| self.has_door);
        Position::new(walk.iter().copied().collect(), walk[0], door, steps_of(walk))
    }
}
