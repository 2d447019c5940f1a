//! Pausing in the middle of a fork, so that a hint fits between a game's frames.
//!
//! A budget counts forks, but on a board of several words one fork can outlast many frames of a
//! small chip. So every loop of the rules and of the search begins its turn with [`pace!`], and
//! keeps what it has done where the next call finds it. A pause changes no result.
//!
//! A fork on one word is short enough as it is. There, all of this compiles to nothing.

/// The effort that is left before a pause.
///
/// Effort is in instructions of a Cortex-M0 on a board of four words, roughly. `firmware/check`
/// holds a slice at the prices below to a frame.
pub(crate) struct Pace(pub i64);

/// The work stopped before its end, and the same call will take it up again.
#[derive(Debug, PartialEq)]
pub(crate) struct Paused;

/// The price of moving a whole set one step in every direction.
pub(super) const FLOOD_TURN: i64 = 1000;

/// The price of a step of the search, forwards or back.
pub(crate) const STEP: i64 = 750;

/// The price of some work on a single cell.
pub(crate) const CELL: i64 = 220;

/// The effort that a unit of a budget may take: more than all but a few do.
const UNIT: i64 = 25_000;

impl Pace {
    /// Lasts for centuries.
    pub const ENDLESS: Self = Self(i64::MAX);

    /// The effort for `units` of a budget.
    pub const fn of(units: u32) -> Self {
        Self(units as i64 * UNIT)
    }
}

/// Spends `$effort` where the work cannot pause. It may overdraw.
macro_rules! charge {
    ($pace:ident, $effort:expr) => {
        if W > 1 {
            $pace.0 -= $effort;
        }
    };
}

/// Spends `$effort` if any is left. Otherwise runs `$bookmark`, and returns [`Paused`].
macro_rules! pace {
    ($pace:ident, $effort:expr $(, $bookmark:expr)?) => {
        if W > 1 && $pace.0 <= 0 {
            $($bookmark;)?
            return Err($crate::rules::pace::Paused);
        }
        $crate::rules::pace::charge!($pace, $effort);
    };
}

/// The result of `$work`, which is given a `$pace` that never pauses it.
macro_rules! in_one_go {
    (|$pace:ident| $work:expr) => {
        loop {
            let $pace = &mut { $crate::rules::pace::Pace::ENDLESS };
            if let Ok(value) = $work {
                break value;
            }
        }
    };
}

pub(crate) use {charge, in_one_go, pace};
