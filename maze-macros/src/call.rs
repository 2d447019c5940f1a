//! What a call asks for, once its entries are known to fit together.

use const_maze_core::__private::Claim;

use crate::entry::{CLAIMS, Entry, Key, closest, meaning, word};
use crate::error::{Error, Place, Result};
use crate::value::{self, Value};

pub struct Call {
    /// The `rows`, `grid`, `file` or `pack` entry.
    pub source: Entry,
    pub request: Request,
    /// Where `small` stands, if it does.
    pub small: Option<Place>,
    pub budget: Option<(Value<u64>, Place)>,
}

pub enum Request {
    Maze,
    /// Something about one maze and its `steps`.
    Answer(Question, Value<u32>, Place),
    Pack,
    AssertPack(Claim),
}

#[derive(Clone, Copy)]
pub enum Question {
    Verdict,
    Route,
    Assert(Claim),
}

const SOURCES: [Key; 4] = [Key::Rows, Key::Grid, Key::File, Key::Pack];

/// Pairs of keys that exclude each other, and why.
const CONFLICTS: [(Key, Key, &str); 4] = [
    (Key::Assert, Key::Route, "`route` alone already fails the build if there is none"),
    (Key::Assert, Key::Small, "an assertion stores nothing, so remove `small`"),
    (Key::Pack, Key::Route, "a route belongs to a single maze"),
    (Key::Pack, Key::Steps, "each case of a pack has its own steps"),
];

impl Call {
    pub fn new(mut entries: Vec<Entry>) -> Result<Self> {
        for (index, entry) in entries.iter().enumerate() {
            entries[..index].iter().try_for_each(|earlier| check_pair(earlier.key, entry))?;
        }
        let mut take = |keys: &[Key]| {
            let index = entries.iter().position(|entry| keys.contains(&entry.key))?;
            Some(entries.swap_remove(index))
        };
        let claim = take(&[Key::Assert]).as_ref().map(claim).transpose()?;
        let source = take(&SOURCES).ok_or_else(|| {
            Error::new(
                Place::whole_call(),
                "missing the maze\nhelp: add `rows`, `grid`, `file` or `pack`",
            )
        })?;
        let question = match (claim, take(&[Key::Route])) {
            (Some(claim), _) => Question::Assert(claim),
            (None, Some(_)) => Question::Route,
            (None, None) => Question::Verdict,
        };
        let request = match (take(&[Key::Steps]), question) {
            (Some(steps), _) => {
                Request::Answer(question, value::number(&steps, u32::MAX)?, steps.value_place())
            }
            (None, _) if source.key == Key::Pack => {
                claim.map_or(Request::Pack, Request::AssertPack)
            }
            (None, Question::Verdict) => Request::Maze,
            (None, _) => {
                let message = "missing `steps`\nhelp: say when the door opens, as in `steps: 5`";
                return Err(Error::new(Place::whole_call(), message));
            }
        };

        let small = take(&[Key::Small]).map(|small| Place::from(small.span));
        if let (Some(small), Request::Answer(Question::Verdict, ..)) = (small, &request) {
            return Err(Error::new(small, "a verdict has no `small` form\nhelp: remove `small`"));
        }
        let budget = match take(&[Key::Budget]) {
            Some(budget) if matches!(request, Request::Maze | Request::Pack) => {
                let message = "this call solves nothing, so it takes no `budget`";
                return Err(Error::new(budget.span, message));
            }
            Some(budget) => Some((value::number(&budget, u64::MAX)?, budget.value_place())),
            None => None,
        };
        Ok(Self { source, request, small, budget })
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

fn claim(entry: &Entry) -> Result<Claim> {
    let name = entry.value.first().and_then(word).map(|word| word.to_string()).unwrap_or_default();
    let Some(claim) = meaning(&name, &CLAIMS) else {
        let help = closest(&name, &CLAIMS).map(|claim| format!("\nhelp: did you mean `{claim}`?"));
        let expected = "expected `escapes`, `trapped` or `unique` after `assert`";
        return Err(Error::new(
            entry.value_place(),
            format!("{expected}{}", help.unwrap_or_default()),
        ));
    };
    match entry.value.get(1) {
        Some(extra) => Err(Error::new(extra.span(), format!("expected `,` after `assert {name}`"))),
        None => Ok(claim),
    }
}
