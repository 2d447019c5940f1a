//! What is known of a maze at each of its door times.

use crate::base::set::Lengths;
use crate::model::grid::MAX_WORDS as W;

/// What the macro found out about one door time, for a call whose maze it sees but whose `steps` it
/// does not.
#[derive(Clone, Copy)]
pub struct Known<Letters> {
    /// The door time.
    pub steps: u32,
    /// Its routes, up to the limit of the call's claim, unless counting was too costly.
    pub count: Option<u32>,
    /// One of them, if the call asks for it and it was found.
    pub route: Option<Letters>,
}

/// Every door time of a maze.
pub type Lookup<'a> = &'a [Known<&'a str>];

/// The door times that help can offer, and those of them that are known to have exactly one route.
pub struct Times {
    pub(super) all: Lengths<W>,
    pub(super) unique: Lengths<W>,
}

impl Times {
    pub(super) const NONE: Self = Self { all: [0; W], unique: [0; W] };

    pub(super) const fn of(lookup: Lookup) -> Self {
        let mut times = Self::NONE;
        each!(0..lookup.len(), |at| times
            .add(lookup[at].steps, matches!(lookup[at].count, Some(1))));
        times
    }

    pub(super) const fn add(&mut self, steps: u32, is_unique: bool) {
        insert!(self.all, steps);
        if is_unique {
            insert!(self.unique, steps);
        }
    }
}
