//! Repair by counting: make the change that leaves the fewest routes, until one is left.

use super::judge::Judge;
use super::repair::{Draft, Repair};

/// The work for each of the two searches, for each cell.
const WORK: u64 = 4_000;

/// One question may take this part of it.
const PART: u64 = 16;

pub fn draft(repair: &Repair) -> Option<Draft> {
    let second_search = if repair.options.fills { in_pairs } else { by_counts };
    by_one_change(repair).or_else(|| second_search(repair))
}

fn judge(repair: &Repair) -> Judge {
    let work = WORK * u64::from(repair.cells());
    Judge::new(work, work / PART)
}

/// Tries every single change. Counting up to two is enough for that, however many routes there are.
fn by_one_change(repair: &Repair) -> Option<Draft> {
    let mut judge = judge(repair);
    let changed = |cell| repair.unchanged().map(move |draft| repair.toggled(draft, cell));
    let mut drafts = repair.unchanged().chain(repair.changeable.iter().flat_map(changed));
    drafts.find(|draft| judge.passes(draft))
}

/// Tries pairs of changes. Counting cannot guide a repair that must fill the level, as there a wall
/// may add routes too.
fn in_pairs(repair: &Repair) -> Option<Draft> {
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

fn by_counts(repair: &Repair) -> Option<Draft> {
    let mut judge = judge(repair);
    let mut draft = repair.unchanged().next()?;
    loop {
        let routes = judge.count(&draft)?;
        if routes == 1 {
            return Some(draft);
        }
        // A wall can only take routes away, and its removal can only add some.
        let cells = repair.changeable.iter().filter(|&at| draft.maze.is_open(at) == (routes > 0));
        let counted = cells.map(|cell| repair.toggled(draft, cell)).filter_map(|changed| {
            judge.count(&changed).filter(|&left| left > 0 && left != routes).zip(Some(changed))
        });
        if let Some((_, changed)) = counted.min_by_key(|&(left, _)| left) {
            draft = changed;
        } else {
            // No one wall opens a route, or all the routes cover the same cells.
            let times = judge.ask(|meter| meter.door_times(&draft.maze))?;
            let others = times.into_iter().filter(|&other| routes == 0 || other < draft.steps);
            draft.steps = others.min_by_key(|other| other.abs_diff(draft.steps))?;
        }
    }
}
