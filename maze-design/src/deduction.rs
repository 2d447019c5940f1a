//! A quick proof that a walk is the only route, on a board whose floor is just the walk's cells.
//!
//! Any route of that length covers every cell. So another one must take a [`Shortcut`]. These
//! rules strike shortcuts out, as a player would with a pencil:
//!
//! 1. A cell with no shortcut left has no choice, so its steps on the walk are certain.
//! 2. A cell whose steps are all certain has no room for a shortcut.
//! 3. A shortcut may not close a loop of certain steps, nor join the start to the door by them.
//!
//! ```text
//! Sv    the cell right of the start has no shortcut, so the step into it is certain;
//! v<    that fills the start, and strikes out the shortcut below it
//! >D
//! ```
//!
//! If no shortcut is left, the walk is the only route. If some are, nothing is known.

use alloc::vec;
use alloc::vec::Vec;

/// A passage between two cells that touch, but do not follow each other on the walk. Each is given
/// by its place on the walk, where the start is 0.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub earlier: usize,
    pub later: usize,
}

/// Those of all the `shortcuts` of a walk over `cells` cells that the rules cannot strike out.
pub fn not_struck_out(mut shortcuts: Vec<Shortcut>, cells: usize) -> Vec<Shortcut> {
    // How many shortcuts are left at each place.
    let mut choices = vec![0u8; cells];
    for shortcut in &shortcuts {
        choices[shortcut.earlier] += 1;
        choices[shortcut.later] += 1;
    }
    // How many steps before each place are not yet certain.
    let mut doubts = vec![0u16; cells];
    let door = cells - 1;
    while !shortcuts.is_empty() {
        let mut in_all = 0;
        for (doubts, step) in doubts[1..].iter_mut().zip(choices.windows(2)) {
            in_all += u16::from(step[0] > 0 && step[1] > 0);
            *doubts = in_all;
        }
        let is_full = |place: usize| doubts[place.saturating_sub(1)] == doubts[door.min(place + 1)];
        let before = shortcuts.len();
        shortcuts.retain(|&Shortcut { earlier, later }| {
            let between = doubts[later] - doubts[earlier];
            let is_out = is_full(earlier) || is_full(later) || between == 0 || between == in_all;
            choices[earlier] -= u8::from(is_out);
            choices[later] -= u8::from(is_out);
            !is_out
        });
        if shortcuts.len() == before {
            break;
        }
    }
    shortcuts
}
