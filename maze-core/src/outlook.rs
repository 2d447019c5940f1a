//! Whether a game in progress can still be won.

use crate::budget::Budget;
use crate::grid::Grid;
use crate::search::Goal;
use crate::{Move, OutOfBudget, RouteError};

/// Whether a walker who has made some moves can still meet the door on time.
///
/// ```
/// # use const_maze_core::*;
/// let maze = Maze::parse("S.\n.D")?;
/// assert_eq!(maze.outlook(&[Move::Down], 2), Outlook::Winnable(Move::Right));
/// assert_eq!(maze.outlook(&[Move::Down, Move::Right], 2), Outlook::Won);
/// assert_eq!(maze.outlook(&[Move::Down], 4), Outlook::Lost);
/// assert!(matches!(maze.outlook(&[Move::Up], 2), Outlook::Illegal(_)));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outlook {
    /// The moves are a whole route.
    Won,
    /// The door can still be met, and this next move keeps it so.
    Winnable(Move),
    /// The moves are legal, but no route begins with them.
    Lost,
    /// One of the moves is illegal.
    Illegal(RouteError),
}

impl<const W: usize> Grid<W> {
    pub const fn outlook(
        &self,
        mut moves: &[Move],
        steps: u32,
        budget: &mut Budget,
    ) -> Result<Outlook, OutOfBudget> {
        let at_door = match self.check(moves, None) {
            Ok(cell) => cell.is(self.door),
            Err(error) => return Ok(Outlook::Illegal(error)),
        };
        let steps = match steps.checked_sub(moves.len() as u32) {
            Some(0) if at_door => return Ok(Outlook::Won),
            Some(steps_left) if !at_door => steps_left,
            _ => return Ok(Outlook::Lost),
        };
        let mut rest = *self;
        while let [step, later @ ..] = moves {
            rest.walk(*step);
            moves = later;
        }
        let mut next = [Move::Up];
        match rest.search(&mut Goal { steps, limit: 1, moves: &mut next }, budget) {
            Ok(0) => Ok(Outlook::Lost),
            Ok(_) => Ok(Outlook::Winnable(next[0])),
            Err(error) => Err(error),
        }
    }
}
