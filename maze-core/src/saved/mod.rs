//! The stored forms of the `serde` feature, which `docs/game.md` describes.
//!
//! What one release saved must load in every later one, and some formats go by the order of the
//! fields and not their names. So no field is ever renamed, moved or removed.
//!
//! Loading needs no heap, and goes through the same checks as any other input: the grid parser for
//! a maze, and the rules of the game for moves.

mod game;
mod level;
mod maze;
mod text;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::text::Word;
use crate::Move;

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Word::<1>::letters([*self]).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Word::<1>::deserialize(deserializer)?.as_str().parse().map_err(D::Error::custom)
    }
}
