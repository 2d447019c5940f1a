//! How text becomes a maze of each type.

use crate::read::grid::{parse_rows, parse_text};
use crate::{Maze, MediumMaze, ParseError, SmallMaze};

macro_rules! parsing {
    ($Maze:ident) => {
        impl $Maze {
            /// Reads a grid with one row a line: `S` start, `D` door, `.` floor, `X` or `#` wall.
            ///
            /// Letters may be in either case. Blank lines, any kind of line end, a byte-order mark,
            /// and spaces, tabs, commas or semicolons around cells are all ignored, so a space is
            /// never floor. A grid on a single line may part its rows with spaces.
            ///
            #[doc = example!($Maze, r#"assert_eq!(maze, "s.#. ..#. ...d".parse()?);"#)]
            pub const fn parse(text: &str) -> Result<Self, ParseError> {
                match parse_text(text.as_bytes()) {
                    Ok(grid) => Ok(Self(grid)),
                    Err(error) => Err(error),
                }
            }

            /// Reads a grid with one row a string, spelt as for [`parse`](Self::parse).
            ///
            /// ```
            /// # use const_maze_core::*;
            #[doc = concat!("let maze = ", stringify!($Maze), r#"::from_rows(&["S.", "XD"])?;"#)]
            /// assert_eq!(maze.to_string(), "S.\nXD");
            /// # Ok::<(), ParseError>(())
            /// ```
            pub const fn from_rows(rows: &[&str]) -> Result<Self, ParseError> {
                match parse_rows(rows) {
                    Ok(grid) => Ok(Self(grid)),
                    Err(error) => Err(error),
                }
            }
        }

        impl core::str::FromStr for $Maze {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Self::parse(text)
            }
        }
    };
}

parsing!(Maze);
parsing!(MediumMaze);
parsing!(SmallMaze);
