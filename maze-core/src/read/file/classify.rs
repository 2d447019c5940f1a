//! What a line is, by its own text, by what was read last and by the line beside it.

use super::name::{after_hashes, ends_in_a_hash, is_drawn, is_short_text, is_space};
use super::words::{fits, is_numbers, is_prose, layout, leading_numbers, spans, words};
use crate::Legend;
use crate::ParseErrorKind::EmptyField;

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
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Last {
    Nothing,
    /// A header, and this many rows.
    Case(u8),
    /// Rows with no header.
    Rows,
    /// `0 0 0`.
    Zeros,
}

/// The surroundings of a line.
pub(super) struct Context<'a> {
    pub legend: &'a Legend<'a>,
    pub last: Last,
    /// The last row, and whether no blank line or name has come since it, or since a title.
    pub above: &'a str,
    pub touches_above: bool,
    /// That row if the line may continue its level, and otherwise the next line that is not blank.
    pub beside: &'a str,
    pub touches_beside: bool,
}

impl Context<'_> {
    /// The class of a line that is not blank, nor plainly a header. Each rule may claim it, and
    /// a line that none claims stays a row.
    #[inline]
    pub fn classify(&self, line: &str) -> Class {
        let Self { legend, last, touches_above, .. } = *self;
        let allows_title = matches!(last, Last::Nothing | Last::Zeros);
        // Below the rows that a header has counted, separators are a gap even if they are cells.
        let ends_a_case = matches!(last, Last::Case(_)) && touches_above;
        let is_gap = ends_a_case && legend.given_start.is_none() && words(line).next().is_none();
        match after_hashes(line).map_or(Class::Row, |text| self.name_or_row(line, text)) {
            // In `# Porch 1 2 1 SD`, a name would swallow a level.
            Class::Name if allows_title && header_in(line, "", legend).is_some() => Class::Doubtful,
            Class::Row if legend.has_tiles() || (last == Last::Rows && touches_above) => Class::Row,
            Class::Row if is_gap => Class::Blank,
            Class::Row if self.is_header(line) => Class::Header(0),
            Class::Row if allows_title => self.title_or_row(line),
            class => class,
        }
    }

    /// Settles a `line` that is `#` and this `text`, by the table in `docs/format.md`.
    #[inline]
    fn name_or_row(&self, line: &str, text: &str) -> Class {
        let Self { legend, beside, touches_beside, .. } = *self;
        let fits_beside = || fits(line, beside, legend);
        // It may be one row more than the header above has counted.
        let fits_case = || matches!(self.last, Last::Case(_)) && fits(line, self.above, legend);
        if is_prose(text, legend) {
            let may_be_row = ends_in_a_hash(text) && (fits_beside() || fits_case());
            return if may_be_row { Class::Doubtful } else { Class::Name };
        }
        let is_short = is_short_text(line, text, legend);
        let is_above_header =
            text.starts_with(is_space) && touches_beside && leading_numbers(beside, 2) == 2;
        if !is_short && !is_above_header {
            return Class::Row;
        }

        let row = layout(line, legend);
        let is_cells = row.strangers == 0;
        let may_be_row = (is_cells || (row.strangers == 1 && touches_beside)) && fits_beside();
        let is_in_doubt = may_be_row || (is_cells && fits_case());
        let is_spaced_row = is_cells && (words(text).count() > 1 || text.starts_with("  "));
        let has_needed_end = is_cells && may_be_row && touches_beside && row.marks_an_end(legend);
        if is_above_header && !is_in_doubt && !is_drawn(text, legend) {
            Class::Name
        } else if !is_short || is_spaced_row || has_needed_end {
            Class::Row
        } else if is_in_doubt {
            Class::Doubtful
        } else {
            Class::Name
        }
    }

    /// Whether a line is a header that its first two words do not give away.
    #[inline]
    fn is_header(&self, line: &str) -> bool {
        let Self { legend, last, beside, .. } = *self;
        if !legend.has_digits() {
            // The numbers of a header may have a line each.
            return is_numbers(line, 1) && last != Last::Zeros;
        } else if !is_numbers(line, 3) {
            return false;
        }
        let row = layout(line, legend);
        let has_empty_field = matches!(row.spacing.uneven, Some((EmptyField, ..)));
        let has_rows = !beside.is_empty() && layout(beside, legend).strangers == 0;
        // Three cells can be a header only where one can stand: a size above rows, or the `0 0 0`
        // after a case.
        let is_in_place = match words(line).take(2).filter(|size| size.starts_with('0')).count() {
            0 => has_rows && (self.touches_beside || last != Last::Rows),
            1 => false,
            _ => matches!(last, Last::Case(_)),
        };
        // Among levels with no header, another indent is more likely a slip than a sign of one.
        let is_a_row = fits(line, beside, legend)
            || (last == Last::Rows && fits(line.trim(), beside.trim(), legend));
        !has_empty_field && (row.strangers > 0 || (is_in_place && !is_a_row))
    }

    /// Settles a line that stands above the first header, or after `0 0 0`.
    #[inline]
    fn title_or_row(&self, line: &str) -> Class {
        let (legend, row) = (self.legend, layout(line, self.legend));
        let is_text = match self.last {
            Last::Zeros => !row.is_mostly_cells() && after_hashes(line).is_none(),
            _ => is_prose(line, legend),
        };
        let holds_an_end = words(line)
            .map(|word| layout(word, legend))
            .any(|word| word.marks > 1 && word.strangers == 0 && word.marks_an_end(legend));
        let is_one_character = line.trim().chars().min() == line.trim().chars().max();
        let is_ruled = is_one_character && row.marks > 2 && row.starts + row.doors == 0;
        let is_underline = self.touches_above && self.last == Last::Nothing;
        match header_in(line, self.beside, legend) {
            Some(start) if is_prose(&line[..start], legend) => Class::Header(start),
            None if is_text && !holds_an_end => Class::Title,
            None if is_ruled && (row.strangers > 0 || is_underline) => Class::Title,
            _ => Class::Row,
        }
    }
}

/// Where a header starts in a line of text: three numbers, and then cells on this line or the one
/// `below`. Without the cells, the numbers may be a date.
#[inline]
pub(crate) fn header_in(line: &str, below: &str, legend: &Legend) -> Option<usize> {
    spans(line).filter(|size| size.len() <= 2).map(|span| span.start).find(|&start| {
        let mut rest = words(&line[start..]).chain(words(below));
        leading_numbers(&line[start..], 3) == 3
            && rest.nth(3).is_some_and(|word| word != "#" && layout(word, legend).strangers == 0)
    })
}
