//! Improving a draft: take its changes back or move them about, and keep what still has one route.

use super::judge::Judge;
use super::repair::{Draft, Repair};
use crate::cells::distance;
use crate::random::Random;

/// The work for one draft, for each cell.
const WORK: u64 = 3_000;

/// The most drafts to think of for each cell, which ends the search on a small board.
const ROUNDS: u32 = 300;

/// A draft that costs one more is tried once in this many times.
const ODDS: usize = 4;

/// How far a change may move at once.
const REACH: u32 = 3;

pub fn polish(repair: &Repair, mut draft: Draft, random: &mut Random) -> Draft {
    let cells = u64::from(repair.cells());
    // A unique route is quickly proved so, and a question that takes longer is likely to be a no.
    let mut judge = Judge::new(WORK * cells, cells * (8 + cells / 32));
    let mut best = draft;
    for _ in 0..ROUNDS * repair.cells() {
        if judge.is_spent() || repair.is_as_good_as_any(&best) {
            break;
        }
        let next = varied(repair, draft, random);
        let most = repair.cost(&draft) + random.tolerance(ODDS);
        if next != draft && repair.cost(&next) <= most && judge.passes(&next) {
            (draft, best) = (next, repair.better(best, next));
        }
    }
    best
}

/// Mostly takes one change back, and mostly makes another near it. It may move the door time too.
fn varied(repair: &Repair, mut draft: Draft, random: &mut Random) -> Draft {
    let old = random.pick(repair.changes(&draft).iter());
    let is_near = |&new: &_| old.is_none_or(|old| (1..=REACH).contains(&distance(old, new)));
    let new = random.pick(repair.changeable.iter().filter(is_near));
    // The routes to one door differ by even numbers of steps.
    let stride = if draft.maze.has_door() { 2 } else { 1 };
    draft.steps = match random.below(6) {
        0 => draft.steps + stride,
        1 => draft.steps.saturating_sub(stride),
        _ => draft.steps,
    };
    let cells = [old.filter(|_| !random.one_in(8)), new.filter(|_| !random.one_in(4))];
    let draft = repair.draft(draft.maze, draft.steps);
    cells.into_iter().flatten().fold(draft, |draft, cell| repair.toggled(draft, cell))
}
