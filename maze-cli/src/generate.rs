//! `maze generate`: random boards, drawn again until one meets the request.

use std::io::IsTerminal;

use const_maze_core::{Cell, Level, Maze, Solver};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::args::{Boards, Generate, Requirement};
use crate::failure::Failure;
use crate::output::{Output, Page};

pub const TERMINATOR: &str = "0 0 0\n";

/// How many boards to try for each case.
const ATTEMPTS: u32 = 10_000;

/// A case that takes more work to classify is passed over.
const SOLVER: Solver = Solver::with_budget(30_000);

pub fn judge_format(maze: &Maze, steps: u32) -> String {
    format!("{}\n", Level::new("", *maze, steps))
}

pub fn run(args: &Generate) -> Result<(), Failure> {
    let cells = u32::from(args.boards.rows) * u32::from(args.boards.columns);
    #[expect(clippy::cast_sign_loss, reason = "the share is not negative")]
    let walls = (args.walls * f64::from(cells)).round() as u32;
    if walls + 2 > cells {
        return Err(Failure::Unmet(format!(
            "a board of {}x{} with {walls} walls has no room for the start and the door",
            args.boards.rows, args.boards.columns
        )));
    }
    let mut generator = Generator { args, cells, walls, random: Pcg32::new(args.boards.seed, 0) };
    let mut output = Output::new(false, !std::io::stdout().is_terminal());
    let mut write = |text: String, cases| {
        output.write(Page { text: text.into_bytes(), cases, ..Page::default() })
    };
    for _ in 0..args.boards.cases {
        let (maze, steps) = (0..ATTEMPTS).find_map(|_| generator.attempt()).ok_or_else(|| {
            Failure::Unmet(format!(
                "none of {ATTEMPTS} random boards meets the request; try another share of `--walls`"
            ))
        })?;
        write(judge_format(&maze, steps), 1)?;
    }
    write(TERMINATOR.into(), 0)
}

struct Generator<'a> {
    args: &'a Generate,
    cells: u32,
    walls: u32,
    random: Pcg32,
}

impl Generator<'_> {
    fn attempt(&mut self) -> Option<(Maze, u32)> {
        let maze = self.board()?;
        // T has the right parity and covers the distance, or most cases would fail on those alone.
        let least = if let Some(route) = maze.shortest() {
            route.steps()
        } else {
            let (start, door) = (maze.start(), maze.door());
            u32::from(start.row.abs_diff(door.row) + start.column.abs_diff(door.column))
        };
        let mut detours = self.below((self.cells - self.walls + 1).saturating_sub(least) / 2 + 1);
        loop {
            let steps = least + 2 * detours;
            let (limit, wanted) = match self.args.require {
                None => return Some((maze, steps)),
                Some(Requirement::Escapes) => (1, 1),
                Some(Requirement::Trapped) => (1, 0),
                Some(Requirement::Unique) => (2, 1),
            };
            if SOLVER.count_up_to(&maze, steps, limit) == Ok(wanted) {
                return Some((maze, steps));
            }
            if wanted == 0 || detours == 0 {
                return None;
            }
            detours = detours * 2 / 3;
        }
    }

    fn board(&mut self) -> Option<Maze> {
        let mut cells = vec!['S', 'D'];
        cells.resize(2 + self.walls as usize, 'X');
        cells.resize(self.cells as usize, '.');
        for last in 1..self.cells {
            cells.swap(last as usize, self.below(last + 1) as usize);
        }
        let Boards { rows, columns, .. } = self.args.boards;
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
        let all = |kind| places.clone().zip(&cells).filter(move |&(_, &at)| at == kind);
        let open = Maze::open(rows, columns, all('S').next()?.0, all('D').next()?.0)?;
        all('X').try_fold(open, |maze, (cell, _)| maze.with_wall(cell))
    }

    /// Only the raw stream of a generator is stable, so the range is cut here.
    fn below(&mut self, end: u32) -> u32 {
        ((u64::from(self.random.next_u32()) * u64::from(end)) >> 32) as u32
    }
}
