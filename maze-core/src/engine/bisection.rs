//! The longest route of a maze with no door, by binary search.
//!
//! Such a route can be cut off after any step, and is still a route. So every number of steps from 1
//! to the longest has one, and no other does.

use crate::base::set::Lengths;
use crate::model::grid::Grid;
use crate::rules::anywhere::most_steps;

pub(super) struct Bisection {
    /// The most steps that are known to have a route, or 0.
    pub longest: u32,
    /// No route takes more.
    pub at_most: u32,
    /// The steps to ask about next.
    pub steps: u32,
}

impl Bisection {
    /// Most levels are drawn to be filled, so the first question is about the most steps.
    pub const fn new<const W: usize>(grid: &Grid<W>) -> Self {
        let at_most = most_steps(grid);
        Self { longest: 0, at_most, steps: at_most }
    }

    pub const fn is_done(&self) -> bool {
        self.longest == self.at_most
    }

    /// Takes in whether a route takes the [`steps`](Self::steps). The last that does is a longest.
    pub const fn record(&mut self, has_route: bool) {
        if has_route {
            self.longest = self.steps;
        } else {
            self.at_most = min!(self.at_most, self.steps - 1);
        }
        self.steps = (self.longest + self.at_most).div_ceil(2);
    }

    pub const fn times<const W: usize>(&self) -> Lengths<W> {
        let mut times = [0; W];
        each!(1..self.longest + 1, |steps| insert!(times, steps));
        times
    }
}
