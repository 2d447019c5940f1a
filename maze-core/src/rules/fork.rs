//! The rules in the order that a search applies them at a fork: the cheap ones first.
//!
//! To add a rule, give it a file with its argument, a [`Stage`], and a block in [`Fork::examine`].

use super::board::Board;
use super::matching::{Matching, Paths};
use super::memo::Memo;
use super::pace::{FLOOD_TURN, Pace, Paused, charge, finish};
use super::pockets::Pockets;
use super::reach::Flood;
use super::region::Region;
use crate::base::set::Set;

/// Which rules to apply.
#[derive(Clone, Copy)]
pub(crate) enum Rules {
    /// Dead ends, reach and colours.
    Cheap,
    /// Pockets, the memo and the matching as well.
    All,
}

/// The rule that is being applied.
enum Stage {
    DeadEnds,
    Reach,
    Pockets,
    Matching,
}

/// The examination of one position, which can pause at any turn of any rule.
#[repr(C)]
pub(crate) struct Fork<const W: usize> {
    /// What the rules have left of the position.
    pub region: Region<W>,
    /// It is carried from fork to fork, and shows moves that waste few cells.
    pub matching: Matching<W>,
    /// The cells one step nearer to the door than the walker is.
    pub nearer: Set<W>,
    stage: Stage,
    flood: Flood<W>,
    paths: Option<Paths<W>>,
    pockets: Pockets<W>,
}

impl<const W: usize> Fork<W> {
    pub const UNUSED: Self = Self {
        region: Region::EMPTY,
        matching: Matching::EMPTY,
        nearer: [0; W],
        stage: Stage::DeadEnds,
        flood: Flood::FINISHED,
        pockets: Pockets::UNUSED,
        paths: None,
    };

    /// Forgets the last search.
    pub const fn reset(&mut self) {
        (self.matching, self.paths) = (Matching::EMPTY, None);
    }

    /// Takes up a new position.
    pub const fn begin(&mut self, region: &Region<W>) {
        (self.region, self.stage) = (*region, Stage::DeadEnds);
    }

    /// Shrinks the region, and returns `false` if no route takes exactly `steps`.
    #[inline(never)]
    pub const fn examine(
        &mut self,
        board: &Board<W>,
        steps: u16,
        rules: Rules,
        memo: &mut Memo,
        pace: &mut Pace,
    ) -> Result<bool, Paused> {
        // One word never pauses, and so goes through every stage.
        macro_rules! is_at {
            ($stage:ident) => {
                W == 1 || matches!(self.stage, Stage::$stage)
            };
        }
        let region = &mut self.region;

        if is_at!(DeadEnds) {
            finish!(region.drop_dead_ends(board, pace));
            // For what the stages do outside their loops.
            charge!(pace, 6 * FLOOD_TURN);
            self.flood = Flood::new(&region.cells, region.door, region.walker);
            self.stage = Stage::Reach;
        }
        if is_at!(Reach) {
            finish!(self.flood.spread(board, pace));
            region.cells = set!(region.cells & !self.flood.dry);
            let is_near = self.flood.way.steps > 0 && self.flood.way.steps <= steps;
            if !is_near || region.colour_bound(board) < steps {
                return Ok(false);
            }
            self.nearer = self.flood.way.nearer;
            if let Rules::All = rules {
                self.pockets.begin(region);
                self.stage = Stage::Pockets;
            }
        }
        if let Rules::All = rules {
            if is_at!(Pockets) {
                finish!(self.pockets.drop_all(board, region, &mut self.flood, pace));
                if memo.holds(region, steps) {
                    return Ok(false);
                }
                self.matching.fit(board, region);
                self.stage = Stage::Matching;
            }
            if finish!(self.matching.grow_on(board, region, steps, &mut self.paths, pace)) < steps {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
