//! Telling a title above the first case from a first case that is broken.
//!
//! To skip a broken case would shift every later verdict. So the title ends at a line that starts
//! with numbers, or at a row with the start or the door, as every case has one. Rows in unknown
//! letters look like words, and [`UnknownRows`] watches for those.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::header::Header;
use super::name::{Layout, name_in};
use super::scanner::Scanner;
use super::source::Source;
use super::words::{is_cells, is_number, spans, width, words};
use crate::Legend;
use crate::read::grid::legend::Kind;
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

/// Keeps the `name`, if the title ends in one. The mark is left on the title's first line, or on a
/// later one that may be a mistyped header.
pub(super) fn skip_title<S: Source>(
    input: &mut Scanner<S>,
    legend: &Legend,
    name: &mut S::Text,
) -> Result<Title, Fault> {
    let (mut title, mut rows) = (Title::Nothing, UnknownRows::default());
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
        let named = name_in(&line[..start.unwrap_or(line.len())], legend, Layout::default())
            .map(|(name, _)| name);
        if let Some(start) = if named.is_some() { start } else { first_case(line, legend) } {
            input.cursor += start;
            return Ok(Title::BeforeCase);
        }
        if named.is_none() && rows.are_seen_in(line, legend) {
            return Err(input.at_mark(Cause::BrokenCase { has_header: rows.header.is_some() }));
        }
        let header_start = numbers_after_title(line).filter(|_| named.is_none());
        if matches!(title, Title::Nothing) || (named.is_none() && is_nearly_a_header(line)) {
            input.set_mark(word.bytes);
        }
        if !named.as_ref().is_some_and(Range::is_empty) {
            *name = input.part(named.unwrap_or_default());
        }
        title = Title::Alone;
        if let Some(start) = header_start {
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
    let is_as_wide = is_cells(line, legend) && width(line, legend) == columns.into();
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
    let is_end = |mark| matches!(legend.kind(mark), Some(Kind::Start | Kind::Door));
    line.chars().any(is_end) && !words(line).any(|word| is_prose(word, legend))
}

/// Whether a word has more letters that are no cells than a typing mistake would leave.
#[inline]
fn is_prose(word: &str, legend: &Legend) -> bool {
    word.chars().filter(|&mark| mark.is_alphabetic() && legend.kind(mark).is_none()).count() > 1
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

/// Watches a title for lines of one width that are rows in unknown letters.
#[derive(Default)]
struct UnknownRows {
    /// The line above them, if it has two numbers.
    header: Option<NearHeader>,
    rows: usize,
    width: usize,
    starts: usize,
    doors: usize,
    has_floor: bool,
    /// Some character is neither a cell nor a letter, as in `v1.0` or an underline.
    has_symbols: bool,
    /// A bit for each character, modulo 128.
    marks: u128,
}

/// A line such as `I 3 2` or `2x3 2`, or a title such as `Level 3 2`.
#[derive(Clone, Copy)]
struct NearHeader {
    /// Its first two numbers.
    size: (usize, usize),
    /// M, if it is a header with one mistake.
    columns: Option<usize>,
    has_prose: bool,
}

impl UnknownRows {
    /// Takes the next line of the title.
    #[inline]
    fn are_seen_in(&mut self, line: &str, legend: &Legend) -> bool {
        let is_spaced = words(line).all(|word| word.chars().count() == 1);
        if is_nearly_a_header(line) || (words(line).count() > 1 && !is_spaced) {
            let has_prose = words(line).any(|word| is_prose(word, legend));
            let columns = numbers_in(line).nth_back(1).filter(|_| is_nearly_a_header(line));
            let size = numbers_in(line).next().zip(numbers_in(line).nth(1));
            let header = size.map(|size| NearHeader { size, columns, has_prose });
            *self = Self { header, ..Self::default() };
            return false;
        }
        let width = width(line, legend);
        if self.rows > 0 && width != self.width {
            *self = Self::default();
        }
        (self.rows, self.width) = (self.rows + 1, width);
        for mark in line.chars().filter(|&mark| !legend.separates(mark)) {
            match legend.kind(mark) {
                Some(Kind::Start) => self.starts += 1,
                Some(Kind::Door) => self.doors += 1,
                Some(kind) => self.has_floor |= kind == Kind::Floor,
                None => self.has_symbols |= !mark.is_alphabetic(),
            }
            self.marks |= 1 << (u32::from(mark) % 128);
        }
        let marks = self.marks.count_ones();
        let is_drawn = (self.has_floor && !self.has_symbols) || (self.starts, self.doors) == (1, 1);
        let has_size = self.header.is_some_and(|header| header.size == (self.rows, width));
        let has_few_marks = (3..=MOST_MARKS).contains(&marks);
        match self.header.filter(|header| header.columns == Some(width)) {
            Some(NearHeader { has_prose: false, .. }) => marks > 1,
            Some(_) if self.has_floor && is_drawn => has_few_marks,
            _ => has_few_marks && (has_size || (is_drawn && self.rows > 1)),
        }
    }
}

/// Whether a line has three words and two numbers among them, or three numbers in two words.
#[inline]
pub(super) fn is_nearly_a_header(line: &str) -> bool {
    matches!((words(line).count(), numbers_in(line).count()), (3, 2 | 3) | (2, 3))
}

fn numbers_in(line: &str) -> impl DoubleEndedIterator<Item = usize> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}
