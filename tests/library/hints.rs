//! Every way to ask for a hint agrees with exhaustive search. A hint that is run in slices gives the
//! answer of one call, for about its work.

use const_maze::{
    Advice, Game, Level, Maze, MazeType, MediumHint, MediumMaze, Move, Outlook, SmallHint, Solver,
    StoredRoute,
};
use fastrand::Rng;

use crate::support::exhaustive::all_routes;
use crate::support::{Board, Kind, hard_steps};

/// The level as `maze! { route, .. }` writes it, for boards that are made at run time.
pub fn with_route<M: MazeType>(level: Level<M>, route: &[Move]) -> Level<M, StoredRoute> {
    level.__with_route(StoredRoute::__pack(route).collect::<Vec<_>>().leak())
}

/// Every route of a level, by exhaustive search.
struct Routes(Vec<Vec<Move>>);

impl Routes {
    fn of(maze: &Maze, steps: u32) -> Self {
        let moves = |letters: &String| letters.chars().filter_map(Move::from_letter).collect();
        Self(all_routes(maze, steps).iter().map(moves).collect())
    }

    /// Every hint that is right after `moves`.
    fn advice(&self, moves: &[Move]) -> Vec<Option<Advice>> {
        let kept = self.0.iter().map(|route| shared(route, moves)).max().unwrap();
        if kept < moves.len() {
            return vec![Some(Advice::Undo(moves.len() - kept))];
        }
        let onward = self.0.iter().filter(|route| route.starts_with(moves));
        onward.map(|route| route.get(kept).copied().map(Advice::Step)).collect()
    }
}

fn shared(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// The hint after `moves`, in each way that a game on this type of maze can ask.
fn hints<M: MazeType>(maze: M, stored: &[Move], moves: &[Move]) -> [Option<Advice>; 5] {
    let level = Level::new("", maze, stored.len() as u32);
    let mut game = level.game();
    moves.iter().try_for_each(|&step| game.step(step)).unwrap();
    [
        level.hint(&game),
        with_route(level, stored).hint(&game),
        game.hint(),
        game.hint_within(100_000).unwrap(),
        Solver::new().hint(&game).unwrap(),
    ]
}

fn assert_hints(routes: &Routes, stored: &[Move], game: &Game) {
    let (maze, moves, steps) = (*game.maze(), game.moves(), game.steps());
    let (right, medium) = (routes.advice(moves), maze.to_medium().unwrap());

    let mut all = [hints(maze, stored, moves), hints(medium, stored, moves)].concat();
    let mut paused = MediumHint::new();
    paused.start(&medium, moves, steps);
    let mut outlooks = vec![
        maze.outlook(moves, steps),
        maze.outlook_within(moves, steps, 100_000).unwrap(),
        medium.outlook(moves, steps),
        sliced(3, |budget| paused.run(budget)).0,
    ];
    if let Some(small) = maze.to_small() {
        all.extend(hints(small, stored, moves));
        let mut paused = SmallHint::new();
        paused.start(&small, moves, steps);
        outlooks.extend([small.outlook(moves, steps), sliced(3, |budget| paused.run(budget)).0]);
    }
    assert!(all.iter().all(|hint| right.contains(hint)), "{all:?} in {game:?}");
    let agrees = |outlook: &Outlook| match *outlook {
        Outlook::Won => right == [None],
        Outlook::Winnable(step) => right.contains(&Some(Advice::Step(step))),
        Outlook::Lost => matches!(right[..], [Some(Advice::Undo(_))]),
        Outlook::Illegal(_) => false,
    };
    assert!(outlooks.iter().all(agrees), "{outlooks:?} in {game:?}");

    // Only this one holds the player to the stored route.
    let along = if game.is_won() { None } else { Routes(vec![stored.into()]).advice(moves)[0] };
    assert_eq!(game.hint_along(stored.iter().copied()), along, "{game:?}");
}

#[test]
fn on_drawn_levels_with_many_routes_every_hint_agrees_with_exhaustive_search() {
    let mut rng = Rng::with_seed(3);
    let (mut levels, mut on_another_route, mut lost) = (0, 0, 0);
    for kind in Kind::BUILT.into_iter().chain([Kind::Scattered(15)]).cycle().take(140) {
        let board = kind.board(&mut rng, 5, 6);
        // Past 64 cells the solvers work in wider sets.
        let maze = if rng.bool() { board.maze() } else { board.embedded(&mut rng, 9, 9).maze() };
        let maze = if rng.bool() { maze } else { maze.without_door() };
        let steps = maze.door_times().longest().unwrap().saturating_sub(2 * rng.u32(..2));
        let routes = Routes::of(&maze, steps);
        if routes.0.len() < 2 {
            continue;
        }
        levels += 1;
        let stored = rng.choice(&routes.0).unwrap();

        // The player follows some route, and at each step tries a few moves of their own.
        let mut game = Game::new(&maze, steps);
        for &step in rng.choice(&routes.0).unwrap() {
            let mut astray = game.clone();
            for _ in 0..rng.usize(..6) {
                let legal: Vec<_> = astray.legal_moves().collect();
                let Some(step) = rng.choice(legal) else { break };
                astray.step(step).unwrap();
            }
            game.step(step).unwrap();
            assert_hints(&routes, stored, &game);
            assert_hints(&routes, stored, &astray);
            on_another_route += u32::from(!stored.starts_with(game.moves()));
            lost += u32::from(matches!(astray.hint(), Some(Advice::Undo(_))));
        }
    }
    assert!(
        levels > 70 && on_another_route > 500 && lost > 300,
        "{levels} {on_another_route} {lost}"
    );
}

#[test]
#[cfg(feature = "macros")]
fn a_compiled_level_leads_on_along_each_of_its_routes() {
    let level =
        const_maze::maze! { assert escapes, route, fill, levels: "../levels/many-routes.txt" }[0];
    let routes = Routes::of(level.maze(), level.steps());
    assert_eq!(routes.0.len(), 8);
    for route in &routes.0 {
        let mut game = level.game();
        for &step in route {
            game.step(step).unwrap();
            assert!(routes.advice(game.moves()).contains(&level.hint(&game)), "{game:?}");
        }
    }
}

#[test]
#[cfg(feature = "macros")]
fn a_level_that_is_proved_unique_says_so_to_spare_its_hints_the_search() {
    let proved = const_maze::maze! { assert unique, route, levels: "../levels/campaign.txt" }[0];
    let unproved = const_maze::maze! { route, levels: "../levels/campaign.txt" }[0];
    assert_ne!(proved, unproved);
    assert_eq!(proved, unproved.__proved_unique());

    let mut game = proved.game();
    game.step(Move::Down).and_then(|()| game.step(Move::Down)).unwrap();
    assert_eq!([proved.hint(&game), unproved.hint(&game)], [Some(Advice::Undo(2)); 2]);
}

/// Runs slices of `budget` until one answers, and returns the answer and the units given.
fn sliced(budget: u32, mut run: impl FnMut(u32) -> Option<Outlook>) -> (Outlook, u32) {
    (1..100_000).find_map(|slices| Some((run(budget)?, slices * budget))).unwrap()
}

#[test]
fn small_slices_add_up_to_exactly_one_call() {
    let (mut rng, mut hint) = (Rng::with_seed(1), SmallHint::new());
    for walls in 0..40 {
        let maze = Board::random(&mut rng, 7, 7, walls % 10).maze();
        let small = maze.to_small().unwrap();
        for steps in hard_steps(&maze) {
            hint.start(&small, &[], steps);
            let (outlook, units) = sliced(1, |budget| hint.run(budget));
            assert_eq!(small.outlook_within(&[], steps, units.into()), Ok(outlook));
            assert!(units == 1 || small.outlook_within(&[], steps, (units - 1).into()).is_err());
        }
    }
}

#[test]
fn medium_slices_of_any_size_give_the_answer_of_one_call() {
    let (mut rng, mut hint) = (Rng::with_seed(2), MediumHint::new());
    let (mut given, mut needed) = (0, 0);
    for walls in 20..80 {
        let maze = Board::random(&mut rng, 16, 16, walls).maze().to_medium().unwrap();
        let steps = 240 - 3 * walls as u32 / 2 + rng.u32(..2);
        let moves = &[Move::ALL[walls % 4]][..rng.usize(..2)];
        let within = |units: u32| maze.outlook_within(moves, steps, units.into());
        let Ok(expected) = within(3000) else { continue };
        let least = (0..3000).collect::<Vec<_>>().partition_point(|&units| within(units).is_err());
        for budget in [1, 3, 8, 200] {
            hint.start(&maze, moves, steps);
            let (outlook, units) = sliced(budget, |budget| hint.run(budget));
            assert_eq!((outlook, hint.run(0)), (expected, Some(expected)), "{maze:?}");
            assert!(units as usize >= least);
            if budget == 3 {
                (given, needed) = (given + units as usize, needed + least);
            }
        }
    }
    assert!(needed > 5000 && given < needed * 3 / 2, "{given} for {needed}");
}

#[test]
fn a_grid_of_pillars_does_not_stall_a_hint() {
    let rows = ["...............", ".X.X.X.X.X.X.X."].repeat(8)[..15].join(" ");
    let maze = MediumMaze::parse(&format!("S{}D", &rows[1..rows.len() - 1])).unwrap();
    let mut hint = MediumHint::new();
    for steps in (30..124).step_by(4) {
        assert_eq!(maze.outlook_within(&[Move::Down], steps, 4), Ok(Outlook::Lost));
        hint.start(&maze, &[Move::Down], steps);
        let (outlook, units) = sliced(1, |budget| hint.run(budget));
        assert!(outlook == Outlook::Lost && units < 50);
    }
}

#[test]
fn a_hint_tells_of_games_that_are_over() {
    let maze = MediumMaze::parse("S. .D").unwrap();
    let mut hint = MediumHint::default();
    for moves in [&[Move::Down, Move::Right][..], &[Move::Up], &[Move::Down]] {
        for steps in [0, 1, 2, 3, 4, u32::MAX] {
            hint.start(&maze, moves, steps);
            assert_eq!(hint.run(u32::MAX), Some(maze.outlook(moves, steps)));
        }
    }
}

#[test]
fn a_hint_runs_in_a_const() {
    const OUTLOOK: Option<Outlook> = {
        let Ok(maze) = MediumMaze::parse("S.X. ..X. ...D") else { panic!() };
        let mut hint = MediumHint::new();
        hint.start(&maze, &[Move::Right], 7);
        hint.run(100)
    };
    assert_eq!(OUTLOOK, Some(Outlook::Winnable(Move::Down)));
}
