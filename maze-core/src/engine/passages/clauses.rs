//! The clauses that have been [learnt](super::learning). Every route that is yet to be counted
//! meets at least one literal of each.
//!
//! They are few, a few hundred on a hard board. To read them all costs less than the
//! cover that follows, so no literals are watched.

use super::decisions::Decisions;
use super::learning::{Conflict, Nogood};
use super::literal::Literal;

pub(super) struct Clauses<'a> {
    /// Each clause is its length, and then its literals. There are fewer than `u16::MAX` words.
    words: &'a mut [u16],
    /// The words in use, and the clauses in them.
    len: usize,
    count: usize,
}

impl<'a> Clauses<'a> {
    pub const fn new(words: &'a mut [u16]) -> Self {
        Self { words, len: 0, count: 0 }
    }

    /// The literals of the clause at a place.
    #[inline]
    pub const fn at(&self, place: u16) -> &[u16] {
        let literals = self.words.split_at(place as usize + 1).1;
        literals.split_at(self.words[place as usize] as usize).0
    }

    /// Adds the clause that some literal of `nogood` fails. Returns `false` if there is no room.
    pub const fn add(&mut self, nogood: &Nogood) -> bool {
        let mut end = self.len + 1;
        each!(0..nogood.literals.len(), |word| each_bit!(nogood.literals[word], |bit| {
            if end >= self.words.len() {
                return false;
            }
            self.words[end] = Literal(64 * word as u16 + bit as u16).negated().0;
            end += 1;
        }));
        self.words[self.len] = (end - self.len - 1) as u16;
        self.len = end;
        self.count += 1;
        true
    }

    /// Makes room by forgetting the longer clauses, which say least: those of the mean length or more.
    /// The others move, so no decision that one of them forced may be asked for its reason.
    pub const fn forget_long(&mut self) {
        let (mut next, mut kept) = (0, 0);
        let (len, count) = (self.len, core::mem::replace(&mut self.count, 0));
        while next < len {
            let words = 1 + self.words[next] as usize;
            if words * count < len {
                each!(0..words, |word| self.words[kept + word] = self.words[next + word]);
                kept += words;
                self.count += 1;
            }
            next += words;
        }
        self.len = kept;
    }

    /// **Unit propagation.** If all literals of a clause but one fail, that one must hold.
    pub const fn propagate(
        &self,
        decisions: &mut Decisions,
        nogood: &mut Nogood,
    ) -> Result<(), Conflict> {
        let mut next = 0;
        'clauses: while next < self.len {
            let (place, literals) = (next as u16, self.at(next as u16));
            next += 1 + literals.len();
            let mut last_hope = None;
            each!(0..literals.len(), |index| {
                let literal = Literal(literals[index]);
                match (decisions.truth_of(literal), last_hope) {
                    (Some(false), _) => {}
                    (None, None) => last_hope = Some(literal),
                    (Some(true), _) | (None, Some(_)) => continue 'clauses,
                }
            });
            let Some(literal) = last_hope else {
                nogood.add_clause(decisions, literals);
                return Err(Conflict);
            };
            decisions.decide(literal, place);
        }
        decisions.effort += self.len as u64 / 8;
        Ok(())
    }
}
