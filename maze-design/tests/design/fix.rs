use const_maze_core::{Maze, OutOfBudget, Solver};
use const_maze_design::{Designer, Fix, FixError, Fixer, fix};
use fastrand::Rng;

use crate::{all_routes, maze, random_maze};

/// A fix whose list of changes is true.
fn fixed(level: &Maze, steps: u32) -> Fix {
    let fixed = fix(&Solver::new(), level, steps).unwrap();
    let walled = fixed.added_walls().try_fold(*level, |maze, cell| maze.with_wall(cell)).unwrap();
    let changed = fixed.removed_walls().try_fold(walled, |maze, cell| maze.without_wall(cell));
    assert_eq!(changed.as_ref(), Some(fixed.maze()));
    fixed
}

fn changes(fixed: &Fix) -> usize {
    fixed.added_walls().count() + fixed.removed_walls().count()
}

#[test]
fn any_small_level_comes_out_with_one_route() {
    let mut rng = Rng::with_seed(1);
    for steps in (0..20).chain([u32::MAX]) {
        let (rows, columns) = (rng.u8(1..=4), rng.u8(2..=5));
        let walls = rng.u8(0..=(rows * columns - 2) / 2);
        let fixed = fixed(&random_maze(&mut rng, rows, columns, walls.into()), steps);
        assert_eq!(all_routes(fixed.maze(), fixed.steps()).len(), 1, "{fixed:?}");
    }
}

#[test]
fn a_level_that_is_right_is_left_alone() {
    let fixed = fixed(&maze("S.X. ..X. ...D"), 7);
    assert!(!fixed.has_changes());
    assert_eq!(fixed.to_string(), "changed nothing");
}

#[test]
fn one_change_is_found_wherever_one_is_enough() {
    let (mut rng, mut met) = (Rng::with_seed(2), 0);
    for _ in 0..40 {
        let (level, steps) = (random_maze(&mut rng, 5, 5, 6), rng.u32(4..18));
        let walled = level.cells().filter_map(|cell| level.with_wall(cell));
        let mut singles = walled.chain(level.cells().filter_map(|cell| level.without_wall(cell)));
        if singles.any(|single| single.count_up_to(steps, 2) == 1) {
            let fixed = fixed(&level, steps);
            assert!(changes(&fixed) <= 1 && fixed.steps() == steps, "{fixed:?}");
            met += 1;
        }
    }
    assert!(met >= 8, "{met}");
}

#[test]
fn a_door_time_of_the_wrong_parity_moves_by_one() {
    let fixed = fixed(&maze("S.X. ..X. ...D"), 6);
    assert_eq!(fixed.to_string(), "changed the door time from 6 to 7");
}

#[test]
fn a_door_behind_thick_walls_is_dug_out() {
    let fixed = fixed(&maze("S.XXXX.. ..XXXX.. ..XXXX.D"), 9);
    assert_eq!((fixed.removed_walls().count(), fixed.steps()), (4, 9));
    assert_eq!(all_routes(fixed.maze(), 9).len(), 1);
}

#[test]
fn an_open_board_changes_in_few_cells_and_keeps_most_of_its_time() {
    let level = random_maze(&mut Rng::with_seed(3), 8, 8, 7);
    let longest = level.door_times().longest().unwrap();
    for steps in [longest, longest - 20] {
        let fixed = fixed(&level, steps);
        assert_eq!(fixed.maze().count_up_to(fixed.steps(), 2), 1);
        assert!(changes(&fixed) <= 8 && 5 * fixed.steps() >= 4 * steps, "{fixed:?}");
    }
}

#[test]
fn a_level_that_may_be_right_is_not_changed_for_want_of_budget() {
    assert_eq!(fix(&Solver::with_budget(0), &maze("S.X. ..X. ...D"), 7), Err(OutOfBudget));
}

#[test]
fn any_small_level_comes_out_as_the_options_ask() {
    let mut rng = Rng::with_seed(4);
    for round in 0..45 {
        let (rows, columns) = (rng.u8(1..=4), rng.u8(2..=5));
        let walls = rng.u8(0..=(rows * columns - 2) / 2);
        let (level, steps) = (random_maze(&mut rng, rows, columns, walls.into()), rng.u32(..20));
        let (fills, only_adds) = (round % 3 != 0, round % 3 != 1);
        let fixer = if fills { Fixer::new().fill() } else { Fixer::new() };
        let fixer = if only_adds { fixer.only_add_walls() } else { fixer };
        let fixed = fixer.fix(&Solver::new(), &level, steps);
        if only_adds && level.shortest().is_none() {
            assert_eq!(fixed, Err(FixError::WalledOff));
            continue;
        }
        let fixed = fixed.unwrap();
        assert_eq!(all_routes(fixed.maze(), fixed.steps()).len(), 1, "{fixed:?}");
        assert!(!fills || fixed.steps() == fixed.maze().fill(), "{fixed:?}");
        assert!(!only_adds || fixed.removed_walls().count() == 0, "{fixed:?}");
    }
}

#[test]
fn a_designed_level_with_a_wall_opened_is_filled_again_by_one_change() {
    let level = *Designer::new(8, 8).design(1).unwrap().maze();
    for wall in level.cells().filter(|&cell| !level.is_open(cell)) {
        let opened = level.without_wall(wall).unwrap();
        let fixed = Fixer::new().fill().fix(&Solver::new(), &opened, level.fill()).unwrap();
        assert_eq!((changes(&fixed), fixed.steps()), (1, fixed.maze().fill()));
        assert_eq!(fixed.maze().count_up_to(fixed.steps(), 2), 1);
    }
}

#[test]
fn a_level_that_is_filled_already_only_has_its_door_time_corrected() {
    let fixed = Fixer::new().fill().fix(&Solver::new(), &maze("S.. D.."), 3).unwrap();
    assert_eq!(fixed.to_string(), "changed the door time from 3 to 5");
}

#[test]
fn a_drawn_shape_keeps_its_outline() {
    let heart = maze("X..X..X S.....D ....... X.....X XX...XX XXX.XXX");
    for fixer in [Fixer::new(), Fixer::new().fill()] {
        let fixed = fixer.only_add_walls().fix(&Solver::new(), &heart, 22).unwrap();
        assert_eq!(fixed.removed_walls().count(), 0);
        assert!(changes(&fixed) <= 5, "{fixed:?}");
        assert_eq!(all_routes(fixed.maze(), fixed.steps()).len(), 1);
    }
}

#[test]
fn any_small_level_with_no_door_comes_out_with_one_route_and_still_no_door() {
    let mut rng = Rng::with_seed(5);
    for round in 0..60 {
        let (rows, columns) = (rng.u8(1..=4), rng.u8(2..=5));
        let walls = rng.u8(0..=(rows * columns - 2) / 2);
        let level = random_maze(&mut rng, rows, columns, walls.into()).without_door();
        let (fills, only_adds) = (round % 2 == 0, round % 4 < 2 && level.shortest().is_some());
        let fixer = if fills { Fixer::new().fill() } else { Fixer::new() };
        let fixer = if only_adds { fixer.only_add_walls() } else { fixer };
        let fixed = fixer.fix(&Solver::new(), &level, rng.u32(..20)).unwrap();
        assert_eq!(all_routes(fixed.maze(), fixed.steps()).len(), 1, "{fixed:?}");
        assert!(!fixed.maze().has_door() && fixed.maze().start() == level.start());
        assert!(!fills || fixed.steps() == fixed.maze().fill(), "{fixed:?}");
        assert!(!only_adds || fixed.removed_walls().count() == 0, "{fixed:?}");
        assert!(!fixed.to_string().contains("door"), "{fixed}");
    }
}

#[test]
fn a_start_that_is_walled_in_is_dug_out_unless_walls_must_stay() {
    let level = maze("SXD").without_door();
    assert_eq!(fixed(&level, 2).maze().to_string(), "S..");
    let refused = Fixer::new().only_add_walls().fix(&Solver::new(), &level, 2);
    assert_eq!(refused, Err(FixError::WalledIn));
}

#[test]
fn two_changes_are_found_where_one_is_not_enough() {
    let courtyard = maze("S..X.. ...... .X..X. ...... ..X..D");
    let fixed = fixed(&courtyard, 17);
    assert_eq!((changes(&fixed), fixed.steps()), (2, 17));
    assert_eq!(all_routes(fixed.maze(), 17).len(), 1);
}
