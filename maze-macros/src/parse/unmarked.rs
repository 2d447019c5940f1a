//! The values of `start`, `door` and `empty`, which say what a grid does not mark.

use const_maze_core::{Cell, Legend, Maze};
use proc_macro2::{Delimiter, TokenTree};
use syn::Lit;

use super::entry::{Entry, Key};
use super::tokens::{literal, split_at_commas, ungrouped};
use super::value::choice;
use crate::error::{Error, Place, Result};

/// Each stands for the method of [`Legend`] that has its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Unmarked {
    StartAt(Cell),
    DoorAt(Cell),
    DoorAnywhere,
    EmptyFloor,
    EmptyWall,
}

impl Unmarked {
    /// `None` for an entry with another key.
    pub fn new(entry: &Entry) -> Result<Option<Self>> {
        const CELL: &str = "a row and a column in parentheses, such as `(1, 3)`";
        Ok(Some(match (entry.key, cell(entry)) {
            (Key::Start, Some(cell)) => Self::StartAt(cell?),
            (Key::Start, None) => {
                return Err(Error::new(entry.value_place(), format!("`start` takes {CELL}")));
            }
            (Key::Door, Some(cell)) => Self::DoorAt(cell?),
            (Key::Door, None) => {
                let expected = format!("`door` takes `anywhere`, or {CELL}");
                choice(entry, &[("anywhere", Self::DoorAnywhere)], &expected)?
            }
            (Key::Empty, _) => {
                let kinds = [("floor", Self::EmptyFloor), ("wall", Self::EmptyWall)];
                choice(entry, &kinds, "`empty` takes `floor` or `wall`")?
            }
            _ => return Ok(None),
        }))
    }

    pub fn add_to(self, legend: Legend<'_>) -> Legend<'_> {
        match self {
            Self::StartAt(cell) => legend.start_at(cell),
            Self::DoorAt(cell) => legend.door_at(cell),
            Self::DoorAnywhere => legend.door_anywhere(),
            Self::EmptyFloor => legend.empty_floor(),
            Self::EmptyWall => legend.empty_wall(),
        }
    }
}

/// `None` if the value is not two things in parentheses.
fn cell(entry: &Entry) -> Option<Result<Cell>> {
    let tokens = ungrouped(&entry.value);
    let [TokenTree::Group(group)] = tokens.as_slice() else { return None };
    let [row, column] = split_at_commas(group.stream().into_iter()).ok()?.try_into().ok()?;
    let cell = || Ok(Cell { row: index(&row, "row")?, column: index(&column, "column")? });
    (group.delimiter() == Delimiter::Parenthesis).then(cell)
}

/// A call counts rows and columns from 1, as messages do, and a [`Cell`] from 0.
fn index(tokens: &[TokenTree], name: &str) -> Result<u8> {
    let number = match literal(tokens) {
        Some(Lit::Int(number)) => number.base10_parse().ok(),
        _ => None,
    };
    if let Some(number @ 1..=Maze::MAX_SIDE) = number {
        return Ok(number - 1);
    }
    let message = format!("the {name} must be a literal from 1 to {}", Maze::MAX_SIDE);
    let note = if number == Some(0) { "\nnote: the top left cell is `(1, 1)`" } else { "" };
    Err(Error::new(Place::of(tokens), message + note))
}
