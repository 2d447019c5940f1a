//! A maze is stored as the list of its rows, and as the key of a map as one string of them.
//!
//! Serde does not tell a value that it is a key, and many formats cannot tell a string from a list
//! when they load. So a maze is written as the list, unless the serializer cannot write a list here,
//! or is one of a few that give no such sign for a key. Those are known by the name of their crate.
//! Within a level or a game a maze is never a key, so there it is always the list.

use core::any::type_name;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::SeqDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Word;
use crate::model::draw::Drawing;
use crate::{Legend, Maze, MazeType, MediumMaze, SmallMaze};

const MAX_SIDE: usize = Maze::MAX_SIDE as usize;

/// Follows the rows of a maze with no door. The lack of a `D` cannot say that, as a damaged save may
/// lack one too. Nor can a new field, as formats that go by the order of fields would expect it in
/// older saves.
const NO_DOOR: &str = "door: anywhere";

/// Separates the rows in the string.
const SEPARATOR: &str = "/";

type Row = Word<MAX_SIDE>;

macro_rules! saved_maze {
    ($($Maze:ident),+) => {$(
        impl Serialize for $Maze {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if may_be_writing_a_key(&serializer) {
                    serializer.collect_str(&Rows(*self))
                } else {
                    Rows(*self).serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for $Maze {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                either_form(deserializer)
            }
        }
    )+};
}

saved_maze!(Maze, MediumMaze, SmallMaze);

/// Whether `serializer` may be writing a key that has to be a string.
fn may_be_writing_a_key<S: Serializer>(serializer: &S) -> bool {
    // Most formats write such keys with a serializer whose writer of lists is `Impossible`. Only a
    // type with no values has an `Option` of no size.
    let has_no_lists = size_of::<Option<S::SerializeSeq>>() == 0;
    // These write a key just as they write a value.
    let hides_keys = matches!(crate_of::<S::Error>(), "serde_json_core" | "erased_serde" | "toml");
    has_no_lists || (hides_keys && serializer.is_human_readable())
}

/// Loads a maze that stands alone, and so may have been stored as the string.
fn either_form<'de, M: MazeType, D: Deserializer<'de>>(deserializer: D) -> Result<M, D::Error> {
    let visitor = RowsVisitor(PhantomData);
    match crate_of::<D::Error>() {
        // It refuses `deserialize_any`. This is its one call that takes both forms, also for a key.
        "serde_json_core" => deserializer.deserialize_ignored_any(visitor),
        // These refuse a string where a list is asked for, and `erased_serde` may have written one.
        "serde_json" | "serde_yaml" | "ron" | "erased_serde"
            if deserializer.is_human_readable() =>
        {
            deserializer.deserialize_any(visitor)
        }
        _ => deserializer.deserialize_seq(visitor),
    }
}

fn crate_of<T>() -> &'static str {
    type_name::<T>().split(':').next().unwrap_or_default()
}

/// A maze that is stored as the list, and displayed as the string.
pub struct Rows<M>(pub M);

impl<M: MazeType> Rows<M> {
    /// The rows, and then [`NO_DOOR`] if the maze has none.
    fn entries(&self) -> impl Iterator<Item = Row> {
        let maze = self.0.to_maze();
        (0..maze.rows() + u8::from(!maze.has_door())).map(move |number| {
            let mut row = Row::EMPTY;
            if number < maze.rows() {
                Drawing::new(&maze.0, &[]).row(number, &mut row.0);
            } else {
                row.0.write(NO_DOOR, &[]);
            }
            row
        })
    }
}

impl<M: MazeType> fmt::Display for Rows<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries().enumerate().try_for_each(|(number, row)| {
            f.write_str(if number > 0 { SEPARATOR } else { "" })?;
            f.write_str(row.as_str())
        })
    }
}

impl<M: MazeType> Serialize for Rows<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
}

impl<'de, M: MazeType> Deserialize<'de> for Rows<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RowsVisitor(PhantomData)).map(Self)
    }
}

struct RowsVisitor<M>(PhantomData<M>);

impl<'de, M: MazeType> Visitor<'de> for RowsVisitor<M> {
    type Value = M;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a maze of up to {MAX_SIDE} rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<M, A::Error> {
        let (mut rows, mut count, mut has_door) = ([Row::EMPTY; MAX_SIDE], 0, true);
        while let Some(row) = list.next_element::<Row>()? {
            if row.as_str() == NO_DOOR {
                has_door = false;
                continue;
            }
            *rows.get_mut(count).ok_or_else(|| A::Error::invalid_length(count + 1, &self))? = row;
            count += 1;
        }
        let rows = rows.each_ref().map(Row::as_str);
        let legend = if has_door { Legend::new() } else { Legend::new().door_anywhere() };
        let maze = Maze::from_rows_with(&rows[..count], &legend).map_err(A::Error::custom)?;
        if maze.has_door() != has_door {
            return Err(A::Error::custom("the maze has a door, but is saved as having none"));
        }
        M::from_maze(&maze).ok_or_else(|| {
            A::Error::custom(format_args!("the maze has more than {} cells", M::MAX_CELLS))
        })
    }

    fn visit_str<E: Error>(self, rows: &str) -> Result<M, E> {
        self.visit_seq(SeqDeserializer::new(rows.split(SEPARATOR)))
    }
}
