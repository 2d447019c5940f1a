//! Which of the three maze types a call asks for.

use super::Message;
use crate::Maze;

/// `small`, `medium` or neither.
#[derive(Clone, Copy)]
pub enum Size {
    /// [`SmallMaze`](crate::SmallMaze).
    Small,
    /// [`MediumMaze`](crate::MediumMaze).
    Medium,
    /// [`Maze`].
    Full,
}

impl Size {
    /// What to say if `maze` does not fit.
    pub const fn objection(self, maze: &Maze) -> Option<Message> {
        let template = match (self, maze.to_small(), maze.to_medium()) {
            (Self::Small, None, Some(_)) => {
                "a `small` maze has at most 64 cells, but this one has {}\nhelp: use `medium`"
            }
            (Self::Small, None, None) => {
                "a `small` maze has at most 64 cells, but this one has {}\nhelp: remove `small`"
            }
            (Self::Medium, _, None) => {
                "a `medium` maze has at most 256 cells, but this one has {}\nhelp: remove `medium`"
            }
            _ => return None,
        };
        let mut text = Message::EMPTY;
        text.write(template, &[maze.0.cells() as u32]);
        Some(text)
    }
}
