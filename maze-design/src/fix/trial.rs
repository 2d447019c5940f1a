//! Repair by trial: every single change, and then pairs of them for as long as the work lasts.

use super::judge::Judge;
use super::repair::{Draft, Repair};

/// The work for each of the two searches, for each cell.
const WORK: u64 = 4_000;

/// One question may use that work divided by this, so that no hard one uses it all.
const LEAST_QUESTIONS: u64 = 16;

pub fn draft(repair: &Repair) -> Option<Draft> {
    by_one_change(repair).or_else(|| by_two_changes(repair))
}

fn judge(repair: &Repair) -> Judge {
    let work = WORK * u64::from(repair.cells());
    Judge::new(work, work / LEAST_QUESTIONS)
}

fn by_one_change(repair: &Repair) -> Option<Draft> {
    let mut judge = judge(repair);
    let changed = |cell| repair.unchanged().map(move |draft| repair.toggled(draft, cell));
    let mut drafts = repair.unchanged().chain(repair.changeable.iter().flat_map(changed));
    drafts.find(|draft| judge.passes(draft))
}

fn by_two_changes(repair: &Repair) -> Option<Draft> {
    let mut judge = judge(repair);
    let unchanged = repair.unchanged().next()?;
    for first in repair.changeable.iter() {
        let draft = repair.toggled(unchanged, first);
        let seconds = repair.changeable.iter().take_while(|&second| second < first);
        let mut drafts = seconds.map(|second| repair.toggled(draft, second));
        let found = drafts.find(|draft| judge.passes(draft));
        if found.is_some() || judge.is_spent() {
            return found;
        }
    }
    None
}
