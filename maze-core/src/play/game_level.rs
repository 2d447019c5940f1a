//! One type for levels with and without a route.

use core::fmt;

use crate::{Advice, Game, Level, Maze, Move, Route, RouteError, StoredRoute};

/// A [`Level`] that may or may not have its route. Use `Level` itself, unless one list must hold
/// levels of both sorts.
///
/// A `Level` from `maze!`, one read at run time and a `Design` all convert to it with `into`. So
/// does a reference to a `Level`. It is displayed as a `Level` is.
///
/// `N` is the type of the name. The default suits names that are compiled in. Choose `String` if
/// some are read or made at run time: the conversion then copies each name into one.
///
/// ```
/// # use const_maze_core::*;
/// let text = String::from("# The corner\n2 2 2\nS.\nXD");
/// let level: GameLevel<String> = Pack::new(&text).next().unwrap()?.into();
/// drop(text);
/// assert_eq!(level.name(), "The corner");
/// # Ok::<(), ReadError>(())
/// ```
// Not an alias of `Level`: a second `name` there, for `String`, would make `Level::name` ambiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameLevel<N = &'static str> {
    pub(crate) level: Level<Maze, (), N>,
    pub(crate) route: Option<Route>,
}

/// A doc example about a level on the problem's sample maze.
macro_rules! level_example {
    ($($line:literal),+) => {
        example!(Maze, r#"let level: GameLevel = Level::new("The fork", maze, 7).into();"#, $($line),+)
    };
}

impl<N> GameLevel<N> {
    /// The name, which is empty if the level has none.
    ///
    #[doc = level_example!(r#"assert_eq!(level.name(), "The fork");"#)]
    pub fn name(&self) -> &str
    where
        N: AsRef<str>,
    {
        self.level.name.as_ref()
    }

    /// The same level with another name.
    ///
    #[doc = level_example!(r#"assert_eq!(level.with_name("Daily").name(), "Daily");"#)]
    #[must_use]
    pub fn with_name(mut self, name: N) -> Self {
        self.level.name = name;
        self
    }

    /// The board.
    ///
    #[doc = level_example!("assert_eq!(level.maze(), &maze);")]
    pub const fn maze(&self) -> &Maze {
        self.level.maze()
    }

    /// The number of moves that win.
    ///
    #[doc = level_example!("assert_eq!(level.steps(), 7);")]
    pub const fn steps(&self) -> u32 {
        self.level.steps()
    }

    /// The route, if the level came with one.
    ///
    #[doc = level_example!("assert_eq!(level.route(), None);")]
    pub const fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// Stores `moves` as the route, if they are a route of this level.
    ///
    #[doc = level_example!(
        "let mut level = level;",
        "assert!(level.set_route(maze.route(5)?.moves()).is_err());",
        "level.set_route(maze.route(7)?.moves())?;",
        "assert_eq!(level.route(), Some(&maze.route(7)?));"
    )]
    pub fn set_route(&mut self, moves: &[Move]) -> Result<(), RouteError> {
        self.maze().check_route(moves, self.steps())?;
        self.route = Some(Route::from_moves(self.maze(), moves)?);
        Ok(())
    }

    /// See [`Level::game`].
    ///
    #[doc = level_example!("assert_eq!(level.game(), Game::new(&maze, 7));")]
    pub fn game(&self) -> Game {
        self.level.game()
    }

    /// See [`Level::hint`].
    ///
    #[doc = level_example!("assert_eq!(level.hint(&level.game()), Some(Advice::Step(Move::Right)));")]
    pub fn hint(&self, game: &Game) -> Option<Advice> {
        self.level.hint(game)
    }
}

impl<N: AsRef<str>> fmt::Display for GameLevel<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level.fmt(f)
    }
}

impl<M: Into<Maze>, Name: Into<N>, N> From<Level<M, (), Name>> for GameLevel<N> {
    fn from(Level { name, maze, steps, route: () }: Level<M, (), Name>) -> Self {
        Self { level: Level::new(name.into(), maze.into(), steps), route: None }
    }
}

impl<M: Into<Maze>, Name: Into<N>, N> From<Level<M, StoredRoute, Name>> for GameLevel<N> {
    fn from(Level { name, maze, steps, route }: Level<M, StoredRoute, Name>) -> Self {
        // A route is packed the same way for every maze type.
        let maze: Maze = maze.into();
        let route = Level { name: (), maze, steps, route }.route();
        Self { level: Level::new(name.into(), maze, steps), route: Some(route) }
    }
}

impl<M, R, Name, N> From<&Level<M, R, Name>> for GameLevel<N>
where
    Level<M, R, Name>: Clone + Into<Self>,
{
    fn from(level: &Level<M, R, Name>) -> Self {
        level.clone().into()
    }
}
