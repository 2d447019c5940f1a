use std::collections::HashSet;

use const_maze_core::{Cell, Maze, Move, OutOfBudget, Solver};
use const_maze_design::{Difficulty, routes};
use fastrand::Rng;

use crate::boards::Kind;
use crate::{all_routes, images, maze, random_maze};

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

fn is_tempting(maze: &Maze, turn: Vec<Move>, steps: u32) -> bool {
    let ahead = (0..4).fold(vec![turn], |walks, _| {
        walks.iter().flat_map(|walk| floor_moves(maze, walk)).collect()
    });
    ahead.iter().any(|walk| walk.len() < steps as usize && looks_winnable(maze, walk, steps))
}

/// The choices and the traps that a player can expect after `moves`, who picks evenly among the
/// moves that begin one of `routes`.
fn expected(maze: &Maze, routes: &[String], moves: &[Move], steps: u32) -> [f64; 2] {
    let turns = floor_moves(maze, moves);
    let choices = f64::from(turns.len() > 1);
    if moves.len() + 1 == steps as usize {
        return [choices, 0.0];
    }
    let (winning, losing): (Vec<_>, Vec<_>) = turns.into_iter().partition(|turn| {
        let letters: String = turn.iter().map(Move::to_string).collect();
        routes.iter().any(|route| route.starts_with(&letters))
    });
    let traps = losing.into_iter().map(|turn| f64::from(is_tempting(maze, turn, steps))).sum();
    let ways = f64::from(winning.len() as u32);
    let onward = winning.iter().map(|turn| expected(maze, routes, turn, steps));
    onward.fold([choices, traps], |sum, more| [0, 1].map(|at| sum[at] + more[at] / ways))
}

#[test]
fn traps_and_choices_are_what_the_docs_say() {
    let (mut rng, mut unique_traps, mut other_traps) = (Rng::with_seed(1), 0, 0);
    for round in 0..200 {
        let maze = random_maze(&mut rng, 6, 6, 8);
        let maze = if round < 150 { maze } else { maze.without_door() };
        for steps in maze.door_times().iter().filter(|steps| steps % 3 == round % 3) {
            if maze.count_up_to(steps, 30) == 30 {
                continue;
            }
            let routes = all_routes(&maze, steps);
            let found = Difficulty::of(&Solver::new(), &maze, &maze.route(steps).unwrap()).unwrap();
            let [choices, traps] = expected(&maze, &routes, &[], steps);
            // A mean of some games has noise, and is rounded.
            let slack = if routes.len() == 1 { 0.0 } else { 1.0 };
            assert!((f64::from(found.choices()) - choices).abs() <= slack, "{maze:?} {steps}");
            assert!((f64::from(found.traps()) - traps).abs() <= slack, "{maze:?} {steps}");
            *if routes.len() == 1 { &mut unique_traps } else { &mut other_traps } += found.traps();
        }
    }
    assert!(unique_traps > 10 && other_traps > 50, "{unique_traps} {other_traps}");
}

#[test]
fn a_level_has_one_difficulty_in_all_orientations_and_by_any_route() {
    let (mut rng, solver) = (Rng::with_seed(2), Solver::new());
    let (mut grades, mut with_many_routes) = (HashSet::new(), 0);
    for (round, kind) in
        [Kind::Rooms, Kind::Hall, Kind::Scattered(12)].repeat(4).into_iter().enumerate()
    {
        let drawn = kind.board(&mut rng, 6, 7).maze();
        let drawn = if round % 2 == 0 { drawn } else { drawn.without_door() };
        let longest = drawn.longest().unwrap();
        let (steps, walk) = (longest.steps(), longest.cells().collect::<Vec<_>>());
        let is_walked = |cell| walk.contains(&cell);
        let filled = Maze::from_fn(6, 7, drawn.start(), drawn.door(), is_walked).unwrap();
        let level = if round % 4 < 2 { drawn } else { filled };
        let difficulty = Difficulty::of(&solver, &level, &longest).unwrap();
        for (place, image) in images(&level).iter().enumerate() {
            let route = routes(&solver, image, steps).take(place + 1).last().unwrap().unwrap();
            assert_eq!(Difficulty::of(&solver, image, &route), Ok(difficulty), "{image:?}");
        }
        grades.insert(difficulty.grade());
        with_many_routes += u32::from(level.count_up_to(steps, 8) == 8);
    }
    assert!(grades.len() > 1 && with_many_routes >= 8, "{grades:?} {with_many_routes}");
}

#[test]
fn a_spent_budget_gives_no_difficulty() {
    let maze = maze("S... .... .... ...D");
    let route = maze.route(14).unwrap();
    // The larger budget lasts until the games have begun.
    for budget in [1, 1000] {
        assert_eq!(Difficulty::of(&Solver::with_budget(budget), &maze, &route), Err(OutOfBudget));
    }
    assert_eq!(Solver::with_budget(500).count_up_to(&maze, 14, 2), Ok(2));
}

/// A search for every move would take nearly 20,000 units.
#[test]
fn a_move_along_a_known_route_takes_no_search() {
    let hall = Maze::open(8, 8, Cell::new(0, 0), Cell::new(7, 7)).unwrap();
    let grade = |solver| Difficulty::of(&solver, &hall, &hall.route(40).unwrap()).unwrap();
    assert_eq!(grade(Solver::with_budget(15_000)), grade(Solver::new()));
}
