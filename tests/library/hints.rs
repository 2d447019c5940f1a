//! A hint that is run in slices gives the answer of one call, for about its work.

use const_maze::{MediumHint, MediumMaze, Move, Outlook, SmallHint};
use fastrand::Rng;

use crate::support::{Board, hard_steps};

/// Runs slices of `budget` until one answers, and returns the answer and the units given.
fn sliced(budget: u32, mut run: impl FnMut(u32) -> Option<Outlook>) -> (Outlook, u32) {
    (1..100_000).find_map(|slices| Some((run(budget)?, slices * budget))).unwrap()
}

#[test]
fn small_slices_add_up_to_exactly_one_call() {
    let (mut rng, mut hint) = (Rng::with_seed(1), SmallHint::new());
    for walls in 0..40 {
        let maze = Board::random(&mut rng, 7, 7, walls % 10).maze();
        let small = maze.to_small().unwrap();
        for steps in hard_steps(&maze) {
            hint.start(&small, &[], steps);
            let (outlook, units) = sliced(1, |budget| hint.run(budget));
            assert_eq!(small.outlook_within(&[], steps, units.into()), Ok(outlook));
            assert!(units == 1 || small.outlook_within(&[], steps, (units - 1).into()).is_err());
        }
    }
}

#[test]
fn medium_slices_of_any_size_give_the_answer_of_one_call() {
    let (mut rng, mut hint) = (Rng::with_seed(2), MediumHint::new());
    let (mut given, mut needed) = (0, 0);
    for walls in 20..80 {
        let maze = Board::random(&mut rng, 16, 16, walls).maze().to_medium().unwrap();
        let steps = 240 - 3 * walls as u32 / 2 + rng.u32(..2);
        let moves = &[Move::ALL[walls % 4]][..rng.usize(..2)];
        let within = |units: u32| maze.outlook_within(moves, steps, units.into());
        let Ok(expected) = within(3000) else { continue };
        let least = (0..3000).collect::<Vec<_>>().partition_point(|&units| within(units).is_err());
        for budget in [1, 3, 8, 200] {
            hint.start(&maze, moves, steps);
            let (outlook, units) = sliced(budget, |budget| hint.run(budget));
            assert_eq!((outlook, hint.run(0)), (expected, Some(expected)), "{maze:?}");
            assert!(units as usize >= least);
            if budget == 3 {
                (given, needed) = (given + units as usize, needed + least);
            }
        }
    }
    assert!(needed > 5000 && given < needed * 3 / 2, "{given} for {needed}");
}

#[test]
fn a_grid_of_pillars_does_not_stall_a_hint() {
    let rows = ["...............", ".X.X.X.X.X.X.X."].repeat(8)[..15].join(" ");
    let maze = MediumMaze::parse(&format!("S{}D", &rows[1..rows.len() - 1])).unwrap();
    let mut hint = MediumHint::new();
    for steps in (30..124).step_by(4) {
        assert_eq!(maze.outlook_within(&[Move::Down], steps, 4), Ok(Outlook::Lost));
        hint.start(&maze, &[Move::Down], steps);
        let (outlook, units) = sliced(1, |budget| hint.run(budget));
        assert!(outlook == Outlook::Lost && units < 50);
    }
}

#[test]
fn a_hint_tells_of_games_that_are_over() {
    let maze = MediumMaze::parse("S. .D").unwrap();
    let mut hint = MediumHint::default();
    for moves in [&[Move::Down, Move::Right][..], &[Move::Up], &[Move::Down]] {
        for steps in [0, 1, 2, 3, 4, u32::MAX] {
            hint.start(&maze, moves, steps);
            assert_eq!(hint.run(u32::MAX), Some(maze.outlook(moves, steps)));
        }
    }
}

#[test]
fn a_hint_runs_in_a_const() {
    const OUTLOOK: Option<Outlook> = {
        let Ok(maze) = MediumMaze::parse("S.X. ..X. ...D") else { panic!() };
        let mut hint = MediumHint::new();
        hint.start(&maze, &[Move::Right], 7);
        hint.run(100)
    };
    assert_eq!(OUTLOOK, Some(Outlook::Winnable(Move::Down)));
}
