//! The one grid parser: text, lists of rows and packs all feed a [`Builder`].

mod builder;
mod error;
mod fields;
pub(crate) mod legend;
mod marks;
pub(crate) mod scan;
mod spacing;
mod text;

pub(crate) use builder::{Builder, parse_rows};
pub(crate) use error::Wording;
pub use error::{ParseError, ParseErrorKind};
pub use legend::{Legend, Tiles};
pub(crate) use marks::{Mark, Marks, Word, next_word};
pub(crate) use text::{parse_file, parse_text};
