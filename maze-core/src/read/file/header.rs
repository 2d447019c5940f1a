//! The three numbers `N M T`, which may stand on several lines.

use core::ops::Range;

use super::error::{Cause, Fault, Field};
use super::input::{Input, Line};
use super::source::Source;
use crate::model::grid::MAX_SIDE;
use crate::read::words::{is_cells, is_number};

pub(super) struct Header {
    pub rows: u8,
    pub columns: u8,
    pub steps: u32,
    /// Where N stands in the text.
    pub start: usize,
    /// Where T does.
    pub steps_at: Range<usize>,
}

impl Header {
    /// Reads a header, and moves `line` past it. `None` is `0 0 0`.
    pub fn read(input: &mut Input<impl Source>, line: &mut Line) -> Result<Option<Self>, Fault> {
        let mut last = line.from..line.from;
        let mut read = |field, max: u32| {
            let missing = Cause::Missing(field).at(last.end);
            last = input.take_word(line)?.ok_or(missing)?;
            let word = &input.source.text()[last.clone()];
            match word.parse() {
                Ok(number) if number <= max => Ok((number, last.clone())),
                _ if is_number(word) => Err(Cause::OutOfRange(field).at(last.start)),
                _ if is_cells(word, &input.legend) => Err(missing),
                _ => {
                    let stray = word.char_indices().find(|(_, found)| !found.is_ascii_digit());
                    let (at, found) = stray.unwrap_or_default();
                    Err(Cause::NotANumber(field, found).at(last.start + at))
                }
            }
        };
        let (rows, Range { start, .. }) = read(Field::Rows, MAX_SIDE.into())?;
        let (columns, _) = read(Field::Columns, MAX_SIDE.into())?;
        let (steps, steps_at) = read(Field::Steps, u32::MAX)?;
        match (rows as u8, columns as u8) {
            (0, 0) if steps == 0 => Ok(None),
            (0, _) => Err(Cause::OutOfRange(Field::Rows).at(start)),
            (_, 0) => Err(Cause::OutOfRange(Field::Columns).at(start)),
            (rows, columns) => Ok(Some(Self { rows, columns, steps, start, steps_at })),
        }
    }
}
