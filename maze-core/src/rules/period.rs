//! **Period.** Between pillars, every way round is longer than the direct one by a multiple of four.
//!
//! ```text
//! @....
//! .X.X.    routes take 8, 12 or 16 steps
//! .....
//! .X.X.
//! ....D
//! ```
//!
//! A route is a chain of corridors between junctions. The *detour* of a corridor, walked one way, is
//! its length less the distance from the start that it gains. Along a route the gains add up to the
//! shortest walk, so the route is longer than that by the sum of its detours. So any number that
//! divides every detour divides that difference.

use super::board::Board;
use super::distance::distances;
use super::region::Region;
use crate::Move;

impl<const W: usize> Region<W> {
    /// An even number that divides the difference between any two routes. A region with no junction
    /// has at most two routes, which make no pattern, so there it is just 2.
    pub const fn period(&self, board: &Board<W>) -> u16 {
        let distance = distances(board, &self.cells, self.walker);
        let (mut period, mut has_junction) = (0, false);
        for_words!(i => each_bit!(bit in self.cells[i] => {
            let from = 64 * i as u16 + bit as u16;
            let exits = board.exits(from, &self.cells);
            if from == self.door || (from != self.walker && exits.count_ones() < 3) {
                continue;
            }
            has_junction |= exits.count_ones() > 2;
            each_bit!(first in exits => {
                let (mut cell, mut length, mut onward) = (from, 0, 1u8 << first);
                while onward.is_power_of_two() && (length == 0 || !self.is_end(cell)) {
                    let step = Move::ALL[onward.trailing_zeros() as usize];
                    (cell, length) = (board.after(cell, step), length + 1);
                    onward = board.exits(cell, &self.cells) & !(1 << step.opposite() as u8);
                }
                // No route comes back to the start.
                if cell != self.walker {
                    period = gcd(period, slot!(distance, from) + length - slot!(distance, cell));
                }
            });
            if period == 2 {
                return 2;
            }
        }));
        if has_junction && period > 0 { period } else { 2 }
    }

    const fn is_end(&self, cell: u16) -> bool {
        cell == self.walker || cell == self.door
    }
}

const fn gcd(mut one: u16, mut other: u16) -> u16 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{drawn, for_random_boards, lengths_of};

    /// The period of a region, once it has been checked against every route.
    fn checked(board: &Board<1>, mut region: Region<1>) -> Option<u16> {
        let shortest = region.drop_unreachable(board)?.steps;
        region.drop_pockets(board);
        let (period, lengths) = (region.period(board), lengths_of(board, region));
        assert!((0..64).all(|steps| lengths >> steps & 1 == 0 || (steps - shortest) % period == 0));
        Some(period)
    }

    #[test]
    fn the_period_divides_the_difference_between_any_two_routes() {
        let (board, pillars) = drawn("S...... .X.X.X. ....... .X.X.X. ....... .X.X.X. ......D");
        assert_eq!(checked(&board, pillars), Some(4));
        let (mut rng, mut patterns) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..2000 {
            // The pattern shows mostly where both ends are junctions.
            let mut end = || {
                if rng.u8(..4) > 0 { 14 * rng.u16(..4) + 2 * rng.u16(..4) } else { rng.u16(..49) }
            };
            let (walker, door) = (end(), end());
            let flaws = (0..rng.u8(..4)).fold(0, |flaws, _| flaws | 1 << rng.u8(..49));
            let cells = [pillars.cells[0] ^ flaws | 1 << walker | 1 << door];
            patterns += usize::from(
                walker != door && checked(&board, Region { cells, walker, door }) > Some(2),
            );
        }
        assert!(patterns > 200);
        for_random_boards(|board, region, _, lengths| {
            assert_eq!(checked(board, region).is_some(), lengths != 0);
        });
        let (board, wider) = drawn("S...... .XX.XX. .XX.XX. ....... .XX.XX. .XX.XX. ......D");
        assert_eq!(checked(&board, wider), Some(6));
    }
}
