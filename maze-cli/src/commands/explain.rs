//! `maze explain`: each board with its route and difficulty, or with the reason that it has none.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use const_maze_core::{
    CountError, DoorTimes, Maze, Move, OutOfBudget, Reason, Route, Solver, Verdict,
};
use const_maze_design::{Difficulty, routes};
use serde_json::{Value, json};

use crate::batch::{Question, json};
use crate::input::Case;
use crate::output::Page;

/// The most that `explain` spends on each further fact, as it can be far harder than a verdict.
const DETAIL_BUDGET: u64 = 2_000_000;

const ESCAPES: Style = AnsiColor::Green.on_default().bold();
const TRAPPED: Style = AnsiColor::Red.on_default().bold();
const UNKNOWN: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const WALL: Style = Style::new().dimmed();

#[derive(Clone, Copy)]
pub struct Explain;

pub enum Answer {
    Escapes(Box<Explained>),
    /// The door times are left out if they take too long to find, and under `--fill`.
    Trapped(Reason, Option<DoorTimes>),
}

/// A route, and what more could be found out in time.
pub struct Explained {
    route: Route,
    second: Result<Option<Route>, OutOfBudget>,
    difficulty: Result<Difficulty, OutOfBudget>,
}

impl Explained {
    fn new(solver: &Solver, maze: &Maze, route: &Route) -> Self {
        // One count is quicker than ruling out each turn.
        let second = solver.count_up_to(maze, route.steps(), 2).and_then(|count| {
            let mut two = routes(solver, maze, route.steps()).take(count as usize);
            two.find(|other| other.as_ref() != Ok(route)).transpose()
        });
        Self { route: *route, second, difficulty: Difficulty::of(solver, maze, route) }
    }
}

impl Question for Explain {
    type Answer = Answer;

    const SHOWS_BOARD: bool = true;

    fn ask(self, case: &Case, budget: u64) -> Result<Answer, CountError> {
        let maze = case.level.maze();
        let brief = Solver::with_budget(budget.min(DETAIL_BUDGET));
        Ok(match Solver::with_budget(budget).route(maze, case.level.steps())? {
            Ok(route) => Answer::Escapes(Box::new(Explained::new(&brief, maze, &route))),
            Err(reason) if case.is_fill => Answer::Trapped(reason, None),
            Err(reason) => Answer::Trapped(reason, brief.door_times(maze).ok()),
        })
    }

    fn write(page: &mut Page, case: &Case, answer: &Answer) -> io::Result<()> {
        let (out, maze) = (&mut page.text, case.level.maze());
        let (reason, times) = match answer {
            Answer::Escapes(explained) => {
                let route = &explained.route;
                heading(out, case, ESCAPES, &format!("YES {route}"), route.moves())?;
                return details(out, maze, explained);
            }
            Answer::Trapped(reason, times) => (reason, times),
        };
        heading(out, case, TRAPPED, "NO", &[])?;
        if case.is_fill {
            writeln!(out, "no route fills the maze: {reason}")?;
            return writeln!(out, "`maze fix --fill` looks for walls to change");
        }
        let name = if maze.has_door() { "door times" } else { "steps that a route can take" };
        let times = times.map_or("too hard to find here".into(), |times| times.to_string());
        writeln!(out, "{reason}\n{name}: {times}")
    }

    fn write_unknown(page: &mut Page, case: &Case, cause: CountError) -> io::Result<()> {
        heading(&mut page.text, case, UNKNOWN, "UNKNOWN", &[])?;
        writeln!(page.text, "{cause}")
    }

    fn add_fields(object: &mut Value, answer: &Answer) {
        match answer {
            Answer::Escapes(explained) => {
                let Explained { route, second, difficulty } = &**explained;
                object["verdict"] = json::verdict(Verdict::Escapes);
                object["route"] = route.to_string().into();
                object["unique"] = second.ok().map(|second| second.is_none()).into();
                if let Ok(Some(second)) = second {
                    object["second_route"] = second.to_string().into();
                }
                object["difficulty"] = difficulty.map_or(Value::Null, |difficulty| {
 let (traps, choices) = (difficulty.traps(), difficulty.choices());
 json!({ "grade": difficulty.grade().to_string(), "traps": traps, "choices": choices })
});
            }
            Answer::Trapped(reason, times) => {
                object["verdict"] = json::verdict(Verdict::Trapped);
                object["reason"] = json::reason(*reason);
                object["door_times"] = times.map(|times| times.iter().collect::<Value>()).into();
            }
        }
    }
}

/// The verdict, and the board below it.
fn heading(
    out: &mut impl Write,
    case: &Case,
    style: Style,
    verdict: &str,
    moves: &[Move],
) -> io::Result<()> {
    writeln!(out, "{case}, T = {}: {style}{verdict}{style:#}", case.level.steps())?;
    draw(out, case.level.maze(), moves)
}

fn details(out: &mut impl Write, maze: &Maze, explained: &Explained) -> io::Result<()> {
    match &explained.second {
        Ok(None) => writeln!(out, "this is the only route")?,
        Ok(Some(second)) => {
            let shared = explained.route.cells().zip(second.cells()).take_while(|(a, b)| a == b);
            let (made, (fork, _)) = shared.enumerate().last().expect("routes share their start");
            write!(
                out,
                "this is not the only route: another parts from it at step {}, ",
                made + 1
            )?;
            writeln!(out, "from {fork}: {second}")?;
            draw(out, maze, second.moves())?;
        }
        Err(_) => writeln!(out, "other routes: too hard to find here")?,
    }
    match explained.difficulty {
        Ok(difficulty) => writeln!(out, "difficulty: {difficulty}"),
        Err(_) => writeln!(out, "difficulty: too hard to find here"),
    }
}

fn draw(out: &mut impl Write, maze: &Maze, moves: &[Move]) -> io::Result<()> {
    for row in maze.draw(moves).to_string().lines() {
        write!(out, "  ")?;
        for cell in row.chars() {
            let style = match cell {
                '.' => Style::new(),
                'X' => WALL,
                'S' | 'D' | '@' => END,
                _ => ESCAPES,
            };
            write!(out, "{style}{cell}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
