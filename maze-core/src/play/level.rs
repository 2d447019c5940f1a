//! A maze with its name and its number of steps.

use core::fmt::{self, Write};

use crate::{
    Advice, Game, Maze, MazeType, MediumMaze, MediumRoute, Move, Route, SmallMaze, SmallRoute,
};

/// A maze with its name and the number of steps that win it. It starts a [`game`](Self::game), and
/// gives a [`hint`](Self::hint) for one.
///
/// | From | Its type is |
/// | --- | --- |
/// | `maze! { route, levels: .. }` | `Level<Maze, StoredRoute>` |
/// | `maze! { levels: .. }` | `Level` |
/// | [`Pack`](crate::Pack) | `Level<Maze, (), &str>`, which borrows its name from the text |
/// | A save | `Level<Maze, (), String>`, whose name [`as_deref`](Self::as_deref) borrows |
///
/// It is displayed as a pack holds it, with no line end after the last row.
///
/// ```
/// # use const_maze_core::*;
/// let level: Level = Level::new("The fork", Maze::parse("S.\nXD")?, 2);
/// assert_eq!(level.name(), "The fork");
/// assert!(level.maze().solve(level.steps()).escapes());
/// assert_eq!(level.label(3).to_string(), "case 3 (The fork)");
/// assert_eq!(level.to_string(), "# The fork\n2 2 2\nS.\nXD");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level<M = Maze, R = (), N = &'static str> {
    pub(crate) name: N,
    pub(crate) maze: M,
    pub(crate) steps: u32,
    pub(crate) route: R,
}

/// Marks a [`Level`] that holds a route, at four moves a byte. Reading it takes no solver.
///
/// ```
/// # use const_maze_core::*;
/// fn first_move(level: &Level<MediumMaze, StoredRoute>) -> Move {
///     level.route().moves()[0]
/// }
/// # let level = Level::new("", MediumMaze::parse("SD")?, 1).__with_route(&[3]);
/// # assert_eq!(first_move(&level), Move::Right);
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StoredRoute {
    packed: &'static [u8],
    /// Whether the macro has proved that the level has no other route.
    is_unique: bool,
}

impl StoredRoute {
    /// The bytes for [`Level::__with_route`].
    #[doc(hidden)]
    pub fn __pack(moves: &[Move]) -> impl Iterator<Item = u8> {
        moves.chunks(4).map(|four| four.iter().rfold(0, |byte, &step| byte << 2 | step as u8))
    }

    /// The move with this index. The last byte may hold a few more moves than the route has.
    const fn get(self, index: usize) -> Option<Move> {
        if index / 4 >= self.packed.len() {
            return None;
        }
        Some(Move::ALL[(self.packed[index / 4] >> (index % 4 * 2) & 3) as usize])
    }
}

impl<M, N> Level<M, (), N> {
    /// A level. Its name may be empty.
    pub const fn new(name: N, maze: M, steps: u32) -> Self {
        Self { name, maze, steps, route: () }
    }
}

impl<M: Copy> Level<M> {
    #[doc(hidden)]
    pub const fn __with_route(self, packed: &'static [u8]) -> Level<M, StoredRoute> {
        let route = StoredRoute { packed, is_unique: false };
        Level { name: self.name, maze: self.maze, steps: self.steps, route }
    }
}

impl<M, R, N> Level<M, R, N> {
    /// The board.
    pub const fn maze(&self) -> &M {
        &self.maze
    }

    /// The number of moves that win.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// The same level with another name, of any type.
    ///
    #[doc = example!(Maze,
        r#"let level = Level::new("", maze, 7).with_name(format!("Day {}", 1));"#,
        r#"assert_eq!(level.as_deref().name(), "Day 1");"#
    )]
    pub fn with_name<Name>(self, name: Name) -> Level<M, R, Name> {
        Level { name, maze: self.maze, steps: self.steps, route: self.route }
    }

    /// What messages call the level if it has this number in its pack: `case 3 (The fork)`, or
    /// `case 3`. Whatever in the name could steer a terminal is escaped.
    pub fn label(&self, number: u64) -> impl fmt::Display
    where
        N: AsRef<str>,
    {
        Label { number, name: self.name.as_ref() }
    }
}

impl<'a, M, R> Level<M, R, &'a str> {
    /// The name, which is empty if the level has none.
    pub const fn name(&self) -> &'a str {
        self.name
    }
}

impl<M: Copy, R: Copy, N: AsRef<str>> Level<M, R, N> {
    /// The same level with its name borrowed, so that a level that owns its name can give it.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let level = Level::new(format!("Level {}", 1), Maze::parse("SD")?, 1);
    /// assert_eq!(level.as_deref().name(), "Level 1");
    /// # Ok::<(), ParseError>(())
    /// ```
    pub fn as_deref(&self) -> Level<M, R, &str> {
        Level { name: self.name.as_ref(), maze: self.maze, steps: self.steps, route: self.route }
    }
}

impl<M, N> Level<M, StoredRoute, N> {
    #[doc(hidden)]
    #[must_use]
    pub const fn __proved_unique(mut self) -> Self {
        self.route.is_unique = true;
        self
    }

    pub(crate) fn stored_moves(&self) -> impl Iterator<Item = Move> {
        (0..self.steps as usize).map_while(|index| self.route.get(index))
    }
}

impl<M: MazeType, R, N> Level<M, R, N> {
    /// A game of this level, at its start.
    ///
    #[doc = example!(Maze, r#"assert_eq!(Level::new("", maze, 7).game(), Game::new(&maze, 7));"#)]
    pub fn game(&self) -> Game<M> {
        Game::new(&self.maze, self.steps)
    }
}

impl<M: MazeType, N> Level<M, StoredRoute, N> {
    /// A hint, as [`Game::hint`] describes it. It searches only if the player has left the stored
    /// route, and the level was not proved with `assert unique`.
    ///
    /// A game of another level, such as a save from before this one was edited, is advised on its
    /// own maze. A program that calls this links the solver.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// # let level = Level::new("", Maze::parse("SD")?, 1).__with_route(&[3]);
    /// let mut game = level.game();
    /// while let Some(advice) = level.hint(&game) {
    ///     game.follow(advice)?;
    /// }
    /// assert!(game.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, game: &Game<M>) -> Option<Advice> {
        if *game.maze() != self.maze || game.steps() != self.steps {
            return game.hint();
        }
        match game.hint_along(self.stored_moves()) {
            // The player has left the stored route, but may be on another.
            Some(Advice::Undo(_)) if !self.route.is_unique => game.hint(),
            advice => advice,
        }
    }
}

impl<M: MazeType, N> Level<M, (), N> {
    /// A hint [from the solver](Game::hint), as this level stores no route.
    ///
    #[doc = example!(Maze,
        r#"let level = Level::new("The fork", maze, 7);"#,
        "assert_eq!(level.hint(&level.game()), Some(Advice::Step(Move::Right)));"
    )]
    pub fn hint(&self, game: &Game<M>) -> Option<Advice> {
        game.hint()
    }
}

macro_rules! stored_route {
    ($Maze:ident, $Route:ident) => {
        impl<N> Level<$Maze, StoredRoute, N> {
            /// The route that was found when the program was compiled.
            pub const fn route(&self) -> $Route {
                let mut route = $Route::blank(self.maze.start(), self.steps);
                each!(0..min!(self.steps as usize, route.moves.len()), |index| {
                    if let Some(step) = self.route.get(index) {
                        route.moves[index] = step;
                    }
                });
                route
            }
        }
    };
}

stored_route!(Maze, Route);
stored_route!(MediumMaze, MediumRoute);
stored_route!(SmallMaze, SmallRoute);

/// See [`Level::label`].
pub(crate) struct Label<'a> {
    pub number: u64,
    pub name: &'a str,
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "case {}", self.number)?;
        if self.name.is_empty() {
            return Ok(());
        }
        f.write_str(" (")?;
        self.name.chars().try_for_each(|character| write_escaped(f, character, false))?;
        f.write_char(')')
    }
}

/// Writes a character of a name, as `\u{..}` if it could steer a terminal or if `always` is set.
pub(crate) fn write_escaped(f: &mut fmt::Formatter, character: char, always: bool) -> fmt::Result {
    let reorders_text = matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if always || character.is_control() || reorders_text {
        write!(f, "{}", character.escape_unicode())
    } else {
        f.write_char(character)
    }
}
