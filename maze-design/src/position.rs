//! A game in progress, and what a player can see of it at a glance.

use const_maze_core::{Cell, Maze, Move};

use crate::cells::Cells;

/// How many moves a player is taken to look ahead, the wrong turn included.
const SIGHT: u32 = 5;

#[derive(Clone, Copy)]
pub struct Position {
    walker: Cell,
    door: Cell,
    /// The cells that may still be entered, the door among them.
    free: Cells,
    steps_left: u32,
}

/// A position on a walk, and the cell that the walk enters next.
pub type Step = (Position, Cell);

impl Position {
    /// Each step of `walk`, on a board where the cells of `open` are not walls.
    pub fn along(
        open: Cells,
        mut walk: impl Iterator<Item = Cell> + Clone,
    ) -> impl Iterator<Item = Step> + Clone {
        let last = (0..).zip(walk.clone()).last();
        let start = walk.next().zip(last).map(|(walker, (steps_left, door))| Self {
            walker,
            door,
            free: open.without(walker),
            steps_left,
        });
        walk.scan(start, |position, next| {
            let before = (*position)?;
            *position = Some(before.after(next));
            Some((before, next))
        })
    }

    pub fn after(&self, walker: Cell) -> Self {
        Self { walker, free: self.free.without(walker), steps_left: self.steps_left - 1, ..*self }
    }

    pub fn steps_left(&self) -> u32 {
        self.steps_left
    }

    /// The floor cells that the walker may enter next.
    pub fn exits(&self) -> impl Iterator<Item = Cell> + use<> {
        let is_floor = |cell: &Cell| *cell != self.door && self.free.contains(*cell);
        Move::ALL.map(|step| self.walker.step(step).filter(is_floor)).into_iter().flatten()
    }

    /// What is left of `maze` as a maze of its own, or `None` if the walker is at the door.
    pub fn to_maze(self, maze: &Maze) -> Option<Maze> {
        self.free.to_maze(maze.rows(), maze.columns(), self.walker, self.door)
    }

    /// Whether some `moves` lead to a position that is not plainly lost.
    fn holds_out(mut self, moves: u32) -> bool {
        let ends = Cells::from_iter([self.walker, self.door]);
        self.free = (self.free | ends).without_dead_ends(ends).without(self.walker);
        if self.steps_left <= moves || self.free.len() < self.steps_left {
            false
        } else if moves == 0 {
            self.has_room()
        } else {
            self.exits().any(|cell| self.after(cell).holds_out(moves - 1))
        }
    }

    /// Whether the door is near enough, and enough cells can be reached without passing it.
    fn has_room(&self) -> bool {
        let (mut front, mut unseen) = (Cells::from_iter([self.walker]), self.free);
        let (mut steps, mut in_time) = (0, false);
        while !front.is_empty() {
            in_time |= front.contains(self.door) && steps <= self.steps_left;
            front = front.without(self.door).beside() & unseen;
            (unseen, steps) = (unseen - front, steps + 1);
        }
        in_time && (self.free - unseen).len() >= self.steps_left
    }
}

/// How many steps of a walk have a choice of floor cells.
pub fn choices(walk: impl Iterator<Item = Step>) -> u32 {
    walk.filter(|(position, _)| position.exits().count() > 1).count() as u32
}

/// The position after each turn off a walk that is not seen to fail.
pub fn tempting_turns(walk: impl Iterator<Item = Step>) -> impl Iterator<Item = Position> {
    let turns = walk.flat_map(|(position, next)| {
        position.exits().filter(move |&cell| cell != next).map(move |cell| position.after(cell))
    });
    turns.filter(|position| position.holds_out(SIGHT - 1))
}
