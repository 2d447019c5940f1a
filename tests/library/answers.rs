//! Known values, and the edges of each question.

use const_maze::{Cell, Reason, SmallMaze, Solver, Verdict};

use crate::support::Board;
use crate::{maze, open};

#[test]
fn corner_to_corner_routes_match_oeis_a007764() {
    for (side, published) in (2..).zip([2, 12, 184, 8512, 1_262_816]) {
        let maze = open(side, side, (side - 1, side - 1));
        let counts = (0..40).map(|steps| Solver::new().count(&maze, steps).unwrap());
        assert_eq!(counts.sum::<u128>(), published);
    }
}

#[test]
fn full_tours_match_oeis_a000532() {
    for (side, published) in (2..).zip([1, 2, 8, 86, 1770, 88418]) {
        let (maze, steps) = (open(side, side, (side - 1, 0)), (side * side - 1) as u32);
        assert_eq!(Solver::new().count(&maze, steps), Ok(published.into()));
        assert_eq!(Solver::new().count_up_to(&maze, steps, 5000), Ok(published.min(5000)));
        assert_eq!(maze.count_up_to(steps, 2000), published.min(2000));
    }
}

#[test]
fn zero_and_huge_steps_are_trapped() {
    for maze in [maze("S.D"), open(8, 8, (0, 2)), open(32, 32, (0, 2))] {
        for steps in [0, 1024, (1 << 16) + 2, u32::MAX - 1, u32::MAX] {
            assert_eq!(maze.solve(steps), Verdict::Trapped);
            assert_eq!(Solver::new().count(&maze, steps), Ok(0));
            assert_eq!(Solver::new().route(&maze, steps), Ok(maze.route(steps)));
        }
    }
    assert_eq!(maze("SD").count_up_to(1, 0), 0);
}

#[test]
fn a_route_may_fill_the_whole_board() {
    for (rows, columns) in [(8, 8), (2, 32), (32, 2), (8, 16), (16, 16), (32, 32)] {
        let (maze, steps) = (open(rows, columns, (rows - 1, 0)), (rows * columns - 1) as u32);
        assert_eq!(maze.check_route(maze.route(steps).unwrap().moves(), steps), Ok(()));
    }
    assert_eq!(open(8, 8, (7, 0)).to_small().unwrap().route(63).unwrap().steps(), 63);
}

#[test]
fn each_reason_is_put_in_words() {
    let reason = |text, steps| maze(text).route(steps).unwrap_err().to_string();
    assert_eq!(reason("SX XD", 2), "the door is walled off from the start");
    assert_eq!(reason("SD", 0), "the shortest walk takes 1 step");
    assert_eq!(reason("S.D", 3), "every route takes an even number of steps");
    assert_eq!(reason("SD", 2), "every route takes an odd number of steps");
    assert_eq!(reason("S.. ..D", 7), "too few usable cells: no route takes more than 5 steps");
    assert!(matches!(maze("S.. .XD ...").route(9), Err(Reason::TooFewCells { at_most: 5, .. })));
    assert_eq!(maze("S.D .X. ...").route(4), Err(Reason::RuledOut));
}

#[test]
fn a_maze_that_cannot_be_filled_names_the_cell() {
    for (maze, expected) in [
        (maze("S.D X.X"), "the floor at row 2, column 2 is a dead end"),
        (maze("S.DX."), "the floor at row 1, column 5 is walled off"),
        (
            maze("DS.").without_door(),
            "there are dead ends at row 1, column 1 and at row 1, column 3, and a route can end in \
             only one",
        ),
    ] {
        let reason = maze.route(maze.fill()).unwrap_err();
        assert_eq!(reason.to_string(), expected);
        assert_eq!(Solver::new().route(&maze, maze.fill()), Ok(Err(reason)));
    }
    // A dead end is no obstacle to a route that need not enter it.
    assert!(matches!(maze("S.D X.X").route(1), Err(Reason::TooFar { shortest: 2, .. })));
}

#[test]
fn door_times_list_their_runs() {
    let times = open(2, 32, (1, 0)).door_times();
    assert_eq!((times.shortest(), times.longest()), (Some(1), Some(63)));
    assert_eq!(times.to_string(), "1, 3, ..., 63");
    assert_eq!(open(2, 4, (1, 0)).door_times().to_string(), "1, 3, 5 or 7");
    assert_eq!(open(2, 5, (1, 0)).door_times().to_string(), "1, 3, ..., 9");
    assert_eq!(format!("{:?}", maze("S.D .X. ...").door_times()), "{2, 6}");

    let times = open(5, 30, (4, 29)).door_times();
    assert!(times.iter().eq((33..=149).step_by(2)) && times.longest() == Some(149));
    assert!(!times.contains(1024 + 33) && !times.contains(u32::MAX));

    assert_eq!(open(2, 6, (0, 5)).door_times().to_string(), "5, 7, 9 or 11");
    assert_eq!(open(2, 8, (0, 7)).door_times().to_string(), "7, 9, ..., 15");
    // The two ways round a ring lie in different words of the set.
    for door in 0..31 {
        let mut ring = Board(vec![vec![b'.'; 32]; 32]);
        ring.0[1..31].iter_mut().for_each(|row| row[1..31].fill(b'X'));
        (ring.0[0][0], ring.0[door as usize][31]) = (b'S', b'D');
        let times = ring.maze().door_times();
        assert!(times.iter().eq([31 + door, 93 - door]));
    }

    let none = maze("SXD").door_times();
    assert_eq!((none.shortest(), none.longest(), none.to_string()), (None, None, "none".into()));
}

#[test]
fn a_maze_tells_its_cells() {
    let maze = maze(".SX ..D");
    assert_eq!((maze.rows(), maze.columns(), maze.start()), (2, 3, Cell { row: 0, column: 1 }));
    let cells = (0..3).flat_map(|row| (0..4).map(move |column| Cell { row, column }));
    let open: String = cells.map(|cell| if maze.is_open(cell) { '.' } else { 'X' }).collect();
    assert_eq!(open, "..XX...XXXXX");
    assert_eq!(format!("{maze:?}"), "Maze(\n.SX\n..D\n)");
}

#[test]
fn a_small_maze_holds_64_cells_in_16_bytes() {
    assert_eq!(size_of::<SmallMaze>(), 16);
    let maze = open(4, 16, (3, 15));
    let small = SmallMaze::parse(&maze.to_string()).unwrap();
    assert_eq!((maze.to_small(), small.to_maze()), (Some(small), maze));
    assert_eq!(small.route(40).unwrap().moves(), maze.route(40).unwrap().moves());
    assert_eq!(small.door_times(), maze.door_times());
    assert_eq!(open(5, 13, (0, 1)).to_small(), None);
}
