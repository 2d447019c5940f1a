//! One type for the levels that a game plays, wherever they come from.

use crate::{Level, Maze, MediumMaze, Route, SmallMaze, StoredRoute};

/// A [`Level`] from any source, with its route if that is known.
///
/// A level from `maze!`, a level read at run time and a `Design` all convert to it with `into`. `N`
/// holds the name, and can be a `String` whatever the source has.
///
/// ```
/// # use const_maze_core::*;
/// let text = String::from("# The corner\n2 2 2\nS.\nXD");
/// let level: GameLevel<String> = Pack::new(&text).next().unwrap()?.into();
/// drop(text);
/// assert_eq!(level.as_deref().name(), "The corner");
///
/// let game = Game::new(level.maze(), level.steps());
/// let hint = level.route().map_or_else(|| game.hint(), |route| game.hint_along(route));
/// assert_eq!(hint, Some(Advice::Step(Move::Right)));
/// # Ok::<(), ReadError>(())
/// ```
pub type GameLevel<N = &'static str> = Level<Maze, Option<Route>, N>;

impl<N> GameLevel<N> {
    /// A level with a route of its maze. The door opens when that route arrives.
    ///
    #[doc = example!(Maze, r#"assert_eq!(Level::solved("Daily", maze, maze.route(7)?).steps(), 7);"#)]
    pub const fn solved(name: N, maze: Maze, route: Route) -> Self {
        Self { name, maze, steps: route.steps(), route: Some(route) }
    }

    /// The route, if the level came with one.
    ///
    #[doc = example!(Maze, r#"assert_eq!(GameLevel::<&str>::from(Level::new("", maze, 7)).route(), None);"#)]
    pub const fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}

impl<M: Into<Maze>, Name: Into<N>, N> From<Level<M, (), Name>> for GameLevel<N> {
    fn from(Level { name, maze, steps, route: () }: Level<M, (), Name>) -> Self {
        Self { name: name.into(), maze: maze.into(), steps, route: None }
    }
}

macro_rules! from_stored {
    ($($Maze:ident),+) => {$(
        impl<Name: Into<N>, N> From<Level<$Maze, StoredRoute, Name>> for GameLevel<N> {
            fn from(level: Level<$Maze, StoredRoute, Name>) -> Self {
                let maze = Maze::from(level.maze);
                let route = Route::from_moves(&maze, level.route().moves()).ok();
                Self { name: level.name.into(), maze, steps: level.steps, route }
            }
        }
    )+};
}

from_stored!(Maze, MediumMaze, SmallMaze);
