//! The entries of a call: `assert escapes`, `route`, `steps: 5` and the like.

use std::fmt;

use const_maze_core::__private::Claim;
use proc_macro2::{Ident, Spacing, Span, TokenTree};

use super::tokens::{punct, word};
use super::words::{expected, look_up, meaning};
use crate::error::{Error, Place, Placed, Result};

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

impl Entry {
    pub fn new(mut tokens: Vec<TokenTree>) -> Result<Self> {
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

    /// Ties what the entry means to where its value stands.
    pub fn placed<T>(&self, value: T) -> Placed<T> {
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
