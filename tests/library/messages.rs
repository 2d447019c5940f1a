//! What the macro asks of the core. `tests/ui` and `tests/builds` show it through the compiler.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::catch_unwind;

use const_maze::{Cell, Legend, Maze, MediumMaze, Reason, SmallMaze};
use const_maze_core::__private::{
    Claim, Deferred, Helper, Known, Lookup, Parts, Question, Strategy, Vecs,
};
use fastrand::Rng;

use crate::support::Board;
use crate::support::exhaustive::{all_routes, for_each_route};
use crate::{maze, open};

const CLAIMS: [Claim; 3] = [Claim::Escapes, Claim::Trapped, Claim::Unique];

fn doorless(text: &str) -> Maze {
    Maze::parse_with(text, &Legend::new().door_anywhere()).unwrap()
}

fn refute_by(
    helper: &mut Helper<Strategy<Vecs>>,
    claim: Claim,
    maze: &Maze,
    steps: Option<u32>,
) -> String {
    let strategy = &mut Strategy::<Vecs>::new(u64::MAX);
    let routes = claim.routes(strategy, maze, steps.unwrap_or(maze.fill())).unwrap();
    helper.refute(claim, maze, steps, routes[0].map(|_| &routes), None).as_str().to_owned()
}

/// The macro's message, with this much for its help.
fn refute(claim: Claim, maze: &Maze, steps: u32, help: u64) -> String {
    refute_by(&mut Helper::new(help), claim, maze, Some(steps))
}

/// The message of const evaluation, if the claim is false.
fn deferred(
    claim: Claim,
    maze: &Maze,
    steps: Option<u32>,
    lookup: Option<Lookup>,
) -> Option<String> {
    let budget = if lookup.is_some() { 0 } else { 1000 };
    let question = Question { claim, maze, steps, budget, lookup };
    let panic = catch_unwind(|| <Deferred>::assert(&question)).err()?;
    Some(*panic.downcast().unwrap())
}

fn known(steps: u32, count: Option<u32>) -> Known<&'static str> {
    Known { steps, count, route: None }
}

/// The numbers on the line of `message` that has `words`.
fn numbers(message: &str, words: &str) -> Vec<u8> {
    let line = message.lines().find(|line| line.contains(words)).unwrap_or_default();
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn a_deferred_assertion_fails_exactly_if_it_is_false() {
    let maze = maze("S.X. ..X. ...D");
    for lookup in [None, Some(&[known(5, Some(2)), known(7, Some(1))][..])] {
        let holds =
            |claim| [3, 5, 7].map(|steps| deferred(claim, &maze, Some(steps), lookup).is_none());
        assert_eq!(holds(Claim::Escapes), [false, true, true]);
        assert_eq!(holds(Claim::Trapped), [true, false, false]);
        assert_eq!(holds(Claim::Unique), [false, false, true]);
    }
}

#[test]
fn what_a_lookup_does_not_know_is_searched() {
    let lookup = [known(5, None), known(7, None)];
    let message = deferred(Claim::Unique, &maze("S.X. ..X. ...D"), Some(7), Some(&lookup)).unwrap();
    assert!(message.contains("ran out of its budget of 0"), "{message}");
}

#[test]
fn a_refutation_gives_the_evidence_and_the_ways_out() {
    let refute = |claim, text, steps| refute(claim, &maze(text), steps, 1000);
    assert_eq!(
        refute(Claim::Trapped, "S.D", 2),
        "the walker can reach the door in exactly 2 steps\n    S>D\n\
         help: a wall at row 1, column 2 leaves no route\n\
         help: the walker is trapped unless `steps` is 2"
    );
    assert!(refute(Claim::Unique, "S.D", 1).ends_with("exactly one route when `steps` is 2"));
    assert!(refute(Claim::Unique, "S. .D", 1).ends_with("there are routes when `steps` is 2"));
    assert!(refute(Claim::Unique, "SXD", 2).ends_with("column 2 opens a route, and only one"));
    assert!(refute(Claim::Escapes, "SXXD", 3).ends_with("floor joins `S` to `D`"));
}

/// Whether `claim` holds, by exhaustive search. With no `steps`, the maze is to be filled.
fn holds(claim: Claim, maze: &Maze, steps: Option<u32>) -> bool {
    claim.holds(all_routes(maze, steps.unwrap_or(maze.fill())).len() as u32)
}

/// Small boards with a door, and the same with none.
fn boards(seed: u64, count: usize, most_walls: usize) -> impl Iterator<Item = Maze> {
    let mut rng = Rng::with_seed(seed);
    (0..count).flat_map(move |_| {
        let walls = rng.usize(..=most_walls);
        let maze = Board::random(&mut rng, 4, 5, walls).maze();
        [maze, maze.without_door()]
    })
}

/// Holds the advice against each false claim to exhaustive search, and counts the fixes offered.
fn check_advice(maze: &Maze, steps: Option<u32>) -> usize {
    let mut fixes = 0;
    for claim in CLAIMS.into_iter().filter(|&claim| !holds(claim, maze, steps)) {
        let is_fix = |cell| {
            let changed =
                if maze.is_open(cell) { maze.with_wall(cell) } else { maze.without_wall(cell) };
            changed.is_some_and(|changed| holds(claim, &changed, steps))
        };
        let message = refute_by(&mut Helper::new(1_000_000), claim, maze, steps);
        assert!(message.contains("wall at") || !maze.cells().any(is_fix), "{maze}\n{message}");

        for message in [message, deferred(claim, maze, steps, None).unwrap()] {
            assert!(steps.is_some() || !message.contains("steps"), "{message}");
            assert!(maze.has_door() || !(message.contains("door") || message.contains('D')));
            if let [row, column] = numbers(&message, "wall at")[..] {
                let cell = Cell { row: row - 1, column: column - 1 };
                assert!(is_fix(cell), "{maze}\n{message}");
                assert_eq!(message.contains("the wall at"), !maze.is_open(cell), "{message}");
                fixes += 1;
            }
            for steps in numbers(&message, "exactly one route when") {
                assert!(holds(Claim::Unique, maze, Some(steps.into())), "{maze}\n{message}");
            }
        }
    }
    fixes
}

#[test]
fn advice_is_true_and_a_fix_of_one_cell_is_never_missed() {
    let mut rng = Rng::with_seed(1);
    let fixes = boards(1, 600, 7).map(|maze| check_advice(&maze, Some(rng.u32(..16))));
    assert!(fixes.sum::<usize>() > 500);
}

#[test]
fn advice_about_filling_is_true() {
    assert!(boards(2, 1000, 5).map(|maze| check_advice(&maze, None)).sum::<usize>() > 1000);
}

#[test]
fn with_no_door_a_refutation_marks_where_each_route_ends() {
    let message = refute(Claim::Unique, &doorless("..S.."), 2, 0);
    assert!(message.contains("    @<S..") && message.contains("    ..S>@"), "{message}");
    assert_eq!(
        refute(Claim::Escapes, &doorless("S.....X"), 6, 1000),
        "no route takes exactly 6 steps\n\
         too few usable cells: no route takes more than 5 steps\n\
         help: removing the wall at row 1, column 7 opens a route\n\
         help: `steps` can be 1, 2, ..., 5"
    );
}

#[test]
fn an_obstacle_to_filling_blames_its_cell() {
    for (text, message) in [
        ("SXD", "the door is walled off from the start"),
        ("SDX. XXX.", "the floor at row 1, column 4 is walled off"),
        ("S.D X.X X.X", "the floor at row 3, column 2 is a dead end"),
        ("SD.", "the floor at row 1, column 3 is a dead end"),
        ("S.D X.X X.. X..", "the floor at row 2, column 2 is in a pocket"),
        ("S.. .XD ...", "too many neighbours need the cell at row 1, column 1"),
        ("S... .... .... ...D", "the start's colour has 1 cell too few"),
    ] {
        let found = maze(text).fill_obstacle().unwrap().to_string();
        assert!(found.contains(message), "{text}: {found}");
    }
}

#[test]
fn with_no_door_an_obstacle_blames_its_cells() {
    for (text, message) in [
        ("SX", "no route takes more than 0 steps"),
        ("S.X..", "the floor at row 1, column 4 is walled off"),
        ("S.. X.X", "there are dead ends at row 1, column 3 and at row 2, column 2, and a"),
        ("..X.. ..S..", "there are pockets at row 1, column 1 and at row 1, column 4, and a"),
        ("S.. ... X.X", "must end in the dead end at row 3, column 2, but on a chessboard"),
        (".S. ... ...", "too many neighbours need the cell at row 1, column 2"),
        ("..... ..S.. ..... ..... .....", "the start's colour has 1 cell too few"),
    ] {
        let found = doorless(text).fill_obstacle().map(|obstacle| obstacle.to_string());
        assert!(found.as_ref().is_some_and(|found| found.contains(message)), "{text}: {found:?}");
    }
}

/// Beyond that there is no route, each obstacle claims something of the cells that it blames.
#[test]
fn every_obstacle_is_true() {
    let mut kinds = HashSet::new();
    for maze in boards(3, 8000, 8) {
        let Some(obstacle) = maze.fill_obstacle() else { continue };
        kinds.insert((maze.has_door(), discriminant(&obstacle)));
        let at = |cell: Cell| (usize::from(cell.row), usize::from(cell.column));
        let is_dead_end = |cell: Cell| {
            let touches =
                |to: &Cell| to.row.abs_diff(cell.row) + to.column.abs_diff(cell.column) == 1;
            maze.cells().filter(touches).filter(|&to| maze.is_open(to)).count() == 1
        };
        for_each_route(&maze, usize::MAX, |letters, cells| {
            let passes = |cell| cells.contains(&at(cell));
            let is_true = match obstacle {
                Reason::CutOff { cell, .. } | Reason::Pocket { cell, .. } => !passes(cell),
                Reason::DeadEnd { cell, .. } => is_dead_end(cell) && !passes(cell),
                Reason::TwoDeadEnds { cell, other, .. } => is_dead_end(cell) && is_dead_end(other),
                Reason::TwoPockets { cell, other, .. } => !(passes(cell) && passes(other)),
                Reason::WrongEnd { cell, .. } => {
                    let has_parity = letters.len() % 2 == maze.fill() as usize % 2;
                    is_dead_end(cell) && !(has_parity && cells.ends_with(&[at(cell)]))
                }
                _ => true,
            };
            assert!(
                is_true && letters.len() < maze.fill() as usize,
                "{maze}\n{obstacle}: {letters}"
            );
        });
    }
    assert_eq!(kinds.len(), 6 + 6, "{kinds:?}");
}

#[test]
fn help_past_its_budget_is_left_out() {
    let message = refute(Claim::Trapped, &maze("S.D"), 2, 1);
    assert_eq!(message, "the walker can reach the door in exactly 2 steps\n    S>D");
}

#[test]
fn the_failures_of_a_pack_share_one_budget_for_help() {
    let (maze, mut helper) = (open(2, 16, (1, 15)), Helper::new(5000));
    let has_fix =
        |_: &u32| refute_by(&mut helper, Claim::Unique, &maze, Some(16)).contains("a wall at");
    assert!((1..20).contains(&(0..100).filter(has_fix).count()));
}

#[test]
fn the_largest_drawing_is_whole() {
    let message = refute(Claim::Unique, &open(32, 32, (31, 0)), 1023, 0);
    assert!(message.lines().count() == 34 && message.ends_with("walls to change"), "{message}");
}

#[test]
fn a_maze_survives_being_taken_apart() {
    let maze = maze(".X... ...S. D....");
    let (shape, open) = Parts::of(&maze);
    assert_eq!(Parts::<Maze>::maze(shape, open), maze);
    assert_eq!(Some(Parts::<MediumMaze>::maze(shape, [open[0]])), maze.to_medium());
    assert_eq!(Some(Parts::<SmallMaze>::maze(shape, [open[0]])), maze.to_small());
}
