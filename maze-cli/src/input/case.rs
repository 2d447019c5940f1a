//! A level of the input, and where it stands there.

use std::fmt;
use std::sync::Arc;

use const_maze_core::{Level, Maze};

use crate::output::report;

pub struct Case {
    /// Its number in its file, from 1.
    pub number: u64,
    pub level: Level<Maze, (), String>,
    /// Only a level with no header can lack its steps, and only for a command that needs none.
    pub has_steps: bool,
    /// Whether the walker is to cover all the floor.
    pub is_fill: bool,
    /// Its file, if there are several.
    pub file: Option<Arc<str>>,
}

/// What messages call it: `case 2 (The fork)`, after its file if there are several.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", report::escaped(file.chars()))?;
        }
        self.level.label(self.number).fmt(f)
    }
}
