//! The solver under rustc's const evaluator, with no lint allowed. Most of this is checked by compiling.

use const_maze::{Cell, DoorTimes, Maze, Move, Outlook, Reason, Route};

const fn parse(text: &str) -> Maze {
    match Maze::parse(text) {
        Ok(maze) => maze,
        Err(_) => panic!(),
    }
}

/// The judge-size case that takes the most work, of all that `benches/worst_case.rs` has found.
const WORST: Maze = parse(
    "X.....
     X.....
     ......
     .X....
     D...X.
     ...S..",
);
const WORST_STEPS: u32 = 28;

#[test]
fn ten_solves_of_the_worst_case_fit_in_one_const() {
    const ESCAPES: u32 = {
        let (mut solves, mut escapes) = (0, 0);
        while solves < 10 {
            escapes += WORST.solve(WORST_STEPS).escapes() as u32;
            solves += 1;
        }
        escapes
    };
    assert_eq!(ESCAPES, 0);
    // If a change makes this case easy, the margin above says nothing: climb for a new one.
    assert!(WORST.solve_within(WORST_STEPS, 700).is_err());
}

#[test]
fn every_answer_is_the_same_in_a_const() {
    const LEVEL: Maze = parse("S.... .X.X. ..... X...D");
    const ROUTE: Result<Route, Reason> = LEVEL.route(13);
    const REASON: Result<Route, Reason> = LEVEL.route(19);
    const TIMES: DoorTimes = LEVEL.door_times();
    const COUNT: u32 = LEVEL.count_up_to(9, 100);
    const OUTLOOK: Outlook = LEVEL.outlook(&[Move::Down], 13);
    const _: () =
        assert!(matches!(&ROUTE, Ok(route) if LEVEL.check_route(route.moves(), 13).is_ok()));

    let level = std::hint::black_box(LEVEL);
    assert_eq!((ROUTE, REASON, TIMES), (level.route(13), level.route(19), level.door_times()));
    assert_eq!((COUNT, OUTLOOK), (level.count_up_to(9, 100), level.outlook(&[Move::Down], 13)));
}

#[test]
fn a_board_of_several_words_is_solved_in_a_const() {
    const WIDE: Maze =
        parse("S..........X............ ......X................. ...........X...........D");
    const ROUTE: Result<Route, Reason> = WIDE.route(45);
    assert!(ROUTE.is_ok());
    assert_eq!(ROUTE, WIDE.route(45));
}

#[test]
fn the_largest_board_is_filled_in_a_const_with_a_door_and_without() {
    const CORNER: Cell = Cell { row: 31, column: 0 };
    const HALL: Maze = Maze::open(32, 32, Cell { row: 0, column: 0 }, CORNER).unwrap();
    const TO_THE_DOOR: u32 = HALL.count_up_to(HALL.fill(), 2);
    const TO_ANYWHERE: u32 = HALL.without_door().count_up_to(HALL.fill(), 2);
    assert_eq!((TO_THE_DOOR, TO_ANYWHERE), (2, 2));
}
