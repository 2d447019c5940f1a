//! Levels one after another, with no repeats.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};

use crate::orientation::standard;
use crate::{Design, DesignError, Designer};

impl Designer {
    /// The levels from number 1 on, which differ even when turned or mirrored. A level that would
    /// repeat an earlier one is replaced. Its replacement keeps any steps and grade that were asked for.
    ///
    /// An error is the last item. It is [`DesignError::Exhausted`] if the board has no more to give.
    /// To reach a level, the series designs all those before it.
    ///
    /// ```
    /// # use const_maze_design::*;
    /// let week: Vec<Design> = Designer::new(5, 5).series().take(7).collect::<Result<_, _>>()?;
    /// assert_eq!(Designer::new(1, 2).series().nth(1), Some(Err(DesignError::Exhausted)));
    /// # Ok::<(), DesignError>(())
    /// ```
    pub fn series(self) -> impl Iterator<Item = Result<Design, DesignError>> {
        let (mut history, mut has_failed) = (History::default(), false);
        (1..).map_while(move |number| {
            if has_failed {
                return None;
            }
            let level = self.design(number).and_then(|design| history.add(&self, design));
            has_failed = level.is_err();
            Some(level)
        })
    }
}

/// The levels that a [series](Designer::series) has given. Use it to make a series of your own: one
/// that is designed on several threads, or a campaign from several designers.
///
/// ```
/// # use const_maze_design::*;
/// let (designer, mut history) = (Designer::new(5, 5), History::default());
/// let level = designer.design(1)?;
/// assert_eq!(history.add(&designer, level)?, level);
/// assert_ne!(history.add(&designer, level)?, level);
/// # Ok::<(), DesignError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The text of each board in its standard orientation.
    boards: BTreeSet<String>,
}

impl History {
    /// Adds `design` and gives it back. If it is a repeat, a new level of `designer` takes its place.
    pub fn add(&mut self, designer: &Designer, design: Design) -> Result<Design, DesignError> {
        let given = self.boards.len();
        // The more levels a board has given, the longer a new one takes to come up.
        let attempts = 200 + 10 * given.min(200);
        let mut levels = [design].into_iter().chain(designer.substitutes(given as u64, attempts));
        let is_new = |level: &Design| self.boards.insert(standard(level.maze()).to_string());
        levels.find(is_new).ok_or(DesignError::Exhausted)
    }
}
