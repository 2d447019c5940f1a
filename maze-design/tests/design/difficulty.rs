use const_maze_core::{Cell, Maze, Move, OutOfBudget, Outlook, Solver};
use const_maze_design::Difficulty;
use fastrand::Rng;

use crate::{maze, random_maze};

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    Move::ALL.into_iter().filter_map(move |step| cell.step(step))
}

/// The documented rule, word for word.
fn looks_winnable(maze: &Maze, moves: &[Move], steps: u32) -> bool {
    let walk: Vec<Cell> =
        (0..=moves.len()).map(|made| maze.check_moves(&moves[..made]).unwrap()).collect();
    let (walker, left) = (walk[moves.len()], steps as usize - moves.len());
    let mut free: Vec<Cell> =
        maze.cells().filter(|cell| maze.is_open(*cell) && !walk.contains(cell)).collect();
    let is_dead_end = |cell: Cell, free: &[Cell]| {
        let ways = neighbours(cell).filter(|next| *next == walker || free.contains(next));
        Some(cell) != maze.door() && ways.count() < 2
    };
    while maze.has_door()
        && let Some(dead_end) = free.iter().position(|&cell| is_dead_end(cell, &free))
    {
        free.remove(dead_end);
    }
    let mut reached = vec![(walker, 0)];
    for index in 0.. {
        let Some(&(cell, far)) = reached.get(index) else { break };
        for next in neighbours(cell).filter(|next| Some(cell) != maze.door() && free.contains(next))
        {
            if reached.iter().all(|&(seen, _)| seen != next) {
                reached.push((next, far + 1));
            }
        }
    }
    if !maze.has_door() {
        let dead_ends = reached[1..].iter().filter(|&&(cell, _)| is_dead_end(cell, &free));
        return reached.len() - dead_ends.count().saturating_sub(1) > left;
    }
    reached.len() > left
        && reached.iter().any(|&(cell, far)| Some(cell) == maze.door() && far <= left)
}

fn floor_moves(maze: &Maze, moves: &[Move]) -> Vec<Vec<Move>> {
    let longer = Move::ALL.map(|step| [moves, &[step]].concat()).into_iter();
    longer
        .filter(|moves| maze.check_moves(moves).is_ok_and(|cell| Some(cell) != maze.door()))
        .collect()
}

#[test]
fn traps_and_choices_are_what_the_docs_say() {
    let (mut rng, mut traps_met) = (Rng::with_seed(1), 0);
    for round in 0..70 {
        let maze = random_maze(&mut rng, 6, 6, 6);
        let maze = if round < 60 { maze } else { maze.without_door() };
        for steps in Vec::from_iter(maze.door_times().iter()).into_iter().rev().step_by(3) {
            let route = maze.route(steps).unwrap();
            let (mut choices, mut traps) = (0, 0);
            for made in 0..route.moves().len() {
                let turns = floor_moves(&maze, &route.moves()[..made]);
                choices += u32::from(turns.len() > 1);
                for turn in turns.into_iter().filter(|t| maze.outlook(t, steps) == Outlook::Lost) {
                    let ahead = (0..4).fold(vec![turn], |walks, _| {
                        walks.iter().flat_map(|walk| floor_moves(&maze, walk)).collect()
                    });
                    let holds = |walk: &Vec<Move>| {
                        walk.len() < steps as usize && looks_winnable(&maze, walk, steps)
                    };
                    traps += u32::from(ahead.iter().any(holds));
                }
            }
            let difficulty = Difficulty::of(&Solver::new(), &maze, &route).unwrap();
            assert_eq!((difficulty.choices(), difficulty.traps()), (choices, traps), "{maze:?}");
            traps_met += traps;
        }
    }
    assert!(traps_met > 50, "{traps_met}");
}

#[test]
fn a_spent_budget_gives_no_difficulty() {
    let maze = maze("S... .... .... ...D");
    let route = maze.route(14).unwrap();
    assert_eq!(Difficulty::of(&Solver::with_budget(1), &maze, &route), Err(OutOfBudget));
}
