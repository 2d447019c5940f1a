//! The rows of a level with no header.

use super::classify::{Class, Last, State};
use super::diagnose;
use super::error::{self, Fault};
use super::input::{Input, Source};
use super::words::{layout, words};
use crate::ParseErrorKind::{DoorGivenTwice, SecondDoor, SecondStart};
use crate::read::grid::{Line, Origin, parse_text};
use crate::{Legend, Maze, ParseError};

/// Rows with no blank line among them.
#[derive(Default)]
pub(super) struct Run {
    /// The first row, and the number of its line.
    pub first: Line,
    pub number: u64,
    /// Where the last row ends.
    pub end: usize,
    pub starts: usize,
    pub doors: usize,
    /// The level before it has no header either.
    pub follows_rows: bool,
}

impl Run {
    /// Reads on from the current line, which is a row. It also gives the class of the line after.
    pub fn read(input: &mut Input<impl Source>, state: &mut State) -> Result<(Self, Class), Fault> {
        let mut run = Self { first: input.line, number: input.number, ..Self::default() };
        run.follows_rows = state.last == Last::Rows;
        let (mut class, mut has_comment) = (Class::Row, false);
        loop {
            let line = input.line;
            match class {
                Class::Row if has_comment && input.legend.gives_both_ends() => {
                    return Err(error::UNPARTED.at(line.from));
                }
                Class::Row => {
                    let row = layout(input.text(line), &input.legend);
                    (run.starts, run.doors, run.end) =
                        (run.starts + row.starts, run.doors + row.doors, line.end);
                    *state = State { last: Last::Rows, above: line, touches: true };
                    input.line.from = line.to;
                }
                Class::Comment => has_comment = true,
                Class::Doubtful => return Err(error::NAME_OR_ROW.at(line.from)),
                _ => return Ok((run, class)),
            }
            class = state.next(input)?;
        }
    }

    pub fn parse(&self, input: &mut Input<impl Source>) -> Result<Maze, Fault> {
        let (start, legend) = (self.first.from, &input.legend);
        let parsed = parse_text(input.part(start..self.end), Origin::File, legend).map(Maze);
        if self.number > 0 && may_be_header(input.text(self.first), &parsed, legend) {
            return Err(error::HEADER_OR_ROW.at(start));
        }
        parsed.map_err(|error| diagnose::grid(input, self, error))
    }
}

/// Whether the `top` row of digits could also be the header of the rest, as `2 3 4` above two rows.
fn may_be_header(top: &str, parsed: &Result<Maze, ParseError>, legend: &Legend) -> bool {
    let mut sizes = words(top).map(str::parse::<u8>);
    let (Some(Ok(rows @ 1..)), Some(Ok(3))) = (sizes.next(), sizes.next()) else { return false };
    legend.has_digits()
        && sizes.count() == 1
        && match parsed {
            // If no end is marked, the rows past those may be more levels.
            Ok(maze) if legend.gives_both_ends() => rows < maze.rows(),
            Ok(maze) => rows == maze.rows() - 1 && !layout(top, legend).marks_an_end(legend),
            Err(error) => matches!(error.kind, SecondStart | SecondDoor | DoorGivenTwice),
        }
}
