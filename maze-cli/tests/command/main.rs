//! The `maze` command, end to end.

mod answers;
mod design;
mod explain;
mod games;
mod generate;
#[cfg(unix)]
mod guide;
mod in_place;
mod levels;
mod no_door;
mod reading;
mod support;
