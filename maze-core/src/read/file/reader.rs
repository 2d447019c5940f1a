//! Assembling levels: each is an optional name, an optional header, and rows.

use core::ops::{Range, RangeInclusive};

use super::classify::{Class, Context, Last};
use super::error::{Cause, Fault, HEADER_OR_ROW, ReadError, refusal};
use super::input::{Input, Source};
use super::name::Name;
use super::words::{is_numbers, layout, leading_numbers};
use super::{case, diagnose};
use crate::read::grid::{Line, Origin, parse_text};
use crate::{Level, Maze};

const DOUBTFUL: &str = "this line may be a name or a row; add a word to a name, and write a row on its \
                        own line, like the others";
const NAME_ALONE: &str = "no level follows this name; a comment starts with `//`";
const UNPARTED: &str =
    "this may start a level or continue one; put a name above it, or remove the gap";

/// The door time of a level whose header gives none.
#[derive(Clone, Copy)]
pub(super) enum Steps {
    Given(u32),
    /// The time that fills it. A header's T must agree.
    Fill,
}

/// Where the parts of a level stand in the text.
#[derive(Default)]
pub(super) struct Place {
    /// The numbers of the lines that were skipped above it.
    pub title: Option<RangeInclusive<u64>>,
    pub name: Name,
    /// Where its header or else its first row starts, and the number of that line.
    pub start: usize,
    pub line: u64,
    /// Where the M of its header ends, and the T after that.
    pub size_end: Option<usize>,
    pub steps: Option<(u32, Range<usize>)>,
    pub rows: Range<usize>,
    pub columns: u8,
    /// It is the whole file, with no name and no header, so a message needs no case number.
    pub is_bare: bool,
    /// The line that its error points at.
    pub quoted: Range<usize>,
}

pub(super) struct Reader<'a, S> {
    pub input: Input<'a, S>,
    pub steps: Option<Steps>,
    pub is_interactive: bool,
    /// Of the level that was last read or refused.
    pub place: Place,
    /// The levels so far.
    count: u64,
    is_finished: bool,
    last: Last,
    /// The last row, and whether no blank line or name has come since it, or since a title.
    above: Line,
    touches_above: bool,
    /// The class of the current line, if it has been looked at but not yet read.
    peeked: Option<Class>,
}

impl<S: Source> Reader<'_, S> {
    pub fn new(source: S) -> Self {
        Self {
            input: Input::new(source),
            steps: None,
            is_interactive: false,
            place: Place::default(),
            count: 0,
            is_finished: false,
            last: Last::Nothing,
            above: Line::default(),
            touches_above: false,
            peeked: None,
        }
    }

    /// The next level, without its name.
    #[inline]
    pub fn next(&mut self) -> Option<Result<Level<Maze, (), ()>, ReadError>> {
        while !self.is_finished {
            if let Some(maze) = self.maze().transpose() {
                self.count += 1;
                return Some(
                    maze.and_then(|maze| self.level(maze)).map_err(|fault| self.fail(fault)),
                );
            }
        }
        None
    }

    /// The one place that decides a level's T.
    fn level(&mut self, maze: Maze) -> Result<Level<Maze, (), ()>, Fault> {
        let (start, has_header) = (self.place.start, self.place.size_end.is_some());
        self.place.columns = maze.columns();
        let steps = match (&self.place.steps, self.steps) {
            (&Some((steps, _)), Some(Steps::Fill)) if steps != maze.fill() => {
                return Err(Cause::StaleHeader { steps, fill: maze.fill() }.at(start));
            }
            (&Some((steps, _)), _) | (None, Some(Steps::Given(steps))) => steps,
            (None, Some(Steps::Fill)) => maze.fill(),
            (None, None) => return Err(Cause::NoSteps { has_header }.at(start)),
        };
        Ok(Level::new((), maze, steps))
    }

    /// Reads what stands above a level, and then the level. `None` at `0 0 0` and at the end.
    #[inline]
    fn maze(&mut self) -> Result<Option<Maze>, Fault> {
        self.input.forget_above();
        self.place = Place::default();
        // The reader still stands on the last row of a case, or else just below a run of rows.
        self.above = Line { from: self.input.line.start, ..self.input.line };
        // The line of the last name, and the byte and the line at which a title starts.
        let (mut name, mut title) = (None, None);
        let class = loop {
            let class = self.peek()?;
            let (line, number) = (self.input.line, self.input.number);
            if matches!(class, Class::Title | Class::Header(1..)) {
                let (_, first) = *title.get_or_insert((line.from, number));
                (name, self.place.title) = (None, Some(first..=number));
            } else if class == Class::Name {
                name = Some(line);
                // A title needs a header below it, but text after `0 0 0` just ends at a name.
                title = title.filter(|_| self.last != Last::Zeros);
            }
            self.peeked = None;
            if !matches!(class, Class::Title | Class::Name) {
                break class;
            }
            self.input.line.from = line.to;
        };

        // Text is skipped only for the sake of a level below it. Without one, it may be a broken level.
        self.is_finished = class == Class::End;
        (self.place.start, self.place.line) = (self.input.line.from, self.input.number);
        match (class, name, title, self.last) {
            (Class::End, _, Some((start, _)), Last::Nothing) => {
                return Err(Cause::OnlyText.at(start));
            }
            (Class::End, Some(name), _, Last::Nothing | Last::Rows) => {
                return refusal(name.from, NAME_ALONE);
            }
            (Class::End, ..) => return Ok(None),
            (Class::Row, _, Some((start, _)), _) => {
                return Err(diagnose::below_title(&self.input, start));
            }
            (_, Some(name), ..) => {
                let has_steps =
                    class != Class::Row && !is_numbers(self.input.text(self.input.line), 2);
                self.place.name = Name::of(self.input.text(name), name.from, has_steps)?;
            }
            _ => {}
        }
        if let Class::Header(start) = class { self.case(start) } else { self.rows().map(Some) }
    }

    /// Reads a level whose header is `start` bytes into the line, or else `0 0 0`.
    #[inline]
    fn case(&mut self, start: usize) -> Result<Option<Maze>, Fault> {
        self.input.line.from += start;
        let first = self.input.line;
        let maze =
            case::read(&mut self.input, &mut self.place).map_err(|fault| match self.count {
                0 => diagnose::first_case(&mut self.input, first, self.last == Last::Zeros, fault),
                _ => fault,
            })?;
        self.last = maze.as_ref().map_or(Last::Zeros, |maze| Last::Case(maze.rows()));
        self.touches_above = true;
        self.is_finished = maze.is_none() && self.is_interactive;
        Ok(maze)
    }

    /// Reads a level with no header, from its first row on.
    fn rows(&mut self) -> Result<Maze, Fault> {
        let legend = self.input.legend;
        // A row that touches a case may be one that its header has not counted. So may `0 0 0`.
        match (self.last, self.touches_above) {
            (Last::Case(rows), true) => return Err(diagnose::below_case(&self.input, rows)),
            (Last::Zeros, true) if legend.has_digits() => {
                return refusal(self.place.start, HEADER_OR_ROW);
            }
            _ => {}
        }
        // A comment never ends a level. Nor does a blank line, if the file is one level or if
        // nothing in the cells could confirm that end.
        let needs_names = legend.gives_both_ends();
        let passes_blanks = needs_names || (self.count == 0 && self.marks_one_level()?);
        loop {
            (self.last, self.above, self.touches_above) = (Last::Rows, self.input.line, true);
            self.input.line.from = self.above.to;
            let (mut class, mut has_gap) = (self.classify_next()?, false);
            while class == Class::Comment || (class == Class::Blank && passes_blanks) {
                (class, has_gap) = (self.classify_next()?, true);
            }
            if class != Class::Row {
                break;
            } else if has_gap && needs_names {
                return refusal(self.input.line.from, UNPARTED);
            }
        }
        self.place.rows = self.place.start..self.above.end;
        let is_alone = self.count == 0 && self.peek()? == Class::End;
        self.place.is_bare = is_alone && self.place.name.span.is_empty();
        self.grid()
    }

    /// Whether the lines from here on mark just one start and one door, and hold no header.
    fn marks_one_level(&mut self) -> Result<bool, Fault> {
        let (legend, mut line) = (self.input.legend, self.input.line);
        let (mut starts, mut doors) = (0, 0);
        while line.from < line.to {
            let text = self.input.text(line);
            let row = layout(text, &legend);
            starts += row.starts;
            doors += row.doors;
            let is_header = row.strangers > 1 && leading_numbers(text, 2) == 2;
            if starts > 1 || doors > 1 || is_header {
                return Ok(false);
            }
            (line, _) = self.input.below(line)?;
        }
        Ok(starts == 1 && doors == 1 && legend.given_start.is_none() && legend.given_door.is_none())
    }

    /// Parses the rows of a level with no header.
    pub fn grid(&mut self) -> Result<Maze, Fault> {
        let (rows, legend) = (self.place.rows.clone(), &self.input.legend);
        let text = self.input.part(rows.clone());
        let parsed = parse_text(text, Origin::File, legend).map(Maze);
        if self.last == Last::Rows && case::may_be_header(text, &parsed, legend) {
            return refusal(rows.start, HEADER_OR_ROW);
        }
        parsed.map_err(|error| diagnose::grid(&mut self.input, rows, self.count > 0, error))
    }

    /// Moves to the next line that is no blank line or comment, and leaves it unread.
    #[inline]
    fn peek(&mut self) -> Result<Class, Fault> {
        let mut class = self.peeked.unwrap_or(Class::Blank);
        while matches!(class, Class::Blank | Class::Comment) {
            class = self.classify_next()?;
        }
        Ok(class)
    }

    /// Moves to the next line, unless a level has ended within this one, and decides what it is.
    #[inline]
    fn classify_next(&mut self) -> Result<Class, Fault> {
        let Self { input, last, touches_above, .. } = self;
        let has_line = input.has_words(input.line) || input.advance()?;
        let (line, has_numbers) =
            (input.line, input.legend.has_digits() || input.legend.has_tiles());
        let class = if !has_line {
            Class::End
        } else if input.is_blank(line) {
            if line.has_comment() { Class::Comment } else { Class::Blank }
        } else if !has_numbers && leading_numbers(input.text(line), 2) == 2 {
            Class::Header(0)
        } else {
            let is_below_a_row = *last == Last::Rows && *touches_above;
            let (beside, touches_beside) =
                if is_below_a_row { (self.above, true) } else { input.below(line)? };
            let [above, beside, text] = [self.above, beside, line].map(|line| input.text(line));
            let (legend, last, touches_above) = (&input.legend, *last, *touches_above);
            Context { legend, last, above, touches_above, beside, touches_beside }.classify(text)
        };
        match class {
            Class::Doubtful => return refusal(line.from, DOUBTFUL),
            Class::Blank | Class::Name => *touches_above = false,
            Class::Title => *touches_above = true,
            _ => {}
        }
        self.peeked = Some(class);
        Ok(class)
    }

    /// Turns a fault into an error with its line, its column and its level.
    #[cold]
    pub fn fail(&mut self, Fault { mut offset, mut cause }: Fault) -> ReadError {
        let (Line { start, end, .. }, _) = self.input.line_of(offset);
        if let Some(at) = self.input.part(start..end.max(self.input.line.end)).find('\0') {
            cause = Cause::Other("expected text, found binary data; save the file as UTF-8");
            offset = start + at;
        }
        let (line, number) = self.input.line_of(offset);
        // After any other fault, there is no telling which lines belong to which level.
        self.is_finished = !matches!(cause, Cause::StaleHeader { .. });
        self.place.quoted = line.start..line.end;
        let column = self.input.part(line.start..offset.max(line.start)).chars().count() as u32 + 1;
        let case = if self.place.is_bare { 0 } else { self.count };
        let name = self.place.name.shortened(self.input.source.text());
        ReadError { cause, line: number, column, case, name }
    }
}
