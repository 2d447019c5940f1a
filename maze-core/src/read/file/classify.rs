//! What each line is, by its own text, by what was read last and by the next line that is not blank.

use super::error::Fault;
use super::input::{Input, Source};
use super::name::{after_hashes, ends_in_a_hash, is_drawn, is_space};
use super::words::{fits, is_number, is_numbers, is_prose, layout, leading_numbers, spans, words};
use crate::Legend;
use crate::read::grid::Line;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Blank,
    Comment,
    /// Text to skip, above the first header or after `0 0 0`.
    Title,
    Name,
    /// A header starts this many bytes into the line. Any text before it is a title.
    Header(usize),
    Row,
    /// It could be a name or a row, so the file is refused.
    Doubtful,
    /// There are no more lines.
    End,
}

/// What was read last, apart from blank lines, comments, titles and names.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Last {
    #[default]
    Nothing,
    /// A header, and this many rows.
    Header(u8),
    /// Rows with no header.
    Rows,
    /// `0 0 0`.
    Zeros,
}

/// What a line's class depends on, of the lines above it.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub last: Last,
    /// The line on which that ends.
    pub above: Line,
    /// No blank line or name has come since that line, or since the last line of a title.
    pub touches: bool,
}

impl State {
    /// Moves to the next line, unless a level has ended within this one, and decides what it is.
    #[inline]
    pub fn next(&mut self, input: &mut Input<impl Source>) -> Result<Class, Fault> {
        if words(input.text(input.line)).next().is_none() && !input.advance()? {
            return Ok(Class::End);
        }
        let (line, legend) = (input.line, &input.legend);
        let has_headers = !legend.has_tiles();
        let class = if input.is_blank(line) {
            if line.has_comment() { Class::Comment } else { Class::Blank }
        } else if has_headers && !legend.has_digits() && leading_numbers(input.text(line), 2) == 2 {
            Class::Header(0)
        } else {
            let is_below_a_row = self.last == Last::Rows && self.touches;
            let (beside, touches_beside) =
                if is_below_a_row { (self.above, true) } else { input.below(line)? };
            let context = Context {
                legend: &input.legend,
                last: self.last,
                above: input.text(self.above),
                touches_above: self.touches,
                beside: input.text(beside),
                touches_beside,
            };
            context.classify(input.text(line), has_headers && !is_below_a_row)
        };
        self.touches =
            class == Class::Title || (self.touches && !matches!(class, Class::Blank | Class::Name));
        Ok(class)
    }
}

/// The surroundings of a line.
struct Context<'a> {
    legend: &'a Legend<'a>,
    last: Last,
    above: &'a str,
    touches_above: bool,
    /// The row that the line continues, if any, or else the next line that is not blank.
    beside: &'a str,
    touches_beside: bool,
}

impl Context<'_> {
    #[inline]
    fn classify(&self, line: &str, allows_header: bool) -> Class {
        let allows_title = matches!(self.last, Last::Nothing | Last::Zeros);
        let ends_a_case = matches!(self.last, Last::Header(_)) && self.touches_above;
        match after_hashes(line).map_or(Class::Row, |text| self.name_or_row(line, text)) {
            // In `# Porch 1 2 1 SD`, a name would swallow a level.
            Class::Name if allows_title && self.header_after_text(line, "").is_some() => {
                Class::Doubtful
            }
            Class::Row if !allows_header => Class::Row,
            // Below the rows that a header has counted, separators are a gap even if they are cells.
            Class::Row
                if ends_a_case
                    && self.legend.given_start.is_none()
                    && words(line).next().is_none() =>
            {
                Class::Blank
            }
            Class::Row if self.is_header(line) => Class::Header(0),
            Class::Row if allows_title => self.title_or_row(line),
            class => class,
        }
    }

    /// Settles a `line` that is `#` and this `text`.
    #[inline]
    fn name_or_row(&self, line: &str, text: &str) -> Class {
        let Self { legend, beside, touches_beside, .. } = *self;
        let row = layout(line, legend);
        let is_cells = row.strangers == 0;
        let fits_beside = fits(line, beside, legend) && (is_cells || touches_beside);
        let fits_case = matches!(self.last, Last::Header(_)) && fits(line, self.above, legend);
        if is_prose(text, legend) {
            let may_be_row = (fits_beside || fits_case) && ends_in_a_hash(text);
            return if may_be_row { Class::Doubtful } else { Class::Name };
        }
        let is_row_too_many = fits_case && is_cells;
        let is_above_header = touches_beside && leading_numbers(beside, 2) == 2 && !fits_beside;
        let has_space = text.starts_with(is_space);
        if has_space && is_above_header && !is_row_too_many && !is_drawn(text, legend) {
            return Class::Name;
        }
        let is_short_text = text.contains(char::is_alphanumeric)
            && line.matches('#').count() == 1
            && !words(text).any(|word| word.trim_matches('.').is_empty())
            && (has_space || text.chars().all(|mark| legend.cell(mark).is_err()));
        let is_spaced = words(text).count() > 1 || text.starts_with("  ");
        if !is_short_text || (is_cells && (is_spaced || (fits_beside && row.marks_an_end(legend))))
        {
            Class::Row
        } else if (fits_beside && row.strangers < 2) || is_row_too_many {
            Class::Doubtful
        } else {
            Class::Name
        }
    }

    /// Whether a line is a header, though it does not start with two numbers that can be no cells.
    #[inline]
    fn is_header(&self, line: &str) -> bool {
        let Self { legend, last, beside, .. } = *self;
        if !legend.has_digits() {
            // The numbers of a header may have a line each.
            return is_numbers(line, 1) && leading_numbers(beside, 1) == 1 && last != Last::Zeros;
        }
        let has_rows = !beside.is_empty() && layout(beside, legend).strangers == 0;
        let is_likely = match words(line).take(2).filter(|size| size.starts_with('0')).count() {
            0 => has_rows && (self.touches_beside || last != Last::Rows),
            1 => false,
            _ => matches!(last, Last::Header(_)),
        };
        is_numbers(line, 3)
            && (layout(line, legend).strangers > 0 || (is_likely && !fits(line, beside, legend)))
    }

    #[inline]
    fn title_or_row(&self, line: &str) -> Class {
        let row = layout(line, self.legend);
        let is_text = match self.last {
            Last::Zeros => !row.is_mostly_cells() && after_hashes(line).is_none(),
            _ => is_prose(line, self.legend),
        };
        let mut each_word = words(line).map(|word| layout(word, self.legend));
        let holds_an_end = each_word
            .any(|word| word.marks > 1 && word.strangers == 0 && word.marks_an_end(self.legend));
        let is_underline = self.touches_above && self.last == Last::Nothing;
        let is_one_character = line.trim().chars().min() == line.trim().chars().max();
        let is_ruled = is_one_character
            && row.marks > 2
            && row.starts + row.doors == 0
            && (row.strangers > 0 || is_underline);
        match self.header_after_text(line, self.beside) {
            Some(start) if is_prose(&line[..start], self.legend) => Class::Header(start),
            None if (is_text && !holds_an_end) || is_ruled => Class::Title,
            _ => Class::Row,
        }
    }

    /// Where three numbers start that cells follow, on this line or M of them on the line `below`.
    /// Any other numbers may be a date.
    fn header_after_text(&self, line: &str, below: &str) -> Option<usize> {
        let below = layout(below, self.legend);
        spans(line).map(|span| span.start).find(|&start| {
            let rest = &line[start..];
            leading_numbers(rest, 3) == 3
                && match words(rest).nth(3) {
                    Some(word) => !is_number(word) && layout(word, self.legend).strangers == 0,
                    None => {
                        below.marks > 0
                            && below.strangers == 0
                            && words(rest).nth(1).map(str::parse) == Some(Ok(below.marks))
                    }
                }
        })
    }
}
