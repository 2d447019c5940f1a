//! Reading the levels of a file of either [kind](super::kind), and giving each its door time.

use core::ops::Range;

use super::bare::grid_in;
use super::cases::Cases;
use super::error::{Cause, Fault, ReadError};
use super::grids::Grids;
use super::kind::{Kind, kind_of};
use super::source::Source;
use super::words::{lines, width};
use crate::read::grid::scan::line_end;
use crate::{Level, Maze};

/// Where door times come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Steps {
    /// Each level must have a header.
    Headers,
    /// This is the door time of a level with no header.
    Given(u32),
    /// Each level is to be filled, and a header must agree.
    Fill,
}

/// Where a level stands in the text.
#[derive(Default)]
pub(super) struct Place {
    /// The line of its header, or else of its first row.
    pub line: u64,
    pub rows: Range<usize>,
    pub columns: u8,
    /// The T of its header.
    pub steps: Option<Range<usize>>,
}

enum State<Text> {
    Undecided,
    Headers,
    Grids(Text, Grids),
    Failed,
}

type Named<Text> = Level<Maze, (), Text>;
type Read<Text> = Option<Result<Named<Text>, ReadError>>;

pub(super) struct Reader<'a, S, Text = <S as Source>::Text> {
    pub cases: Cases<'a, S, Text>,
    pub steps: Steps,
    /// Where the last level stands.
    pub place: Place,
    /// The line that the last error points at.
    pub quoted: Text,
    state: State<Text>,
    count: u64,
}

impl<S: Source> Reader<'_, S> {
    pub fn new(source: S) -> Self {
        let (place, quoted) = Default::default();
        let (cases, steps) = (Cases::new(source), Steps::Headers);
        Self { cases, steps, place, quoted, state: State::Undecided, count: 0 }
    }

    /// The next level. Reading ends at the first fault: after that, there is no telling which lines
    /// belong to which level.
    pub fn next(&mut self) -> Read<S::Text> {
        let level = match self.state {
            State::Undecided => self.first(),
            State::Headers => self.next_case(),
            State::Grids(..) => self.next_grid(),
            State::Failed => None,
        }?;
        let level = level.and_then(|level| self.check_fill(level));
        match level {
            Ok(_) => self.count += 1,
            Err(_) => self.state = State::Failed,
        }
        Some(level)
    }

    pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
        if matches!(self.state, State::Grids(..) | State::Failed) {
            return Ok(None);
        }
        self.cases.unread_case().map_err(|fault| self.case_error(fault))
    }

    /// Reads the first level, which decides the kind of file.
    fn first(&mut self) -> Read<S::Text> {
        self.state = State::Headers;
        let has_tiles = self.cases.legend.has_tiles();
        let with_header = if has_tiles { None } else { self.next_case() };
        let kind = match self.steps {
            Steps::Headers if has_tiles => Err(Fault::after(1, "", Cause::TilesHaveNoHeader)),
            Steps::Headers => Ok(Kind::Headers),
            _ => kind_of(
                with_header.as_ref().map(|level| level.as_ref().map(|_| ())),
                &mut self.cases,
            ),
        };
        match kind {
            Ok(Kind::Headers) => {
                // A stream need no longer keep what it has read.
                self.cases.input.source.take_text();
                with_header
            }
            Ok(Kind::Grids(text)) => {
                self.state = State::Grids(text, Grids::default());
                self.next_grid()
            }
            Err(fault) => Some(Err(self.case_error(fault))),
        }
    }

    fn next_case(&mut self) -> Read<S::Text> {
        Some(match self.cases.next(&mut self.place)? {
            Ok((maze, steps)) => Ok(Level::new(core::mem::take(&mut self.cases.name), maze, steps)),
            Err(fault) => Err(self.case_error(fault)),
        })
    }

    /// Refuses a level whose header disagrees with `fill`.
    fn check_fill(&mut self, level: Named<S::Text>) -> Result<Named<S::Text>, ReadError> {
        if self.steps != Steps::Fill || level.steps() == level.maze().fill() {
            return Ok(level);
        }
        let cause = Cause::NotFill { steps: level.steps(), fill: level.maze().fill() };
        self.cases.name = level.name;
        Err(self.case_error(self.cases.input.at_mark(cause)))
    }

    fn case_error(&mut self, fault: Fault) -> ReadError {
        self.quoted = self.cases.input.line_at(fault.line).clone();
        ReadError::in_case(fault, self.count + 1, &self.cases.name)
    }

    fn next_grid(&mut self) -> Read<S::Text> {
        let State::Grids(text, grids) = &mut self.state else { return None };
        let legend = &self.cases.legend;
        let block = grids.next(text, legend)?;
        let name = S::part(text, block.as_ref().map_or(0..0, |block| block.name.clone()));
        let (maze, rows) = match block
            .and_then(|block| Ok((grid_in(text, block.rows.clone(), legend)?, block.rows)))
        {
            Ok(grid) => grid,
            Err(fault) => {
                let line = lines(text, 0, legend).nth(fault.line as usize - 1).unwrap_or_default();
                self.quoted = S::part(text, line.start..line_end(text.as_bytes(), line.end));
                let is_bare =
                    self.count == 0 && name.is_empty() && grids.next(text, legend).is_none();
                let case = if is_bare { 0 } else { self.count + 1 };
                return Some(Err(ReadError::in_case(fault, case, &name)));
            }
        };
        let first_row = lines(text, rows.start, legend)
            .find(|line| width(&text[line.clone()], legend) > 0)?
            .start;
        // Counting on from the last level keeps a long file from taking quadratic time.
        let lines_passed = lines(&text[..first_row], self.place.rows.start, legend).count();
        let line = self.place.line.max(1) + lines_passed as u64;
        let rows = first_row..rows.end;
        self.place = Place { line, rows, columns: maze.columns(), steps: None };
        let steps = if let Steps::Given(steps) = self.steps { steps } else { maze.fill() };
        Some(Ok(Level::new(name, maze, steps)))
    }
}
