//! Splitting a call into its entries: `assert escapes`, `route`, `steps: 5` and the like.

use std::fmt;

use const_maze_core::__private::Claim;
use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenTree};

use super::unmarked::Unmarked;
use super::value::Placed;
use crate::error::{Error, Place, Result};

/// The word that opens an entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Assert,
    Route,
    Small,
    Medium,
    Rows,
    Grid,
    File,
    Pack,
    Levels,
    Legend,
    Tiles,
    Start,
    Door,
    Empty,
    Steps,
    Fill,
    Budget,
}

const KEYS: [(&str, Key); 17] = [
    ("assert", Key::Assert),
    ("route", Key::Route),
    ("small", Key::Small),
    ("medium", Key::Medium),
    ("rows", Key::Rows),
    ("grid", Key::Grid),
    ("file", Key::File),
    ("pack", Key::Pack),
    ("levels", Key::Levels),
    ("legend", Key::Legend),
    ("tiles", Key::Tiles),
    ("start", Key::Start),
    ("door", Key::Door),
    ("empty", Key::Empty),
    ("steps", Key::Steps),
    ("fill", Key::Fill),
    ("budget", Key::Budget),
];

pub const CLAIMS: [(&str, Claim); 3] =
    [("escapes", Claim::Escapes), ("trapped", Claim::Trapped), ("unique", Claim::Unique)];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        KEYS.iter().filter(|(_, key)| key == self).try_for_each(|(name, _)| write!(f, "`{name}`"))
    }
}

pub struct Entry {
    pub key: Key,
    pub span: Span,
    /// What follows the key and its colon.
    pub value: Vec<TokenTree>,
}

pub fn split(tokens: impl Iterator<Item = TokenTree>) -> Result<Vec<Entry>> {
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

/// The runs of tokens between commas. A trailing comma is fine, and a comma in the generic
/// arguments of `f::<A, B>()` or `<T as U<A, B>>::N` does not count.
pub fn split_at_commas(tokens: impl Iterator<Item = TokenTree>) -> Result<Vec<Vec<TokenTree>>> {
    let (mut runs, mut run) = (Vec::new(), Vec::new());
    let mut angles = 0usize;
    for token in tokens {
        let previous = run.last().map(punct);
        match punct(&token) {
            Some(',') if run.is_empty() => return Err(Error::new(token.span(), "unexpected `,`")),
            Some(',') if angles == 0 => {
                runs.push(std::mem::take(&mut run));
                continue;
            }
            // After an operand, `<` compares or shifts.
            Some('<') if angles > 0 || !matches!(previous, Some(None | Some('<'))) => {
                angles += 1;
            }
            Some('>') if previous != Some(Some('-')) => angles = angles.saturating_sub(1),
            _ => {}
        }
        run.push(token);
    }
    runs.extend((!run.is_empty()).then_some(run));
    Ok(runs)
}

impl Entry {
    fn new(mut tokens: Vec<TokenTree>) -> Result<Self> {
        let first = tokens.remove(0);
        let span = first.span();
        let Some(word) = word(&first) else {
            return Err(Error::new(span, expected(&KEYS)));
        };
        let key = key_named(&word)?;
        match (key, tokens.first()) {
            (Key::Assert, _) | (Key::Route | Key::Fill | Key::Small | Key::Medium, None) => {}
            (Key::Route | Key::Fill | Key::Small | Key::Medium, Some(extra)) => {
                return Err(Error::new(extra.span(), format!("expected `,` after {key}")));
            }
            (_, Some(colon)) if punct(colon) == Some(':') => {
                tokens.remove(0);
                if tokens.is_empty() {
                    return Err(Error::new(span, format!("expected a value for {key}")));
                }
            }
            (_, other) => {
                let span = other.map_or(span, TokenTree::span);
                return Err(Error::new(span, format!("expected `:` after {key}")));
            }
        }
        if let Some(next_key) = (0..tokens.len()).find_map(|index| key_at(&tokens, index)) {
            return Err(Error::new(next_key.span(), format!("expected `,` before `{next_key}`")));
        }
        Ok(Self { key, span, value: tokens })
    }

    /// What the entry means, with where its value stands.
    pub fn place<T>(&self, value: T) -> Placed<T> {
        Placed { value, place: self.value_place() }
    }

    pub fn value_place(&self) -> Place {
        if self.value.is_empty() { self.span.into() } else { Place::of(&self.value) }
    }
}

/// The word at `index`, if a lone colon follows it: no expression has that outside brackets.
fn key_at(tokens: &[TokenTree], index: usize) -> Option<&Ident> {
    match &tokens[index..] {
        [TokenTree::Ident(word), TokenTree::Punct(colon), rest @ ..] if colon.as_char() == ':' => {
            let is_path =
                colon.spacing() == Spacing::Joint && rest.first().and_then(punct) == Some(':');
            (!is_path).then_some(word)
        }
        _ => None,
    }
}

fn key_named(word: &Ident) -> Result<Key> {
    let name = word.to_string();
    let entry = match name.as_str() {
        "anywhere" => "door: anywhere".into(),
        _ if meaning(&name, &CLAIMS).is_some() => format!("assert {name}"),
        _ => return look_up(word, &KEYS),
    };
    Err(Error::new(word.span(), format!("unknown key `{name}`\nhelp: did you mean `{entry}`?")))
}

/// What a key means, or an error that offers the nearest.
pub fn look_up<T: Copy>(word: &Ident, known: &[(&'static str, T)]) -> Result<T> {
    let name = word.to_string();
    meaning(&name, known).ok_or_else(|| {
        let help = closest(&name, known)
            .map_or_else(|| expected(known), |nearest| format!("did you mean `{nearest}`?"));
        Error::new(word.span(), format!("unknown key `{name}`\nhelp: {help}"))
    })
}

/// "expected `a`, `b` or `c`".
pub fn expected<T>(known: &[(&str, T)]) -> String {
    let mut names: Vec<_> = known.iter().map(|(name, _)| format!("`{name}`")).collect();
    let last = names.pop().unwrap_or_default();
    format!("expected {} or {last}", names.join(", "))
}

pub fn meaning<T: Copy>(typed: &str, known: &[(&str, T)]) -> Option<T> {
    known.iter().find(|(name, _)| *name == typed).map(|&(_, meaning)| meaning)
}

/// The known word that is at most two edits away from `typed`, and nearest.
pub fn closest<T>(typed: &str, known: &[(&'static str, T)]) -> Option<&'static str> {
    fn within(edits: u8, typed: &[u8], known: &[u8]) -> bool {
        match (typed, known) {
            ([a, typed @ ..], [b, known @ ..]) if a.eq_ignore_ascii_case(b) => {
                within(edits, typed, known)
            }
            ([], rest) | (rest, []) => rest.len() <= edits.into(),
            _ => {
                let without = |a: usize, b: usize| within(edits - 1, &typed[a..], &known[b..]);
                edits > 0 && (without(1, 1) || without(1, 0) || without(0, 1))
            }
        }
    }
    (0..=2).find_map(|edits| {
        known
            .iter()
            .map(|&(name, _)| name)
            .find(|known| within(edits, typed.as_bytes(), known.as_bytes()))
    })
}

/// Looks through the invisible groups that `macro_rules!` puts around what it forwards.
pub fn ungrouped(tokens: &[TokenTree]) -> Vec<TokenTree> {
    match tokens {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            ungrouped(&group.stream().into_iter().collect::<Vec<_>>())
        }
        _ => tokens.to_vec(),
    }
}

pub fn word(token: &TokenTree) -> Option<Ident> {
    match ungrouped(std::slice::from_ref(token)).as_slice() {
        [TokenTree::Ident(word)] => Some(word.clone()),
        _ => None,
    }
}

pub fn punct(token: &TokenTree) -> Option<char> {
    if let TokenTree::Punct(punct) = token { Some(punct.as_char()) } else { None }
}
