//! A maze is stored as the list of its rows, and as the key of a map as one string of them.

use core::fmt;

use serde::de::value::SeqDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Word;
use crate::model::draw::Drawing;
use crate::{Legend, Maze, MediumMaze, SmallMaze};

const MAX_SIDE: usize = Maze::MAX_SIDE as usize;

/// Follows the rows of a maze with no door. The lack of a `D` cannot say that, as a damaged save may
/// lack one too. Nor can a new field, as formats that go by the order of fields would expect it in
/// older saves.
const NO_DOOR: &str = "door: anywhere";

/// Separates the rows in a key.
const SEPARATOR: &str = "/";

type Row = Word<MAX_SIDE>;

macro_rules! saved_maze {
    ($($Maze:ident),+) => {$(
        impl Serialize for $Maze {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let rows = Rows((*self).into());
                if can_write_lists::<S>() {
                    serializer.collect_seq((0..rows.count()).map(|number| rows.get(number)))
                } else {
                    serializer.collect_str(&rows)
                }
            }
        }

        impl<'de> Deserialize<'de> for $Maze {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let maze = deserializer.deserialize_seq(RowsVisitor)?;
                maze.try_into().map_err(D::Error::custom)
            }
        }
    )+};
}

saved_maze!(Maze, MediumMaze, SmallMaze);

/// Serde does not tell a value that it is a key, but JSON writes keys with a serializer that has no
/// lists. Such a serializer gives [`Impossible`](serde::ser::Impossible) as its writer of lists, and
/// only a type with no values has an `Option` of no size. So this is false only where writing a list
/// could not have succeeded.
const fn can_write_lists<S: Serializer>() -> bool {
    size_of::<Option<S::SerializeSeq>>() > 0
}

/// The rows of a maze, and then [`NO_DOOR`] if it has none. It is displayed as a key.
struct Rows(Maze);

impl Rows {
    fn count(&self) -> u8 {
        self.0.rows() + u8::from(!self.0.has_door())
    }

    fn get(&self, number: u8) -> Row {
        let mut row = Row::EMPTY;
        if number < self.0.rows() {
            Drawing::new(&self.0.0, &[]).row(number, &mut row.0);
        } else {
            row.0.write(NO_DOOR, &[]);
        }
        row
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.count()).try_for_each(|number| {
            f.write_str(if number > 0 { SEPARATOR } else { "" })?;
            f.write_str(self.get(number).as_str())
        })
    }
}

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Maze;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {MAX_SIDE} rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Maze, A::Error> {
        let (mut rows, mut count, mut legend) = ([Row::EMPTY; MAX_SIDE], 0, Legend::new());
        while let Some(row) = list.next_element::<Row>()? {
            if row.as_str() == NO_DOOR {
                legend = legend.door_anywhere();
                continue;
            }
            *rows.get_mut(count).ok_or_else(|| A::Error::invalid_length(count + 1, &self))? = row;
            count += 1;
        }
        let rows = rows.each_ref().map(Row::as_str);
        Maze::from_rows_with(&rows[..count], &legend).map_err(A::Error::custom)
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Maze, E> {
        self.visit_seq(SeqDeserializer::new(key.split(SEPARATOR)))
    }
}
