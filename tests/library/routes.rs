//! Routes, the checker, hints and drawings.

use const_maze::{
    Cell, Maze, MediumMaze, Move, Outlook, Route, RouteErrorKind, SmallMaze, SmallRoute,
};
use fastrand::Rng;

use crate::maze;
use crate::support::Board;

fn moves(letters: &str) -> Vec<Move> {
    letters.chars().map(|letter| Move::from_letter(letter).unwrap()).collect()
}

#[test]
fn a_route_has_its_moves_and_cells() {
    let route = maze("D.X X.S").route(3).unwrap();
    assert_eq!(format!("{route}, {}", route.moves()[1]), "LUL, U");
    let cells = [(1, 2), (1, 1), (0, 1), (0, 0)].map(|(row, column)| Cell { row, column });
    assert!(route.cells().eq(cells));
    assert_eq!(Move::from_letter('u'), None);
}

#[test]
fn the_checker_names_the_illegal_move() {
    use RouteErrorKind::{Missing, OffBoard, PastDoor, Revisit, TooEarly, TooLate, Wall};
    let maze = maze("S.X. ..X. ...D");
    for (letters, steps, index, kind, message) in [
        ("U", 5, 0, OffBoard, "move 1 leaves the board"),
        ("DL", 5, 1, OffBoard, "move 2 leaves the board"),
        ("DDD", 5, 2, OffBoard, "move 3 leaves the board"),
        ("RR", 5, 1, Wall, "move 2 runs into a wall"),
        ("RDLU", 5, 3, Revisit, "move 4 enters a cell for the second time"),
        ("DDRRRU", 5, 5, PastDoor, "move 6 goes on past the door"),
        ("DDRRR", 6, 4, TooEarly, "move 5 reaches the door too early"),
        ("RDLDRRR", 5, 4, TooLate, "move 5 is too late to reach the door in time"),
        ("", 0, 0, TooLate, "move 1 is too late to reach the door in time"),
        ("DDRR", 5, 4, Missing, "move 5 is missing"),
    ] {
        let error = maze.check_route(&moves(letters), steps).unwrap_err();
        assert_eq!(
            (error.index(), error.kind(), error.to_string().as_str()),
            (index, kind, message)
        );
    }
    assert_eq!(maze.check_moves(&moves("DDR")), Ok(Cell { row: 2, column: 1 }));
}

#[test]
fn the_outlook_matches_trying_every_continuation() {
    fn wins(maze: &Maze, walked: &mut Vec<Move>, steps: u32) -> bool {
        let outlook = maze.outlook(walked, steps);
        if let Err(error) = maze.check_moves(walked) {
            assert_eq!(outlook, Outlook::Illegal(error));
            return false;
        }
        let mut winning = Move::ALL.to_vec();
        winning.retain(|&step| {
            walked.push(step);
            (wins(maze, walked, steps), walked.pop()).0
        });
        let has_won = maze.check_route(walked, steps).is_ok();
        match outlook {
            Outlook::Winnable(hint) => assert!(winning.contains(&hint)),
            Outlook::Won => assert!(has_won),
            _ => assert!(outlook == Outlook::Lost && !has_won && winning.is_empty()),
        }
        has_won || !winning.is_empty()
    }
    let mut rng = Rng::with_seed(10);
    for walls in [0, 1, 2, 3] {
        let maze = Board::random(&mut rng, 3, 4, walls).maze();
        for steps in 0..13 {
            assert_eq!(wins(&maze, &mut Vec::new(), steps), maze.solve(steps).escapes());
        }
    }
}

#[test]
fn a_drawing_shows_the_legal_part_of_a_walk() {
    let maze = maze("S.X. ..X. ...D");
    assert_eq!(maze.draw(&moves("RDLDRRR")).to_string(), "SvX.\nv<X.\n>>>D");
    assert_eq!(maze.draw(&moves("DDRUUUDD")).to_string(), "S^X.\nv^X.\n>^.D");
}

#[test]
fn a_drawing_marks_the_end_of_a_walk_that_is_not_at_a_door() {
    let maze = maze("S.X. ..X. ...D");
    assert_eq!(maze.draw(&moves("RD")).to_string(), "SvX.\n.@X.\n...D");
    assert_eq!(maze.without_door().draw(&moves("DDRRR")).to_string(), "S.X.\nv.X.\n>>>@");
    assert_eq!(maze.without_door().to_string(), "S.X.\n..X.\n....");
}

#[test]
fn a_route_is_read_from_its_letters_and_checked() {
    use RouteErrorKind::{Missing, PastDoor, UnknownLetter, Wall};
    let sample = maze("S.X. ..X. ...D");
    assert_eq!(Route::from_letters(&sample, "RDLDRRR"), Ok(sample.route(7).unwrap()));
    for (letters, index, kind) in
        [("", 0, Missing), ("RR", 1, Wall), ("Dé", 1, UnknownLetter), ("DDRRRU", 5, PastDoor)]
    {
        let error = Route::from_letters(&sample, letters).unwrap_err();
        assert_eq!((error.index(), error.kind()), (index, kind));
    }

    let full = SmallMaze::open(2, 32, Cell { row: 0, column: 0 }, Cell { row: 1, column: 0 });
    let (full, letters) = (full.unwrap(), format!("{:R<31}D{:L<31}", "", ""));
    assert_eq!(SmallRoute::from_letters(&full, &letters).unwrap().to_string(), letters);
    assert_eq!(SmallRoute::from_letters(&full, &letters.repeat(2)).unwrap_err().kind(), PastDoor);
}

#[test]
fn an_edited_maze_equals_the_parsed_one() {
    let mut rng = Rng::with_seed(11);
    for (rows, columns) in [(1, 2), (8, 8), (5, 13), (32, 32)] {
        let parsed = Board::random(&mut rng, rows, columns, rows * columns / 4).maze();
        let open =
            Maze::open(parsed.rows(), parsed.columns(), parsed.start(), parsed.door().unwrap());
        let walls = || parsed.cells().filter(|&cell| !parsed.is_open(cell));
        let twice = || walls().chain(walls());
        assert_eq!(
            twice().try_fold(open.unwrap(), |maze, cell| maze.with_wall(cell)),
            Some(parsed)
        );
        assert_eq!(twice().try_fold(parsed, |maze, cell| maze.without_wall(cell)), open);
    }
}

#[test]
fn a_board_with_no_door_is_built_in_one_call_and_has_none() {
    let (start, end) = (Cell::new(0, 1), Cell::new(1, 2));
    let is_open = |cell| cell != Cell::new(1, 0);
    let built = Maze::from_fn(2, 3, start, None, is_open).unwrap();
    assert_eq!((built.to_string().as_str(), built.door()), (".S.\nX..", None));
    assert_eq!(built.with_start(end).unwrap().door(), None);
    assert_eq!(built.to_small().unwrap().door(), None);

    let with_door = Maze::from_fn(2, 3, start, end, is_open).unwrap();
    assert_eq!((with_door.door(), with_door.without_door()), (Some(end), built));

    assert_eq!(Maze::from_fn(2, 3, start, start, is_open), None);
    assert_eq!(Maze::from_fn(2, 1, start, None, is_open), None);
    assert_eq!(Maze::from_fn(1, 1, Cell::new(0, 0), None, is_open), None);
}

#[test]
fn an_edit_that_would_not_leave_a_maze_is_refused() {
    let [start, door, outside] = [0, 1, 40].map(|column| Cell { row: 0, column });
    let pair = maze("SD");
    assert_eq!([start, door, outside].map(|cell| pair.with_wall(cell)), [None; 3]);
    assert_eq!(pair.without_wall(outside), None);
    for (rows, columns, door) in [(0, 2, door), (33, 2, door), (1, 2, start), (1, 2, outside)] {
        assert_eq!(Maze::open(rows, columns, start, door), None);
    }
    assert_eq!(SmallMaze::open(5, 13, start, door), None);
    assert_eq!(MediumMaze::open(16, 17, start, door), None);
}

#[test]
fn a_step_is_undone_by_its_opposite() {
    let cell = Cell { row: 1, column: 254 };
    for step in Move::ALL {
        assert_eq!(cell.step(step).unwrap().step(step.opposite()), Some(cell));
    }
    let corner = Cell { row: 0, column: u8::MAX };
    assert_eq!(Move::ALL.map(|step| corner.step(step).is_some()), [false, true, true, false]);
}

#[test]
fn door_times_are_a_collection() {
    let times = maze("S.D .X. ...").door_times();
    assert!(times.iter().eq([2, 6]) && times.iter().rev().eq([6, 2]));
    assert!(maze("SXD").door_times().is_empty() && !times.is_empty());
}

#[test]
fn whatever_is_displayed_on_one_line_pads() {
    let maze = maze("S.D");
    let (route, error) = (maze.route(2).unwrap(), maze.check_moves(&[Move::Up]).unwrap_err());
    assert_eq!(
        format!("{route:>4}|{:<3}|{error:.^25}", Move::Up),
        "  RR|U  |.move 1 leaves the board."
    );
}
