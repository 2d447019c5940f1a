//! What the macro asks of the core. `tests/ui` shows the same through the compiler.

use std::panic::catch_unwind;

use const_maze_core::__private::{Claim, Deferred, Parts, out_of_budget};

use crate::{maze, open};

#[test]
fn a_deferred_assertion_fails_exactly_if_it_is_false() {
    let maze = Deferred::rows(&["S.X.", "..X.", "...D"]);
    let holds =
        |claim| [3, 5, 7].map(|t| catch_unwind(|| Deferred::assert(claim, &maze, t, 99)).is_ok());
    assert_eq!(holds(Claim::Escapes), [false, true, true]);
    assert_eq!(holds(Claim::Trapped), [true, false, false]);
    assert_eq!(holds(Claim::Unique), [false, false, true]);
    assert!(catch_unwind(|| Deferred::assert(Claim::Trapped, &maze, 7, 0)).is_err());
}

#[test]
fn a_refutation_gives_the_evidence_and_the_way_out() {
    let refute = |claim: Claim, text, steps, routes| {
        let maze = maze(text);
        claim.refute(&maze, steps, routes, Some(&maze.door_times()), 99).as_str().to_owned()
    };
    assert_eq!(
        refute(Claim::Unique, "S. .D", 2, 2),
        "more than one route takes exactly 2 steps\n    S.    Sv\n    >D    .D\n\
         help: wall up a cell to block one route, or change `steps`"
    );
    assert_eq!(
        refute(Claim::Trapped, "S.D", 2, 1),
        "the walker can reach the door in exactly 2 steps\n    S>D\n\
         help: the walker is trapped unless `steps` is 2"
    );
    assert!(
        refute(Claim::Unique, "S.D", 1, 0)
            .ends_with("2 steps\nhelp: there is a route when `steps` is 2")
    );
    assert!(refute(Claim::Escapes, "SXD", 2, 0).ends_with("floor joins `S` to `D`"));
    assert!(out_of_budget(100).as_str().ends_with("`budget: 1000`"));
}

#[test]
fn help_past_its_budget_is_left_out() {
    let message = Claim::Trapped.refute(&open(6, 6, (5, 0)), 35, 1, None, 1);
    assert_eq!(message.as_str(), "the walker can reach the door in exactly 35 steps");
}

#[test]
fn the_largest_refutation_is_whole() {
    let message = Claim::Unique.refute(&open(32, 32, (31, 0)), 1023, 2, None, u64::MAX);
    assert!(message.as_str().lines().count() == 34 && message.as_str().ends_with("change `steps`"));
}

#[test]
fn a_maze_survives_being_taken_apart() {
    let maze = maze(".X... ...S. D....");
    let (shape, open) = Parts::of(&maze);
    assert_eq!(Parts::maze(shape, open), maze);
    assert_eq!(Some(Parts::small_maze(shape, [open[0]])), maze.to_small());
}
