//! A file without headers: one grid, or several that names or blank lines part.
//!
//! Names cut the text into sections. A section with one start and one door is one grid, even if it
//! has blank lines between its rows. Any other section is cut again at its blank lines.

use core::ops::Range;

use super::name::{Layout, is_prose, name_in};
use super::words::{is_cells, lines, marks, width, word_from, words};
use crate::read::grid::legend::{Kind, Mark};
use crate::read::grid::parse_file;
use crate::read::grid::scan::{line_end, next_line};
use crate::{Legend, Maze};

/// Where a grid and its name stand in the text.
pub(super) struct Block {
    pub name: Range<usize>,
    /// Whole lines, with the comments that touch them: a mistyped row may look like one.
    pub rows: Range<usize>,
}

/// A place in a text without headers, between two grids.
#[derive(Default)]
pub(super) struct Grids {
    at: usize,
    section_end: usize,
    /// Whether blank lines part the grids of this section.
    has_several: bool,
}

impl Grids {
    #[inline]
    pub fn next(&mut self, text: &str, legend: &Legend) -> Option<Block> {
        // What is one grid as a whole has no names, even if a row looks like one.
        if self.at == 0 && parse_file(text, legend).map(Maze).is_ok() {
            self.at = text.len();
            return Some(Block { name: 0..0, rows: 0..text.len() });
        }
        let (mut name, mut start) = (0..0, self.at);
        for (line, kind) in classify(text, self.at, legend) {
            match kind {
                Line::Row => break,
                Line::Comment => continue,
                Line::Name(part) if !part.is_empty() => name = part,
                Line::Name(_) | Line::Blank => {}
            }
            start = after(text, line.end).min(text.len());
        }
        classify(text, start, legend).find(|(_, kind)| matches!(kind, Line::Row))?;
        if start >= self.section_end {
            self.enter_section(text, start, legend);
        }
        let (last, _) = classify(&text[..self.section_end], start, legend)
            .take_while(|(_, kind)| !(self.has_several && matches!(kind, Line::Blank)))
            .filter(|(_, kind)| !matches!(kind, Line::Blank))
            .last()?;
        self.at = after(text, last.end).min(text.len());
        Some(Block { name, rows: start..self.at })
    }

    fn enter_section(&mut self, text: &str, start: usize, legend: &Legend) {
        let name = classify(text, start, legend).find(|(_, kind)| matches!(kind, Line::Name(_)));
        self.section_end = name.map_or(text.len(), |(line, _)| line.start);
        let section = &text[start..self.section_end];
        let count = |end| {
            let marks = lines(section, 0, legend).flat_map(|line| marks(&section[line], legend));
            marks.filter(|(_, mark)| matches!(mark, Mark::Cell(kind) if *kind == end)).count()
        };
        self.has_several = count(Kind::Start) > 1 || count(Kind::Door) > 1;
    }
}

enum Line {
    Blank,
    Comment,
    Name(Range<usize>),
    Row,
}

/// The lines from the offset `from` on, without their comments, and what each one is.
fn classify(
    text: &str,
    from: usize,
    legend: &Legend,
) -> impl Iterator<Item = (Range<usize>, Line)> {
    let mut above = None;
    lines(text, from, legend).map(move |span| {
        let line = &text[span.clone()];
        let has_comment = text[span.end..].starts_with("//");
        let kind = match word_from(line, 0) {
            None if has_comment && (legend.claims(' ') || width(line, legend) == 0) => {
                Line::Comment
            }
            None if width(line, legend) == 0 => Line::Blank,
            Some(word) if line[word.bytes.start..].starts_with('#') => {
                let mut later = lines(text, span.start, legend).skip(1).map(|line| &text[line]);
                let beside = above.or_else(|| later.find(|line| word_from(line, 0).is_some()));
                name_among_rows(line, beside.unwrap_or_default(), legend)
                    .map_or(Line::Row, |name| {
                        Line::Name(span.start + name.start..span.start + name.end)
                    })
            }
            _ => Line::Row,
        };
        match kind {
            Line::Row => above = Some(line),
            Line::Blank | Line::Name(_) => above = None,
            Line::Comment => {}
        }
        (span, kind)
    })
}

/// No header counts the rows here, so a row that passed for a name would be lost. A line is
/// therefore a row if it could be one, and not only if it is likely to be.
#[inline]
fn name_among_rows(line: &str, beside: &str, legend: &Legend) -> Option<Range<usize>> {
    let beside = Layout::of(beside, legend);
    let is_row = if is_cells(line, legend) {
        let is_symbols = width(line, legend) > 1 && !line.contains(char::is_alphanumeric);
        is_symbols || words(line).count() > 2 || width(line, legend) == beside.cells
    } else {
        let text = line.split_once('#').map_or(line, |(_, text)| text);
        words(line).count() > 2 && beside.fits(line, legend) && !is_prose(text, legend)
    };
    if is_row { None } else { name_in(line, legend, beside) }
}

/// Where the line after the one that holds `offset` starts.
fn after(text: &str, offset: usize) -> usize {
    next_line(text.as_bytes(), line_end(text.as_bytes(), offset))
}
