//! A maze is stored as the list of its rows.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Word;
use crate::model::draw::Drawing;
use crate::{Maze, MediumMaze, SmallMaze};

const MAX_SIDE: usize = Maze::MAX_SIDE as usize;

type Row = Word<MAX_SIDE>;

macro_rules! saved_maze {
    ($($Maze:ident),+) => {$(
        impl Serialize for $Maze {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq((0..self.rows()).map(|number| {
                    let mut row = Row::EMPTY;
                    Drawing { grid: &self.0, moves: &[] }.row(number, &mut row.0);
                    row
                }))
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

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Maze;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {MAX_SIDE} rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Maze, A::Error> {
        let (mut rows, mut count) = ([Row::EMPTY; MAX_SIDE], 0);
        while let Some(row) = list.next_element()? {
            *rows.get_mut(count).ok_or_else(|| A::Error::invalid_length(count + 1, &self))? = row;
            count += 1;
        }
        Maze::from_rows(&rows.each_ref().map(Row::as_str)[..count]).map_err(A::Error::custom)
    }
}
