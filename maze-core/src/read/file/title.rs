//! What may stand above a header: names, and at the top of a file a title.
//!
//! To skip a level would shift every later verdict, and prove nothing about that level. So lines are
//! skipped only if they cannot be one, even with a slip in it.

use core::ops::Range;

use super::error::Fault;
use super::header::Header;
use super::input::{Input, Line};
use super::source::Source;
use crate::read::classify::{Class, Facts, name_in};
use crate::read::words::{
    has_prose, is_cells, is_nearly_a_header, is_number, numbers_in, spans, words,
};

/// The lines that can be skipped from some place on, and what ends them.
#[derive(Default)]
pub(super) struct Preamble {
    pub name: Range<usize>,
    /// The first and the last line of the title.
    pub title: Option<(u64, u64)>,
    pub next: Next,
    has_names: bool,
}

impl Preamble {
    fn add_to_title(&mut self, line: Line) {
        self.title = Some((self.title.map_or(line.number, |(first, _)| first), line.number));
        self.name = 0..0;
    }
}

#[derive(Default)]
pub(super) enum Next {
    /// The unread part of this line starts with a header.
    Header(Line),
    /// The lines may hold a level with no header, so none of them can be skipped.
    Rows,
    #[default]
    End,
}

/// Looks for a header from `start` on. That is the last line of the level before, unless it is the top
/// of a file, where a title is allowed.
pub(super) fn preamble(
    input: &mut Input<impl Source>,
    start: Line,
    allows_title: bool,
) -> Result<Preamble, Fault> {
    let (mut found, mut above) = (Preamble::default(), None);
    let rest = (start.from < start.to).then(|| (start, input.classify(start)));
    let mut next = match rest.filter(|(_, facts)| !facts.is_blank()) {
        None => input.below(start)?,
        rest => rest,
    };
    while let Some((line, facts)) = next {
        if facts.may_be_header() {
            return Ok(Preamble { next: Next::Header(line), ..found });
        }
        if allows_title && let Some(header) = header_after_text(input, line, &facts)? {
            found.add_to_title(line);
            return Ok(Preamble { next: Next::Header(header), ..found });
        }
        let is_allowed = match facts.class {
            Class::BlankOrRow => input.legend.given_start.is_none(),
            _ if allows_title => true,
            _ => facts.may_be_name() && line.is_whole() && !is_one_more_row(input, start, &facts),
        };
        if !is_allowed {
            return Ok(Preamble { next: Next::Rows, ..found });
        }
        next = input.below(line)?;
        // The last line above a header is its name, and so may any short name above another be.
        let is_name = facts.may_be_name()
            && next.is_some_and(|(_, below)| {
                below.may_be_header() || (facts.class == Class::NameOrRow && below.may_be_name())
            });
        let is_level = (shows_a_level(input, line, &facts) && !is_name)
            || above.is_some_and(|above| continues_a_level(input, above, &facts, found.has_names));
        if is_level {
            return Ok(Preamble { next: Next::Rows, ..found });
        }
        if facts.may_be_name() {
            let name = name_in(input.text(line), true);
            found.has_names = true;
            if !name.is_empty() {
                found.name = line.from + name.start..line.from + name.end;
            }
        } else if facts.class != Class::BlankOrRow {
            found.add_to_title(line);
        }
        above = Some((line, facts));
    }
    Ok(found)
}

/// Whether a line is cells, and is laid out like the `last` row of the level before it.
fn is_one_more_row(input: &Input<impl Source>, last: Line, facts: &Facts) -> bool {
    // Where spaces are cells, those before a comment hide the width of that row.
    let is_padded = last.to < last.end && input.legend.claims(' ');
    !is_padded
        && facts.strays == 0
        && facts.layout == input.classify(Line { from: last.start, ..last }).layout
}

/// Whether a line is evidence of a level: by a start or a door, or by any floor if an end
/// need not be marked.
fn shows_a_level(input: &Input<impl Source>, line: Line, facts: &Facts) -> bool {
    let legend = &input.legend;
    let has_given_end = legend.given_start.is_some() || legend.given_door.is_some();
    match facts.class {
        Class::Name | Class::BlankOrRow => false,
        // It may be the start of a header that is split over lines.
        Class::Row if words(input.text(line)).all(is_number) => true,
        Class::NameOrRow => facts.has_an_end() && facts.strays == 0,
        _ if facts.strays == 0 => facts.has_an_end() || (has_given_end && facts.has_floor),
        _ if has_given_end && facts.has_floor && facts.is_mostly_cells() => true,
        _ => facts.has_an_end() && !has_prose(input.text(line), legend),
    }
}

/// Whether a line fits under the one above it, as a row under a mistyped header or under another row.
fn continues_a_level(
    input: &Input<impl Source>,
    (line, above): (Line, Facts),
    below: &Facts,
    has_names: bool,
) -> bool {
    let text = input.text(line);
    if above.class == Class::Text && is_nearly_a_header(text) && !has_prose(text, &input.legend) {
        return numbers_in(text).nth_back(1) == Some(below.layout.cells) && !below.may_be_name();
    }
    // Rows are cells but for one character, which may recur. If the two lines hold both ends, one of
    // them may also look like a name, or be nothing but that character.
    let has_both_ends = above.starts + below.starts > 0 && above.doors + below.doors > 0;
    let are_names = above.class == Class::NameOrRow && below.class == Class::NameOrRow;
    let is_row = |facts: &Facts| match facts.class {
        Class::Name => false,
        _ if has_both_ends && !are_names => !facts.has_mixed_strays,
        Class::NameOrRow => facts.strays == 0,
        _ => facts.strays < facts.layout.cells && !facts.has_mixed_strays,
    };
    let strays = above.first_stray.zip(below.first_stray);
    let are_rows =
        is_row(&above) && is_row(below) && strays.is_none_or(|(one, other)| one == other);
    let is_as_wide = if below.may_be_name() {
        above.layout == below.layout
    } else {
        above.layout.cells == below.layout.cells
    };
    let is_walls = |facts: &Facts| !facts.has_floor && !facts.has_an_end() && facts.strays == 0;
    let is_banner = below.layout.cells == 1 || (is_walls(&above) && is_walls(below) && !has_names);
    let is_blank = above.class == Class::BlankOrRow && below.class == Class::BlankOrRow;
    are_rows && is_as_wide && !is_banner && !is_blank
}

/// The header that shares this line with a title: numbers that cells follow, on this line or the
/// next. Any other numbers may be a date.
pub(super) fn header_after_text(
    input: &mut Input<impl Source>,
    line: Line,
    facts: &Facts,
) -> Result<Option<Line>, Fault> {
    let text = input.text(line);
    // A name may end in numbers. In a title, two of them before cells are a header that lacks one.
    let least = if facts.may_be_name() { 3 } else { 2 };
    let mut numbers = [None; 3];
    for span in spans(text) {
        let word = &text[span.clone()];
        if is_number(word) {
            numbers = [numbers[1], numbers[2], Some(Line { from: line.from + span.start, ..line })];
        } else if numbers.iter().flatten().count() >= least
            && is_cells(word, &input.legend)
            && facts.strays > 0
        {
            return Ok(numbers[0].or(numbers[1]));
        } else {
            numbers = [None; 3];
        }
    }
    let Some(start) = numbers[0].filter(|_| facts.class == Class::Text) else { return Ok(None) };
    let Ok(Some(Header { columns, .. })) = Header::read(input, &mut { start }) else {
        return Ok(None);
    };
    let is_first_row = input.below(line)?.is_some_and(|(below, facts)| {
        let is_as_wide = facts.strays == 0 && facts.layout.cells == columns.into();
        is_as_wide
            || (!facts.may_be_header()
                && !facts.may_be_name()
                && shows_a_level(input, below, &facts))
    });
    Ok(is_first_row.then_some(start))
}
