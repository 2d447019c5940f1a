//! `maze generate --mix`, which makes a test set for a judge.

#[expect(dead_code, reason = "the other tests use the rest")]
mod support;

use std::collections::HashSet;

use const_maze_core::{Level, Maze, Pack, Reason};
use support::{output, run};

const TEST_SET: &str = "generate --rows 2-6 --columns 2-6 --cases 120 --mix";

fn levels(cases: &str) -> Vec<Level<Maze, (), &str>> {
    Pack::new(cases).map(Result::unwrap).collect()
}

#[test]
fn a_test_set_mixes_sizes_and_holds_every_reason() {
    let cases = output(TEST_SET, "");
    assert_eq!(output("check --strict", &cases), "ok: 120 cases\n");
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

#[test]
fn the_wrong_parity_comes_on_boards_that_are_costly_to_search() {
    let cases = output(TEST_SET, "");
    let mut levels = levels(&cases);
    levels.retain(|level| {
        matches!(level.maze().route(level.steps()), Err(Reason::WrongParity { .. }))
    });
    assert_eq!(levels.len(), 10);
    for level in levels {
        let text = level.to_string();
        assert!(text.starts_with("6 6 ") && text.matches('X').count() <= 1, "{text}");
        // Counting the cells does not rule it out.
        assert!((30..35).contains(&level.steps()), "{text}");
    }
}

#[test]
fn a_reason_that_the_boards_cannot_have_is_left_out_with_a_warning() {
    let (code, cases, warnings) = run("generate --rows 2 --columns 3 --cases 40 --mix", "");
    assert_eq!((code, levels(&cases).len()), (0, 40));
    assert_eq!(warnings.matches("the wrong period").count(), 1, "{warnings}");
}
