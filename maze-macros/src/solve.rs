//! Solving inside the macro, which is far faster than const evaluation.

use const_maze_core::__private::{
    Claim, Evidence, Helper, Known, Strategy, why_no_fill, why_no_route,
};
use const_maze_core::{Maze, OutOfBudget, Route, Verdict};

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
    Pairs(Vec<Case<'a>>),
    Levels(Vec<Case<'a>>),
    SolvedLevels(Vec<(Case<'a>, Route)>),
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
pub type Lookup = Vec<(u32, Known<String>)>;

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
        (Task::Pack(purpose, cases), Some(mut prover)) => {
            let error = |message| Error::new(call.source_place, message);
            let outcome = prover.pack(purpose, cases);
            outcome.unwrap_or_else(|messages| {
                Outcome::Failed(messages.into_iter().map(error).collect())
            })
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
        Ok(match question {
            Question::Verdict => Outcome::Verdict(self.strategy().solve(maze, steps)?),
            Question::Route(claim) => Outcome::Route(self.route(claim, maze, steps)?.into()),
            Question::Assert(claim) => self.assert(claim, maze, steps).map(|()| Outcome::Proved)?,
        })
    }

    fn pack<'a>(
        &mut self,
        purpose: PackUse,
        cases: Vec<Case<'a>>,
    ) -> Result<Outcome<'a>, Vec<String>> {
        Ok(match purpose {
            PackUse::Pairs => Outcome::Pairs(cases),
            PackUse::Levels => Outcome::Levels(cases),
            PackUse::SolvedLevels(claim) => {
                let routes =
                    self.each_case(&cases, |prover, maze, steps| prover.route(claim, maze, steps))?;
                Outcome::SolvedLevels(cases.into_iter().zip(routes).collect())
            }
            PackUse::Assert(claim) => {
                self.each_case(&cases, |prover, maze, steps| prover.assert(claim, maze, steps))?;
                Outcome::Proved
            }
        })
    }

    /// The answer for each case, or a message for each that fails.
    ///
    /// Once one runs out of budget the build has failed anyway. The rest then get only a quick
    /// look, or a pack of hopeless cases would stall the editor.
    fn each_case<T>(
        &mut self,
        cases: &[Case],
        ask: impl Fn(&mut Self, &Maze, u32) -> Result<T, Failure>,
    ) -> Result<Vec<T>, Vec<String>> {
        let (mut answers, mut messages, mut has_run_out) = (Vec::new(), Vec::new(), false);
        for case in cases {
            match ask(self, &case.maze, case.steps) {
                Ok(answer) => answers.push(answer),
                Err(Failure::Refuted(message)) => messages.push(case.heading() + &message),
                Err(Failure::OutOfBudget) if has_run_out => {}
                Err(failure) => {
                    let note = "\nnote: later cases got only a quick look";
                    messages.push(case.heading() + &self.describe(failure) + note);
                    (has_run_out, self.budget) = (true, self.budget.min(QUICK_LOOK));
                }
            }
        }
        if messages.is_empty() { Ok(answers) } else { Err(messages) }
    }

    fn assert(&mut self, claim: Claim, maze: &Maze, steps: u32) -> Result<(), Failure> {
        let evidence = self.evidence(claim, maze, steps)?;
        if claim.is_proved_by(&evidence.unwrap_or_default()) {
            return Ok(());
        }
        Err(self.refute(claim, maze, steps, &evidence))
    }

    /// The route that proves `escapes` or `unique`.
    fn route(&mut self, claim: Claim, maze: &Maze, steps: u32) -> Result<Route, Failure> {
        match self.evidence(claim, maze, steps)? {
            Ok([Some(route), None]) => Ok(route),
            evidence => Err(self.refute(claim, maze, steps, &evidence)),
        }
    }

    /// As many routes as it takes to settle `claim`, or why there is none.
    fn evidence(&self, claim: Claim, maze: &Maze, steps: u32) -> Result<Evidence, OutOfBudget> {
        Ok(match claim {
            Claim::Escapes | Claim::Trapped => {
                self.strategy().route(maze, steps)?.map(|route| [Some(route), None])
            }
            Claim::Unique => match self.strategy().two_routes(maze, steps)? {
                [None, _] => Err(why_no_route(maze, steps)),
                routes => Ok(routes),
            },
        })
    }

    fn strategy(&self) -> Strategy<HostHeap> {
        Strategy::new(self.budget)
    }

    fn refute(&mut self, claim: Claim, maze: &Maze, steps: u32, evidence: &Evidence) -> Failure {
        let message = if self.is_fill {
            let evidence = evidence.map_err(|_| why_no_fill(maze));
            self.helper.refute_fill(claim, maze, &evidence).message()
        } else {
            self.helper.refute(claim, maze, steps, evidence, None).message()
        };
        Failure::Refuted(message.as_str().into())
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
    let times: Vec<_> = strategy.door_times(maze)?.iter().collect();
    let mut refine = |steps| match question {
        Question::Route(Claim::Unique) => match strategy.two_routes(maze, steps).ok()? {
            [route, None] => Some(Known::UniqueRoute(route?.to_string())),
            _ => Some(Known::Ambiguous),
        },
        Question::Route(_) => {
            Some(Known::Route(strategy.route(maze, steps).ok()?.ok()?.to_string()))
        }
        Question::Assert(Claim::Unique) => match strategy.count_up_to(maze, steps, 2).ok()? {
            1 => Some(Known::Unique),
            _ => Some(Known::Ambiguous),
        },
        _ => None,
    };
    Ok(times
        .into_iter()
        .rev()
        .map(|steps| (steps, refine(steps).unwrap_or(Known::Escapes)))
        .collect())
}
