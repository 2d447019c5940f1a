//! A walker starts at `S`, takes one step a second and never enters a cell twice. Can it reach the
//! door `D` at exactly second T? This crate answers that puzzle while your program compiles, in a
//! `const`, or at run time. It needs neither `std` nor a heap.
//!
//! ```
//! use const_maze::{Maze, Move, Outlook};
//!
//! // An unwinnable level fails the build, with the reason and a fix.
//! # #[cfg(feature = "macros")]
//! const_maze::maze! { assert unique, rows: ["S.X.", "..X.", "...D"], steps: 7 }
//!
//! let maze = Maze::parse("S.X.\n..X.\n...D")?;
//! assert_eq!(maze.route(7)?.to_string(), "RDLDRRR");
//! assert_eq!(maze.route(3).unwrap_err().to_string(), "the shortest walk takes 5 steps");
//! assert_eq!(maze.door_times().to_string(), "5 or 7");
//! assert_eq!(maze.outlook(&[Move::Right], 7), Outlook::Winnable(Move::Down));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at | Feature |
//! | --- | --- | --- |
//! | Ask anything of a board of up to 32×32, in a `const fn` | [`Maze`] | |
//! | Do so in little flash and stack | [`SmallMaze`], [`MediumMaze`] | |
//! | Load a game's levels at run time | [`Pack`], and [the format](level_files) | |
#![cfg_attr(
    feature = "macros",
    doc = "| Prove levels and load their files at compile time | [`maze!`] | `macros` (default) |"
)]
#![cfg_attr(
    feature = "alloc",
    doc = "| Answer the hardest boards, and count routes exactly | [`Solver`] | `alloc` |"
)]
#![cfg_attr(feature = "design", doc = "| Design, mend and draw levels | [`design`] | `design` |")]
//!
//! The puzzle is NP-complete, so every search can take a [budget](OutOfBudget). Running out is its
//! own result, never a verdict.

#![no_std]

pub use const_maze_core::{
    Cell, DoorTimes, DoorTimesIter, Legend, Level, Maze, MediumHint, MediumMaze, MediumRoute, Move,
    OutOfBudget, Outlook, Pack, ParseError, ParseErrorKind, ReadError, Reason, Route, RouteError,
    RouteErrorKind, SmallHint, SmallMaze, SmallRoute, StoredRoute, Verdict, decode, read_grid,
};
#[cfg(feature = "alloc")]
pub use const_maze_core::{CountError, Meter, PackReader, Solver};
#[cfg(feature = "design")]
#[doc(inline)]
pub use const_maze_design as design;

#[cfg(feature = "macros")]
// The first definition of a link wins, so this one replaces the page's relative path.
/// [format]: level_files
///
#[doc = include_str!("../docs/macro.md")]
#[macro_export]
macro_rules! maze {
    ($($call:tt)*) => {
        $crate::__private::maze! { $crate $($call)* }
    };
}

#[cfg(doc)]
#[doc = include_str!("../docs/format.md")]
pub mod level_files {}

/// What `maze!` expands to. Not public API.
#[cfg(feature = "macros")]
#[doc(hidden)]
pub mod __private {
    pub use const_maze_core::__private::{Claim, Deferred, Known, Lookup, Parts};
    pub use const_maze_macros::maze;
    pub use core::option::Option::{None, Some};
    pub use core::primitive::u32;
    pub use core::{include_bytes, include_str};

    /// Takes `async`, then a path into `::core`. Only in edition 2015 can `async` name a type, and
    /// there the path must lose its `::`.
    #[doc(hidden)]
    #[macro_export]
    macro_rules! __in_any_edition {
        ($name:ty, :: $($path:tt)+) => { $($path)+ };
        ($keyword:tt, $($path:tt)+) => { $($path)+ };
    }
    pub use __in_any_edition as in_any_edition;
}

/// The pages whose examples run as tests.
#[cfg(all(doctest, feature = "macros"))]
mod pages {
    #[doc = include_str!("../README.md")]
    struct Readme;

    #[doc = include_str!("../docs/embedded.md")]
    struct Embedded;
}
