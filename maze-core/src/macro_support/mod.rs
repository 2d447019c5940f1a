//! What `maze!` needs of this crate.
//!
//! Its output calls `parts` to rebuild what the macro found, and `deferred` for what the macro could
//! not see. The macro and `deferred` share the rest, so that a false claim gets the same error.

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
