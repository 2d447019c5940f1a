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
        let kinds: Vec<_> = reasons.map(|reason| std::mem::discriminant(&reason)).collect();
        assert_eq!((kinds.len(), HashSet::<_>::from_iter(kinds).len()), (6, 6));
    }
}

/// The judge's usual search, which stops where the door is too far, but knows nothing of parity.
struct SearchWithoutParity {
    free: [[bool; 8]; 8],
    door: Cell,
    nodes: u64,
}

impl SearchWithoutParity {
    /// Keeps the test quick.
    const MOST_NODES: u64 = 10_000_000;

    /// The nodes that it takes to answer a case with no route, up to [`Self::MOST_NODES`].
    fn nodes(maze: &Maze, steps: u32) -> u64 {
        let mut search = Self { free: [[false; 8]; 8], door: maze.door(), nodes: 0 };
        let open: Vec<_> = maze.cells().filter(|&cell| maze.is_open(cell)).collect();
        for cell in &open {
            search.free[usize::from(cell.row)][usize::from(cell.column)] = true;
        }
        if (steps as usize) < open.len() {
            search.visit(maze.start(), steps);
        }
        search.nodes
    }

    fn visit(&mut self, cell: Cell, steps: u32) {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        if !self.free[row][column] || self.nodes == Self::MOST_NODES {
            return;
        }
        self.nodes += 1;
        let distance = cell.row.abs_diff(self.door.row) + cell.column.abs_diff(self.door.column);
        if distance == 0 || u32::from(distance) > steps {
            return;
        }
        self.free[row][column] = false;
        for step in Move::ALL {
            if let Some(next) = cell.step(step) {
                self.visit(next, steps - 1);
            }
        }
        self.free[row][column] = true;
    }
}

#[test]
fn a_search_with_no_parity_cut_takes_500_million_nodes_for_the_test_set() {
    assert!(output("--help", "").contains(TEST_SET));
    let (mut known, mut nodes) = (HashMap::new(), 0);
    for level in levels(&output(TEST_SET, "")) {
        let (maze, steps) = (*level.maze(), level.steps());
        if let Err(Reason::WrongParity { .. }) = maze.route(steps) {
            // Such boards are mirror images of one another, if their ends are equally far apart.
            let is_corner = |Cell { row, column }| row % 5 == 0 && column % 5 == 0;
            assert_eq!(Maze::open(6, 6, maze.start(), maze.door()), Some(maze));
            assert!(is_corner(maze.start()) && is_corner(maze.door()));
            let apart = maze.shortest().unwrap().steps();
            let count = || SearchWithoutParity::nodes(&maze, steps);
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
