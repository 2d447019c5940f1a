//! `maze generate --mix`: a test set, half YES and half NO, with every reason for NO.

use std::collections::HashSet;

use const_maze_core::{Cell, Maze, Reason, Solver};

use super::{ATTEMPTS, Case, Generator};
use crate::args::Requirement;
use crate::report;

/// Most boards that are drawn for a NO are thrown away, so each gets little work.
const SOLVER: Solver = Solver::with_budget(1000);

/// What the answer to a case is to be: YES, or NO for one [`Reason`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Answer {
    Yes,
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
            Err(_) => Some(Self::RuledOut),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Yes => "a route",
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
pub struct Mix {
    deck: Vec<Answer>,
    left_in_round: Vec<Answer>,
    /// The answers that some case has had.
    found: HashSet<Answer>,
}

impl Mix {
    /// Warns if `cases` are too few for a whole round.
    pub fn new(cases: u64) -> Self {
        use Answer::{RuledOut, TooFar, TooFewCells, WalledOff, WrongParity, WrongPeriod, Yes};
        let reasons = [WalledOff, TooFar, WrongParity, TooFewCells, WrongPeriod, RuledOut];
        let deck = [reasons, [Yes; 6]].concat();
        let round = deck.len() as u64;
        if cases < round {
            report::warn(&format!(
                "a test set of fewer than {round} cases may leave out reasons for NO\n\
                 help: try `--cases {round}` or more"
            ));
        }
        Self { deck, left_in_round: Vec::new(), found: HashSet::new() }
    }

    pub(super) fn next_case(&mut self, generator: &mut Generator) -> Option<Case> {
        loop {
            if self.left_in_round.is_empty() {
                self.left_in_round.clone_from(&self.deck);
                generator.random.shuffle(&mut self.left_in_round);
            }
            let answer = self.left_in_round.pop()?;
            // An answer that has come up once will come up again, though a rare one takes longer.
            let attempts = if self.found.contains(&answer) { u32::MAX } else { ATTEMPTS };
            if let Some(case) = (0..attempts).find_map(|_| generator.attempt_for(answer)) {
                self.found.insert(answer);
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
}

impl Generator<'_> {
    fn attempt_for(&mut self, answer: Answer) -> Option<Case> {
        let case = match answer {
            Answer::Yes => return self.attempt(Some(Requirement::Escapes)),
            Answer::WrongParity => self.long_walk_on_open_board()?,
            _ => {
                let shape = self.shape();
                (self.random.board(shape)?, 1 + self.random.below(shape.open_cells()))
            }
        };
        (Answer::of(&case) == Some(answer)).then_some(case)
    }

    /// The costliest kind of case for a search with no parity cut: the largest board, with no wall.
    /// The ends are corners, where they cut off the fewest walks. T is less than the open cells, so
    /// that counting them does not settle it either.
    fn long_walk_on_open_board(&mut self) -> Option<Case> {
        let (rows, columns) = (*self.args.rows.end(), *self.args.columns.end());
        let mut corner = || Cell {
            row: (rows - 1) * self.random.below(2) as u8,
            column: (columns - 1) * self.random.below(2) as u8,
        };
        let maze = Maze::open(rows, columns, corner(), corner())?;
        let cells = u32::from(rows) * u32::from(columns);
        Some((maze, cells.saturating_sub(2 + self.random.below(3)).max(1)))
    }
}
