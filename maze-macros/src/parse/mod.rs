//! From tokens to a [`Call`]. A new key goes into `entry`, and what it asks for into `call`.
//!
//! Imports run one way: `call`; the values in `legend`, `path` and `unmarked`; `value`; `entry`; and
//! at the bottom `tokens` and `words`.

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
