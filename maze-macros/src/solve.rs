//! Solving inside the macro, which is far faster than const evaluation.

use const_maze_core::__private::{Claim, Helper, Known, Strategy};
use const_maze_core::{Maze, OutOfBudget, Route, StoredRoute, Verdict};

use crate::error::Error;
use crate::heap::HostHeap;
use crate::parse::{Call, PackUse, Placed, Question, Steps, Value};
use crate::read::{Board, Case, Task};

/// Enough for nearly any board of 32×32, and under ten seconds for an unoptimised macro.
const DEFAULT_BUDGET: u64 = 1_000_000;

/// For all the help of one call: about a second.
const HELP_BUDGET: u64 = 250_000;

/// For each later case of a pack, once one has run out.
const QUICK_LOOK: u64 = 2000;

/// What a call comes to.
pub enum Outcome<'a> {
    Proved,
    Failed(Vec<Error>),
    Maze(Board<'a>),
    Verdict(Verdict),
    Route(Box<Route>),
    Pack(PackUse, Vec<Case<'a>>),
    /// Const evaluation must answer, from the lookup as far as that goes.
    Deferred {
        question: Question,
        board: Board<'a>,
        steps: &'a Placed<Steps>,
        lookup: Option<Lookup>,
    },
    Unlocated,
}

/// Every door time of a maze, with what is known of it.
pub type Lookup = Vec<Known<String>>;

pub fn outcome<'a>(call: &Call, task: Task<'a>) -> Outcome<'a> {
    match (task, Prover::new(call)) {
        (Task::Unlocated, _) => Outcome::Unlocated,
        (Task::Maze(board), _) => Outcome::Maze(board),
        (Task::Ask(question, board @ Board::Seen(maze), steps), Some(mut prover)) => {
            let seen = match steps.value {
                Steps::Fill => maze.fill(),
                Steps::Given(Value::Seen(seen)) => seen,
                Steps::Given(Value::Hidden(_)) => {
                    let lookup = lookup(question, &maze, prover.budget).ok();
                    return Outcome::Deferred { question, board, steps, lookup };
                }
            };
            prover.answer(question, &maze, seen).unwrap_or_else(|failure| {
                let place = match (&failure, &call.budget) {
                    (Failure::OutOfBudget, Some(budget)) => budget.place,
                    _ => steps.place,
                };
                Outcome::Failed(vec![Error::new(place, prover.describe(failure))])
            })
        }
        (Task::Ask(question, board, steps), _) => {
            Outcome::Deferred { question, board, steps, lookup: None }
        }
        (Task::Pack(purpose, mut cases), Some(mut prover)) => {
            let error = |message| Error::new(call.source_place, message);
            match (purpose, prover.pack(purpose, &mut cases).as_slice()) {
                (PackUse::Assert(_), []) => Outcome::Proved,
                (_, []) => Outcome::Pack(purpose, cases),
                (_, messages) => Outcome::Failed(messages.iter().map(error).collect()),
            }
        }
        (Task::Pack(..), None) => {
            let place = call.budget.as_ref().map_or(call.source_place, |budget| budget.place);
            Outcome::Failed(vec![Error::new(place, "the `budget` of a pack must be a literal")])
        }
    }
}

enum Failure {
    Refuted(String),
    OutOfBudget,
}

impl From<OutOfBudget> for Failure {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

struct Prover {
    /// For each maze.
    budget: u64,
    is_fill: bool,
    helper: Helper<Strategy<HostHeap>>,
}

impl Prover {
    /// `None` if only const evaluation can tell the budget.
    fn new(call: &Call) -> Option<Self> {
        let budget = match call.budget.as_ref().map(|budget| &budget.value) {
            None => DEFAULT_BUDGET,
            Some(Value::Seen(budget)) => *budget,
            Some(Value::Hidden(_)) => return None,
        };
        Some(Self { budget, is_fill: call.is_fill(), helper: Helper::new(HELP_BUDGET) })
    }

    fn answer(
        &mut self,
        question: Question,
        maze: &Maze,
        steps: u32,
    ) -> Result<Outcome<'static>, Failure> {
        let (Question::Route(claim) | Question::Assert(claim)) = question else {
            return Ok(Outcome::Verdict(self.strategy().solve(maze, steps)?));
        };
        Ok(match (question, self.prove(claim, maze, steps)?) {
            (Question::Route(_), Some(route)) => Outcome::Route(route.into()),
            _ => Outcome::Proved,
        })
    }

    /// Proves each case and stores its route, as far as the call asks. Gives a message for each fault.
    ///
    /// Once one runs out of budget the build has failed anyway. The rest then get only a quick
    /// look, or a pack of hopeless cases would stall the editor.
    fn pack(&mut self, purpose: PackUse, cases: &mut [Case]) -> Vec<String> {
        let (mut messages, mut has_run_out) = (Vec::new(), false);
        for case in cases {
            let stale = case.stale_header();
            let claim = match purpose {
                PackUse::SolvedLevels(claim) | PackUse::Assert(claim) => Some(claim),
                // A header goes stale when walls move, which may have left the level with no route.
                PackUse::Pairs | PackUse::Levels => stale.as_ref().map(|_| Claim::Escapes),
            };
            messages.extend(stale);
            let Some(claim) = claim else { continue };
            match self.prove(claim, &case.maze, case.steps) {
                Ok(Some(route)) if matches!(purpose, PackUse::SolvedLevels(_)) => {
                    case.route = Some(StoredRoute::__pack(route.moves()).collect());
                }
                Ok(_) => {}
                Err(Failure::Refuted(message)) => messages.push(case.heading() + &message),
                Err(Failure::OutOfBudget) if has_run_out => {}
                Err(failure) => {
                    let note = "\nnote: later cases got only a quick look";
                    messages.push(case.heading() + &self.describe(failure) + note);
                    (has_run_out, self.budget) = (true, self.budget.min(QUICK_LOOK));
                }
            }
        }
        messages
    }

    /// The route that proves `claim`, unless that is `trapped`.
    fn prove(&mut self, claim: Claim, maze: &Maze, steps: u32) -> Result<Option<Route>, Failure> {
        let routes = claim.routes(&mut self.strategy(), maze, steps)?;
        if claim.is_proved_by(&routes) {
            return Ok(routes[0]);
        }
        let (steps, routes) = ((!self.is_fill).then_some(steps), routes[0].map(|_| &routes));
        Err(Failure::Refuted(self.helper.refute(claim, maze, steps, routes, None).as_str().into()))
    }

    fn strategy(&self) -> Strategy<HostHeap> {
        Strategy::new(self.budget)
    }

    fn describe(&self, failure: Failure) -> String {
        match failure {
            Failure::Refuted(message) => message,
            Failure::OutOfBudget => format!(
                "the search ran out of its budget of {} before the answer was known\n\
                 help: raise it, for example with `budget: {}`",
                self.budget,
                self.budget.saturating_mul(10).max(1000),
            ),
        }
    }
}

/// Answers `question` for every door time, as far as one budget goes. The longest come first, as
/// const evaluation is least able to make up for those.
fn lookup(question: Question, maze: &Maze, budget: u64) -> Result<Lookup, OutOfBudget> {
    let mut strategy = Strategy::<HostHeap>::new(budget);
    let times = strategy.door_times(maze)?;
    let known = |steps| {
        let (count, route) = match question {
            Question::Route(claim) => match claim.routes(&mut strategy, maze, steps) {
                Ok([first, second]) => (Some(1 + u32::from(second.is_some())), first),
                Err(OutOfBudget) => (None, None),
            },
            Question::Assert(Claim::Unique) => (strategy.count_up_to(maze, steps, 2).ok(), None),
            _ => (Some(1), None),
        };
        Known { steps, count, route: route.map(|route| route.to_string()) }
    };
    Ok(times.iter().rev().map(known).collect())
}
