//! The `maze` command, end to end.

mod answers;
mod design;
mod explain;
mod files;
mod fix;
mod games;
mod generate;
#[cfg(unix)]
mod guide;
mod levels;
mod no_door;
mod reading;
mod support;
