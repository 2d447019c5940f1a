//! Where the work went, for whoever tunes the policy. `Meter` shows it in its `Debug` output.

use core::fmt;

use super::schedule::Stage;

/// The work of each stage, summed over some questions.
#[derive(Default)]
pub(super) struct Ledger {
    pub opening: u64,
    stages: [Entry; Stage::ALL.len()],
}

#[derive(Clone, Copy, Default)]
struct Entry {
    turns: u64,
    units: u64,
    /// The numbers of steps that it has settled.
    settled: u64,
}

impl Ledger {
    pub fn add_turn(&mut self, stage: Stage, units: u64, has_settled: bool) {
        let entry = &mut self.stages[stage as usize];
        entry.turns += 1;
        entry.units += units;
        entry.settled += u64::from(has_settled);
    }
}

/// A stage that had no turn is left out. If none has settled anything, the opening or the survey has.
impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        map.entry(&format_args!("Opening"), &format_args!("{} units", self.opening));
        for stage in Stage::ALL {
            let Entry { turns, units, settled } = self.stages[stage as usize];
            if turns > 0 {
                map.entry(
                    &stage,
                    &format_args!("{units} units in {turns} turns settled {settled}"),
                );
            }
        }
        map.finish()
    }
}
