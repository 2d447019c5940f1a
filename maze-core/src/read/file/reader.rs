//! Assembling levels: each is an optional name, an optional header, and rows.

use core::ops::{Range, RangeInclusive};

use super::classify::{Class, Last, State};
use super::diagnose;
use super::error::{self, Cause, Fault, ReadError};
use super::header::Header;
use super::input::{Input, Source};
use super::name::Name;
use super::run::Run;
use super::words::is_numbers;
use crate::read::grid::Line;
use crate::{Level, Maze};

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
    start: usize,
    pub line: u64,
    header: Option<Header>,
    pub rows: Range<usize>,
    pub columns: u8,
    /// It is the whole file, with no name and no header, so a message needs no case number.
    is_bare: bool,
    /// The line that its error points at.
    pub quoted: Range<usize>,
}

impl Place {
    pub fn own_steps(&self) -> Option<&(u32, Range<usize>)> {
        self.header.as_ref()?.steps.as_ref()
    }
}

pub(super) struct Reader<'a, S> {
    pub input: Input<'a, S>,
    pub steps: Option<Steps>,
    pub is_interactive: bool,
    /// Of the level that was last read or refused.
    pub place: Place,
    count: u64,
    is_finished: bool,
    state: State,
    /// The class of the current line, if it ended a level and is still to be used.
    unused: Option<Class>,
    /// The second level, if it was read to see that the file holds more than one.
    second: Option<Run>,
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
            state: State::default(),
            unused: None,
            second: None,
        }
    }

    /// The name of the last level.
    pub fn name(&self) -> impl Iterator<Item = char> {
        self.place.name.chars(self.input.source.text())
    }

    /// The next level, without its name.
    #[inline]
    pub fn next(&mut self) -> Option<Result<Level<Maze, (), ()>, ReadError>> {
        while !self.is_finished {
            if let Some(maze) = self.level().transpose() {
                self.place.columns = maze.as_ref().map_or(0, Maze::columns);
                let level = maze.and_then(|maze| Ok(Level::new((), maze, self.steps_of(&maze)?)));
                self.count += 1;
                return Some(level.map_err(|fault| self.fail(fault)));
            }
        }
        None
    }

    /// The one place that decides a level's T.
    fn steps_of(&self, maze: &Maze) -> Result<u32, Fault> {
        let Place { header, start, .. } = &self.place;
        match (self.place.own_steps(), self.steps) {
            (Some(&(steps, _)), Some(Steps::Fill)) if steps != maze.fill() => {
                Err(Cause::StaleHeader { steps, fill: maze.fill() }.at(*start))
            }
            (Some(&(steps, _)), _) | (None, Some(Steps::Given(steps))) => Ok(steps),
            (None, Some(Steps::Fill)) => Ok(maze.fill()),
            (None, None) if header.is_some() => Err(error::SIZE_ALONE.at(*start)),
            (None, None) => Err(error::NO_HEADER.at(*start)),
        }
    }

    /// `None` at `0 0 0` and at the end.
    #[inline]
    fn level(&mut self) -> Result<Option<Maze>, Fault> {
        self.place = Place::default();
        if let Some(run) = self.second.take() {
            return self.grid(&run).map(Some);
        }
        self.input.forget_above();
        self.state.above = Line { from: self.input.line.start, ..self.input.line };
        let (mut name, mut title) = (None, None);
        loop {
            let class = self.peek()?;
            let (line, number, last) = (self.input.line, self.input.number, self.state.last);
            self.unused = None;
            if matches!(class, Class::Title | Class::Header(1..)) {
                let (_, first) = *title.get_or_insert((line.from, number));
                (name, self.place.title) = (None, Some(first..=number));
            }
            match (class, title, name) {
                (Class::Blank | Class::Comment | Class::Title, ..) => {}
                (Class::Name, ..) => {
                    (name, title) = (Some(line), title.filter(|_| last != Last::Zeros))
                }
                (Class::Doubtful, ..) => return Err(error::NAME_OR_ROW.at(line.from)),
                (Class::Header(start), ..) => {
                    self.input.line.from += start;
                    self.take_name(name, !is_numbers(self.input.text(line), 2))?;
                    return self.with_header();
                }
                (Class::Row, Some((start, _)), _) => {
                    return Err(diagnose::below_title(&self.input, start));
                }
                (Class::Row, ..) => {
                    self.take_name(name, false)?;
                    return self.without_header().map(Some);
                }
                (Class::End, Some((start, _)), _) if last == Last::Nothing => {
                    return Err(error::ONLY_TEXT.at(start));
                }
                (Class::End, _, Some(name)) if matches!(last, Last::Nothing | Last::Rows) => {
                    return Err(error::NAME_ALONE.at(name.from));
                }
                (Class::End, ..) => {
                    self.is_finished = true;
                    return Ok(None);
                }
            }
            self.input.line.from = line.to;
        }
    }

    /// Moves to the next line that is no blank line or comment, and leaves it unused.
    #[inline]
    fn peek(&mut self) -> Result<Class, Fault> {
        loop {
            match self.unused {
                None | Some(Class::Blank | Class::Comment) => {
                    self.unused = Some(self.state.next(&mut self.input)?)
                }
                Some(class) => return Ok(class),
            }
        }
    }

    fn take_name(&mut self, line: Option<Line>, has_steps: bool) -> Result<(), Fault> {
        let Some(line) = line else { return Ok(()) };
        if let Some(at) = self.input.text(line).find('\u{FFFD}') {
            return Err(error::NOT_UTF8.at(line.from + at));
        }
        self.place.name = Name::of(self.input.text(line), line.from, has_steps);
        Ok(())
    }

    #[inline]
    fn with_header(&mut self) -> Result<Option<Maze>, Fault> {
        let first = self.input.line;
        self.place.line = self.input.number;
        self.state.touches = true;
        let header = Header::read(&mut self.input)
            .map_err(|fault| diagnose::header(&mut self.input, first, fault))?;
        let Some(header) = header else {
            (self.state.last, self.is_finished) = (Last::Zeros, self.is_interactive);
            return Ok(None);
        };
        let (maze, rows) = header
            .read_rows(&mut self.input)
            .map_err(|fault| diagnose::header(&mut self.input, first, fault))?;
        self.state.last = Last::Header(header.rows);
        (self.place.start, self.place.rows, self.place.header) = (header.start, rows, Some(header));
        Ok(Some(maze))
    }

    fn without_header(&mut self) -> Result<Maze, Fault> {
        let legend = self.input.legend;
        // A row that touches a level may be one that its header has not counted. So may `0 0 0`.
        match (self.state.last, self.state.touches) {
            (Last::Header(rows), true) => return Err(diagnose::below_case(&self.input, rows)),
            (Last::Zeros, true) if legend.has_digits() => {
                return Err(error::HEADER_OR_ROW.at(self.input.line.from));
            }
            _ => {}
        }
        let mut run = self.run()?;
        if legend.gives_both_ends() && self.peek()? == Class::Row {
            return Err(error::UNPARTED.at(self.input.line.from));
        }
        if self.count == 0 && legend.given_start.is_none() && legend.given_door.is_none() {
            self.join_if_one_level(&mut run)?;
        }
        let is_alone = self.count == 0 && self.second.is_none() && self.peek()? == Class::End;
        self.place.is_bare = is_alone && self.place.name.span.is_empty();
        self.grid(&run)
    }

    /// Extends the `first` run over the whole file, if that marks just one start and one door.
    ///
    /// Otherwise the second run is kept for later. If a third was read too, the first two have only
    /// one start and one door between them, so one of them is refused before it is missed.
    fn join_if_one_level(&mut self, first: &mut Run) -> Result<(), Fault> {
        let (mut starts, mut doors, mut end) = (first.starts, first.doors, first.end);
        while starts <= 1 && doors <= 1 && self.peek()? == Class::Row {
            let run = self.run()?;
            (starts, doors, end) = (starts + run.starts, doors + run.doors, run.end);
            self.second.get_or_insert(run);
        }
        if (starts, doors) == (1, 1) && self.peek()? == Class::End {
            (first.end, self.second) = (end, None);
        }
        Ok(())
    }

    fn run(&mut self) -> Result<Run, Fault> {
        let (run, next) = Run::read(&mut self.input, &mut self.state)?;
        self.unused = Some(next);
        Ok(run)
    }

    fn grid(&mut self, run: &Run) -> Result<Maze, Fault> {
        (self.place.start, self.place.line) = (run.first.from, run.number);
        self.place.rows = run.first.from..run.end;
        run.parse(&mut self.input)
    }

    /// Reads the whole input as one grid.
    pub fn bare_grid(&mut self) -> Result<Maze, Fault> {
        self.place.is_bare = true;
        let (first, _) = self.input.below(Line::default())?;
        while self.input.advance()? {}
        Run { first, end: self.input.source.text().len(), ..Run::default() }.parse(&mut self.input)
    }

    #[cold]
    pub fn fail(&mut self, Fault { mut offset, mut cause }: Fault) -> ReadError {
        let (line, number) = self.input.line_of(offset);
        if let Some(at) = self.input.part(line.start..line.end).find('\0') {
            (cause, offset) = (error::BINARY, line.start + at);
        }
        // After any other fault, there is no telling which lines belong to which level.
        self.is_finished = !matches!(cause, Cause::StaleHeader { .. });
        self.place.quoted = line.start..line.end;
        let column = self.input.part(line.start..offset.max(line.start)).chars().count() as u32 + 1;
        let case = (!self.place.is_bare).then_some(self.count);
        ReadError { cause, line: number, column, case, name: error::shortened(self.name()) }
    }
}
