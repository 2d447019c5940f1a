//! The one grid parser: text, lists of rows and packs all feed a [`Builder`].

mod builder;
mod error;
mod layout;
mod legend;
mod line;
mod marks;
mod scan;
mod text;

pub(super) use builder::{Builder, parse_rows};
pub use error::{ParseError, ParseErrorKind};
pub(super) use layout::Layout;
pub use legend::{Legend, Tiles};
pub(super) use line::Line;
pub(super) use marks::{Marks, next_word};
pub(super) use scan::is_separator;
pub(crate) use text::{Origin, parse_text};
