//! A game in progress. Nothing here solves.

use core::fmt;

use crate::model::draw::Drawing;
use crate::model::route::cells_along;
use crate::{Cell, Maze, MazeType, Move, RouteError, RouteErrorKind};

/// A game in progress: a maze, its number of steps and the moves so far, which are always legal.
///
/// [`Level::game`](crate::Level::game) starts one.
///
/// It needs no heap, and links no solver unless it is asked for a [`hint`](Self::hint). `M` is any
/// of the three maze types. It is displayed as [`Maze::draw`] draws its moves, with `@` for the walker.
///
/// ```
/// # use const_maze_core::*;
/// let mut game = Game::new(&Maze::parse("SD\n..")?, 3);
/// assert_eq!(game.step(Move::Right).unwrap_err().kind(), RouteErrorKind::TooEarly);
/// game.step(Move::Down)?;
/// game.step(Move::Right)?;
/// assert_eq!(game.to_string(), "SD\n>@");
/// game.step(Move::Up)?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game<M: MazeType = Maze> {
    maze: M,
    steps: u32,
    /// The first `made` are the moves. Unused slots are always `Move::Up`, so that the derived `Eq`
    /// and `Hash` work.
    moves: M::Moves,
    made: u16,
    walker: Cell,
    /// The cells that the walker has left.
    walked: M::Set,
}

/// What to draw at one cell of a [`Game`].
///
/// ```
/// # use const_maze_core::*;
/// let mut game = Game::new(&Maze::parse("S..DX")?, 3);
/// game.step(Move::Right)?;
/// let sprites = game.maze().cells().map(|cell| match game.cell_state(cell) {
///     CellState::Wall => '#',
///     CellState::Floor => '.',
///     CellState::Walked => '~',
///     CellState::Walker => '@',
///     CellState::Door => '+',
/// });
/// assert_eq!(String::from_iter(sprites), "~@.+#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellState {
    /// A wall, or a cell off the board.
    Wall,
    /// Floor that has not been walked on.
    Floor,
    /// A cell that the walker has left, and cannot enter again. The first move makes the start one.
    Walked,
    /// The cell where the walker stands, even if that is the door.
    Walker,
    /// The door, if there is one, until the walker reaches it.
    Door,
}

/// A doc example about a game on the problem's sample maze, after the move `Right`.
macro_rules! game_example {
    ($($line:literal),+) => {
        example!(Maze, "let mut game = Game::new(&maze, 7);", "game.step(Move::Right)?;", $($line),+)
    };
}
pub(super) use game_example;

impl<M: MazeType> Game<M> {
    /// A game at its start, to be won in exactly `steps`.
    ///
    #[doc = example!(Maze, "assert_eq!(Game::new(&maze, 7).walker(), maze.start());")]
    pub fn new(maze: &M, steps: u32) -> Self {
        let walker = maze.start();
        Self { maze: *maze, steps, moves: M::NO_MOVES, made: 0, walker, walked: M::NO_CELLS }
    }

    /// Makes a move. An error leaves the game as it was.
    ///
    /// If there is a door, only the last step can enter it, and that step can enter nothing else. A
    /// move that merely loses the game is legal.
    ///
    #[doc = game_example!(
        "assert_eq!(game.step(Move::Left).unwrap_err().kind(), RouteErrorKind::Revisit);",
        "assert_eq!(game.moves(), [Move::Right]);"
    )]
    pub fn step(&mut self, step: Move) -> Result<(), RouteError> {
        let index = usize::from(self.made);
        if let Some(kind) = self.objection(step) {
            return Err(RouteError::new(index, kind));
        }
        // Legal moves are fewer than the cells, so they fit.
        self.moves.as_mut()[index] = step;
        self.made += 1;
        self.flip_walked(self.walker);
        self.walker = self.walker.after(step);
        Ok(())
    }

    /// Does what a click or a drag on `cell` should: takes the trail back to it, or steps onto it if
    /// that is a legal move. Returns whether the game changed.
    ///
    #[doc = game_example!(
        "assert!(game.touch(Cell { row: 1, column: 1 }));",
        "assert_eq!(game.moves(), [Move::Right, Move::Down]);",
        "assert!(!game.touch(maze.door().unwrap()));",
        "assert!(game.touch(maze.start()) && game.moves().is_empty());"
    )]
    pub fn touch(&mut self, cell: Cell) -> bool {
        if self.cell_state(cell) == CellState::Walked {
            while self.walker != cell {
                self.undo();
            }
            return true;
        }
        let step = Move::ALL.into_iter().find(|&step| self.walker.after(step) == cell);
        step.is_some_and(|step| self.step(step).is_ok())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    ///
    #[doc = game_example!(
        "assert_eq!(game.undo(), Some(Move::Right));",
        "assert_eq!(game.undo(), None);"
    )]
    pub fn undo(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        let step = core::mem::replace(&mut self.moves.as_mut()[usize::from(self.made)], Move::Up);
        self.walker = self.walker.after(step.opposite());
        self.flip_walked(self.walker);
        Some(step)
    }

    /// Takes back every move.
    ///
    #[doc = game_example!("game.restart();", "assert_eq!(game, Game::new(&maze, 7));")]
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    /// The moves that [`step`](Self::step) would accept. If there are none, the walker has won or
    /// is stuck.
    ///
    #[doc = game_example!("assert!(game.legal_moves().eq([Move::Down]));")]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<M> {
        let legal = Move::ALL.map(|step| self.objection(step).is_none().then_some(step));
        legal.into_iter().flatten()
    }

    /// What to draw at `cell`.
    ///
    #[doc = game_example!("assert_eq!(game.cell_state(maze.start()), CellState::Walked);")]
    pub fn cell_state(&self, cell: Cell) -> CellState {
        match cell {
            _ if cell == self.walker => CellState::Walker,
            _ if !self.maze.is_open(cell) => CellState::Wall,
            _ if self.is_walked(cell) => CellState::Walked,
            _ if Some(cell) == self.maze.door() => CellState::Door,
            _ => CellState::Floor,
        }
    }

    /// Whether the walker has taken every step, and so stands at the door if there is one.
    ///
    #[doc = game_example!("assert!(!game.is_won());")]
    pub fn is_won(&self) -> bool {
        self.made > 0 && u32::from(self.made) == self.steps
    }

    /// Where the walker stands.
    ///
    #[doc = game_example!("assert_eq!(game.walker(), Cell { row: 0, column: 1 });")]
    pub const fn walker(&self) -> Cell {
        self.walker
    }

    /// The moves so far, in order.
    ///
    #[doc = game_example!("assert_eq!(game.moves(), [Move::Right]);")]
    pub fn moves(&self) -> &[Move] {
        &self.moves.as_ref()[..usize::from(self.made)]
    }

    /// The cells that the walker has stood on, in order, from the start to where it stands.
    ///
    #[doc = game_example!("assert!(game.trail().eq([maze.start(), game.walker()]));")]
    pub fn trail(&self) -> impl Iterator<Item = Cell> + Clone {
        cells_along(self.maze.start(), self.moves())
    }

    /// The board, as it was at the start.
    ///
    #[doc = game_example!("assert_eq!(game.maze(), &maze);")]
    pub const fn maze(&self) -> &M {
        &self.maze
    }

    /// The number of moves that win.
    ///
    #[doc = game_example!("assert_eq!(game.steps(), 7);")]
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Why `step` is illegal, if it is.
    fn objection(&self, step: Move) -> Option<RouteErrorKind> {
        let steps_left = self.steps - u32::from(self.made);
        self.maze.objection(&self.walked, self.walker, step, steps_left)
    }

    fn is_walked(&self, cell: Cell) -> bool {
        let (word, bit) = self.bit_of(cell);
        self.walked.as_ref()[word] & bit != 0
    }

    fn flip_walked(&mut self, cell: Cell) {
        let (word, bit) = self.bit_of(cell);
        self.walked.as_mut()[word] ^= bit;
    }

    fn bit_of(&self, Cell { row, column }: Cell) -> (usize, u64) {
        let index = usize::from(row) * usize::from(self.maze.columns()) + usize::from(column);
        (index / 64, 1 << (index % 64))
    }
}

impl<M: MazeType> fmt::Display for Game<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Drawing { grid: &self.maze.to_maze().0, moves: self.moves(), is_game: true }.fmt(f)
    }
}

impl<M: MazeType> fmt::Debug for Game<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game(step {} of {}\n{self}\n)", self.made, self.steps)
    }
}
