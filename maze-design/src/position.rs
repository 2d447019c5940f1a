//! A game in progress, and what a player can see of it at a glance.

use const_maze_core::{Cell, Maze, Move, Route};

use crate::cells::Cells;

/// How many moves a player is taken to look ahead, the wrong turn included.
const SIGHT: u32 = 5;

#[derive(Clone, Copy)]
pub struct Position {
    walker: Cell,
    door: Option<Cell>,
    /// The cells that may still be entered, the door among them.
    free: Cells,
    steps_left: u32,
}

/// A position on a walk, and the cell that the walk enters next.
pub type Step = (Position, Cell);

impl Position {
    /// Each step of `walk`, on a board where the cells of `open` are not walls. If the board
    /// `has_door`, that is the walk's last cell.
    pub fn along(
        open: Cells,
        has_door: bool,
        mut walk: impl Iterator<Item = Cell> + Clone,
    ) -> impl Iterator<Item = Step> + Clone {
        let last = (0..).zip(walk.clone()).last();
        let start = walk.next().zip(last).map(|(walker, (steps_left, end))| Self {
            walker,
            door: has_door.then_some(end),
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
        let is_floor = |cell: &Cell| Some(*cell) != self.door && self.free.contains(*cell);
        Move::ALL.map(|step| self.walker.step(step).filter(is_floor)).into_iter().flatten()
    }

    /// What is left of `maze` as a maze of its own, or `None` if the walker is at the door.
    pub fn to_maze(self, maze: &Maze) -> Option<Maze> {
        Some(self.free.as_floor_of(&maze.with_start(self.walker)?))
    }

    /// Whether some `moves` lead to a position that is not plainly lost.
    fn holds_out(mut self, moves: u32) -> bool {
        if let Some(door) = self.door {
            let ends = Cells::from_iter([self.walker, door]);
            self.free = (self.free | ends).without_dead_ends(ends).without(self.walker);
        }
        if self.steps_left <= moves || self.room_in(self.free) < self.steps_left {
            false
        } else if moves == 0 {
            self.has_room()
        } else {
            self.exits().any(|cell| self.after(cell).holds_out(moves - 1))
        }
    }

    /// Whether any door is near enough, and enough cells can be reached without passing it.
    fn has_room(&self) -> bool {
        let (mut front, mut unseen) = (Cells::from_iter([self.walker]), self.free);
        let (mut steps, mut in_time) = (0, self.door.is_none());
        while !front.is_empty() {
            if let Some(door) = self.door {
                in_time |= front.contains(door) && steps <= self.steps_left;
                front = front.without(door);
            }
            front = front.beside() & unseen;
            (unseen, steps) = (unseen - front, steps + 1);
        }
        in_time && self.room_in(self.free - unseen) >= self.steps_left
    }

    /// How many of `cells` a walk might enter. With no door, it may finish in one dead end only.
    fn room_in(&self, cells: Cells) -> u32 {
        if self.door.is_some() {
            return cells.len();
        }
        let dead_ends = cells - (cells | Cells::from_iter([self.walker])).between();
        cells.len() - dead_ends.len().saturating_sub(1)
    }
}

/// Each step of `route`, which is a route of `maze`.
pub fn played<'a>(maze: &Maze, route: &'a Route) -> impl Iterator<Item = Step> + Clone + use<'a> {
    Position::along(Cells::open(maze), maze.has_door(), route.cells())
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
