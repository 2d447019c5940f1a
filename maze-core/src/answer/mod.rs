//! The types of the answers. Nothing here solves.

mod count_error;
mod door_times;
mod outlook;
mod reason;
mod stored_route;
mod verdict;

pub use count_error::CountError;
pub use door_times::{DoorTimes, DoorTimesIter};
pub use outlook::Outlook;
pub use reason::Reason;
pub use verdict::Verdict;
