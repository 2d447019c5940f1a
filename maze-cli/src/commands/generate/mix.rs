//! `maze generate --mix`: a test set, half YES and half NO, with every reason for NO.
//!
//! Random boards seldom allow a long walk, so a wrong program could pass by guessing wherever T is
//! large. Against that, some cases of either verdict are drawn to be long.

use std::collections::HashSet;

use const_maze_core::{Cell, Maze, Reason, Solver};

use super::random::Shape;
use super::{ATTEMPTS, Case, Generator, Requirement};
use crate::output::report;

/// Most boards that are drawn for a NO are thrown away, so each gets little work.
const SOLVER: Solver = Solver::with_budget(1000);

/// After so many cases in a row that are not new, the boards are taken to have no other.
const MOST_REPEATS: u32 = 300;

/// What the answer to a case is to be: YES, or NO for one [`Reason`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Answer {
    Yes,
    LongYes,
    WalledOff,
    TooFar,
    WrongParity,
    TooFewCells,
    WrongPeriod,
    RuledOut,
}

impl Answer {
    fn of((maze, steps): &Case) -> Option<Self> {
        match SOLVER.route(maze, *steps).ok()? {
            Ok(_) => Some(Self::Yes),
            Err(Reason::WalledOff) => Some(Self::WalledOff),
            Err(Reason::TooFar { .. }) => Some(Self::TooFar),
            Err(Reason::WrongParity { .. }) => Some(Self::WrongParity),
            Err(Reason::TooFewCells { .. }) => Some(Self::TooFewCells),
            Err(Reason::WrongPeriod { .. }) => Some(Self::WrongPeriod),
            Err(Reason::RuledOut) => Some(Self::RuledOut),
            // Where T covers all the floor, the solver names a fault of the floor before the parity.
            Err(_) => (maze.shortest()?.steps() % 2 != steps % 2).then_some(Self::WrongParity),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Yes => "a route",
            Self::LongYes => "a long route",
            Self::WalledOff => "a door that is walled off",
            Self::TooFar => "a door that is too far",
            Self::WrongParity => "the wrong parity",
            Self::TooFewCells => "too few cells",
            Self::WrongPeriod => "the wrong period",
            Self::RuledOut => "a NO that only a search can show",
        }
    }
}

/// Deals the answers like cards, so that each comes up once a round and their order gives nothing
/// away.
#[derive(Default)]
pub struct Mix {
    deck: Vec<Answer>,
    left_in_round: Vec<Answer>,
    /// The answers that some case has had.
    found: HashSet<Answer>,
    dealt: HashSet<Case>,
    /// The answers for which no new case came up, so that theirs may repeat.
    used_up: HashSet<Answer>,
}

impl Mix {
    /// Warns if `cases` are too few for a whole round.
    pub fn new(cases: u64) -> Self {
        use Answer::{
            LongYes, RuledOut, TooFar, TooFewCells, WalledOff, WrongParity, WrongPeriod, Yes,
        };
        let reasons = [WalledOff, TooFar, WrongParity, TooFewCells, WrongPeriod, RuledOut];
        let deck = [reasons, [Yes, Yes, Yes, Yes, LongYes, LongYes]].concat();
        let round = deck.len() as u64;
        if cases < round {
            report::warn(&format!(
                "a test set of fewer than {round} cases may leave out reasons for NO\n\
                 help: try `--cases {round}` or more"
            ));
        }
        Self { deck, ..Self::default() }
    }

    pub(super) fn next_case(&mut self, generator: &mut Generator) -> Option<Case> {
        loop {
            if self.left_in_round.is_empty() {
                self.left_in_round.clone_from(&self.deck);
                generator.random.shuffle(&mut self.left_in_round);
            }
            let answer = self.left_in_round.pop()?;
            if let Some(case) = self.case_for(answer, generator) {
                self.found.insert(answer);
                self.dealt.insert(case);
                return Some(case);
            }
            if answer == Answer::Yes {
                return None;
            }
            report::warn(&format!(
                "none of {ATTEMPTS} random boards has {}, so the test set goes on without it\n\
                 help: try other sizes, or another share of `--walls`",
                answer.description()
            ));
            self.deck.retain(|&other| other != answer);
        }
    }

    /// A case that has not been dealt before, for as long as the boards have such.
    fn case_for(&mut self, answer: Answer, generator: &mut Generator) -> Option<Case> {
        // An answer that has come up once will come up again, though a rare one takes longer.
        let attempts = if self.found.contains(&answer) { u32::MAX } else { ATTEMPTS };
        let mut repeats = 0;
        for _ in 0..attempts {
            let Some(case) = generator.attempt_for(answer, repeats) else { continue };
            if !self.dealt.contains(&case) || self.used_up.contains(&answer) {
                return Some(case);
            }
            repeats += 1;
            if repeats == MOST_REPEATS {
                report::warn(&format!(
                    "these boards have too few cases with {}, so some repeat\n\
                     help: try larger boards, or fewer `--cases`",
                    answer.description()
                ));
                self.used_up.insert(answer);
            }
        }
        None
    }
}

impl Generator<'_> {
    /// `repeats` is how many cases with this answer have just been passed over as not new.
    fn attempt_for(&mut self, answer: Answer, repeats: u32) -> Option<Case> {
        let case = match answer {
            Answer::Yes => return self.attempt(Some(Requirement::Escapes)),
            Answer::LongYes => {
                let (maze, steps) = self.long_walk()?;
                return super::SOLVER.solve(&maze, steps).ok()?.escapes().then_some((maze, steps));
            }
            // The costliest cases are few. Once they are used up, the next best have to do.
            Answer::WrongParity if repeats < MOST_REPEATS / 2 => {
                self.between_corners(repeats / 16)?
            }
            Answer::WrongParity => self.long_walk()?,
            Answer::TooFewCells | Answer::RuledOut if self.random.below(2) == 0 => {
                self.long_walk()?
            }
            _ => {
                let shape = self.shape();
                (self.random.board(shape)?, 1 + self.random.below(shape.open_cells()))
            }
        };
        (Answer::of(&case) == Some(answer)).then_some(case)
    }

    fn largest(&self) -> Shape {
        Shape::new(*self.args.series.rows.end(), *self.args.series.columns.end(), self.args.walls)
    }

    /// The largest board, with a T of at least four sevenths of its cells: from 20 to 35 on 6×6.
    /// It has so few walls that more than T cells are open.
    fn long_walk(&mut self) -> Option<Case> {
        let usual = self.largest();
        let cells = usual.open_cells() + usual.walls;
        // Drawing twice favours few spare cells, where a search takes longest to find a route.
        let most_spare = self.random.below(cells - cells * 4 / 7);
        let spare_cells = self.random.below(most_spare + 1);
        let walls = self.random.below(spare_cells.min(usual.walls) + 1);
        Some((self.random.board(Shape { walls, ..usual })?, cells - 1 - spare_cells))
    }

    /// The costliest kind of case for a search with no parity cut: the largest board, with no wall.
    /// The ends are corners, where they cut off the fewest walks. T is 1 to `slack + 2` below the
    /// number of cells, so that counting them does not settle it either.
    fn between_corners(&mut self, slack: u32) -> Option<Case> {
        let Shape { rows, columns, .. } = self.largest();
        let mut corner = || Cell {
            row: (rows - 1) * self.random.below(2) as u8,
            column: (columns - 1) * self.random.below(2) as u8,
        };
        let maze = Maze::open(rows, columns, corner(), corner())?;
        let cells = u32::from(rows) * u32::from(columns);
        Some((maze, cells.saturating_sub(1 + self.random.below(slack + 2)).max(1)))
    }
}
