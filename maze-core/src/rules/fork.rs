//! The rules in the order that a search applies them at a fork: the cheap ones first.
//!
//! To add a rule, give it a file with its argument, and a line in [`Fork::examine`]. One that loops
//! must be able to [pause](super::pace), and so needs a [`Stage`] as well.

use super::board::Board;
use super::matching::{Matching, Paths};
use super::memo::Memo;
use super::pace::{FLOOD_TURN, Pace, Paused, charge};
use super::period::Corridors;
use super::pockets::Pockets;
use super::reach::{Flood, Shortest};
use super::region::Region;
use crate::base::set::PerCell;

/// Which rules to apply.
#[derive(Clone, Copy)]
pub(crate) enum Rules {
    /// Dead ends, reach and colours.
    Cheap,
    /// Pockets, the memo and the matching as well.
    Costly,
    /// The period too, on boards of several words. It is worth one try in a search.
    All,
}

/// The rule that is being applied, and how far it has come.
// Makes the first stage zero, like the rest of an unused search.
#[repr(u8)]
enum Stage<const W: usize> {
    DeadEnds,
    Reach,
    Pockets(Pockets<W>),
    Period(Corridors<W>),
    Matching(Option<Paths<W>>),
}

/// The examination of one position, which can pause at any turn of any rule.
#[repr(C)]
pub(crate) struct Fork<const W: usize> {
    /// What the rules have left of the position.
    pub region: Region<W>,
    /// It is carried from fork to fork, and shows moves that waste few cells.
    pub matching: Matching<W>,
    /// The shortest way on.
    pub shortest: Shortest<W>,
    stage: Stage<W>,
    // Each rule in turn borrows these.
    flood: Flood<W>,
    marks: PerCell<u16, W>,
}

impl<const W: usize> Fork<W> {
    pub const UNUSED: Self = Self {
        region: Region::EMPTY,
        matching: Matching::EMPTY,
        shortest: Flood::FINISHED.way,
        stage: Stage::DeadEnds,
        flood: Flood::FINISHED,
        marks: [[0; 64]; W],
    };

    /// Takes up a new position.
    pub const fn begin(&mut self, region: &Region<W>) {
        (self.region, self.stage) = (*region, Stage::DeadEnds);
    }

    /// Shrinks the region, and returns `false` if no route takes exactly `steps`.
    // Out of line, which leaves the search's own loop its registers.
    #[inline(never)]
    pub const fn examine(
        &mut self,
        board: &Board<W>,
        steps: u16,
        rules: Rules,
        memo: &mut Memo,
        pace: &mut Pace,
    ) -> Result<bool, Paused> {
        let Self { region, matching, shortest, stage, flood, marks } = self;
        if W == 1 || matches!(stage, Stage::DeadEnds) {
            attempt!(region.drop_dead_ends(board, pace));
            // For what the stages do outside their loops.
            charge!(pace, 6 * FLOOD_TURN);
            *flood = Flood::new(&region.cells, region.door, region.walker);
            *stage = Stage::Reach;
        }
        if W == 1 || matches!(stage, Stage::Reach) {
            attempt!(flood.spread(board, pace));
            (region.cells, *shortest) = (set!(region.cells & !flood.dry), flood.way);
            if shortest.steps == 0 || shortest.steps > steps || region.colour_bound(board) < steps {
                return Ok(false);
            }
            if let Rules::Cheap = rules {
                return Ok(true);
            }
            *stage = Stage::Pockets(Pockets::new(region, marks));
        }
        if let Stage::Pockets(pockets) = stage {
            attempt!(pockets.drop_all(board, region, flood, marks, pace));
            if memo.holds(region, steps) {
                return Ok(false);
            }
            matching.fit(board, region);
            *stage = match rules {
                Rules::All if W > 1 => Stage::Period(Corridors::new(region, marks)),
                _ => Stage::Matching(None),
            };
        }
        if W > 1
            && let Stage::Period(corridors) = stage
        {
            let period = attempt!(corridors.period(board, region, marks, pace));
            if let Some(1..) = (steps - shortest.steps).checked_rem(period) {
                return Ok(false);
            }
            *stage = Stage::Matching(None);
        }
        if let Stage::Matching(paths) = stage {
            return Ok(attempt!(matching.grow_on(board, region, steps, paths, pace)) >= steps);
        }
        Ok(true)
    }
}
