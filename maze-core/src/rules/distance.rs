//! How many steps each cell is from an end, and what follows from that.

use super::board::{Board, ByMove};
use super::region::Region;
use crate::Move;
use crate::base::set::{Index, PerCell, Set, only};

/// The distance of a cell that no walk reaches. Two of them can be added.
const FAR: u16 = 1 << 14;

/// The steps of the shortest walk from `from` to each of `cells`.
const fn distances<const W: usize>(
    board: &Board<W>,
    cells: &Set<W>,
    from: Index,
) -> PerCell<u16, W> {
    let mut distances = [[FAR; 64]; W];
    let (mut front, mut unseen, mut steps): (Set<W>, _, _) = (only(from), *cells, 0);
    while any!(front) {
        for_words!(i => each_bit!(front[i], |bit| distances[i][bit as usize] = steps));
        unseen = set!(unseen & !front);
        let ByMove { up, down, left, right } = board.leading_into(&front);
        (front, steps) = (set!((up | down | left | right) & unseen), steps + 1);
    }
    distances
}

impl<const W: usize> Region<W> {
    /// **Too far out.** A route through a cell is no shorter than the shortest walks from the walker
    /// to that cell and from there to the door. With no door, the second walk may have no steps.
    ///
    /// ```text
    /// @.D.o
    /// ...oo    with 4 steps left
    /// ooooo
    /// ```
    pub const fn drop_too_far_out(&mut self, board: &Board<W>, steps: u16) {
        let there = distances(board, &self.cells, self.walker);
        let has_door = self.door != self.walker;
        let back = if has_door { distances(board, &self.cells, self.door) } else { [[0; 64]; W] };
        let ends = self.ends();
        for_words!(i => each_bit!(self.cells[i] & !ends[i], |bit| {
            if there[i][bit as usize] + back[i][bit as usize] > steps {
                self.cells[i] ^= 1 << bit;
            }
        }));
    }

    /// Writes a shortest route to `moves`, which has room for any, and returns its steps.
    pub const fn shortest_route(&self, board: &Board<W>, moves: &mut [Move]) -> Option<u16> {
        let to_door = distances(board, &self.cells, self.door);
        let (steps, mut cell) = (slot!(to_door, self.walker), self.walker);
        if steps == FAR {
            return None;
        }
        each!(0..steps, |made| each_bit!(board.exits(cell, &self.cells), |way| {
            let step = Move::ALL[way as usize];
            if slot!(to_door, board.after(cell, step)) < steps - made {
                // Tested, since a panic would bring formatting code into firmware.
                if (made as usize) < moves.len() {
                    moves[made as usize] = step;
                }
                cell = board.after(cell, step);
                break;
            }
        }));
        Some(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{drawn, for_random_boards, lengths_of};

    #[test]
    fn no_route_that_is_short_enough_goes_too_far_out() {
        for_random_boards(|board, region, _, lengths| {
            let shortest = region.shortest_route(board, &mut [Move::Up; 64]);
            assert_eq!(shortest, (lengths != 0).then(|| lengths.trailing_zeros() as u16));
            for steps in shortest.iter().flat_map(|&steps| [steps, steps + 2, steps + 6]) {
                let (mut near, in_time) = (region, !u64::MAX.unbounded_shl(u32::from(steps) + 1));
                near.drop_too_far_out(board, steps);
                assert_eq!(lengths_of(board, near) & in_time, lengths & in_time);
            }
        });
        let (board, mut region) = drawn("S.D.. ..... .....");
        region.drop_too_far_out(&board, 4);
        assert_eq!(region.cells, drawn("S.D.X ...XX XXXXX").1.cells);
    }
}
