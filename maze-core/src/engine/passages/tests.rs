//! Deciding passages, against plain exhaustive search and, on larger boards, the sweep.

extern crate std;

use std::sync::LazyLock;
use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::*;
use crate::engine::floor::Floor;
use crate::engine::sweep::tests::filling_routes;
use crate::engine::tests::PLENTY;
use crate::rules::survey::Survey;
use crate::rules::tests::exhaustive;
use crate::{Cell, Maze, Move};

type Count = Result<u32, OutOfBudget>;

/// Random boards whose colours balance, with a door and without.
fn balanced_boards(rounds: usize) -> impl Iterator<Item = Maze> {
    let mut rng = Rng::with_seed(23);
    let shapes = [(1, 4, 0), (5, 1, 0), (2, 2, 0), (3, 3, 0), (2, 9, 1), (4, 5, 1), (5, 5, 2)];
    let shapes = [&shapes[..], &[(3, 10, 2), (5, 6, 4), (6, 6, 7)]].concat().repeat(rounds);
    let boards = shapes.into_iter().filter_map(move |(rows, columns, walls)| {
        let mut cell = || Cell { row: rng.u8(..rows), column: rng.u8(..columns) };
        let hall = Maze::open(rows, columns, cell(), cell())?;
        (0..walls).try_fold(hall, |maze, _| maze.with_wall(cell()))
    });
    let boards = boards.flat_map(|maze| [maze, maze.without_door()]);
    boards.filter(|maze| cells_like_the_end(&maze.0).is_some())
}

fn count_with(maze: &Maze, moves: &mut [Move], words: usize, budget: &mut Budget) -> Count {
    let goal = &mut Goal { steps: maze.fill(), limit: u32::MAX, moves };
    count_routes(&maze.0, goal, &mut vec![0; words], budget).map(Option::unwrap)
}

fn count_all(maze: &Maze, moves: &mut [Move], budget: u64) -> Count {
    count_with(maze, moves, 1000, &mut Budget(budget))
}

#[test]
fn it_counts_every_route_once_and_writes_the_first_two() {
    let mut counts_seen = [0; 3];
    for maze in balanced_boards(120) {
        let steps = maze.fill();
        let expected = exhaustive::routes_by_length(&maze)[steps as usize];
        let moves = &mut vec![Move::Up; 2 * steps as usize];
        assert_eq!(count_all(&maze, moves, PLENTY), Ok(expected), "{maze:?}");
        let (first, second) = moves.split_at(steps as usize);
        assert!(expected < 1 || maze.check_route(first, steps).is_ok(), "{maze:?}");
        assert!(expected < 2 || maze.check_route(second, steps).is_ok() && first != second);
        counts_seen[expected.min(2) as usize] += 1;
    }
    assert!(counts_seen.iter().all(|&boards| boards > 50), "{counts_seen:?}");
}

/// Stores with room for no clause, for one or two, for a few, and for all.
const STORES: [usize; 4] = [0, 8, 40, 4000];

/// The maze with two more walls, if they leave the colours balanced and every cell on some route.
fn with_two_walls(rng: &mut Rng, maze: Maze) -> Option<Maze> {
    let mut cell = || Cell { row: rng.u8(..maze.rows()), column: rng.u8(..maze.columns()) };
    let maze = maze.with_wall(cell())?.with_wall(cell())?;
    (cells_like_the_end(&maze.0).is_some() && Survey::of(&maze.0)?.usable == maze.0).then_some(maze)
}

/// A hall of 72 to 130 cells with staggered pillars, and walls added until it has few routes.
fn hall_of_pillars(rng: &mut Rng, has_door: bool) -> Option<(Maze, Vec<Floor>)> {
    let (rows, columns, shift) = (rng.u8(8..11), rng.u8(9..14), rng.u8(2..5));
    let mut cell = || Cell { row: rng.u8(..rows), column: rng.u8(..columns) };
    let hall = Maze::open(rows, columns, cell(), cell())?;
    let mut pillars = hall.cells().filter(|&Cell { row, column }| {
        (2..rows - 2).contains(&row)
            && (2..columns - 2).contains(&column)
            && (row + shift * column) % 6 == 0
    });
    let mut maze = pillars.try_fold(hall, |maze, cell| maze.with_wall(cell))?;
    for _ in 0..100 {
        let Some(tighter) = with_two_walls(rng, maze) else { continue };
        let asked = if has_door { tighter } else { tighter.without_door() };
        match filling_routes(&asked, 300) {
            None => maze = tighter,
            Some(routes) if routes.is_empty() && rng.u8(..20) > 0 => {}
            Some(routes) => return Some((asked, routes)),
        }
    }
    None
}

/// Such halls, with a door and without, each with its routes as the sweep finds them.
static HALLS: LazyLock<Vec<(Maze, Vec<Floor>)>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(24);
    (0..500).filter_map(|index| hall_of_pillars(&mut rng, index % 3 > 0)).collect()
});

#[test]
fn a_store_that_forgets_loses_no_route_and_counts_none_twice() {
    for maze in balanced_boards(40) {
        let expected = exhaustive::routes_by_length(&maze)[maze.fill() as usize];
        for words in STORES {
            assert_eq!(
                count_with(&maze, &mut [], words, &mut Budget(PLENTY)),
                Ok(expected),
                "{maze:?}"
            );
        }
    }
}

#[test]
fn past_64_cells_it_counts_as_the_sweep_does() {
    for (maze, routes) in HALLS.iter() {
        for words in STORES {
            let count = count_with(maze, &mut [], words, &mut Budget(1_000_000));
            assert_eq!(count, Ok(routes.len() as u32), "{words} words for {maze:?}");
        }
    }
    let with_routes = HALLS.iter().filter(|(_, routes)| !routes.is_empty()).count();
    assert!(
        with_routes > 100 && HALLS.len() - with_routes > 20,
        "{with_routes} of {}",
        HALLS.len()
    );
}

/// A tree that has taken up a maze, unless the rules alone leave no route.
fn tree_for(maze: &Maze) -> Option<Tree> {
    let (mut tree, like_end) = (Tree::UNUSED, cells_like_the_end(&maze.0)?);
    tree.decisions.begin(&maze.0, &like_end).ok()?;
    tree.cover.begin(&tree.decisions, &like_end);
    Some(tree)
}

/// Whether a literal holds for the route that has these passages.
fn holds(literal: Literal, route: &Floor) -> bool {
    let is_taken = match literal.side() {
        literal::EXIT => route.degree(literal.cell()) == 1,
        side => route.has(literal.cell(), side),
    };
    is_taken == literal.is_taken()
}

/// Random branches meet every kind of conflict and of reason far more often than the gates do.
#[test]
fn no_route_shares_a_nogood_before_or_after_it_is_resolved() {
    let (mut rng, mut conflicts) = (Rng::with_seed(25), 0);
    for (maze, routes) in HALLS.iter().filter(|(_, routes)| !routes.is_empty()) {
        let floor = Floor::of(&maze.0);
        let assert_is_nogood = |nogood: &Nogood| {
            let is_in = |bit: &u16| nogood.literals[usize::from(bit / 64)] >> (bit % 64) & 1 == 1;
            let literals: Vec<_> = (0..64 * nogood.literals.len() as u16).filter(is_in).collect();
            let shares = |route| literals.iter().all(|&literal| holds(Literal(literal), route));
            assert!(!routes.iter().any(shares), "{maze:?}");
        };
        let (Some(mut tree), store) = (tree_for(maze), &mut [0; 4000]) else { continue };
        let clauses = &mut Clauses::new(store);
        for _ in 0..200 {
            if tree.examine(clauses).is_err() {
                conflicts += 1;
                assert_is_nogood(&tree.nogood);
                if !tree.learn(clauses) {
                    break;
                }
                assert_is_nogood(&tree.nogood);
                tree.nogood.clear();
                continue;
            }
            // Half the time it loses an exit, so that the outside is often left with one.
            let sides = if rng.bool() { [1, 2] } else { [literal::EXIT; 2] };
            let literals = (0..floor.cells).flat_map(|cell| sides.map(|side| (cell, side)));
            let open = literals.filter(|&(cell, side)| tree.decisions.is_undecided(cell, side));
            if let Some((cell, side)) = rng.choice(open.collect::<Vec<_>>()) {
                let taken = Literal::taken(&floor, cell, side);
                tree.branch(if side != literal::EXIT && rng.bool() {
                    taken
                } else {
                    taken.negated()
                });
            } else if sides[0] != literal::EXIT {
                tree.depth = 0;
                tree.decisions.undo_to(0);
            }
        }
    }
    assert!(conflicts > 500, "{conflicts}");
}

#[test]
fn a_route_must_pass_the_checker() {
    let maze = Maze::parse("S.. ... ..D").unwrap();
    let walled = maze.with_wall(Cell { row: 1, column: 1 }).unwrap();
    for (checked, expected) in [(maze, Some(2)), (walled, None)] {
        let (tree, goal) = (&mut tree_for(&maze).unwrap(), &mut Goal { limit: 9, ..Goal::any(8) });
        let found = tree.count(&checked.0, goal, &mut Clauses::new(&mut []), &mut Budget(PLENTY));
        assert_eq!(found, Ok(expected));
    }
}

#[test]
fn activity_fades_and_does_not_overflow() {
    let mut tree = tree_for(&Maze::parse("S... .... .... D...").unwrap()).unwrap();
    let (one, other) =
        (Literal::taken(&tree.cover.floor, 5, 1), Literal::taken(&tree.cover.floor, 6, 2));
    for (literal, times) in [(one, 100), (other, 256)] {
        for _ in 0..times {
            tree.nogood.add_sides(&tree.decisions, literal.cell(), 1 << literal.side());
            tree.nogood.clear();
        }
    }
    assert_eq!([one, other].map(|literal| tree.nogood.activity[literal.passage()]), [50, 128]);
}

#[test]
fn a_narrowed_floor_keeps_every_route() {
    let mut lost = 0;
    for maze in balanced_boards(60) {
        let floor = narrowed(&maze.0, &mut Budget(PLENTY)).unwrap();
        for letters in exhaustive::all_routes(&maze, maze.fill()) {
            let route = crate::Route::from_letters(&maze, &letters).unwrap();
            let (floor, route) = (floor.unwrap(), Floor::of(&maze.0).along(route.moves()));
            assert!(floor.sides.iter().zip(route.sides).all(|(kept, used)| used & !kept == 0));
        }
        lost += floor.map_or(0, |floor| Floor::of(&maze.0).passages() - floor.passages());
    }
    assert!(lost > 100, "{lost}");
}

#[test]
fn floor_that_is_cut_off_leaves_no_route() {
    for text in ["S..X... ...X... ...X... D..X...", "S.X.X. D.XXXX", "SX. XD. X.."] {
        let maze = Maze::parse(text).unwrap();
        assert!(narrowed(&maze.0, &mut Budget(PLENTY)).unwrap().is_none());
        assert_eq!(count_all(&maze, &mut [], PLENTY), Ok(0), "{maze:?}");
        assert_eq!(count_all(&maze.without_door(), &mut [], PLENTY), Ok(0), "{maze:?}");
    }
}

#[test]
fn running_out_is_no_count() {
    let hall = Maze::parse("S..... ...... ...... ...... ...... D.....").unwrap();
    assert_eq!(count_all(&hall, &mut [], PLENTY), Ok(1770));
    assert!(narrowed(&hall.0, &mut Budget(0)).is_err());
    for budget in [0, 1, 10, 1000] {
        assert_eq!(count_all(&hall, &mut [], budget), Err(OutOfBudget));
    }
}
