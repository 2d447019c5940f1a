//! A level with no header. Its rows run to the next name, header or blank line.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::input::{Input, Line};
use super::source::Source;
use crate::Maze;
use crate::read::classify::{Class, Facts, Layout, name_in};
use crate::read::grid::parse_file;

/// What a line is, once the row beside it is known.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Blank,
    Comment,
    Name,
    Header,
    Row,
    /// It has the form of a name, and the width or the cells of a row.
    Ambiguous,
}

/// A walk down the lines, which remembers the last row.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub line: Line,
    facts: Facts,
    role: Role,
    last_row: Option<Layout>,
    /// The blank lines and names since that row.
    pub gap: usize,
}

impl Walk {
    /// Starts on a `line` that has been read, and may be the last row of a level.
    pub fn new(input: &Input<impl Source>, line: Line, is_row: bool) -> Self {
        let facts = input.classify(Line { from: line.start, ..line });
        Self { line, facts, role: Role::Comment, last_row: is_row.then_some(facts.layout), gap: 0 }
    }

    /// Moves to the next line, if there is one.
    fn step(&mut self, input: &mut Input<impl Source>) -> Result<bool, Fault> {
        match self.role {
            Role::Row | Role::Ambiguous | Role::Header => {
                (self.last_row, self.gap) = (Some(self.facts.layout), 0);
            }
            Role::Blank | Role::Name => self.gap += 1,
            Role::Comment => {}
        }
        let Some(line) = input.after(self.line)? else { return Ok(false) };
        let facts = input.classify(line);
        let touching = self.last_row.filter(|_| self.gap == 0);
        let role = match facts.class {
            Class::Blank => Role::Blank,
            Class::Comment => Role::Comment,
            Class::Name => Role::Name,
            // Under a row of digits, more numbers are a row, even if one of them is wrong.
            Class::Header
                if touching.is_none()
                    || !(input.legend.has_digits() || self.facts.class == Class::Header) =>
            {
                Role::Header
            }
            Class::NameOrRow | Class::RowOrName => {
                let beside = match touching {
                    None => input.below(line)?.map(|(_, below)| below.layout).or(self.last_row),
                    above => above,
                };
                name_or_row(&facts, beside.unwrap_or(facts.layout))
            }
            _ => Role::Row,
        };
        *self = Self { line, facts, role, ..*self };
        Ok(true)
    }

    /// Moves to the first row, and keeps the last `name` on the way. It gives where the level's text
    /// starts: with any comments that touch that row, since a mistyped row may look like one.
    pub fn find_first_row(
        &mut self,
        input: &mut Input<impl Source>,
        name: &mut Range<usize>,
    ) -> Result<Option<usize>, Fault> {
        let mut start = self.line.next;
        while self.step(input)? {
            match self.role {
                Role::Blank => {}
                Role::Comment => continue,
                Role::Name => {
                    let part = name_in(input.text(self.line), false);
                    *name = self.line.from + part.start..self.line.from + part.end;
                }
                _ => return Ok(Some(start)),
            }
            start = self.line.next;
        }
        let name = core::mem::take(name);
        if name.is_empty() { Ok(None) } else { Err(Cause::NameAlone.at(name.start)) }
    }

    /// Whether the rows from here to the next name are one grid, whatever blank lines they have.
    ///
    /// They are if they mark one start and one door, and no header follows. Fewer marks cannot tell
    /// a stray blank line from a level that has lost its start. So then every row must have as many
    /// blank lines below it.
    pub fn is_one_grid(mut self, input: &mut Input<impl Source>) -> Result<bool, Fault> {
        let marks_both = input.legend.given_start.is_none() && input.legend.given_door.is_none();
        let (mut starts, mut doors) = (self.facts.starts, self.facts.doors);
        let (mut first_gap, mut is_even) = (None, true);
        while starts <= 1 && doors <= 1 && (is_even || marks_both) {
            if !self.step(input)? || self.role == Role::Name {
                return Ok(is_even || (starts, doors) == (1, 1));
            }
            match self.role {
                Role::Header => return Ok(is_even),
                Role::Row | Role::Ambiguous => {
                    (starts, doors) = (starts + self.facts.starts, doors + self.facts.doors);
                    is_even &= self.gap > 0 && *first_gap.get_or_insert(self.gap) == self.gap;
                }
                _ => {}
            }
        }
        Ok(false)
    }

    /// The rows from this one on.
    pub fn rows(
        mut self,
        input: &mut Input<impl Source>,
        is_one_grid: bool,
    ) -> Result<Rows, Fault> {
        let mut rows = Rows { last: self.line, end: self.line.end, ambiguous: None };
        loop {
            if self.role == Role::Ambiguous {
                rows.ambiguous.get_or_insert(self.line.start);
            }
            if !self.step(input)? {
                return Ok(rows);
            }
            match self.role {
                Role::Blank if is_one_grid => continue,
                Role::Blank | Role::Name | Role::Header => return Ok(rows),
                Role::Row | Role::Ambiguous => rows.last = self.line,
                Role::Comment => {}
            }
            rows.end = self.line.end;
        }
    }
}

pub(super) struct Rows {
    pub last: Line,
    /// Where they end, with the comments below them.
    pub end: usize,
    /// The first of them that may be a name.
    pub ambiguous: Option<usize>,
}

/// Settles a line such as `# D` by the row `beside` it.
#[inline]
fn name_or_row(facts: &Facts, beside: Layout) -> Role {
    let is_cells = facts.strays == 0;
    let may_be_row =
        if is_cells { facts.layout.cells == beside.cells } else { facts.layout == beside };
    if is_cells && facts.layout == beside {
        Role::Row
    } else if may_be_row || facts.class == Class::RowOrName {
        Role::Ambiguous
    } else {
        Role::Name
    }
}

/// Reads this part of the text as one grid. A fault of the whole grid is put at its `first_row`.
pub(super) fn read_grid(
    input: &Input<impl Source>,
    part: Range<usize>,
    first_row: usize,
) -> Result<Maze, Fault> {
    parse_file(&input.source.text()[part.clone()], &input.legend).map(Maze).map_err(|error| {
        Cause::from(error).at(if error.cell.is_some() {
            part.start + error.offset
        } else {
            first_row
        })
    })
}
