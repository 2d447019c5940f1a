//! A walker starts at `S`, takes one step a second and never enters a cell twice. Can it reach the
//! door `D` at exactly second T? This crate answers that puzzle while your program compiles, in a
//! `const`, or at run time. It also has the rules and the hints for a game. It needs neither `std`
//! nor a heap.
//!
//! A campaign is a text file. Each level has a name and a board, with `X` for a wall. With `fill`,
//! the walker must cover all the floor. With `door: anywhere`, a level may have no `D`, and its
//! route then ends on any cell.
//!
//! ```text
//! # First steps
//! S..XX
//! .....
//! ...X.
//! ...XD
//! ```
//!
//! ```
//! # #[cfg(feature = "macros")] {
//! use const_maze::{Advice, Move, maze};
//!
//! // A level with no route, or with two, fails the build with the reason and a fix.
//! let levels = maze! { assert unique, route, fill, levels: "../examples/game/campaign.txt" };
//!
//! let mut game = levels[0].game();
//! game.step(Move::Right)?;
//!
//! // The only route starts downward, so that move lost the game. The hint is to undo one move.
//! assert_eq!(levels[0].hint(&game), Some(Advice::Undo(1)));
//! while let Some(advice) = levels[0].hint(&game) {
//!     game.follow(advice)?;
//! }
//! assert!(game.is_won());
//! # }
//! # Ok::<(), const_maze::RouteError>(())
//! ```
//!
//! # What a game needs
//!
//! | Item | Is |
//! | --- | --- |
#![cfg_attr(
    feature = "macros",
    doc = "| [`maze!`] | The call that proves [level files](level_files) and compiles them in |"
)]
//! | [`Level`] | A [`Maze`] with its name and its number of steps. [`Pack`] reads more at run time |
//! | [`Game`] | A level being played: each [`Move`] or touch, undo, and the [`CellState`]s to draw |
//! | [`Advice`] | A hint: the next move, or how many to undo |
//!
//! [The guide](writing_a_game) leads from a file of levels to a saved game.
//!
//! # Asking about a maze
//!
//! ```
//! let maze = const_maze::Maze::parse("S.X.\n..X.\n...D")?;
//! assert_eq!(maze.route(7)?.to_string(), "RDLDRRR");
//! assert_eq!(maze.route(3).unwrap_err().to_string(), "the shortest walk takes 5 steps");
//! assert_eq!(maze.door_times().to_string(), "5 or 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The puzzle is NP-complete, so every search can take a [budget](OutOfBudget). Running out is its
//! own result, never a verdict.
//!
//! | To | Start at | Feature |
//! | --- | --- | --- |
//! | Ask anything of a board of up to 32×32, in a `const fn` | [`Maze`] | |
//! | Do so in little flash and stack | [`embedded`] | |
//! | Save games and levels | [The stored forms](writing_a_game#saving) | `serde` |
#![cfg_attr(
    feature = "alloc",
    doc = "| Answer the hardest boards, and count routes exactly | [`Solver`] | `alloc` |"
)]
#![cfg_attr(feature = "design", doc = "| Design, fix and draw levels | [`design`] | `design` |")]
#![no_std]

pub use const_maze_core::{
    Advice, Cell, CellState, DoorTimes, Game, Legend, Level, Maze, Move, OutOfBudget, Pack,
    ParseError, ParseErrorKind, ParseMoveError, ReadError, Reason, Route, RouteError,
    RouteErrorKind, StoredRoute, Tiles, Verdict, read_grid,
};
#[cfg(feature = "alloc")]
pub use const_maze_core::{CountError, Meter, PackReader, Solver};
#[cfg(feature = "design")]
#[doc(inline)]
pub use const_maze_design as design;
#[doc(no_inline)]
pub use embedded::*;

/// Types for firmware and for `const`. All of them can be named from the crate's root too.
///
/// | Cells | Key in `maze!` | Maze | Route | A hint that can be paused |
/// | --- | --- | --- | --- | --- |
/// | Up to 64 | `small` | [`SmallMaze`] | [`SmallRoute`] | [`SmallHint`] |
/// | Up to 256 | `medium` | [`MediumMaze`] | [`MediumRoute`] | [`MediumHint`] |
///
/// [`Level`] and [`Game`] take any [`MazeType`]. A `const fn` cannot use a `Game`, so it asks a maze
/// for the [`Outlook`] after some moves. A paused hint answers with one too.
///
/// The package's `docs/embedded.md` has the figures for flash and stack, and the features that
/// choose how [`Maze`] solves.
pub mod embedded {
    pub use const_maze_core::{
        MazeType, MediumHint, MediumMaze, MediumRoute, Outlook, SmallHint, SmallMaze, SmallRoute,
    };
}

#[cfg(feature = "macros")]
// The first definition of a link wins, so this one replaces the page's relative path.
/// [format]: level_files
///
#[doc = include_str!("../docs/macro.md")]
#[macro_export]
macro_rules! maze {
    // rustc quotes the line in the body, with its comment, if an assertion is used as a value.
    ($($call:tt)*) => {
        $crate::__private::maze! { $crate $($call)* } // A value, unless the call only asserts.
    };
}

#[cfg(doc)]
#[doc = include_str!("../docs/format.md")]
pub mod level_files {}

#[cfg(all(doc, not(doctest)))]
#[doc = include_str!("../docs/game.md")]
pub mod writing_a_game {}

/// What `maze!` expands to. Not public API.
#[cfg(feature = "macros")]
#[doc(hidden)]
pub mod __private {
    pub use const_maze_core::__private::{Claim, Deferred, Known, Parts, Question};
    pub use const_maze_macros::maze;
    pub use core::option::Option;
    pub use core::primitive::u32;
    pub use core::{include_bytes, include_str};

    /// Writes a path into `::core` for the caller's edition, as 2015 must leave off the `::`. The
    /// first argument is the word `async`, which parses as a type only in that edition.
    #[doc(hidden)]
    #[macro_export]
    macro_rules! __in_any_edition {
        ($name:ty, :: $($path:tt)+) => { $($path)+ };
        ($keyword:tt, $($path:tt)+) => { $($path)+ };
    }

    /// Expands to nothing. An assertion starts with it, for the error if it is used as a value.
    #[doc(hidden)]
    #[macro_export]
    macro_rules! __no_value {
        () => {};
    }
    pub use {__in_any_edition as in_any_edition, __no_value as no_value};
}

/// The pages whose examples run as tests.
#[cfg(all(doctest, feature = "macros"))]
mod pages {
    #[doc = include_str!("../README.md")]
    struct Readme;

    #[doc = include_str!("../docs/embedded.md")]
    struct Embedded;

    #[doc = include_str!("../docs/game.md")]
    struct Game;
}
