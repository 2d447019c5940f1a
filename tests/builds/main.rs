//! The slow tests, which run Cargo on crates that use `maze!`.

#![cfg(feature = "macros")]

mod compile_errors;
mod consumers;
