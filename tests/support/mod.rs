//! Boards to test on, and the checks of the answers about them.

#![allow(dead_code, reason = "each test and benchmark uses a part")]

mod drawn;
pub mod exhaustive;

#[allow(unused_imports, reason = "each test and benchmark uses a part")]
pub use drawn::Kind;

use const_maze::{Maze, Reason, Solver};
use fastrand::Rng;

/// A board as the bytes of its rows.
#[derive(Clone)]
pub struct Board(pub Vec<Vec<u8>>);

impl Board {
    pub fn from_cells(cells: &[u8], columns: usize) -> Self {
        Self(cells.chunks(columns).map(<[u8]>::to_vec).collect())
    }

    pub fn random(rng: &mut Rng, rows: usize, columns: usize, walls: usize) -> Self {
        let mut cells = b"SD".to_vec();
        cells.resize(2 + walls, b'X');
        cells.resize(rows * columns, b'.');
        rng.shuffle(&mut cells);
        Self::from_cells(&cells, columns)
    }

    pub fn maze(&self) -> Maze {
        Maze::parse(str::from_utf8(&self.0.join(&b'\n')).unwrap()).unwrap()
    }

    pub fn cells(&self) -> u32 {
        (self.0.len() * self.0[0].len()) as u32
    }

    pub fn transposed(&self) -> Self {
        Self((0..self.0[0].len()).map(|c| self.0.iter().map(|row| row[c]).collect()).collect())
    }

    pub fn upside_down(&self) -> Self {
        Self(self.0.iter().rev().cloned().collect())
    }

    pub fn with_ends_swapped(&self) -> Self {
        let swap = |cell: &u8| match cell {
            b'S' => b'D',
            b'D' => b'S',
            other => *other,
        };
        Self(self.0.iter().map(|row| row.iter().map(swap).collect()).collect())
    }

    /// The same routes, somewhere among the walls of a larger board.
    pub fn embedded(&self, rng: &mut Rng, rows: usize, columns: usize) -> Self {
        let (top, left) =
            (rng.usize(..=rows - self.0.len()), rng.usize(..=columns - self.0[0].len()));
        let mut larger = vec![vec![b'X'; columns]; rows];
        for (row, cells) in larger[top..].iter_mut().zip(&self.0) {
            row[left..][..cells.len()].copy_from_slice(cells);
        }
        Self(larger)
    }

    /// The same as [`routes_by_length`](Self::routes_by_length) if the door is floor, and a route may
    /// end anywhere.
    pub fn routes_to_anywhere(&self) -> Vec<u32> {
        let cells = self.0.concat().into_iter().map(|cell| if cell == b'D' { b'.' } else { cell });
        let cells: Vec<_> = cells.collect();
        let mut routes = vec![0; cells.len() + 1];
        for end in (0..cells.len()).filter(|&end| cells[end] == b'.') {
            let mut cells = cells.clone();
            cells[end] = b'D';
            let to_end = Self::from_cells(&cells, self.0[0].len()).routes_by_length();
            routes.iter_mut().zip(to_end).for_each(|(all, more)| *all += more);
        }
        routes
    }

    /// The number of routes of each length from 0 to the number of cells, by trying every walk.
    pub fn routes_by_length(&self) -> Vec<u32> {
        exhaustive::routes_by_length(&str::from_utf8(&self.0.join(&b'\n')).unwrap())
    }
}

/// Holds every answer about `maze` to the numbers of `routes` by length.
pub fn assert_answers(maze: &Maze, routes: &[u32]) {
    let times: Vec<u32> =
        (0..).zip(routes).filter(|(_, n)| **n > 0).map(|(steps, _)| steps).collect();
    assert_eq!(maze.door_times().iter().collect::<Vec<_>>(), times, "{maze:?}");
    assert_eq!(Solver::new().door_times(maze), Ok(maze.door_times()), "{maze:?}");
    for (steps, &count) in (0..).zip(routes) {
        let answers = (
            maze.solve(steps).escapes(),
            maze.count_up_to(steps, 20),
            Solver::new().count(maze, steps),
        );
        assert_eq!(
            answers,
            (count > 0, count.min(20), Ok(count.into())),
            "{steps} steps in {maze:?}"
        );
        let is_true = match (maze.route(steps), times.first(), times.last()) {
            (Ok(route), ..) => maze.check_route(route.moves(), steps).is_ok(),
            (Err(Reason::WalledOff), shortest, _) => shortest.is_none(),
            (Err(reason), ..) if steps == maze.fill() && maze.fill_obstacle().is_some() => {
                count == 0 && maze.fill_obstacle() == Some(reason)
            }
            (Err(reason), Some(&first), Some(&last)) if count == 0 => match reason {
                Reason::TooFar { shortest, .. } => steps < first && shortest == first,
                Reason::WrongParity { odd, .. } => {
                    odd == (first % 2 == 1) && steps % 2 != first % 2
                }
                Reason::TooFewCells { at_most, .. } => {
                    (last..steps).contains(&at_most) && at_most % 2 == last % 2
                }
                _ => steps > first && steps % 2 == first % 2,
            },
            _ => false,
        };
        assert!(is_true, "{:?} for {steps} steps in {maze:?}", maze.route(steps));
    }
}

/// The hardest questions about a maze: its longest walk, two steps more, and its first gap.
pub fn hard_steps(maze: &Maze) -> Vec<u32> {
    let times = Solver::new().door_times(maze).unwrap();
    let Some((shortest, longest)) = times.shortest().zip(times.longest()) else { return vec![] };
    let gap = (shortest..longest).step_by(2).find(|&steps| !times.contains(steps));
    [longest, longest + 2].into_iter().chain(gap).collect()
}

/// The least budget with which the const search settles the case.
pub fn work(maze: &Maze, steps: u32) -> u64 {
    let settles = |budget| maze.solve_within(steps, budget).is_ok();
    let mut enough = (0..64).map(|power| 1 << power).find(|&budget| settles(budget)).unwrap();
    let mut least = 0;
    while least < enough {
        let middle = least.midpoint(enough);
        if settles(middle) { enough = middle } else { least = middle + 1 }
    }
    enough
}
