//! What the macro's output calls, and the wording that it shares with the macro.

mod claim;
mod deferred;
mod parts;

pub use claim::{Claim, out_of_budget};
pub use deferred::Deferred;
pub use parts::Parts;
