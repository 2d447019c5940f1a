//! The numbers of steps for which a maze can be escaped.

use core::fmt;

use crate::base::set::{Lengths, resized};
use crate::base::text::Text;
use crate::model::grid::MAX_WORDS;

const W: usize = MAX_WORDS;

/// Every route has fewer steps than the largest board has cells.
const END: u32 = 64 * W as u32;

/// The set of every number of steps for which the walker escapes.
///
/// It can have gaps: routes of 2 and 6 steps do not imply one of 4.
///
/// ```
/// # use const_maze_core::*;
/// let times = Maze::parse("S.D\n.X.\n...")?.door_times();
/// assert_eq!(times.iter().collect::<Vec<_>>(), [2, 6]);
/// assert_eq!((times.shortest(), times.longest()), (Some(2), Some(6)));
/// assert!(!times.is_empty() && !times.contains(4));
/// assert_eq!(times.to_string(), "2 or 6");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DoorTimes(Lengths<W>);

impl DoorTimes {
    pub(crate) const fn from_set<const V: usize>(times: &Lengths<V>) -> Self {
        Self(resized(times))
    }

    /// Whether a route takes exactly `steps`.
    pub const fn contains(&self, steps: u32) -> bool {
        steps < END && has!(self.0, steps)
    }

    /// Whether there are none, so that the door is walled off.
    pub const fn is_empty(&self) -> bool {
        self.shortest().is_none()
    }

    /// The steps of the shortest route, or `None` if the door is walled off.
    pub const fn shortest(&self) -> Option<u32> {
        self.first_from(0)
    }

    /// The steps of the longest route, or `None` if the door is walled off.
    pub const fn longest(&self) -> Option<u32> {
        let mut word = W;
        while word > 0 {
            word -= 1;
            if let Some(bit) = self.0[word].checked_ilog2() {
                return Some(64 * word as u32 + bit);
            }
        }
        None
    }

    /// The door times in ascending order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u32> + Clone + use<> {
        let times = *self;
        (0..=times.longest().unwrap_or(0)).filter(move |&steps| times.contains(steps))
    }

    const fn first_from(&self, from: u32) -> Option<u32> {
        each!(from..END, |steps| if has!(self.0, steps) {
            return Some(steps);
        });
        None
    }

    /// The next item of the list, as a template, its numbers and where to go on from. A run of five
    /// or more times is one item.
    const fn item(&self, mut from: u32) -> Option<(&'static str, [u32; 3], u32)> {
        let Some(first) = self.first_from(from) else { return None };
        // Only with no door are there both odd and even times.
        let stride = if self.contains(first + 1) { 1 } else { 2 };
        from = first;
        while self.contains(from + stride) {
            from += stride;
        }
        Some(if from - first >= 4 * stride {
            ("{}, {}, ..., {}", [first, first + stride, from], from + 1)
        } else {
            ("{}", [first; 3], first + 1)
        })
    }

    pub(crate) const fn describe<const N: usize>(&self, text: &mut Text<N>) {
        let mut from = 0;
        while let Some((template, numbers, next)) = self.item(from) {
            if from > 0 {
                text.write(if self.first_from(next).is_some() { ", " } else { " or " }, &[]);
            }
            text.write(template, &numbers);
            from = next;
        }
        if from == 0 {
            text.write("none", &[]);
        }
    }
}

/// A list for people, such as `7 or 9`, `3, 5, ..., 21 or 25` or `none`.
impl fmt::Display for DoorTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // At worst four times in five are spelt out: 410 of them, at up to six bytes each.
        Text::<2560>::display(f, |text| self.describe(text))
    }
}

impl fmt::Debug for DoorTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
