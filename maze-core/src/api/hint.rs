//! Hints that a game works out between its frames.

use core::fmt;

use crate::engine::search::{Hint, lean_memo_words};
use crate::{MediumMaze, Move, Outlook, SmallMaze};

macro_rules! hint {
    ($Hint:ident, $Maze:ident, $words:literal) => {
        #[doc = concat!("Works out the [`outlook`](", stringify!($Maze), "::outlook) of a game on a")]
        #[doc = concat!("[`", stringify!($Maze), "`] a slice at a time, so that no frame is late.")]
        ///
        /// It holds the whole search and needs no heap. The answer is that of `outlook`, however
        /// the work is sliced.
        ///
        #[doc = hint!(@example $Hint, $Maze,
            "hint.start(&maze, &[Move::Right], 7);",
            "let outlook = loop {",
            "    if let Some(outlook) = hint.run(4) {",
            "        break outlook;",
            "    }",
            "    // Draw a frame.",
            "};",
            "assert_eq!(outlook, Outlook::Winnable(Move::Down));"
        )]
        pub struct $Hint(Hint<$words, { lean_memo_words($words) }>);

        // Inline, so that only a program with hints compiles them.
        impl $Hint {
            /// A hint with no question yet. As a `static` it takes RAM, but no flash.
            ///
            #[doc = hint!(@example $Hint, $Maze, "assert_eq!(hint.run(100), None);")]
            #[inline]
            pub const fn new() -> Self {
                Self(Hint::IDLE)
            }

            /// Asks whether a walker who has made `moves` can still reach the door in `steps` in
            /// all. Any earlier question is forgotten.
            ///
            #[doc = hint!(@example $Hint, $Maze,
                "hint.start(&maze, &[Move::Right], 7);",
                "hint.start(&maze, &[Move::Down], 7);",
                "assert_eq!(hint.run(100), Some(Outlook::Lost));"
            )]
            #[inline]
            pub const fn start(&mut self, maze: &$Maze, moves: &[Move], steps: u32) {
                self.0.start(&maze.0, moves, steps);
            }

            /// Works on the question for a [budget](crate::OutOfBudget), and returns the answer if
            /// it is known by then. Later calls return it again.
            ///
            /// Any budget from 1 makes progress. Unlike `outlook_within`, a slice also ends where
            /// its units take unusually long, so its budget bounds its time closely.
            ///
            #[doc = hint!(@example $Hint, $Maze,
                "hint.start(&maze, &[], 7);",
                "assert_eq!(hint.run(1), None);",
                "assert_eq!(hint.run(100), Some(Outlook::Winnable(Move::Right)));"
            )]
            #[inline]
            pub const fn run(&mut self, budget: u32) -> Option<Outlook> {
                self.0.run(budget)
            }
        }

        impl Default for $Hint {
            #[inline]
            fn default() -> Self {
                Self::new()
            }
        }

        impl fmt::Debug for $Hint {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($Hint)).field(&self.0.state).finish()
            }
        }
    };
    (@example $Hint:ident, $Maze:ident, $($line:literal),+) => {
        example!($Maze, concat!("let mut hint = ", stringify!($Hint), "::new();"), $($line),+)
    };
}

hint!(MediumHint, MediumMaze, 4);
hint!(SmallHint, SmallMaze, 1);
