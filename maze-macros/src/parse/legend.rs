//! The value of `legend`: `{ wall: "W0", floor: "F ", start: "P", door: "E" }`.

use const_maze_core::Legend;
use proc_macro2::{Delimiter, TokenTree};

use super::entry::{Entry, expected, look_up, punct, split_at_commas, ungrouped, word};
use super::value::string;
use crate::error::{Error, Place, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wall,
    Floor,
    Start,
    Door,
}

const KINDS: [(&str, Kind); 4] =
    [("wall", Kind::Wall), ("floor", Kind::Floor), ("start", Kind::Start), ("door", Kind::Door)];

/// The characters of each kind of cell that a call names.
#[derive(Default)]
pub struct Letters(pub Vec<(Kind, String)>);

impl Letters {
    pub fn new(entry: &Entry) -> Result<Self> {
        let fields = match ungrouped(&entry.value).as_slice() {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace => group.stream(),
            _ => {
                let message =
                    "`legend` takes literals in braces, such as `{ wall: \"W0\", floor: \" \" }`";
                return Err(Error::new(entry.value_place(), message));
            }
        };
        let mut letters = Self::default();
        split_at_commas(fields.into_iter())?.iter().try_for_each(|field| letters.add(field))?;
        Ok(letters)
    }

    pub fn legend(&self) -> Legend<'_> {
        self.0.iter().fold(Legend::new(), |legend, (kind, characters)| match kind {
            Kind::Wall => legend.wall(characters),
            Kind::Floor => legend.floor(characters),
            Kind::Start => legend.start(characters),
            Kind::Door => legend.door(characters),
        })
    }

    fn add(&mut self, field: &[TokenTree]) -> Result<()> {
        let name = field.first().and_then(word);
        let name = name.ok_or_else(|| Error::new(Place::of(field), expected(&KINDS)))?;
        let kind = look_up(&name, &KINDS)?;
        if self.0.iter().any(|(earlier, _)| *earlier == kind) {
            return Err(Error::new(name.span(), format!("`{name}` is given twice")));
        }
        let characters = match field {
            [_, colon, value @ ..] if punct(colon) == Some(':') => match value {
                [TokenTree::Literal(_), TokenTree::Ident(next), ..] => {
                    return Err(Error::new(next.span(), format!("expected `,` before `{next}`")));
                }
                _ => string(value)?,
            },
            _ => None,
        };
        let Some(characters) = characters else {
            let message =
                format!("expected `{name}: \"…\"`, with the characters in a string literal");
            return Err(Error::new(Place::of(field), message));
        };
        self.0.push((kind, characters.text));
        self.legend().clash().map_or(Ok(()), |character| {
            let message = format!("`{}` stands for two kinds of cell", character.escape_debug());
            Err(Error::new(characters.span, message))
        })
    }
}
