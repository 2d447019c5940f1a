//! `maze generate --mix`, which makes a test set for a judge.

use std::collections::{HashMap, HashSet};

use const_maze_core::{Cell, Level, Maze, Move, Pack, Reason};

use crate::support::{output, run};

/// The set that the help and the manual show.
const TEST_SET: &str = "generate --rows 2-6 --columns 2-6 --cases 600 --mix";

fn levels(cases: &str) -> Vec<Level<Maze, (), &str>> {
    Pack::new(cases).map(Result::unwrap).collect()
}

#[test]
fn a_test_set_mixes_sizes_and_holds_every_reason() {
    let cases = output(TEST_SET, "");
    assert_eq!(output("check --strict", &cases), "ok: 600 cases\n");
    let levels = levels(&cases);
    let sizes: HashSet<_> =
        levels.iter().map(|level| (level.maze().rows(), level.maze().columns())).collect();
    assert!(sizes.len() >= 20, "{sizes:?}");
    for dozen in levels.chunks(12) {
        let reasons = dozen.iter().filter_map(|level| level.maze().route(level.steps()).err());
        assert!(reasons.clone().any(|reason| reason == Reason::RuledOut));
        let kinds: Vec<_> = reasons.map(|reason| std::mem::discriminant(&reason)).collect();
        assert_eq!((kinds.len(), HashSet::<_>::from_iter(kinds).len()), (6, 6));
    }
}

#[test]
fn a_test_set_repeats_no_case_and_has_long_routes() {
    let cases = output(TEST_SET, "");
    let levels = levels(&cases);
    assert_eq!(HashSet::<_>::from_iter(&levels).len(), 600);
    let escapes = levels.iter().filter(|level| level.maze().route(level.steps()).is_ok());
    let long: Vec<_> = escapes.map(Level::steps).filter(|&steps| steps >= 20).collect();
    assert!(long.len() >= 300 / 5 && long.contains(&35), "{long:?}");
}

/// The judge's usual search, which stops where the door is too far, but knows nothing of parity.
struct SearchWithoutParity {
    free: [[bool; 8]; 8],
    door: Cell,
    nodes_left: u64,
}

impl SearchWithoutParity {
    /// Whether it finds a route within `most_nodes`, and the nodes that it takes.
    fn run(maze: &Maze, steps: u32, most_nodes: u64) -> (bool, u64) {
        let mut search =
            Self { free: [[false; 8]; 8], door: maze.door().unwrap(), nodes_left: most_nodes };
        let open: Vec<_> = maze.cells().filter(|&cell| maze.is_open(cell)).collect();
        for cell in &open {
            search.free[usize::from(cell.row)][usize::from(cell.column)] = true;
        }
        let escapes = (steps as usize) < open.len() && search.escapes(maze.start(), steps);
        (escapes, most_nodes - search.nodes_left)
    }

    fn escapes(&mut self, cell: Cell, steps: u32) -> bool {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        if !self.free[row][column] || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let distance = cell.row.abs_diff(self.door.row) + cell.column.abs_diff(self.door.column);
        if distance == 0 || u32::from(distance) > steps {
            return distance == 0 && steps == 0;
        }
        self.free[row][column] = false;
        let mut exits = Move::ALL.into_iter().filter_map(|step| cell.step(step));
        let escapes = exits.any(|next| self.escapes(next, steps - 1));
        self.free[row][column] = true;
        escapes
    }
}

#[test]
fn a_program_that_guesses_at_the_costly_cases_fails_the_test_set() {
    let cases = output(TEST_SET, "");
    let levels = levels(&cases);
    let fails = |cheat: &dyn Fn(&Maze, u32, bool) -> bool| {
        levels.iter().any(|level| {
            let truth = level.maze().route(level.steps()).is_ok();
            cheat(level.maze(), level.steps(), truth) != truth
        })
    };
    let passes_quick_checks = |maze: &Maze, steps: u32| {
        let in_time = |shortest| shortest <= steps && shortest % 2 == steps % 2;
        steps <= maze.fill() && maze.shortest().is_some_and(|route| in_time(route.steps()))
    };
    for limit in 20..=34 {
        assert!(fails(&|_, steps, truth| truth && steps <= limit), "NO past {limit}");
    }
    for limit in 20..=30 {
        let hopeful = |maze: &Maze, steps, truth| {
            truth || (steps > limit && passes_quick_checks(maze, steps))
        };
        assert!(fails(&hopeful), "YES past {limit}");
    }
    let has_wall = |maze: &Maze| maze.cells().any(|cell| !maze.is_open(cell));
    assert!(fails(&|maze, _, truth| truth && has_wall(maze)), "NO on an open board");
    assert!(
        fails(&|maze, steps, _| SearchWithoutParity::run(maze, steps, 1_000_000).0),
        "gives up"
    );
}

#[test]
fn a_search_with_no_parity_cut_takes_500_million_nodes_for_the_test_set() {
    assert!(output("--help", "").contains(TEST_SET));
    let (mut known, mut nodes) = (HashMap::new(), 0);
    for level in levels(&output(TEST_SET, "")) {
        let (maze, steps) = (*level.maze(), level.steps());
        if let Err(Reason::WrongParity { .. } | Reason::Unbalanced { .. }) = maze.route(steps) {
            // Such boards are mirror images of one another, if their ends are equally far apart.
            let is_corner = |Cell { row, column }| row % 5 == 0 && column % 5 == 0;
            assert_eq!(Maze::open(6, 6, maze.start(), maze.door().unwrap()), Some(maze));
            assert!(is_corner(maze.start()) && is_corner(maze.door().unwrap()));
            let apart = maze.shortest().unwrap().steps();
            // The limit keeps the test quick.
            let count = || SearchWithoutParity::run(&maze, steps, 12_000_000).1;
            nodes += *known.entry((apart, steps)).or_insert_with(count);
        }
    }
    assert!(nodes >= 500_000_000, "{nodes}");
}

#[test]
fn a_reason_that_the_boards_cannot_have_is_left_out_with_a_warning() {
    let (code, cases, warnings) = run("generate --rows 2 --columns 3 --cases 40 --mix", "");
    assert_eq!((code, levels(&cases).len()), (0, 40));
    assert_eq!(warnings.matches("the wrong period").count(), 1, "{warnings}");
}

#[test]
fn too_few_cases_for_every_reason_get_a_warning() {
    let (code, cases, warning) = run("generate --rows 2-6 --columns 2-6 --cases 11 --mix", "");
    assert_eq!((code, levels(&cases).len()), (0, 11));
    assert!(warning.contains("try `--cases 12` or more"), "{warning}");
    assert_eq!(levels(&output("generate --rows 2-6 --columns 2-6 --cases 12 --mix", "")).len(), 12);
}

#[test]
fn cases_repeat_only_with_a_warning() {
    let (code, cases, warnings) = run("generate --rows 2 --columns 2 --cases 200 --mix", "");
    assert_eq!((code, levels(&cases).len()), (0, 200));
    assert_eq!(warnings.matches("with a route, so some repeat").count(), 1, "{warnings}");
}
