//! A floor with fewer passages, on which a sweep counts the routes that fill it in about half the time.

use super::decisions::{Decisions, NO_CLAUSE, Stranded};
use super::literal::{EXIT, Literal};
use super::{W, cells_like_the_end, pay};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::engine::components::Components;
use crate::engine::floor::{Floor, ONWARD_SIDES};
use crate::model::grid::Grid;

/// The floor less the passages that the rules and probing take from every route that fills it. `None`
/// if they show that there is no such route.
#[inline(never)]
pub(in crate::engine) const fn narrowed(
    grid: &Grid<W>,
    budget: &mut Budget,
) -> Result<Option<Floor>, OutOfBudget> {
    let Some(like_end) = cells_like_the_end(grid) else { return Ok(None) };
    let (decisions, parts) = (&mut { Decisions::NONE }, &mut { Components::APART });
    let is_stranded = decisions.begin(grid, &like_end).is_err() || probe(decisions).is_err();
    attempt!(pay(decisions, budget));
    if is_stranded {
        return Ok(None);
    }
    let mut floor = decisions.possible;
    each!(0..floor.cells as usize, |cell| floor.sides[cell] &= !(1 << EXIT));
    // A floor in several parts has no route, and the sweep must not be given one.
    parts.reset(&floor);
    Ok(if parts.size(floor.start) == floor.open { Some(floor) } else { None })
}

/// **Probing.** If to take a passage breaks the rules, it is lost, and the other way round.
const fn probe(decisions: &mut Decisions) -> Result<(), Stranded> {
    each!(0..decisions.possible.cells, |cell| each!(ONWARD_SIDES, |side| {
        let taken = Literal::taken(&decisions.possible, cell, side);
        each!(0..2, |way| {
            if decisions.is_undecided(cell, side) {
                let (literal, before) = ([taken, taken.negated()][way], decisions.len);
                decisions.decide(literal, NO_CLAUSE);
                let fails = decisions.propagate().is_err();
                decisions.undo_to(before);
                if fails {
                    decisions.decide(literal.negated(), NO_CLAUSE);
                    attempt!(decisions.propagate());
                }
            }
        });
    }));
    Ok(())
}
