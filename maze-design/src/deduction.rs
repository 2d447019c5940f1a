//! A quick proof that a walk is the only route, on a board whose floor is just the walk's cells.
//!
//! Any route of that length covers every cell. So another one must take a *shortcut*: a step
//! between two cells that touch, but do not follow each other on the walk. These rules strike
//! shortcuts out, as a player would with a pencil:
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
//!
//! Each rule is applied only where a step has just become certain, so the work is linear in the
//! length of the walk. The walk is closed into a ring by one more certain step, from the door to
//! the start. Then every cell has two steps, and the second half of rule 3 is a case of the first.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

/// The place of no cell. It is quicker than an `Option`, as four places then fit in one word.
pub const NOWHERE: u16 = u16::MAX;

/// Where the shortcuts of one cell lead. A cell is given by its place on the walk, from 0.
type Shortcuts = [u16; 4];

const NONE: Shortcuts = [NOWHERE; 4];

/// Of the `shortcuts` of each cell of a walk, those that the rules cannot strike out. Each is
/// given as its earlier place and its later one.
pub fn not_struck_out(shortcuts: Vec<Shortcuts>) -> impl Iterator<Item = (usize, usize)> {
    let cells = shortcuts.len();
    let mut ring = Ring {
        without_choice: (0..cells).filter(|&place| shortcuts[place] == NONE).collect(),
        shortcuts,
        is_certain: vec![false; cells],
        other_end: (0..cells).collect(),
    };
    ring.make_certain(cells - 1, 0);
    while let Some(place) = ring.without_choice.pop() {
        ring.make_certain(if place == 0 { cells - 1 } else { place - 1 }, place);
        ring.make_certain(place, if place == cells - 1 { 0 } else { place + 1 });
    }
    let left = ring.shortcuts.into_iter().enumerate().filter(|&(_, ends)| ends != NONE);
    let pairs = left.flat_map(|(here, ends)| ends.map(|there| (here, usize::from(there))));
    pairs.filter(move |&(here, there)| here < there && there < cells)
}

struct Ring {
    shortcuts: Vec<Shortcuts>,
    /// The places that have no shortcut left, and still wait for rule 1.
    without_choice: Vec<usize>,
    /// For each place, whether the step out of it is certain.
    is_certain: Vec<bool>,
    /// For each end of a run of certain steps, the other end. A lone place is its own.
    other_end: Vec<usize>,
}

impl Ring {
    /// Joins the run that ends at `from` to the run that begins at the next place, `to`.
    fn make_certain(&mut self, from: usize, to: usize) {
        if mem::replace(&mut self.is_certain[from], true) {
            return;
        }
        let (first, last) = (self.other_end[from], self.other_end[to]);
        self.other_end[first] = last;
        self.other_end[last] = first;
        // Rule 2, for a place that is now inside the run.
        for (place, end) in [(from, first), (to, last)] {
            while place != end && self.shortcuts[place] != NONE {
                let other = self.shortcuts[place].into_iter().fold(NOWHERE, u16::min);
                self.strike_out(place, other.into());
            }
        }
        // Rule 3. Only the ends of a run can still have shortcuts.
        if self.shortcuts[first].contains(&(last as u16)) {
            self.strike_out(first, last);
        }
    }

    fn strike_out(&mut self, one: usize, other: usize) {
        for (from, to) in [(one, other), (other, one)] {
            let shortcuts = &mut self.shortcuts[from];
            *shortcuts = shortcuts.map(|end| if usize::from(end) == to { NOWHERE } else { end });
            if *shortcuts == NONE {
                self.without_choice.push(from);
            }
        }
    }
}
