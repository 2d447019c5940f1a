//! What the macro's output calls, and the wording and the help that it shares with the macro.

mod claim;
mod deferred;
mod evidence;
mod help;
mod lookup;
mod parts;
mod refutation;
mod size;
mod suspects;
mod times;

pub use claim::Claim;
pub use deferred::{Deferred, LEGEND_HELP};
pub use evidence::{Evidence, Routes, why_no_fill, why_no_route};
pub use help::Helper;
pub use lookup::{Known, Lookup};
pub use parts::Parts;
pub use refutation::Refutation;
pub use size::Size;

/// Room for two drawings of the largest board, and for its door times.
type Message = crate::base::text::Text<8192>;
