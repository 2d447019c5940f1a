//! **Gates.** A route joins all cells, so it takes a passage out of each part of a cover: a gate.
//!
//! ```text
//! S-----D
//! x X X g     X is a wall. The stray cycle has lost the gate x, so a route must take g
//! +-----+
//! +-----+
//! ```

use super::decisions::Decisions;
use super::learning::{Conflict, Nogood};
use super::literal::{EXIT, Literal};
use crate::base::set::Index;
use crate::engine::components::Components;
use crate::engine::floor::{DOWN, Floor, MAX_CELLS, RIGHT, Side};

/// The gate to branch on, for a `cover` that has several `parts`. The best has been in many conflicts,
/// and leads out of a part that has few gates: there the next conflict is nearest.
#[inline(never)]
pub(super) const fn best_gate(
    cover: &Floor,
    parts: &Components,
    decisions: &Decisions,
    nogood: &mut Nogood,
) -> Result<Literal, Conflict> {
    // The undecided gates, each at its left or upper cell, and how many each part has.
    let (mut gates, mut counts) = ([0u8; MAX_CELLS], [0u16; MAX_CELLS]);
    each!(0..cover.cells, |cell| {
        let unused = decisions.undecided(cell) & !cover.sides[cell as usize];
        each_bit!(unused & (1 << RIGHT | 1 << DOWN), |side| {
            let (one, other) = (parts.root(cell), parts.root(cover.across(cell, side as Side)));
            if one != other {
                gates[cell as usize] |= 1 << side;
                counts[one as usize] += 1;
                counts[other as usize] += 1;
            }
        });
    });
    let (mut best, mut best_score) = (Literal(0), 0);
    each!(0..cover.cells, |cell| {
        if parts.is_root(cell) && cover.sides[cell as usize] != 0 && counts[cell as usize] == 0 {
            return Err(shut_in(cell, parts, decisions, nogood));
        }
        each_bit!(gates[cell as usize], |side| {
            let (one, other) = (parts.root(cell), parts.root(cover.across(cell, side as Side)));
            let fewest = min!(counts[one as usize], counts[other as usize]) as u32;
            let gate = Literal::taken(cover, cell, side as Side);
            let weight = 1 + nogood.activity[gate.passage()] as u32;
            // A part has fewer than 2^11 gates, so the score is at least 1.
            let score = (weight << 22) / (fewest * fewest);
            if score > best_score {
                (best, best_score) = (gate, score);
            }
        });
    });
    Ok(best)
}

/// The conflict of a `part` that has lost all its gates.
const fn shut_in(
    part: Index,
    parts: &Components,
    decisions: &Decisions,
    nogood: &mut Nogood,
) -> Conflict {
    each!(0..decisions.possible.cells, |cell| {
        if parts.root(cell) == part {
            let sides = decisions.not_final[cell as usize] & !(1 << EXIT);
            nogood.add_sides(decisions, cell, parts.gates(&decisions.possible, cell, sides));
        }
    });
    Conflict
}
