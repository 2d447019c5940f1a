//! Solving inside the macro, which is far faster than const evaluation.

use const_maze_core::__private::{Claim, Helper, Known, Strategy};
use const_maze_core::{Maze, OutOfBudget, Route, StoredRoute, Verdict};

use crate::error::{Error, Place, Placed};
use crate::heap::HostHeap;
use crate::parse::{Call, Question, Steps, Value};
use crate::read::{Board, Case, Mazes};

/// Enough for nearly any board of 32×32. An unoptimised macro takes about twelve seconds to spend it.
const DEFAULT_BUDGET: u64 = 1_250_000;

/// For all the help of one call: about a second.
const HELP_BUDGET: u64 = 250_000;

/// What a call comes to.
pub enum Outcome<'a> {
    Proved,
    Failed(Vec<Error>),
    Maze(Board<'a>),
    Verdict(Verdict),
    Route(Box<Route>),
    Pack(Vec<Case>),
    /// Const evaluation must answer, from the lookup as far as that goes.
    Deferred(Board<'a>, &'a Placed<Steps>, Option<Lookup>),
    Unlocated,
}

/// For a call whose `steps` is hidden: every door time of its maze, with what is known of it.
pub type Lookup = Vec<Known<String>>;

pub fn outcome<'a>(call: &'a Call, mazes: Mazes<'a>) -> Outcome<'a> {
    let budget_place = call.budget.as_ref().map(|budget| budget.place);
    match (mazes, &call.steps, Prover::new(call)) {
        (Mazes::Unlocated, ..) => Outcome::Unlocated,
        (Mazes::One(board), None, _) => Outcome::Maze(board),
        (Mazes::One(board @ Board::Seen(maze)), Some(steps), Some(mut prover)) => {
            let seen = match steps.value {
                Steps::Fill => maze.fill(),
                Steps::Given(Value::Seen(seen)) => seen,
                Steps::Given(Value::Hidden(_)) => {
                    return Outcome::Deferred(board, steps, prover.lookup(&maze).ok());
                }
            };
            prover.answer(&maze, seen, steps.place).unwrap_or_else(|OutOfBudget| {
                let place = budget_place.unwrap_or(steps.place);
                Outcome::Failed(vec![Error::new(place, prover.out_of_budget())])
            })
        }
        (Mazes::One(board), Some(steps), _) => Outcome::Deferred(board, steps, None),
        (Mazes::Pack(mut cases, mut faults), _, Some(mut prover)) => {
            if let Some(claim) = call.question.claim() {
                faults.extend(prover.pack(claim, &mut cases));
            }
            let error = |message| Error::new(call.source_place, message);
            match (call.question, faults.as_slice()) {
                (Question::Assert(_), []) => Outcome::Proved,
                (_, []) => Outcome::Pack(cases),
                (_, messages) => Outcome::Failed(messages.iter().map(error).collect()),
            }
        }
        (Mazes::Pack(..), _, None) => {
            let place = budget_place.unwrap_or(call.source_place);
            Outcome::Failed(vec![Error::new(place, "the `budget` of a pack must be a literal")])
        }
    }
}

/// The route if the call asks for one, or else the message on why the claim is false.
type Proof = Result<Option<Route>, String>;

struct Prover {
    question: Question,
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
        let helper = Helper::new(HELP_BUDGET);
        let is_fill = matches!(call.steps, Some(Placed { value: Steps::Fill, .. }));
        Some(Self { question: call.question, budget, is_fill, helper })
    }

    /// The error for a false claim underlines `place`.
    fn answer(
        &mut self,
        maze: &Maze,
        steps: u32,
        place: Place,
    ) -> Result<Outcome<'static>, OutOfBudget> {
        let Some(claim) = self.question.claim() else {
            return Ok(Outcome::Verdict(self.strategy().solve(maze, steps)?));
        };
        Ok(match self.prove(claim, maze, steps)? {
            Ok(Some(route)) => Outcome::Route(route.into()),
            Ok(None) => Outcome::Proved,
            Err(message) => Outcome::Failed(vec![Error::new(place, message)]),
        })
    }

    /// Proves each case and stores its route, as far as the call asks. Gives a message for each fault.
    ///
    /// It stops at a case that runs out of budget, or a pack of hopeless ones would stall the editor.
    fn pack(&mut self, claim: Claim, cases: &mut [Case]) -> Vec<String> {
        let mut messages = Vec::new();
        for Case { heading, maze, steps, route, .. } in cases {
            match self.prove(claim, maze, *steps) {
                Ok(Ok(found)) => {
                    *route = found.map(|found| StoredRoute::__pack(found.moves()).collect());
                }
                Ok(Err(message)) => messages.push(format!("{heading}{message}")),
                Err(OutOfBudget) => {
                    let message = self.out_of_budget();
                    messages.push(format!("{heading}{message}\nnote: no later case was checked"));
                    break;
                }
            }
        }
        messages
    }

    fn prove(&mut self, claim: Claim, maze: &Maze, steps: u32) -> Result<Proof, OutOfBudget> {
        let routes = claim.routes(&mut self.strategy(), maze, steps)?;
        if claim.is_proved_by(&routes) {
            return Ok(Ok(routes[0].filter(|_| matches!(self.question, Question::Route(_)))));
        }
        let steps = (!self.is_fill).then_some(steps);
        let unwanted = routes[0].is_some().then_some(&routes);
        Ok(Err(self.helper.refute(claim, maze, steps, unwanted, None).as_str().into()))
    }

    /// Answers for every door time, as far as one budget goes. The longest come first, as
    /// const evaluation is least able to make up for those.
    fn lookup(&self, maze: &Maze) -> Result<Lookup, OutOfBudget> {
        let mut strategy = self.strategy();
        let times = strategy.door_times(maze)?;
        let known = |steps| {
            let (count, route) = match self.question {
                Question::Route(claim) => match claim.routes(&mut strategy, maze, steps) {
                    Ok([first, second]) => (Some(1 + u32::from(second.is_some())), first),
                    Err(OutOfBudget) => (None, None),
                },
                Question::Assert(Claim::Unique) => {
                    (strategy.count_up_to(maze, steps, 2).ok(), None)
                }
                _ => (Some(1), None),
            };
            Known { steps, count, route: route.map(|route| route.to_string()) }
        };
        Ok(times.iter().rev().map(known).collect())
    }

    fn strategy(&self) -> Strategy<HostHeap> {
        Strategy::new(self.budget)
    }

    fn out_of_budget(&self) -> String {
        format!(
            "the search ran out of its budget of {} before the answer was known\n\
             help: raise it, for example with `budget: {}`",
            self.budget,
            self.budget.saturating_mul(10).max(1000),
        )
    }
}
