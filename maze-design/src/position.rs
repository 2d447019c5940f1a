//! A game in progress, and what a player can see of it at a glance.

use const_maze_core::{Cell, Maze, Move};

use crate::cells::Cells;

/// How many moves a player is taken to look ahead, the wrong turn included.
const SIGHT: u32 = 5;

#[derive(Clone, Copy)]
pub struct Position {
    walker: Cell,
    door: Option<Cell>,
    /// The floor cells that may still be entered. The door is not one of them.
    free: Cells,
    pub steps_left: u32,
}

impl Position {
    /// The start of a game of `maze`.
    pub fn start(maze: &Maze, steps: u32) -> Self {
        Self::new(Cells::open(maze), maze.start(), maze.door(), steps)
    }

    /// The start of a game on a board where the cells of `open` are not walls.
    pub fn new(open: Cells, start: Cell, door: Option<Cell>, steps: u32) -> Self {
        let free = open.without(start).without(door.unwrap_or(start));
        Self { walker: start, door, free, steps_left: steps }
    }

    fn enter(&mut self, cell: Cell) {
        self.walker = cell;
        self.free.remove(cell);
        self.steps_left -= 1;
    }

    pub fn after(mut self, cell: Cell) -> Self {
        self.enter(cell);
        self
    }

    /// Adds up a `count` for each step of `walk` that has a choice. The walk starts here, and `count`
    /// is given the position and the cell that the walk enters next.
    pub fn sum_over_choices(mut self, walk: &[Cell], count: impl Fn(&Self, Cell) -> u32) -> u32 {
        let mut sum = 0;
        for &next in &walk[1..] {
            if self.has_choice() {
                sum += count(&self, next);
            }
            self.enter(next);
        }
        sum
    }

    pub fn has_choice(&self) -> bool {
        self.free.count_beside(self.walker) > 1
    }

    /// How many moves, other than that to `next`, are not seen to fail.
    pub fn tempting_turns(&self, next: Cell) -> u32 {
        self.exits().filter(|&cell| cell != next && self.after(cell).is_tempting()).count() as u32
    }

    /// The floor cells that the walker may enter next.
    pub fn exits(&self) -> impl Iterator<Item = Cell> + use<> {
        let is_floor = |cell: &Cell| self.free.contains(*cell);
        Move::ALL.map(|step| self.walker.step(step).filter(is_floor)).into_iter().flatten()
    }

    /// What is left of `maze` as a maze of its own. The walker is not at the door.
    pub fn to_maze(self, maze: &Maze) -> Maze {
        self.free.to_maze(maze.rows(), maze.columns(), self.walker, self.door)
    }

    /// Whether the turn that led here is not seen to fail.
    pub fn is_tempting(&self) -> bool {
        self.survives(SIGHT - 1)
    }

    /// Whether some `moves` lead to a position that is not plainly lost.
    fn survives(mut self, moves: u32) -> bool {
        if self.steps_left <= moves || !self.has_room_without_dead_ends() {
            false
        } else if moves == 0 {
            self.has_room()
        } else {
            self.exits().any(|cell| self.after(cell).survives(moves - 1))
        }
    }

    /// Takes the dead ends out of the free cells, and tells whether enough are left. It stops as soon
    /// as they are too few, as most wrong turns expose a long corridor one cell at a time.
    fn has_room_without_dead_ends(&mut self) -> bool {
        while self.room_in(self.free) >= self.steps_left {
            let dead_ends = self.dead_ends_in(self.free);
            if self.door.is_none() || dead_ends.is_empty() {
                return true;
            }
            self.free = self.free - dead_ends;
        }
        false
    }

    /// Whether any door is near enough, and enough cells can be reached without passing it.
    fn has_room(&self) -> bool {
        let (mut front, mut unseen) = (Cells::from_iter([self.walker]), self.free);
        let (mut steps, mut in_time) = (0, self.door.is_none());
        while !front.is_empty() {
            let beside = front.beside();
            steps += 1;
            in_time |=
                steps <= self.steps_left && self.door.is_some_and(|door| beside.contains(door));
            front = beside & unseen;
            unseen = unseen - front;
        }
        in_time && self.room_in(self.free - unseen) >= self.steps_left
    }

    /// The most steps that a walk over `cells` might take. With no door, it may finish in one dead end only.
    fn room_in(&self, cells: Cells) -> u32 {
        if self.door.is_some() {
            return cells.len() + 1;
        }
        cells.len() - self.dead_ends_in(cells).len().saturating_sub(1)
    }

    /// Those of `cells` that have fewer than two neighbours among them, the walker and the door.
    fn dead_ends_in(&self, cells: Cells) -> Cells {
        cells - (cells | self.door.into_iter().chain([self.walker]).collect()).between()
    }
}
