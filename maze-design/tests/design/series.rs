use std::collections::HashSet;

use const_maze_design::{Design, DesignError, Designer, Grade, History};

use crate::{all_routes, images};

/// Checks that each level has one route, and is no image of another.
fn assert_all_new(levels: &[Design]) {
    let mut seen = HashSet::new();
    for level in levels {
        assert!(!seen.contains(level.maze()), "{level:?}");
        seen.extend(images(level.maze()));
        assert_eq!(all_routes(level.maze(), level.steps()), [level.route().to_string()]);
    }
}

/// The hardest case: each day's own design is a repeat, which also saves the time to design it.
fn assert_lasts_a_year(designer: Designer) {
    let (first, mut history) = (designer.design(1).unwrap(), History::default());
    let year: Vec<_> = (0..365).map(|_| history.add(&designer, first).unwrap()).collect();
    assert_all_new(&year);
}

#[test]
fn a_5x5_board_has_a_level_for_each_day_of_a_year() {
    assert_lasts_a_year(Designer::new(5, 5));
}

#[test]
fn a_5x5_board_with_no_door_has_a_level_for_each_day_of_a_year() {
    assert_lasts_a_year(Designer::new(5, 5).door_anywhere());
}

#[test]
fn a_series_replaces_only_repeats_and_keeps_to_the_request() {
    let designer = Designer::new(5, 5).door_anywhere().grade(Grade::Easy).steps(20);
    let levels: Vec<_> = designer.series().take(20).map(Result::unwrap).collect();
    assert_all_new(&levels);
    let mut replaced = 0;
    for (at, level) in levels.iter().enumerate() {
        assert_eq!((level.steps(), level.difficulty().grade()), (20, Grade::Easy));
        let own = designer.design(at as u64 + 1).unwrap();
        let is_repeat = levels[..at].iter().any(|old| images(old.maze()).contains(own.maze()));
        assert_eq!(*level != own, is_repeat);
        replaced += u32::from(is_repeat);
    }
    assert!(replaced > 0);
}

#[test]
fn a_series_ends_with_the_reason_that_it_cannot_go_on() {
    for (designer, error) in [
        (Designer::new(2, 2), DesignError::Exhausted),
        (Designer::new(2, 2).grade(Grade::Hard), DesignError::Grade),
        (Designer::new(0, 2), DesignError::Size),
    ] {
        let mut items: Vec<_> = designer.series().collect();
        assert_eq!(items.pop(), Some(Err(error)));
        assert_all_new(&items.into_iter().map(Result::unwrap).collect::<Vec<_>>());
    }
}
