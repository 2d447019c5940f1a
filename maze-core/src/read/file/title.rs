//! Telling a title above the first case from a first case that is broken.
//!
//! To skip a broken case would shift every later verdict. So a line is a title only if it looks
//! like neither a header nor a row with the start or the door, and every case has such a row. Rows
//! in unknown letters look like words, and give themselves away by standing in a [`Block`].

use core::ops::Range;

use super::error::{Cause, Fault};
use super::header::Header;
use super::lines::Source;
use super::name::{RowSize, name_in};
use super::scanner::Scanner;
use super::words::{is_cells, is_number, marks, spans, words};
use crate::Legend;
use crate::read::grid::legend::Tile;
use crate::read::grid::scan::is_separator;

pub(super) enum Title {
    /// The input ends with neither a title nor a case.
    Nothing,
    /// The input ends after the title.
    Alone,
    /// The title, if there is one, ends where a case begins.
    BeforeCase,
    /// The title's last line ends in this header, and the rows come next.
    WithHeader(Header),
}

/// Keeps the name, if the title ends in one. The mark is left on its first line, or on a later one
/// that could be a header.
pub(super) fn skip_title(
    input: &mut Scanner<impl Source>,
    legend: &Legend,
) -> Result<Title, Fault> {
    let (mut title, mut block) = (Title::Nothing, Block::default());
    while let Some(word) = input.peek()? {
        let line = input.rest();
        if let Title::WithHeader(Header { columns, .. }) = title
            && is_first_row(line, columns, legend)
        {
            return Ok(title);
        }
        // A line that starts with `#` is a name, unless a whole case follows on it.
        let has_hash = line.trim_start_matches(is_separator).starts_with('#');
        let start = has_hash.then(|| case_after_title(line, legend, 3)).flatten();
        let name = name_in(&line[..start.unwrap_or(line.len())], legend, RowSize::default());
        if let Some(start) = if name.is_some() { start } else { first_case(line, legend) } {
            input.cursor += start;
            return Ok(Title::BeforeCase);
        }
        if name.is_none() && block.is_case_with(line, legend) {
            return Err(input.at_mark(Cause::BrokenCase { has_header: block.announced.is_some() }));
        }
        let numbers = numbers_after_title(line).filter(|_| name.is_none());
        if matches!(title, Title::Nothing) || (block.announced.is_some() && block.rows == 0) {
            input.set_mark(word.bytes);
        }
        if !name.as_ref().is_some_and(Range::is_empty) {
            input.set_name(name.unwrap_or_default());
        }
        title = Title::Alone;
        if let Some(start) = numbers {
            input.cursor += start;
            if let Ok(header @ Header { rows: 1.., .. }) =
                Header::read(input, legend, Cause::NoCase)
            {
                title = Title::WithHeader(header);
            }
        }
        input.skip_rest();
    }
    Ok(if matches!(title, Title::Nothing) { title } else { Title::Alone })
}

/// A line of walls or dots may just underline the title, unless it has the header's width.
#[inline]
fn is_first_row(line: &str, columns: u8, legend: &Legend) -> bool {
    let is_as_wide = is_cells(line, legend) && marks(line, legend).count() == columns.into();
    is_as_wide || (is_row_with_an_end(line, legend) && !words(line).take(1).all(is_number))
}

/// Where on a line the first case begins, well formed or not. It looks no further than that, since
/// one long line may hold many packs.
#[inline]
fn first_case(line: &str, legend: &Legend) -> Option<usize> {
    if words(line).take(2).all(is_number) {
        return Some(0);
    }
    let start = case_after_title(line, legend, 2);
    if is_row_with_an_end(&line[..start.unwrap_or(line.len())], legend) { Some(0) } else { start }
}

#[inline]
fn is_row_with_an_end(line: &str, legend: &Legend) -> bool {
    let is_end = |mark| matches!(legend.tile(mark), Some(Tile::Start | Tile::Door));
    // Prose has more letters that are no cells than a typing mistake would leave.
    let is_prose = |word: &str| {
        word.chars().filter(|&mark| mark.is_alphabetic() && legend.tile(mark).is_none()).count() > 1
    };
    line.chars().any(is_end) && !words(line).any(is_prose)
}

/// Where a case begins that shares its line with a title: numbers, and then cells.
#[inline]
fn case_after_title(line: &str, legend: &Legend, least_numbers: u32) -> Option<usize> {
    let (mut start, mut numbers) = (0, 0);
    for span in spans(line) {
        if is_number(&line[span.clone()]) {
            start = if numbers == 0 { span.start } else { start };
            numbers += 1;
        } else if numbers >= least_numbers && is_cells(&line[span], legend) {
            return Some(start);
        } else {
            numbers = 0;
        }
    }
    None
}

/// Where the last three words start, if they are numbers. Only the next line can tell whether they
/// are a header or, say, a date.
#[inline]
fn numbers_after_title(line: &str) -> Option<usize> {
    let last = spans(line).fold([None; 3], |[_, second, third], span| {
        [second, third, is_number(&line[span.clone()]).then_some(span.start)]
    });
    last[2].and(last[1]).and(last[0])
}

/// The most different characters in what is taken for a grid: four kinds of cell, and a slip.
const MOST_MARKS: u32 = 5;

/// Lines of one word each and of one width.
#[derive(Default)]
struct Block {
    /// The first two numbers in the line above, which may be a mistyped header.
    announced: Option<(usize, usize)>,
    rows: usize,
    width: usize,
    starts: usize,
    doors: usize,
    /// A bit for each character, modulo 128.
    marks: u128,
}

impl Block {
    /// Takes a line of the title, and tells whether it completes the rows of a case.
    #[inline]
    fn is_case_with(&mut self, line: &str, legend: &Legend) -> bool {
        if words(line).count() > 1 {
            let mut numbers = line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
            *self = Self { announced: numbers.next().zip(numbers.next()), ..Self::default() };
            return false;
        }
        let width = marks(line, legend).count();
        if self.rows > 0 && width != self.width {
            *self = Self::default();
        }
        (self.rows, self.width) = (self.rows + 1, width);
        for mark in marks(line, legend) {
            self.starts += usize::from(matches!(legend.tile(mark), Some(Tile::Start)));
            self.doors += usize::from(matches!(legend.tile(mark), Some(Tile::Door)));
            self.marks |= 1 << (u32::from(mark) % 128);
        }
        let has_ends = self.rows > 1 && (self.starts, self.doors) == (1, 1);
        let is_announced = self.announced == Some((self.rows, width));
        (has_ends || is_announced) && (3..=MOST_MARKS).contains(&self.marks.count_ones())
    }
}
