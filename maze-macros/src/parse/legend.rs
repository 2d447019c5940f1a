//! The values of `legend: { wall: "W0", floor: " " }` and `tiles: { wall: [11, 12], floor: [-1] }`.

use const_maze_core::{Legend, Tiles};
use proc_macro2::{Delimiter, Ident, TokenTree};
use syn::Lit;

use super::entry::{Entry, Key};
use super::tokens::{array, literal, punct, split_at_commas, ungrouped, word};
use super::value::string;
use super::words::{expected, look_up};
use crate::error::{Error, Place, Result};

/// Each kind of cell, with its place in the arrays of a [`Spelling`].
pub const KINDS: [(&str, usize); 4] = [("wall", 0), ("floor", 1), ("start", 2), ("door", 3)];

/// What a call says of how its cells are written.
pub enum Spelling {
    /// The characters of each kind that is named.
    Characters([Option<String>; 4]),
    Tiles([Vec<i64>; 4]),
}

impl Spelling {
    pub fn new(entry: Option<&Entry>) -> Result<Self> {
        let mut spelling = Self::Characters(Default::default());
        let Some(entry) = entry else { return Ok(spelling) };
        let mut example = r#"{ wall: "W0", floor: " " }"#;
        if entry.key == Key::Tiles {
            spelling = Self::Tiles(Default::default());
            example = "{ wall: [11, 12], floor: [0], start: [5], door: [6] }";
        }
        let fields = match ungrouped(&entry.value).as_slice() {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace => group.stream(),
            _ => {
                let message =
                    format!("{} takes literals in braces, such as `{example}`", entry.key);
                return Err(Error::new(entry.value_place(), message));
            }
        };
        let mut is_named = [false; 4];
        for field in split_at_commas(fields.into_iter())? {
            let name = field.first().and_then(word);
            let name = name.ok_or_else(|| Error::new(Place::of(&field), expected(&KINDS)))?;
            let kind = look_up(&name, &KINDS)?;
            if std::mem::replace(&mut is_named[kind], true) {
                return Err(Error::new(name.span(), format!("`{name}` is given twice")));
            }
            spelling.add(kind, &name, &field)?;
        }
        Ok(spelling)
    }

    pub fn legend(&self) -> Legend<'_> {
        match self {
            Self::Characters(kinds) => {
                let methods = [Legend::wall, Legend::floor, Legend::start, Legend::door];
                methods.into_iter().zip(kinds).fold(Legend::new(), |legend, (name, characters)| {
                    characters.as_ref().map_or(legend, |characters| name(legend, characters))
                })
            }
            Self::Tiles([wall, floor, start, door]) => {
                Legend::tiles(Tiles::new().wall(wall).floor(floor).start(start).door(door))
            }
        }
    }

    /// Takes a `field` such as `wall: "W0"`, whose first token is `name`.
    fn add(&mut self, kind: usize, name: &Ident, field: &[TokenTree]) -> Result<()> {
        let value = match field {
            [_, colon, value @ ..] if punct(colon) == Some(':') => value,
            _ => &[],
        };
        if let [TokenTree::Literal(_) | TokenTree::Group(_), TokenTree::Ident(next), ..] = value {
            return Err(Error::new(next.span(), format!("expected `,` before `{next}`")));
        }
        let expected = |form| Error::new(Place::of(field), format!("expected `{name}: {form}"));
        let clash =
            |place, text| Error::new(place, format!("`{text}` stands for two kinds of cell"));
        match self {
            Self::Characters(kinds) => {
                let form = "\"…\"`, with the characters in a string literal";
                let characters = string(value)?.ok_or_else(|| expected(form))?;
                kinds[kind] = Some(characters.value);
                if let Some(character) = self.legend().clash() {
                    return Err(clash(characters.place, character.escape_debug().to_string()));
                }
            }
            Self::Tiles(kinds) => {
                let form = "[…]`, with the numbers of the tiles in a list";
                let list = array(value).ok_or_else(|| expected(form))?;
                let mut tiles = Vec::new();
                for tokens in split_at_commas(list.into_iter())? {
                    let place = Place::of(&tokens);
                    let tile = tile(&tokens)
                        .ok_or_else(|| Error::new(place, "expected a whole number"))?;
                    if kinds.iter().any(|earlier| earlier.contains(&tile)) {
                        return Err(clash(place, tile.to_string()));
                    }
                    tiles.push(tile);
                }
                kinds[kind] = tiles;
            }
        }
        Ok(())
    }
}

fn tile(tokens: &[TokenTree]) -> Option<i64> {
    match (literal(tokens), ungrouped(tokens).as_slice()) {
        (Some(Lit::Int(number)), _) => number.base10_parse().ok(),
        (None, [sign, digits @ ..]) if punct(sign) == Some('-') => tile(digits)?.checked_neg(),
        _ => None,
    }
}
