//! The answers for every door time, for a call whose maze the macro sees but whose `steps` it does
//! not.

use super::Claim;
use super::times::Times;

/// What the macro found out about one door time.
#[derive(Clone, Copy)]
pub enum Known<Letters> {
    /// There is a route. To learn more was not asked, or too costly.
    Escapes,
    /// There is exactly one route.
    Unique,
    /// There are several.
    Ambiguous,
    /// This is a route.
    Route(Letters),
    /// This is the only route.
    UniqueRoute(Letters),
}

/// Every door time of a maze, with what is known of it.
#[derive(Clone, Copy)]
pub struct Lookup<'a>(pub &'a [(u32, Known<&'a str>)]);

impl<'a> Lookup<'a> {
    /// `None` if no route takes `steps`.
    pub(super) const fn get(self, steps: u32) -> Option<Known<&'a str>> {
        let mut entries = self.0;
        while let [(time, known), later @ ..] = entries {
            if *time == steps {
                return Some(*known);
            }
            entries = later;
        }
        None
    }

    /// The routes of `steps`, up to the limit of `claim`, if that is known.
    pub(super) const fn count(self, claim: Claim, steps: u32) -> Option<u32> {
        match (self.get(steps), claim) {
            (None, _) => Some(0),
            (Some(Known::Unique | Known::UniqueRoute(_)), _)
            | (Some(_), Claim::Escapes | Claim::Trapped) => Some(1),
            (Some(Known::Ambiguous), Claim::Unique) => Some(2),
            (Some(Known::Escapes | Known::Route(_)), Claim::Unique) => None,
        }
    }

    pub(super) const fn times(self) -> Times {
        let (mut times, mut entries) = (Times::NONE, self.0);
        while let [(steps, known), later @ ..] = entries {
            times.add(*steps, matches!(known, Known::Unique | Known::UniqueRoute(_)));
            entries = later;
        }
        times
    }
}
