//! Strings without a heap. A format that reads from a stream lends each one only for a moment, so
//! it must be copied.

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Move;
use crate::base::text::Text;

/// A string of up to `N` bytes. Loading a longer one is an error.
#[derive(Clone, Copy)]
pub struct Word<const N: usize>(pub Text<N>);

/// The letters of a walk on the largest board.
pub type Letters = Word<1023>;

impl<const N: usize> Word<N> {
    pub const EMPTY: Self = Self(Text::EMPTY);

    pub fn letters(moves: impl IntoIterator<Item = Move>) -> Self {
        Self::of(moves.into_iter().map(Move::letter))
    }

    fn of(characters: impl Iterator<Item = char>) -> Self {
        let mut text = Text::EMPTY;
        characters.for_each(|character| text.push(character));
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl<const N: usize> Serialize for Word<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, const N: usize> Deserialize<'de> for Word<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(WordVisitor)
    }
}

struct WordVisitor<const N: usize>;

impl<const N: usize> Visitor<'_> for WordVisitor<N> {
    type Value = Word<N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a string no longer than {N}")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Word<N>, E> {
        if text.len() > N {
            return Err(E::invalid_length(text.len(), &self));
        }
        Ok(Word::of(text.chars()))
    }
}
