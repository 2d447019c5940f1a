//! From tokens to a [`Call`]. A new key goes into `entry`, and what it asks for into `call`.

mod call;
mod entry;
mod legend;
mod path;
mod unmarked;
mod value;

use proc_macro2::TokenTree;

pub use call::{Call, Question, Source, Steps};
pub use legend::{KINDS, Spelling};
pub use path::FilePath;
pub use unmarked::Unmarked;
pub use value::{Placed, Text, Value};

use crate::error::Result;

pub fn call(tokens: impl Iterator<Item = TokenTree>) -> Result<Call> {
    Call::new(&entry::split(tokens)?)
}
