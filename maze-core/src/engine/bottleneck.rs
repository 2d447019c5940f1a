//! Case analysis at a cut of two passages, of which every route takes exactly one.
//!
//! Each case is a maze of its own, and its survey may rule out steps that the survey of the whole
//! maze allows.

use super::components::Components;
use super::floor::{DOWN, Floor, MAX_CELLS, ONWARD_SIDES, RIGHT, Side};
use crate::Move;
use crate::base::set::Index;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::shortest_route;

/// Two ways on from the start, times two from the door.
pub(super) const END_CASES: usize = 4;

/// **Ends.** An end that lies in a corridor has two ways on, and a route takes one of them. Gives the
/// maze and the steps that are left in one case. Cases may coincide.
///
/// ```text
/// .S.....    the survey allows 10, 16, ... steps for a route that sets out to the left,
/// .XX.XX.    and 8, 14, ... for one to the right,
/// .XX.XX.    so none takes 12
/// ......D
/// ```
pub(super) const fn end_case(
    mut grid: Grid<MAX_WORDS>,
    mut steps: u32,
    case: usize,
) -> (Grid<MAX_WORDS>, u32) {
    // The ends swap places after each turn of this loop, so that it always works on the start.
    each!(0..2, |end| {
        let (mut ways, mut count) = ([Move::Up; 4], 0);
        each!(0..4, |way| {
            // With more than one step left, a route cannot enter the other end yet.
            let next = grid.start.after(Move::ALL[way]);
            if grid.is_open(next) && !next.is(grid.door) {
                ways[count] = Move::ALL[way];
                count += 1;
            }
        });
        if steps > 1 && matches!(count, 1 | 2) {
            grid.walk(ways[(case >> end) % count]);
            steps -= 1;
        }
        (grid.start, grid.door) = (grid.door, grid.start);
    });
    (grid, steps)
}

/// **Doorways.** Pair number `which`, from 0, of doorways of which every route passes exactly one. So
/// every route is a route of the maze with the first walled up, or of that with the second.
///
/// ```text
/// S..X...
/// ...1...    a route passes 1 or 2 but not both, so it visits three of the four rooms
/// X2XXX.X
/// .......
/// ...X..D
/// ```
///
/// A doorway is a cell with two passages, other than an end. It has a [face](Faces) on either side.
/// If two doorways lie between the same two faces, a closed curve runs through them and crosses no
/// other passage. If one route passes just one of them, that curve parts the start from the door.
/// Then every route crosses it an odd number of times, which can only be once.
#[inline(never)]
pub(super) const fn doorways(grid: &Grid<MAX_WORDS>, mut which: u8) -> Option<[Index; 2]> {
    let floor = &Floor::of(grid);
    let mut moves = [Move::Up; MAX_CELLS];
    let Some(steps) = at_narrowest!(grid, |grid| shortest_route(&grid, &mut moves)) else {
        return None;
    };
    let route = floor.along(moves.split_at(steps as usize).0);
    let faces = Faces::of(floor);
    let mut last = (0, 0);
    each!(0..floor.cells, |passed| {
        if route.degree(passed) == 0 {
            continue;
        }
        let Some(sides) = faces.beside_doorway(floor, passed) else { continue };
        // Doorways of one route between the same faces give the same cases.
        if sides.0 == last.0 && sides.1 == last.1 {
            continue;
        }
        each!(0..floor.cells, |other| {
            if route.degree(other) == 0
                && let Some((one, another)) = faces.beside_doorway(floor, other)
                && one == sides.0
                && another == sides.1
            {
                if which == 0 {
                    return Some([passed, other]);
                }
                which -= 1;
                last = sides;
                break;
            }
        });
    });
    None
}

/// The areas into which the passages divide the plane: each block of walls, each square between four
/// open cells, and the outside. A cell stands here for the point at its lower right corner.
struct Faces(Components);

impl Faces {
    const fn of(floor: &Floor) -> Self {
        let mut faces = Components::APART;
        each!(0..floor.cells, |cell| {
            each!(ONWARD_SIDES, |side| {
                if !floor.has(cell, side) {
                    faces.unite(cell, other_corner(floor, cell, side));
                }
            });
        });
        Self(faces)
    }

    /// The two faces beside `cell`, in order, if it is a doorway.
    const fn beside_doorway(&self, floor: &Floor, cell: Index) -> Option<(Index, Index)> {
        if !floor.is_corridor(cell) {
            return None;
        }
        // Either of its passages will do. It is named here from its left or upper cell.
        let (cell, side) = match floor.sides[cell as usize].trailing_zeros() as Side {
            side @ (RIGHT | DOWN) => (cell, side),
            side => (floor.across(cell, side), side ^ 2),
        };
        let (one, other) = (self.0.root(cell), self.0.root(other_corner(floor, cell, side)));
        Some((min!(one, other), max!(one, other)))
    }
}

/// The right or lower side of a cell runs from its lower right corner to this one. The corners on the
/// top and left edges of the board are outside, as is the last corner, which stands for them.
const fn other_corner(floor: &Floor, cell: Index, side: Side) -> Index {
    match side {
        RIGHT if cell >= floor.columns => cell - floor.columns,
        DOWN if !cell.is_multiple_of(floor.columns) => cell - 1,
        _ => floor.cells - 1,
    }
}
