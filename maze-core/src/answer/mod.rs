//! The types of the answers. Nothing here solves.

mod count_error;
mod door_times;
mod outlook;
mod reason;
mod verdict;

pub use count_error::CountError;
pub use door_times::DoorTimes;
pub use outlook::Outlook;
pub use reason::Reason;
pub use verdict::Verdict;
