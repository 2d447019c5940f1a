//! What the macro's output calls, and the wording and the help that it shares with the macro.

mod claim;
mod deferred;
mod help;
mod parts;
mod refutation;
mod size;
mod suspects;
mod times;

pub use claim::{Claim, Routes};
pub use deferred::{Deferred, Question, legend_help};
pub use help::Helper;
pub use parts::Parts;
pub use size::Size;
pub use times::{Known, Lookup};

/// Room for two drawings of the largest board, and for its door times.
type Message = crate::base::text::Text<8192>;
