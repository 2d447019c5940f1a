use const_maze_core::{Maze, Solver};
use const_maze_design::{DesignError, Designer, Difficulty, Grade};

use crate::{all_routes, maze};

#[test]
fn a_small_level_of_any_shape_has_its_route_and_no_other() {
    for (rows, columns) in [(1, 2), (2, 1), (1, 32), (2, 2), (3, 4), (7, 2), (5, 5), (6, 6)] {
        let level = Designer::new(rows, columns).design(0).unwrap();
        assert_eq!((level.maze().rows(), level.maze().columns()), (rows, columns));
        assert_eq!(all_routes(level.maze(), level.steps()), [level.route().to_string()]);
    }
}

#[test]
fn a_level_is_unique_long_and_full_of_choices() {
    for (side, levels) in [(8, 8), (10, 4), (14, 2), (20, 1)] {
        for number in 0..levels {
            let level = Designer::new(side, side).design(number).unwrap();
            assert_eq!(Solver::new().count_up_to(level.maze(), level.steps(), 2), Ok(1));
            assert!(3 * level.steps() >= 2 * u32::from(side).pow(2), "{level:?}");
            assert!(3 * level.difficulty().choices() >= level.steps(), "{level:?}");
            assert_eq!(level.difficulty().grade(), Grade::Medium);
        }
    }
}

#[test]
fn a_level_has_the_grade_and_the_steps_that_were_asked_for() {
    for (grade, steps) in [(Grade::Easy, 9), (Grade::Medium, 30), (Grade::Hard, 51)] {
        let level = Designer::new(8, 8).grade(grade).steps(steps).design(0).unwrap();
        let measured = Difficulty::of(&Solver::new(), level.maze(), level.route()).unwrap();
        assert_eq!((measured, measured.grade(), level.steps()), (level.difficulty(), grade, steps));
        assert_eq!(level.maze().count_up_to(steps, 2), 1);
    }
}

#[test]
fn a_seed_and_a_number_give_the_same_level_on_every_platform() {
    let design = |seed, number| *Designer::new(6, 8).seed(seed).design(number).unwrap().maze();
    assert_eq!(design(1, 2), maze("X......X X..X.... .....XX. .XS...X. ......XD ......XX"));
    assert!(design(1, 2) != design(1, 3) && design(1, 2) != design(2, 2));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_reason() {
    for (designer, error) in [
        (Designer::new(0, 5), DesignError::Size),
        (Designer::new(1, 1), DesignError::Size),
        (Designer::new(5, 255), DesignError::Size),
        (Designer::new(3, 3).steps(0), DesignError::Steps),
        (Designer::new(3, 3).steps(u32::MAX), DesignError::Steps),
        (Designer::new(2, 3).grade(Grade::Medium), DesignError::Grade),
    ] {
        assert_eq!(designer.design(0), Err(error));
    }
}

#[test]
fn one_seed_gives_unrelated_levels_for_other_requests() {
    let apart = |one: &Maze, other: &Maze| {
        one.to_string().chars().zip(other.to_string().chars()).filter(|(a, b)| a != b).count()
    };
    let medium = Designer::new(6, 6).grade(Grade::Medium);
    let others = [
        medium.grade(Grade::Easy),
        medium.grade(Grade::Hard),
        medium.steps(27),
        medium.door_anywhere(),
    ];
    for number in 1..=10 {
        let level = medium.design(number).unwrap();
        for other in others.map(|other| other.design(number).unwrap()) {
            assert!(apart(level.maze(), other.maze()) >= 7, "{level:?} {other:?}");
        }
    }
}

#[test]
fn a_small_level_with_no_door_has_its_route_and_no_other() {
    for (rows, columns) in [(1, 2), (1, 32), (2, 2), (3, 4), (7, 2), (5, 5), (6, 6), (7, 6)] {
        for number in 0..3 {
            let level = Designer::new(rows, columns).door_anywhere().design(number).unwrap();
            assert!(!level.maze().has_door() && level.steps() == level.maze().fill());
            assert_eq!(all_routes(level.maze(), level.steps()), [level.route().to_string()]);
        }
    }
}

#[test]
fn a_level_with_no_door_is_unique_and_long_in_each_grade() {
    for side in [5, 9, 12] {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let level = Designer::new(side, side).door_anywhere().grade(grade).design(0).unwrap();
            assert_eq!(Solver::new().count_up_to(level.maze(), level.maze().fill(), 2), Ok(1));
            assert!(3 * level.steps() >= 2 * u32::from(side).pow(2), "{level:?}");
            let measured = Difficulty::of(&Solver::new(), level.maze(), level.route()).unwrap();
            assert_eq!((measured, measured.grade()), (level.difficulty(), grade));
        }
    }
}

#[test]
fn a_5x5_board_has_room_for_hard_levels() {
    let hard = Designer::new(5, 5).grade(Grade::Hard);
    for number in 0..6 {
        assert!(hard.design(number).is_ok() && hard.door_anywhere().design(number).is_ok());
    }
}

/// With these seeds the first two attempts miss the grade. A short route keeps each one quick.
#[test]
fn the_largest_board_gets_further_attempts_at_its_grade() {
    for seed in [5, 8] {
        let level = Designer::new(32, 32).steps(30).grade(Grade::Medium).seed(seed).design(1);
        assert_eq!(level.map(|level| level.difficulty().grade()), Ok(Grade::Medium));
    }
}
