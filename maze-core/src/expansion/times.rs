//! The door times that help can offer.

use crate::DoorTimes;
use crate::base::set::Lengths;
use crate::model::grid::MAX_WORDS as W;

/// Every door time of a maze, and those of them that are known to have exactly one route.
pub struct Times {
    all: Lengths<W>,
    unique: Lengths<W>,
}

impl Times {
    pub(super) const NONE: Self = Self { all: [0; W], unique: [0; W] };

    pub(super) const fn add(&mut self, steps: u32, is_unique: bool) {
        insert!(self.all, steps);
        if is_unique {
            insert!(self.unique, steps);
        }
    }

    pub(super) const fn all(&self) -> DoorTimes {
        DoorTimes::from_set(&self.all)
    }

    pub(super) const fn unique(&self) -> DoorTimes {
        DoorTimes::from_set(&self.unique)
    }
}
