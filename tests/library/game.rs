//! Playing a level: `Game`, and its hints at their edges. `hints.rs` holds them to exhaustive search.

use const_maze::{
    Advice, Cell, CellState, Game, Level, Maze, MazeType, MediumMaze, Move, Route, RouteErrorKind,
    SmallMaze, Solver,
};
use fastrand::Rng;

use crate::hints::with_route;
use crate::support::Board;
use crate::support::exhaustive::all_routes;

/// A small board with or without a door, and a number of steps that may or may not work.
fn random_level(rng: &mut Rng) -> (Maze, u32) {
    let (rows, columns) = (rng.usize(1..=4), rng.usize(2..=5));
    let walls = rng.usize(..=(rows * columns - 2) / 4);
    let maze = Board::random(rng, rows, columns, walls).maze();
    (if rng.bool() { maze } else { maze.without_door() }, rng.u32(..=(rows * columns) as u32))
}

fn played<M: MazeType>(maze: &M, steps: u32, moves: &[Move]) -> Game<M> {
    let mut game = Game::new(maze, steps);
    for &step in moves {
        game.step(step).unwrap();
    }
    game
}

/// A game after some legal moves.
fn wandered(rng: &mut Rng, maze: &Maze, steps: u32) -> Game {
    let mut game = Game::new(maze, steps);
    for _ in 0..rng.u32(..=steps) {
        if let Some(step) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
            game.step(step).unwrap();
        }
    }
    game
}

fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

/// Makes random moves and takes some back, and holds the game to the route checker throughout.
fn play_at_random<M: MazeType>(rng: &mut Rng, maze: &M, steps: u32) -> bool {
    let (mut game, mut moves, wide) = (Game::new(maze, steps), Vec::new(), maze.to_maze());
    let mut has_won = false;
    for _ in 0..60 {
        let (before, step) = (game.clone(), Move::ALL[rng.usize(..4)]);
        let expected = match wide.check_route(&[&moves[..], &[step]].concat(), steps) {
            Err(error) if error.kind() == RouteErrorKind::Missing => Ok(()),
            checked => checked,
        };
        assert_eq!(game.legal_moves().any(|legal| legal == step), expected.is_ok());
        assert_eq!(game.step(step), expected, "{before:?}");
        match expected {
            Ok(()) => moves.push(step),
            Err(error) => {
                assert_eq!(game, before);
                assert!(wide.has_door() || !error.to_string().contains("door"), "{error}");
            }
        }
        if rng.usize(..6) == 0 {
            assert_eq!(game.undo(), moves.pop());
        }
        assert_eq!(game, played(maze, steps, &moves));
        assert_eq!((game.moves(), Ok(game.walker())), (&moves[..], wide.check_moves(&moves)));
        assert_eq!(game.is_won(), wide.check_route(&moves, steps).is_ok());
        assert_states_match_the_drawing(&game);
        has_won |= game.is_won();
    }
    has_won
}

fn assert_states_match_the_drawing<M: MazeType>(game: &Game<M>) {
    let (maze, drawing) = (game.maze(), game.to_string().replace('\n', ""));
    for (cell, drawn) in maze.cells().zip(drawing.chars()) {
        let expected = match drawn {
            'X' => CellState::Wall,
            '.' => CellState::Floor,
            '@' => CellState::Walker,
            'D' => CellState::Door,
            _ => CellState::Walked,
        };
        assert_eq!(game.cell_state(cell), expected, "{cell} of {game:?}");
    }
    assert_eq!(game.cell_state(Cell { row: 0, column: maze.columns() }), CellState::Wall);
}

#[test]
fn a_game_on_any_maze_type_follows_the_route_checker() {
    let (mut rng, mut wins) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        let (maze, steps) = random_level(&mut rng);
        wins += u32::from(play_at_random(&mut rng, &maze, steps));
        wins += u32::from(play_at_random(&mut rng, &maze.to_medium().unwrap(), steps));
        wins += u32::from(play_at_random(&mut rng, &maze.to_small().unwrap(), steps));
    }
    assert!(wins > 50, "{wins}");
}

#[test]
fn a_game_has_room_for_a_walk_over_the_largest_board_of_its_type() {
    fn fill<M: MazeType>(side: u8, open: fn(u8, u8, Cell, Cell) -> Option<M>) {
        let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: side - 1, column: 0 });
        let maze = open(side, side, start, door).unwrap();
        let steps = u32::from(side).pow(2) - 1;
        let mut game = Game::new(&maze, steps);
        while [Move::Right, Move::Left, Move::Down].into_iter().any(|step| game.step(step).is_ok())
        {
        }
        assert!(game.is_won());
        while game.undo().is_some() {}
        assert_eq!(game, Game::new(&maze, steps));
    }
    fill(8, SmallMaze::open);
    fill(16, MediumMaze::open);
    fill(32, Maze::open);
}

#[test]
fn the_games_that_are_won_are_the_routes() {
    fn wins(game: &mut Game<SmallMaze>) -> Vec<String> {
        let mut found = Vec::from_iter(game.is_won().then(|| letters(game.moves())));
        for step in game.legal_moves() {
            game.step(step).unwrap();
            found.extend(wins(game));
            game.undo();
        }
        found
    }
    let mut rng = Rng::with_seed(3);
    for _ in 0..500 {
        let (maze, steps) = random_level(&mut rng);
        let routes = all_routes(&maze, steps);
        assert_eq!(wins(&mut Game::new(&maze.to_small().unwrap(), steps)), routes, "{maze:?}");
        for route in routes {
            assert_eq!(Route::from_letters(&maze, &route).unwrap().steps(), steps);
        }
    }
}

#[test]
fn with_no_door_the_last_step_wins_wherever_it_ends() {
    let maze = Maze::parse("S.. ..D").unwrap().without_door();
    let mut game = played(&maze, 2, &[Move::Right]);
    assert_eq!((game.to_string().as_str(), game.is_won()), ("S@.\n...", false));
    assert!(game.legal_moves().eq([Move::Down, Move::Right]));
    game.step(Move::Down).unwrap();
    assert!(game.is_won() && game.hint().is_none());
    let error = game.step(Move::Right).unwrap_err();
    assert_eq!(error.kind(), RouteErrorKind::PastLastStep);
    assert_eq!(error.to_string(), "move 3 goes on past the last step");

    // A route has at least one step.
    assert!(!Game::new(&maze, 0).is_won());
    assert_eq!(maze.check_route(&[], 0).unwrap_err().kind(), RouteErrorKind::PastLastStep);
    assert_eq!(Route::from_moves(&maze, &[]).unwrap_err().kind(), RouteErrorKind::Missing);
}

#[test]
fn a_touch_rewinds_to_the_trail_or_makes_a_legal_move() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let (maze, steps) = random_level(&mut rng);
        let game = wandered(&mut rng, &maze, steps);
        let (moves, trail) = (game.moves(), game.trail().collect::<Vec<_>>());
        let ends = (0..=moves.len()).map(|made| maze.check_moves(&moves[..made]).unwrap());
        assert_eq!(trail, ends.collect::<Vec<_>>());
        let off_board = [(255, 0), (0, 255), (0, maze.columns()), (maze.rows(), 0)];
        for cell in maze.cells().chain(off_board.map(|(row, column)| Cell { row, column })) {
            let onto = game.legal_moves().filter(|&step| game.walker().step(step) == Some(cell));
            let expected = match trail.iter().position(|&walked| walked == cell) {
                Some(made) => moves[..made].to_vec(),
                None => moves.iter().copied().chain(onto).collect(),
            };
            let mut touched = game.clone();
            assert_eq!(touched.touch(cell), expected != moves, "{cell} in {game:?}");
            assert_eq!(touched, played(&maze, steps, &expected));
            touched.restart();
            assert_eq!(touched, Level::new("", maze, steps).game());
        }
    }
}

#[test]
fn advice_for_another_position_does_no_harm() {
    let mut game = played(&Maze::parse("S. XD").unwrap(), 2, &[Move::Right]);
    assert_eq!(game.follow(Advice::Undo(usize::MAX)), Ok(()));
    assert_eq!(game.follow(Advice::Step(Move::Down)).unwrap_err().kind(), RouteErrorKind::Wall);
    assert_eq!(game.moves(), []);
}

/// Does as the hints say until there is none, which must be soon. Each must be legal.
fn follow_hints<M: MazeType>(game: &mut Game<M>, hint: impl Fn(&Game<M>) -> Option<Advice>) {
    for _ in 0..game.steps() + 2 {
        let Some(advice) = hint(game) else { return };
        assert!(!matches!(advice, Advice::Undo(moves) if moves == 0 || moves > game.moves().len()));
        assert_eq!(game.follow(advice), Ok(()), "{game:?}");
    }
    panic!("the hints go on for ever in {game:?}");
}

#[test]
fn every_hint_is_legal_whatever_the_route() {
    let (mut rng, mut wins) = (Rng::with_seed(5), 0);
    for _ in 0..3000 {
        let ((maze, steps), (other, other_steps)) =
            (random_level(&mut rng), random_level(&mut rng));
        let route = wandered(&mut rng, &other, other_steps);
        let mut game = wandered(&mut rng, &maze, steps);
        follow_hints(&mut game, |game| game.hint_along(route.moves().iter().copied()));
        follow_hints(&mut game, |game| game.hint_along(std::iter::repeat(Move::Right)));

        let level = Level::new("", other, other_steps);
        if route.is_won() {
            follow_hints(&mut game, |game| with_route(level, route.moves()).hint(game));
        } else {
            follow_hints(&mut game, |game| level.hint(game));
        }
        assert_eq!(game.is_won(), !all_routes(&maze, steps).is_empty());
        wins += u32::from(game.is_won() && route.is_won());
    }
    assert!(wins > 50, "{wins}");
}

#[test]
#[cfg(feature = "macros")]
fn a_save_from_before_its_level_changed_is_led_to_a_win() {
    let level = const_maze::maze! { small, route, levels: "../levels/campaign.txt" }[0];
    assert_eq!(level.route().to_string(), "RDLDRRR");
    let mut astray = played(level.maze(), 7, &[Move::Down, Move::Down]);
    assert_eq!(level.hint(&astray), Some(Advice::Undo(2)));
    follow_hints(&mut astray, |game| level.hint(game));
    assert_eq!(astray.moves(), level.route().moves());

    let save = r#"{"maze":["SX..","....","...D"],"steps":7,"moves":""}"#;
    let mut game = serde_json::from_str(save).unwrap();
    assert_eq!(level.hint(&game), Some(Advice::Step(Move::Down)));
    assert_eq!(game.hint_along(&level.route()), None);
    follow_hints(&mut game, |game| level.hint(game));
    assert!(game.is_won());
}

#[test]
fn a_route_in_a_longer_buffer_gives_its_hints() {
    let game = Game::new(&Maze::parse("S. XD").unwrap(), 2);
    let buffer = [Move::Right, Move::Down, Move::Up, Move::Up];
    assert_eq!(game.hint_along(buffer), Some(Advice::Step(Move::Right)));
}

#[test]
fn the_start_of_a_route_gives_hints_as_far_as_it_goes() {
    let mut game = Game::new(&Maze::parse("S..D").unwrap(), 3);
    follow_hints(&mut game, |game| game.hint_along([Move::Right; 2]));
    assert_eq!(game.moves(), [Move::Right; 2]);
}

#[test]
fn every_maze_type_tells_generic_code_the_same() {
    fn facts<M: MazeType>(maze: &M) -> (Maze, Option<Cell>, Vec<Cell>) {
        let walls = maze.cells().filter(|&cell| !maze.is_open(cell)).collect();
        (maze.to_maze(), maze.door(), walls)
    }
    let maze = Maze::parse("S.X ..D").unwrap();
    for (maze, door) in [(maze, Some(Cell::new(1, 2))), (maze.without_door(), None)] {
        let expected = (maze, door, vec![Cell { row: 0, column: 2 }]);
        assert_eq!(facts(&maze), expected);
        assert_eq!(facts(&maze.to_medium().unwrap()), expected);
        assert_eq!(facts(&maze.to_small().unwrap()), expected);
    }
}

#[test]
fn a_solver_hints_at_a_winning_move_or_the_fewest_to_undo() {
    let (mut rng, mut most_undone) = (Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let (maze, steps) = random_level(&mut rng);
        let (game, routes) = (wandered(&mut rng, &maze, steps), all_routes(&maze, steps));
        let can_be_won = |moves: &[Move]| {
            let made = letters(moves);
            routes.iter().any(|route| route.starts_with(&made))
        };
        let made = game.moves().len();
        let fewest = (0..=made).find(|undone| can_be_won(&game.moves()[..made - undone]));
        let small = played(&maze.to_small().unwrap(), steps, game.moves());
        for hint in [game.hint(), small.hint_within(100_000).unwrap()] {
            match hint {
                None => assert!(game.is_won() || fewest.is_none(), "{game:?}"),
                Some(Advice::Undo(moves)) => {
                    assert!(moves > 0 && fewest == Some(moves), "{game:?}");
                }
                Some(Advice::Step(step)) => assert!(can_be_won(&[game.moves(), &[step]].concat())),
            }
        }
        if maze.count_up_to(steps, 2) == 1 {
            assert_eq!(game.hint_along(&maze.route(steps).unwrap()), game.hint());
        }
        most_undone = most_undone.max(fewest.unwrap_or(0));
    }
    assert!(most_undone >= 8, "{most_undone}");
}

#[test]
fn running_out_of_budget_is_never_taken_for_a_lost_game() {
    let maze = Maze::parse("....XX .....D .X..XX .....X ..XX.. ..S...").unwrap();
    let route = maze.route(27).unwrap();
    let mut game = played(&maze, 27, &route.moves()[..8]);
    let wrong = game.legal_moves().find(|&step| step != route.moves()[8]).unwrap();
    game.step(wrong).unwrap();
    let hints: Vec<_> = (0..300).map(|budget| game.hint_within(budget)).collect();
    let solved: Vec<_> = (0..300).map(|budget| Solver::with_budget(budget).hint(&game)).collect();
    for hints in [hints, solved] {
        assert!(hints[0].is_err() && hints[299].is_ok());
        assert!(hints.into_iter().flatten().all(|hint| hint == Some(Advice::Undo(1))));
    }
}

#[test]
fn the_searches_of_a_hint_share_one_budget() {
    let maze = Maze::parse("....XX .....D .X..XX .....X ..XX.. ..S...").unwrap();
    let route = maze.route(27).unwrap();
    let search =
        |moves: &[Move]| (0..300).find(|&units| maze.outlook_within(moves, 27, units).is_ok());
    let hint = |game: &Game| (0..300).find(|&units| game.hint_within(units).is_ok());

    let winnable = played(&maze, 27, &route.moves()[..8]);
    assert!(hint(&winnable) > Some(1));
    assert_eq!(hint(&winnable), search(winnable.moves()));

    // After one wrong move there are two searches: with that move, and without it.
    let mut lost = Game::new(&maze, 27);
    lost.step(lost.legal_moves().find(|&step| step != route.moves()[0]).unwrap()).unwrap();
    assert_eq!(hint(&lost), Some(search(lost.moves()).unwrap() + search(&[]).unwrap()));
    assert_eq!(lost.hint_within(u64::MAX), Ok(Some(Advice::Undo(1))));
}

#[test]
fn a_win_off_the_stored_route_is_a_win() {
    let maze = Maze::parse("S. .D").unwrap();
    let game = played(&maze, 2, &[Move::Down, Move::Right]);
    assert!(game.is_won());
    assert_eq!(game.hint_along([Move::Right, Move::Down]), None);
}

#[test]
fn a_move_parses_from_its_letter_alone() {
    assert_eq!(Move::ALL.map(|step| step.to_string().parse()), Move::ALL.map(Ok));
    for text in ["", "d", "UU", "Up", "é"] {
        assert_eq!(text.parse::<Move>().unwrap_err().to_string(), "expected `U`, `D`, `L` or `R`");
    }
}

#[test]
#[cfg(feature = "macros")]
fn levels_from_every_source_fit_in_one_list() {
    use const_maze::{Pack, maze};

    let stored = maze! { route, levels: "../levels/campaign.txt" };
    let mut levels: Vec<Level<Maze, (), String>> = stored
        .iter()
        .map(|level| Level::new(level.name().into(), *level.maze(), level.steps()))
        .collect();
    let read = Pack::new(include_str!("../levels/campaign.txt")).map(Result::unwrap);
    levels.extend(read.map(|level| level.with_name(level.name().into())));
    assert_eq!(levels[..3], levels[3..]);
    assert_eq!(stored.iter().map(Level::name).next(), Some("First steps"));
}
