//! Routes, the checker, hints and drawings.

use const_maze::{Cell, Move, Outlook, RouteErrorKind};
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
    assert!((0..).map_while(|steps| route.cell(steps)).take(5).eq(cells));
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
    fn wins(maze: &const_maze::Maze, walked: &mut Vec<Move>, steps: u32) -> bool {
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
