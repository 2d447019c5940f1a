//! Whether a game in progress can still be won.

use crate::{Move, RouteError};

/// Whether a walker who has made some moves can still win.
///
/// It is for `const` and firmware: [`Maze::outlook`](crate::Maze::outlook) is a `const fn`, and a
/// paused hint answers with one. It takes one search, so it does not tell how far to undo.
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
    /// The game can still be won, and this next move keeps it so.
    Winnable(Move),
    /// The moves are legal, but no route begins with them.
    Lost,
    /// One of the moves is illegal.
    Illegal(RouteError),
}
