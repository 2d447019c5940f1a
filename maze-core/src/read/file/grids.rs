//! A file without headers: one grid, or several that names or blank lines separate.
//!
//! Names cut the text into sections. A section with one start and one door is one grid, even if it
//! has blank lines between its rows. Any other section is cut again at its blank lines.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::name::{Form, Layout, name_in};
use super::words::{lines, marks, width, word_from};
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
    /// Whether blank lines separate the grids of this section.
    has_several: bool,
}

impl Grids {
    #[inline]
    pub fn next(&mut self, text: &str, legend: &Legend) -> Option<Result<Block, Fault>> {
        // If the whole file parses as one grid, do not look for names.
        if self.at == 0 && parse_file(text, legend).map(Maze).is_ok() {
            self.at = text.len();
            return Some(Ok(Block { name: 0..0, rows: 0..text.len() }));
        }
        let (mut name, mut start, mut has_row) = (0..0, self.at, false);
        for (line, kind) in classify(text, self.at, legend) {
            match kind {
                Line::Row | Line::Ambiguous => {
                    has_row = true;
                    break;
                }
                Line::Comment => continue,
                Line::Name(part) => name = part,
                Line::Blank => {}
            }
            start = after(text, line.end).min(text.len());
        }
        if !has_row {
            return (!name.is_empty()).then(|| Err(Fault::at(text, name.start, Cause::NameAlone)));
        }
        if start >= self.section_end {
            self.enter_section(text, start, legend);
        }
        for (line, kind) in classify(&text[..self.section_end], start, legend) {
            match kind {
                Line::Ambiguous => {
                    return Some(Err(Fault::at(text, line.start, Cause::AmbiguousName)));
                }
                Line::Blank if self.has_several => break,
                Line::Blank => {}
                _ => self.at = after(text, line.end).min(text.len()),
            }
        }
        Some(Ok(Block { name, rows: start..self.at }))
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
    /// A name or a row.
    Ambiguous,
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
                let beside = Layout::of(beside.unwrap_or_default(), legend);
                // A spreadsheet pads a name to the width of the grid.
                let line = line.trim_end_matches(|c| matches!(c, ',' | ';') && !legend.claims(c));
                match name_in(line, legend, beside) {
                    Some((name, Form::Clear)) => {
                        Line::Name(span.start + name.start..span.start + name.end)
                    }
                    Some((_, Form::Ambiguous)) => Line::Ambiguous,
                    Some((_, Form::Loose)) | None => Line::Row,
                }
            }
            _ => Line::Row,
        };
        match kind {
            Line::Row | Line::Ambiguous => above = Some(line),
            Line::Blank | Line::Name(_) => above = None,
            Line::Comment => {}
        }
        (span, kind)
    })
}

/// Where the line after the one that holds `offset` starts.
fn after(text: &str, offset: usize) -> usize {
    next_line(text.as_bytes(), line_end(text.as_bytes(), offset))
}
