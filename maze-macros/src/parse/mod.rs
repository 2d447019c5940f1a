//! From tokens to a [`Call`]. A new key goes into `entry`, and what it asks for into `call`.
//!
//! `entry` splits a call into keys and their tokens. `value`, `legend`, `path` and `unmarked` decode
//! those tokens, and `call` checks that the entries fit together. All use `tokens` and `words`.

mod call;
mod entry;
mod legend;
mod path;
mod tokens;
mod unmarked;
mod value;
mod words;

pub use call::{Call, Question, Source, Steps};
pub use legend::{KINDS, Spelling};
pub use path::FilePath;
pub use unmarked::Unmarked;
pub use value::{Text, Value};
