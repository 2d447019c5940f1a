//! Repair by sketching: bend a walk until few cells must change to make it the only route.

use const_maze_core::{Cell, Reason, Solver};

use super::repair::{Draft, Repair};
use crate::cells::Cells;
use crate::random::Random;
use crate::sketch::{Ends, Sketch, steps_of};

/// The odds against a change for the worse, stage by stage: the walk roams, and then settles.
const COOLING: [usize; 4] = [3, 5, 8, 16];

/// The changes to try for each cell, in each stage.
const ROUNDS: u32 = 250;

/// The cost of a walk through a wall that may not be opened. It is too high ever to be accepted.
const FORBIDDEN: u32 = 1 << 16;

/// The work for finding a route to start from.
const WORK: u64 = 1_000_000;

/// A sketch of one of the level's own routes. It already goes through the right rooms, which a
/// walk that grows by small changes may never find.
pub fn own_route(repair: &Repair) -> Option<Sketch> {
    let Draft { maze, steps } = repair.unchanged().next()?;
    let mut meter = Solver::with_budget(WORK).meter();
    let route = match meter.route(&maze, steps).ok()? {
        Ok(route) => route,
        Err(Reason::TooFar { .. }) => return None,
        Err(_) => meter.longest(&maze).ok()??,
    };
    Some(Sketch::along(&maze, &route))
}

/// Starts from `sketch`, or else from a short walk.
pub fn draft(repair: &Repair, sketch: Option<Sketch>, random: &mut Random) -> Draft {
    // Steps weigh more while the walk is far off, so that it pays to break into another room.
    let moved = |walk: &[Cell]| {
        let moved = repair.time_moved(steps_of(walk));
        moved * 3 / 4 + moved.saturating_sub(repair.steps / 8)
    };
    let cost = |walk: &[Cell]| {
        let open = walled_in(repair, walk);
        let is_forbidden = repair.options.only_adds_walls && !(open - repair.open).is_empty();
        if is_forbidden { FORBIDDEN } else { moved(walk) + (open ^ repair.open).len() }
    };
    let mut sketch = sketch.unwrap_or_else(|| short_walk(repair, random));
    for odds in COOLING {
        sketch.anneal(random, (ROUNDS * repair.cells(), odds), cost, |_| 0);
    }
    Draft { maze: sketch.to_maze(walled_in(repair, sketch.walk())), steps: steps_of(sketch.walk()) }
}

/// A direct walk, through walls if they may be removed.
fn short_walk(repair: &Repair, random: &mut Random) -> Sketch {
    match repair.maze.shortest().filter(|_| repair.options.only_adds_walls) {
        Some(route) => Sketch::along(&repair.maze, &route),
        None => Sketch::direct(&repair.maze, Ends::Fixed, random),
    }
}

/// The open cells once `walk` is cleared, and every way off it is walled up. A route can then use no
/// cell but the walk's. Dead ends may stay, unless a route could finish in one, or must fill it.
fn walled_in(repair: &Repair, walk: &[Cell]) -> Cells {
    let walk: Cells = walk.iter().copied().collect();
    if repair.options.fills {
        return walk;
    }
    let open = repair.open | walk;
    let usable = if repair.maze.has_door() { open.without_dead_ends(walk) } else { open };
    open - ((usable & walk.beside()) - walk)
}
