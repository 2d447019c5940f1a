//! How text becomes a maze of each type.

use crate::read::grid::{Origin, parse_rows, parse_text};
use crate::{Legend, Maze, MediumMaze, ParseError, SmallMaze};

macro_rules! parsing {
    ($Maze:ident) => {
        impl $Maze {
            /// Reads a grid with one row a line: `S` start, `D` door, `.` floor, `X` or `#` wall.
            ///
            /// Letters may be in either case. Blank lines are ignored, and so is a comment from `//` on.
            /// Spaces, tabs, commas or semicolons may indent the rows and set the cells apart, in the
            /// same way throughout. Spaces that are floor need a [`Legend`]. A grid on a single line
            /// may part its rows with spaces.
            ///
            #[doc = example!($Maze, r#"assert_eq!(maze, "s.#. ..#. ...d".parse()?);"#)]
            pub const fn parse(text: &str) -> Result<Self, ParseError> {
                Self::parse_with(text, &Legend::new())
            }

            /// Reads a grid as [`parse`](Self::parse) does, in the characters of a legend.
            ///
            /// If spaces are cells and the text starts with a line end, as an indented string literal
            /// does, the indentation that all rows share is dropped.
            ///
            /// ```
            /// # use const_maze_core::*;
            /// let legend = Legend::new().wall("1").floor("0").start("2").door("3");
            #[doc = concat!("let maze = ", stringify!($Maze), r#"::parse_with("2,0\n1,3", &legend)?;"#)]
            /// assert_eq!(maze.to_string(), "S.\nXD");
            /// # Ok::<(), ParseError>(())
            /// ```
            pub const fn parse_with(text: &str, legend: &Legend) -> Result<Self, ParseError> {
                match parse_text(text, Origin::Literal, legend) {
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
                Self::from_rows_with(rows, &Legend::new())
            }

            /// Reads a grid with one row a string, in the characters of a legend.
            ///
            /// ```
            /// # use const_maze_core::*;
            /// let (rows, legend) = (["S ", "#D"], Legend::new().floor(" "));
            #[doc = concat!("let maze = ", stringify!($Maze), "::from_rows_with(&rows, &legend)?;")]
            /// assert_eq!(maze.to_string(), "S.\nXD");
            /// # Ok::<(), ParseError>(())
            /// ```
            pub const fn from_rows_with(rows: &[&str], legend: &Legend) -> Result<Self, ParseError> {
                match parse_rows(rows, legend) {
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
