//! Playing a level: `Game`, its hints, and the conversions that a game needs.

use const_maze::{
    Advice, Cell, CellState, Game, Maze, MazeType, MediumMaze, Move, ParseErrorKind,
    RouteErrorKind, SmallMaze,
};
use fastrand::Rng;

use crate::support::Board;

/// A small board, and a door time that may or may not work.
fn random_level(rng: &mut Rng) -> (Maze, u32) {
    let (rows, columns) = (rng.usize(1..=4), rng.usize(2..=5));
    let walls = rng.usize(..=(rows * columns - 2) / 4);
    (Board::random(rng, rows, columns, walls).maze(), rng.u32(..=(rows * columns) as u32))
}

fn played<M: MazeType>(maze: &M, steps: u32, moves: &[Move]) -> Game<M> {
    let mut game = Game::new(maze, steps);
    for &step in moves {
        game.step(step).unwrap();
    }
    game
}

/// Makes random moves and takes some back, and holds the game to the route checker throughout.
fn play_at_random<M: MazeType>(rng: &mut Rng, maze: &M, steps: u32) -> bool {
    let (mut game, mut moves, wide) = (Game::new(maze, steps), Vec::new(), (*maze).into());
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
            Err(_) => assert_eq!(game, before),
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
    let (maze, drawing) = ((*game.maze()).into(), game.to_string().replace('\n', ""));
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
    fn fill<M: MazeType + TryFrom<Maze, Error: std::fmt::Debug>>(side: u8) {
        let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: side - 1, column: 0 });
        let maze = M::try_from(Maze::open(side, side, start, door).unwrap()).unwrap();
        let steps = u32::from(side).pow(2) - 1;
        let mut game = Game::new(&maze, steps);
        while [Move::Right, Move::Left, Move::Down].into_iter().any(|step| game.step(step).is_ok())
        {
        }
        assert!(game.is_won());
        while game.undo().is_some() {}
        assert_eq!(game, Game::new(&maze, steps));
    }
    fill::<SmallMaze>(8);
    fill::<MediumMaze>(16);
    fill::<Maze>(32);
}

/// Plain exhaustive search.
fn can_be_won(game: &mut Game) -> bool {
    game.is_won()
        || game.legal_moves().any(|step| {
            game.step(step).unwrap();
            let is_winnable = can_be_won(game);
            game.undo();
            is_winnable
        })
}

#[test]
fn a_solver_hints_at_a_winning_move_or_the_fewest_to_undo() {
    let (mut rng, mut most_undone) = (Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let (maze, steps) = random_level(&mut rng);
        let mut game = Game::new(&maze, steps);
        for _ in 0..rng.u32(..=steps) {
            if let Some(step) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
                game.step(step).unwrap();
            }
        }
        let made = game.moves().len();
        let fewest = (0..=made)
            .find(|undone| can_be_won(&mut played(&maze, steps, &game.moves()[..made - undone])));
        let small = played(&maze.to_small().unwrap(), steps, game.moves());
        for hint in [game.hint(), small.hint_within(100_000).unwrap()] {
            match hint {
                None => assert!(game.is_won() || fewest.is_none(), "{game:?}"),
                Some(Advice::Undo(moves)) => {
                    assert!(moves > 0 && fewest == Some(moves), "{game:?}");
                }
                Some(Advice::Step(step)) => {
                    assert!(can_be_won(&mut played(
                        &maze,
                        steps,
                        &[game.moves(), &[step]].concat()
                    )));
                }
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
    assert!(hints[0].is_err() && hints[299].is_ok());
    assert!(hints.into_iter().flatten().all(|hint| hint == Some(Advice::Undo(1))));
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
fn a_maze_converts_to_any_type_that_holds_it() {
    let open = |rows, columns| {
        Maze::open(rows, columns, Cell { row: 0, column: 0 }, Cell { row: 1, column: 1 }).unwrap()
    };
    let small = SmallMaze::try_from(open(8, 8)).unwrap();
    assert_eq!(SmallMaze::try_from(MediumMaze::from(small)).map(Maze::from), Ok(open(8, 8)));
    assert_eq!(MediumMaze::try_from(open(16, 16)).map(Maze::from), Ok(open(16, 16)));

    let medium = MediumMaze::try_from(open(5, 13)).unwrap();
    let errors = [
        SmallMaze::try_from(open(5, 13)).unwrap_err(),
        SmallMaze::try_from(medium).unwrap_err(),
        MediumMaze::try_from(open(13, 20)).unwrap_err(),
    ];
    for (error, limit) in errors.iter().zip([64, 64, 256]) {
        let kind = error.kind();
        assert!(matches!(kind, ParseErrorKind::TooLarge { max_cells, .. } if max_cells == limit));
    }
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
fn levels_from_every_source_convert_to_one_type() {
    use const_maze::{GameLevel, Level, Pack, PackReader, maze};

    fn all<L: Into<GameLevel<String>>>(
        levels: impl IntoIterator<Item = L>,
    ) -> Vec<GameLevel<String>> {
        levels.into_iter().map(Into::into).collect()
    }

    let text = include_str!("../levels/campaign.txt");
    let read = all(Pack::new(text).map(Result::unwrap));
    assert_eq!(read, all(PackReader::new(text.bytes()).map(Result::unwrap)));
    assert_eq!(read, all(maze! { small, levels: "../levels/campaign.txt" }.to_vec()));
    assert!(read.len() == 3 && read.iter().all(|level| level.route().is_none()));

    let stored = all(maze! { route, levels: "../levels/campaign.txt" });
    assert_eq!(stored, all(maze! { medium, route, levels: "../levels/campaign.txt" }));
    assert_eq!(stored, all(maze! { small, route, levels: "../levels/campaign.txt" }.to_vec()));
    for (stored, read) in stored.iter().zip(&read) {
        assert_eq!(stored.to_string(), read.to_string());
        assert_eq!(stored.route(), read.maze().route(read.steps()).ok().as_ref());
    }
    assert_eq!(stored[0].name(), "First steps");
    // A second `name` on `Level` would make this path ambiguous.
    let mut names = maze! { levels: "../levels/campaign.txt" }.iter().map(Level::name);
    assert_eq!(names.next(), Some("First steps"));
}

#[test]
fn a_level_hints_along_its_route_or_else_asks_the_solver() {
    let level = |route| {
        let json = format!(r#"{{"name":"","maze":["S.",".D"],"steps":2,"route":{route}}}"#);
        serde_json::from_str::<const_maze::GameLevel<String>>(&json).unwrap()
    };
    let game = played(level("null").maze(), 2, &[Move::Down]);
    assert_eq!(level(r#""RD""#).hint(&game), Some(Advice::Undo(1)));
    assert_eq!(level("null").hint(&game), Some(Advice::Step(Move::Right)));
}
