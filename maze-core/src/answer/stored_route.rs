//! The outlook of a game, read off the level's only route.

use crate::{Maze, MediumMaze, MediumRoute, Move, Outlook, Route, SmallMaze, SmallRoute};

const fn outlook_along(mut moves: &[Move], mut route: &[Move]) -> Outlook {
    loop {
        (moves, route) = match (moves, route) {
            ([], []) => return Outlook::Won,
            ([], [next, ..]) => return Outlook::Winnable(*next),
            ([made, later @ ..], [right, rest @ ..]) if *made as u8 == *right as u8 => {
                (later, rest)
            }
            _ => return Outlook::Lost,
        };
    }
}

macro_rules! stored_route {
    ($Maze:ident, $Route:ident) => {
        impl $Maze {
            /// The [`outlook`](Self::outlook) of a level whose only route is `route`. It needs no
            /// solver. A game should call [`Level::hint`](crate::Level::hint) instead, or in firmware
            /// [`Game::hint_along`](crate::Game::hint_along).
            ///
            /// Any move off the route counts as lost, so store it with `assert unique, route`.
            ///
            #[doc = example!($Maze,
                        "let route = maze.route(7)?;",
                        "let hint = Outlook::Winnable(Move::Down);",
                        "assert_eq!(maze.outlook_along(&[Move::Right], &route), hint);",
                        "assert_eq!(maze.outlook_along(&[Move::Down], &route), Outlook::Lost);"
                    )]
            pub const fn outlook_along(&self, moves: &[Move], route: &$Route) -> Outlook {
                match self.check_moves(moves) {
                    Ok(_) => outlook_along(moves, route.moves()),
                    Err(error) => Outlook::Illegal(error),
                }
            }
        }
    };
}

stored_route!(Maze, Route);
stored_route!(MediumMaze, MediumRoute);
stored_route!(SmallMaze, SmallRoute);
