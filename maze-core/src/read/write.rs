//! Writing a level as a pack holds it, so that it reads back as the same level.

use core::fmt::{self, Write};

use super::file::{header_in, is_drawn};
use crate::play::write_escaped;
use crate::{Legend, Level, MazeType};

/// What would end the name's line, start a comment in it, make it a row or a level, or steer a terminal
/// is escaped.
impl<M: MazeType, R, N: AsRef<str>> fmt::Display for Level<M, R, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, maze) = (self.name.as_ref(), self.maze.to_maze());
        if !name.is_empty() {
            f.write_str("# ")?;
            let mut before = [' '; 2];
            let is_like_a_row = is_drawn(name, Legend::USUAL);
            let is_like_a_level = header_in(name, "", Legend::USUAL).is_some();
            for character in name.chars() {
                let opens_comment = character == '/' && before[1] == '/' && before[0] != ':';
                let is_cell = is_like_a_row && matches!(character, '.' | '#');
                let is_header = is_like_a_level && character.is_ascii_digit();
                let misleads = opens_comment || is_cell || is_header || character == '\u{FFFD}';
                write_escaped(f, character, misleads)?;
                before = [before[1], character];
            }
            f.write_char('\n')?;
        }
        write!(f, "{} {} {}\n{maze}", maze.rows(), maze.columns(), self.steps)
    }
}
