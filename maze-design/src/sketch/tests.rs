//! The deduction, against plain search.

use super::*;

/// Checks each walk on a 4×5 board against plain search, and counts those that are proved unique.
fn proofs(board: impl Fn(&Maze) -> Maze) -> u32 {
    fn covers(free: Cells, walker: Cell, door: Option<Cell>) -> u32 {
        if free.is_empty() || Some(walker) == door {
            return free.is_empty().into();
        }
        let exits = neighbours(walker).filter(|&cell| free.contains(cell));
        exits.map(|cell| covers(free.without(cell), cell, door)).sum()
    }
    let board = board(&"SD... ..... ..... .....".parse().unwrap());
    let starts = board.cells().filter(|cell| cell.row < 2 && cell.column < 3);
    let mut sketches: Vec<_> =
        starts.map(|start| Sketch::new(&board, Ends::Fixed, [start].into())).collect();
    let mut proved = 0;
    while let Some(sketch) = sketches.pop() {
        let (walk, door) = (&sketch.walk, sketch.has_door.then(|| sketch.last()));
        let routes = covers(walk[1..].iter().copied().collect(), walk[0], door);
        assert!(routes == 1 || !sketch.is_unique(), "{walk:?}");
        assert!(routes > 1 || sketch.has_certain_end() || walk.len() == 1, "{walk:?}");
        proved += u32::from(sketch.is_unique());
        let exits = sketch.neighbours(sketch.last()).filter(|&to| sketch.place(to).is_none());
        sketches.extend(exits.map(|to| sketch.with_walk([walk, &[to][..]].concat())));
    }
    proved
}

#[test]
fn every_walk_that_deduction_proves_is_the_only_one() {
    let proved = proofs(|board| *board);
    assert!(proved > 40_000, "{proved}");
}

#[test]
fn with_no_door_it_is_the_only_one_and_no_other_end_than_a_dead_end_would_do() {
    let proved = proofs(Maze::without_door);
    assert!(proved > 10_000, "{proved}");
}
