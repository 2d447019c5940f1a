//! What a call asks for, once its entries are known to fit together.

use const_maze_core::__private::{Claim, Size};
use const_maze_core::Legend;

use super::entry::{CLAIMS, Entry, Key, expected};
use super::legend::Spelling;
use super::path::{self, FilePath};
use super::unmarked::Unmarked;
use super::value::{self, Placed, Text, Value};
use crate::error::{Error, Place, Result};

pub struct Call {
    pub request: Request,
    /// Where the maze or its path is written.
    pub source_place: Place,
    pub spelling: Spelling,
    pub unmarked: Vec<Placed<Unmarked>>,
    pub size: Placed<Size>,
    pub budget: Option<Placed<Value<u64>>>,
}

pub enum Request {
    Maze(Source),
    Ask(Question, Source, Placed<Steps>),
    Pack(PackUse, PackFile),
}

/// How many steps a route takes.
pub enum Steps {
    Given(Value<u32>),
    /// As many as it takes to walk on every open cell.
    Fill,
}

/// Where one maze comes from.
pub enum Source {
    Rows(Value<Vec<Text>>),
    Grid(Value<Text>),
    File(Value<FilePath>),
}

pub struct PackFile {
    pub path: FilePath,
    /// `pack` ends at the first `0 0 0`, and `levels` reads on.
    pub ends_at_terminator: bool,
    pub steps: Option<Placed<Steps>>,
}

#[derive(Clone, Copy)]
pub enum Question {
    Verdict,
    /// `route`, which first proves this claim: `escapes`, unless the call asserts `unique`.
    Route(Claim),
    Assert(Claim),
}

/// What becomes of the mazes of a pack.
#[derive(Clone, Copy)]
pub enum PackUse {
    /// `pack` alone: each with its steps.
    Pairs,
    /// `levels` alone.
    Levels,
    /// `route, levels`, which first proves this claim of each.
    SolvedLevels(Claim),
    Assert(Claim),
}

const SOURCES: [Key; 5] = [Key::Rows, Key::Grid, Key::File, Key::Pack, Key::Levels];

/// Pairs of keys that exclude each other, and why.
const CONFLICTS: [(Key, Key, &str); 4] = [
    (Key::Small, Key::Medium, "`small` holds up to 64 cells, and `medium` up to 256"),
    (Key::Pack, Key::Route, "use `levels`, which can store a route with each"),
    (Key::Steps, Key::Fill, "`fill` sets the steps to one less than the open cells"),
    (Key::Legend, Key::Tiles, "cells are either characters or numbered tiles"),
];

impl Call {
    pub fn new(entries: &[Entry]) -> Result<Self> {
        for (index, entry) in entries.iter().enumerate() {
            entries[..index].iter().try_for_each(|earlier| check_pair(earlier.key, entry))?;
        }
        let find = |keys: &[Key]| entries.iter().find(|entry| keys.contains(&entry.key));

        let expected = expected(&CLAIMS) + " after `assert`";
        let claim = find(&[Key::Assert]).map(|entry| value::choice(entry, &CLAIMS, &expected));
        let question = Question::new(claim.transpose()?, find(&[Key::Route]))?;
        let source = find(&SOURCES).ok_or_else(|| {
            let message = "missing the maze\nhelp: add `rows`, `grid`, `file`, `pack` or `levels`";
            Error::new(Place::whole_call(), message)
        })?;
        let steps = find(&[Key::Steps, Key::Fill]).map(Steps::new).transpose()?;
        let request = Request::new(question, source, steps)?;

        let size = match (find(&[Key::Small, Key::Medium]), &request) {
            (Some(&Entry { key, span, .. }), Request::Ask(Question::Verdict, ..)) => {
                let message = format!("a verdict has no {key} form\nhelp: remove {key}");
                return Err(Error::new(span, message));
            }
            (Some(&Entry { key, span, .. }), _) if matches!(question, Question::Assert(_)) => {
                let message = format!(
                    "an assertion stores nothing, so it has no {key} form\n\
                     help: remove {key}, or add `route` to store what is proved"
                );
                return Err(Error::new(span, message));
            }
            (Some(entry), _) if entry.key == Key::Small => entry.place(Size::Small),
            (Some(entry), _) => entry.place(Size::Medium),
            (None, _) => Placed { value: Size::Full, place: Place::whole_call() },
        };
        let budget = find(&[Key::Budget]).map(|entry| request.budget(entry)).transpose()?;
        let spelling = Spelling::new(find(&[Key::Legend, Key::Tiles]))?;
        let mut unmarked = Vec::new();
        for entry in entries {
            unmarked.extend(Unmarked::new(entry)?.map(|given| entry.place(given)));
        }
        Ok(Self { request, source_place: source.value_place(), spelling, unmarked, size, budget })
    }

    pub fn legend(&self) -> Legend<'_> {
        let legend = self.spelling.legend();
        self.unmarked.iter().fold(legend, |legend, given| given.value.add_to(legend))
    }

    pub fn is_fill(&self) -> bool {
        let steps = match &self.request {
            Request::Maze(_) => None,
            Request::Ask(_, _, steps) => Some(steps),
            Request::Pack(_, file) => file.steps.as_ref(),
        };
        steps.is_some_and(|steps| matches!(steps.value, Steps::Fill))
    }
}

impl Steps {
    fn new(entry: &Entry) -> Result<Placed<Self>> {
        Ok(entry.place(match entry.key {
            Key::Fill => Self::Fill,
            _ => Self::Given(value::number(entry, u32::MAX)?.value),
        }))
    }
}

impl Question {
    fn new(claim: Option<Claim>, route: Option<&Entry>) -> Result<Self> {
        match (claim, route) {
            (None, None) => Ok(Self::Verdict),
            (Some(claim), None) => Ok(Self::Assert(claim)),
            (Some(Claim::Trapped), Some(route)) => Err(Error::new(
                route.span,
                "`route` cannot go with `assert trapped`\nhelp: a trapped walker has no route",
            )),
            (claim, Some(_)) => Ok(Self::Route(claim.unwrap_or(Claim::Escapes))),
        }
    }
}

impl Request {
    fn new(question: Question, source: &Entry, steps: Option<Placed<Steps>>) -> Result<Self> {
        let source = match source.key {
            Key::Rows => Source::Rows(value::rows(source)?),
            Key::Grid => Source::Grid(value::grid(source)?),
            Key::File => Source::File(path::of_file(source)?),
            _ => return Self::pack(question, source, steps),
        };
        match (steps, question) {
            (Some(steps), _) => Ok(Self::Ask(question, source, steps)),
            (None, Question::Verdict) => Ok(Self::Maze(source)),
            (None, _) => {
                let message = "missing `steps`\n\
                               help: say how many to take, as in `steps: 5`, \
                               or ask to walk on every cell with `fill`";
                Err(Error::new(Place::whole_call(), message))
            }
        }
    }

    fn pack(question: Question, source: &Entry, steps: Option<Placed<Steps>>) -> Result<Self> {
        let purpose = match (question, source.key) {
            (Question::Assert(claim), _) => PackUse::Assert(claim),
            (Question::Route(claim), _) => PackUse::SolvedLevels(claim),
            (Question::Verdict, Key::Levels) => PackUse::Levels,
            (Question::Verdict, _) => PackUse::Pairs,
        };
        let (path, ends_at_terminator) = (path::of_pack(source)?, source.key == Key::Pack);
        Ok(Self::Pack(purpose, PackFile { path, ends_at_terminator, steps }))
    }

    fn budget(&self, entry: &Entry) -> Result<Placed<Value<u64>>> {
        if let Self::Maze(_) | Self::Pack(PackUse::Pairs | PackUse::Levels, _) = self {
            return Err(Error::new(
                entry.span,
                "this call solves nothing, so it takes no `budget`",
            ));
        }
        value::number(entry, u64::MAX)
    }
}

fn check_pair(earlier: Key, &Entry { key, span, .. }: &Entry) -> Result<()> {
    if earlier == key {
        return Err(Error::new(span, format!("{key} is given twice")));
    }
    let both_sources = SOURCES.contains(&earlier) && SOURCES.contains(&key);
    let conflict = CONFLICTS.iter().find(|&&(a, b, _)| [(a, b), (b, a)].contains(&(earlier, key)));
    match conflict.map(|conflict| conflict.2).or(both_sources.then_some("give the maze once")) {
        Some(help) => {
            Err(Error::new(span, format!("{key} cannot go with {earlier}\nhelp: {help}")))
        }
        None => Ok(()),
    }
}
