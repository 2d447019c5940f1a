//! What a call asks for, once its entries are known to fit together.

use const_maze_core::__private::{Claim, Size};
use const_maze_core::Legend;
use proc_macro2::TokenTree;

use super::entry::{CLAIMS, Entry, Key};
use super::legend::Spelling;
use super::path::{self, FilePath};
use super::tokens::split_at_commas;
use super::unmarked::Unmarked;
use super::value::{self, Text, Value};
use super::words::expected;
use crate::error::{Error, Place, Placed, Result};

pub struct Call {
    pub source: Source,
    /// Where the maze or its path is written.
    pub source_place: Place,
    pub question: Question,
    /// `None` only for a pack, or a call that asks nothing.
    pub steps: Option<Placed<Steps>>,
    pub spelling: Spelling,
    pub unmarked: Vec<Placed<Unmarked>>,
    pub size: Placed<Size>,
    pub budget: Option<Placed<Value<u64>>>,
}

/// Where the mazes come from.
pub enum Source {
    Rows(Value<Vec<Text>>),
    Grid(Value<Text>),
    File(Value<FilePath>),
    /// The same as `Levels`, but the result has no names.
    Pack(FilePath),
    Levels(FilePath),
}

#[derive(Clone, Copy)]
pub enum Question {
    /// The call gives its mazes as they are.
    Nothing,
    Verdict,
    /// `route`, which first proves this claim: `escapes`, unless the call asserts `unique`.
    Route(Claim),
    Assert(Claim),
}

/// How many steps a route takes.
pub enum Steps {
    Given(Value<u32>),
    /// As many as it takes to walk on every open cell.
    Fill,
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
    pub fn parse(tokens: impl Iterator<Item = TokenTree>) -> Result<Self> {
        let entries = entries(tokens)?;
        for (index, entry) in entries.iter().enumerate() {
            entries[..index].iter().try_for_each(|earlier| check_pair(earlier.key, entry))?;
        }
        let find = |keys: &[Key]| entries.iter().find(|entry| keys.contains(&entry.key));

        let is_pack = find(&[Key::Pack, Key::Levels]).is_some();
        let steps = find(&[Key::Steps, Key::Fill]);
        let question = match (find(&[Key::Assert]).map(claim).transpose()?, find(&[Key::Route])) {
            (None, None) if is_pack || steps.is_none() => Question::Nothing,
            (None, None) => Question::Verdict,
            (Some(claim), None) => Question::Assert(claim),
            (Some(Claim::Trapped), Some(route)) => {
                let message =
                    "`route` cannot go with `assert trapped`\nhelp: a trapped walker has no route";
                return Err(Error::new(route.span, message));
            }
            (claim, Some(_)) => Question::Route(claim.unwrap_or(Claim::Escapes)),
        };
        let source = find(&SOURCES).ok_or_else(|| {
            let message = "missing the maze\nhelp: add `rows`, `grid`, `file`, `pack` or `levels`";
            Error::new(Place::whole_call(), message)
        })?;
        let mut unmarked = Vec::new();
        for entry in &entries {
            unmarked.extend(Unmarked::new(entry)?.map(|given| entry.placed(given)));
        }
        let call = Self {
            steps: steps.map(Steps::new).transpose()?,
            source: Source::new(source)?,
            source_place: source.value_place(),
            question,
            size: size(find(&[Key::Small, Key::Medium]), question)?,
            budget: find(&[Key::Budget]).map(|entry| budget(entry, question)).transpose()?,
            spelling: Spelling::new(find(&[Key::Legend, Key::Tiles]))?,
            unmarked,
        };
        if steps.is_none() && !is_pack && question.claim().is_some() {
            let message = "missing `steps`\n\
                           help: say how many to take, as in `steps: 5`, \
                           or ask to walk on every cell with `fill`";
            return Err(Error::new(Place::whole_call(), message));
        }
        Ok(call)
    }

    pub fn legend(&self) -> Legend<'_> {
        let legend = self.spelling.legend();
        self.unmarked.iter().fold(legend, |legend, given| given.value.add_to(legend))
    }
}

impl Source {
    fn new(entry: &Entry) -> Result<Self> {
        Ok(match entry.key {
            Key::Rows => Self::Rows(value::rows(entry)?),
            Key::Grid => Self::Grid(value::grid(entry)?),
            Key::File => Self::File(path::of_file(entry)?),
            Key::Pack => Self::Pack(path::of_pack(entry)?),
            _ => Self::Levels(path::of_pack(entry)?),
        })
    }
}

impl Question {
    /// What must be true for the build to pass.
    pub fn claim(self) -> Option<Claim> {
        if let Self::Route(claim) | Self::Assert(claim) = self { Some(claim) } else { None }
    }
}

impl Steps {
    fn new(entry: &Entry) -> Result<Placed<Self>> {
        Ok(entry.placed(match entry.key {
            Key::Fill => Self::Fill,
            _ => Self::Given(value::number(entry, u32::MAX)?),
        }))
    }
}

fn entries(tokens: impl Iterator<Item = TokenTree>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for run in split_at_commas(tokens)? {
        // In `start: 1, 1` the fault is in the first entry, though only the second is no entry.
        let entry = Entry::new(run).map_err(|error| {
            entries.last().and_then(|last| Unmarked::new(last).err()).unwrap_or(error)
        })?;
        entries.push(entry);
    }
    Ok(entries)
}

fn claim(entry: &Entry) -> Result<Claim> {
    value::choice(entry, &CLAIMS, &(expected(&CLAIMS) + " after `assert`"))
}

fn size(entry: Option<&Entry>, question: Question) -> Result<Placed<Size>> {
    let Some(entry @ &Entry { key, span, .. }) = entry else {
        return Ok(Placed { value: Size::Full, place: Place::whole_call() });
    };
    let message = match question {
        Question::Verdict => format!("a verdict has no {key} form\nhelp: remove {key}"),
        Question::Assert(_) => format!(
            "an assertion stores nothing, so it has no {key} form\n\
             help: remove {key}, or add `route` to store what is proved"
        ),
        _ => return Ok(entry.placed(if key == Key::Small { Size::Small } else { Size::Medium })),
    };
    Err(Error::new(span, message))
}

fn budget(entry: &Entry, question: Question) -> Result<Placed<Value<u64>>> {
    if matches!(question, Question::Nothing) {
        return Err(Error::new(entry.span, "this call solves nothing, so it takes no `budget`"));
    }
    Ok(entry.placed(value::number(entry, u64::MAX)?))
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
