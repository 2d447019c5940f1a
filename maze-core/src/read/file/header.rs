//! The three numbers `N M T`.

use core::ops::Range;

use super::error::{Cause, Fault, Field};
use super::scanner::Scanner;
use super::source::Source;
use super::words::{is_cells, is_number};
use crate::Legend;
use crate::model::grid::MAX_SIDE;
use crate::read::grid::scan::Word;

pub(super) struct Header {
    pub rows: u8,
    pub columns: u8,
    pub steps: u32,
    /// Where T stands in the text.
    pub steps_at: Range<usize>,
}

impl Header {
    /// Reads and marks a header, whose sides may still be 0. A row in its place is `stray_row`.
    pub fn read(
        input: &mut Scanner<impl Source>,
        legend: &Legend,
        stray_row: Cause,
    ) -> Result<Self, Fault> {
        let mut last = 0..0;
        let mut read = |field, max: u32| {
            let Some(Word { bytes, .. }) = input.peek()? else {
                return Err(input.after_mark(Cause::Missing(field)));
            };
            if field == Field::Rows {
                input.set_mark(bytes.clone());
            }
            let word = &input.text()[bytes.clone()];
            if !is_number(word) {
                let stray = word.char_indices().find(|(_, found)| !found.is_ascii_digit());
                return Err(match stray.filter(|_| !is_cells(word, legend)) {
                    Some((at, found)) => {
                        input.fault(bytes.start + at, Cause::NotANumber(field, found))
                    }
                    None if field == Field::Rows => input.at_mark(stray_row),
                    None => input.after_mark(Cause::Missing(field)),
                });
            }
            let number = word.parse().ok().filter(|&number| number <= max);
            input.cursor = bytes.end;
            last = input.start.saturating_add(bytes.start)..input.start.saturating_add(bytes.end);
            if input.number == input.marked_line {
                input.mark.end = bytes.end;
            }
            number.ok_or_else(|| input.fault(bytes.start, Cause::OutOfRange(field)))
        };
        Ok(Self {
            rows: read(Field::Rows, MAX_SIDE.into())? as u8,
            columns: read(Field::Columns, MAX_SIDE.into())? as u8,
            steps: read(Field::Steps, u32::MAX)?,
            steps_at: last,
        })
    }
}
