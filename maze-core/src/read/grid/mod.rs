//! The one grid parser: text, lists of rows and packs all feed a [`Builder`].

mod builder;
mod error;
mod fields;
pub(crate) mod legend;
mod marks;
pub(crate) mod scan;
mod spacing;
mod text;

pub(crate) use builder::Builder;
pub(crate) use error::Wording;
pub use error::{ParseError, ParseErrorKind};
pub use legend::{Legend, Tiles};
pub(crate) use marks::Marks;
pub(crate) use text::{parse_file, parse_text};

use crate::model::grid::Grid;

pub(crate) const fn parse_rows<const W: usize>(
    mut rows: &[&str],
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(None, legend);
    while let [row, later @ ..] = rows {
        if let Err(error) = builder.push_row(row.as_bytes(), 0, row.len()) {
            return Err(error);
        }
        rows = later;
    }
    builder.finish()
}
