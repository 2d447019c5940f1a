use const_maze_core::{Cell, Maze, OutOfBudget, Solver};
use const_maze_design::routes;
use fastrand::Rng;

use crate::{all_routes, maze, random_maze};

#[test]
fn every_route_is_listed_once() {
    let (mut rng, mut met) = (Rng::with_seed(1), 0);
    let mazes: Vec<_> = (0..6).map(|walls| random_maze(&mut rng, 4, 5, walls)).collect();
    for maze in mazes.iter().copied().chain(mazes[3..].iter().map(Maze::without_door)) {
        for steps in (0..21).chain([u32::MAX]) {
            let listed = routes(&Solver::new(), &maze, steps);
            let mut listed: Vec<_> = listed.map(|route| route.unwrap().to_string()).collect();
            let mut all = all_routes(&maze, steps);
            listed.sort();
            all.sort();
            assert_eq!(listed, all);
            met += all.len();
        }
    }
    assert!(met > 500, "{met}");
}

#[test]
fn the_first_few_of_countless_routes_come_at_once() {
    let hall =
        Maze::open(32, 32, Cell { row: 0, column: 0 }, Cell { row: 31, column: 31 }).unwrap();
    let first: Vec<_> = routes(&Solver::new(), &hall, 200).take(20).flatten().collect();
    assert_eq!((first.len(), Ok(Ok(first[0]))), (20, Solver::new().route(&hall, 200)));
}

#[test]
fn a_spent_budget_is_the_last_item_and_never_the_end_of_the_routes() {
    let maze = maze("S.... ..... ..... ..... ....D");
    let items: Vec<_> = routes(&Solver::with_budget(100), &maze, 16).collect();
    let (last, found) = items.split_last().unwrap();
    assert!(*last == Err(OutOfBudget) && !found.is_empty() && found.iter().all(Result::is_ok));
}
