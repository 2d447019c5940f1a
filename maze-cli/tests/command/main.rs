//! The `maze` command, end to end.

mod answers;
mod design;
mod games;
mod generate;
mod levels;
mod support;
