//! `maze explain`: each board with its route and difficulty, or with the reason that it has none.

use anstyle::{AnsiColor, Style};
use const_maze_core::{CountError, Maze, Move, OutOfBudget, Reason, Route, Solver};
use const_maze_design::{Difficulty, routes};
use serde_json::{Value, json};

use crate::batch::{Answer, Format, Question, json};
use crate::input::Case;

/// The most that `explain` spends on each further fact, as it can be far harder than a verdict.
const DETAIL_BUDGET: u64 = 2_000_000;

/// The most that it spends on a grade, which takes a search at each choice of a whole game.
const GRADE_BUDGET: u64 = 10_000_000;

/// The text in place of a fact that would take more.
const TOO_HARD: &str = "too hard to find here";

const ESCAPES: Style = AnsiColor::Green.on_default().bold();
const TRAPPED: Style = AnsiColor::Red.on_default().bold();
const UNKNOWN: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const WALL: Style = Style::new().dimmed();

#[derive(Clone, Copy)]
pub struct Explain;

impl Question for Explain {
    const SHOWS_BOARD: bool = true;

    fn answer(self, case: &Case, budget: u64, format: Format) -> Result<Answer, CountError> {
        Ok(match Solver::with_budget(budget).route(case.level.maze(), case.level.steps())? {
            Ok(route) => escapes(case, &route, budget, format),
            Err(reason) => trapped(case, reason, budget, format),
        })
    }

    fn unknown(case: &Case, cause: CountError) -> String {
        format!("{}{cause}", heading(case, UNKNOWN, "UNKNOWN", &[]))
    }
}

fn escapes(case: &Case, route: &Route, budget: u64, format: Format) -> Answer {
    let maze = case.level.maze();
    let second = second_route(&Solver::with_budget(budget.min(DETAIL_BUDGET)), maze, route);
    let difficulty = Difficulty::of(&Solver::with_budget(budget.min(GRADE_BUDGET)), maze, route);
    if format == Format::Json {
        let mut fields = vec![
            ("verdict", "escapes".into()),
            ("route", route.to_string().into()),
            ("unique", second.ok().map(|second| second.is_none()).into()),
        ];
        if let Ok(Some(second)) = second {
            fields.push(("second_route", second.to_string().into()));
        }
        let difficulty = difficulty.map_or(Value::Null, |difficulty| {
            let grade = difficulty.grade().to_string();
            json!({ "grade": grade, "traps": difficulty.traps(), "choices": difficulty.choices() })
        });
        fields.push(("difficulty", difficulty));
        return Answer::Json(fields);
    }

    let heading = heading(case, ESCAPES, &format!("YES {route}"), route.moves());
    let others = match second {
        Ok(None) => "this is the only route\n".into(),
        Ok(Some(second)) => {
            let shared = route.cells().zip(second.cells()).take_while(|(a, b)| a == b);
            let (step, (fork, _)) = (1..).zip(shared).last().expect("routes share their start");
            format!(
                "this is not the only route: another parts from it at step {step}, \
                 from {fork}: {second}\n{}",
                draw(maze, second.moves())
            )
        }
        Err(_) => format!("other routes: {TOO_HARD}\n"),
    };
    let difficulty = difficulty.map_or(TOO_HARD.into(), |difficulty| difficulty.to_string());
    Answer::Text(format!("{heading}{others}difficulty: {difficulty}").into())
}

fn second_route(solver: &Solver, maze: &Maze, first: &Route) -> Result<Option<Route>, OutOfBudget> {
    // Where there is none, counting shows that sooner than listing the routes would.
    let count = solver.count_up_to(maze, first.steps(), 2)?;
    let mut listed = routes(solver, maze, first.steps()).take(count as usize);
    listed.find(|other| other.as_ref() != Ok(first)).transpose()
}

fn trapped(case: &Case, reason: Reason, budget: u64, format: Format) -> Answer {
    let maze = case.level.maze();
    let solver = Solver::with_budget(budget.min(DETAIL_BUDGET));
    // Under `--fill`, another T would be of no use.
    let times = if case.is_fill { None } else { solver.door_times(maze).ok() };
    if format == Format::Json {
        return Answer::Json(vec![
            ("verdict", "trapped".into()),
            ("reason", json::reason(reason)),
            ("door_times", times.map(|times| times.iter().collect::<Value>()).into()),
        ]);
    }

    let details = if case.is_fill {
        format!("no route fills the maze: {reason}\n`maze fix --fill` looks for walls to change")
    } else {
        let name = if maze.has_door() { "door times" } else { "steps that a route can take" };
        let times = times.map_or(TOO_HARD.into(), |times| times.to_string());
        format!("{reason}\n{name}: {times}")
    };
    Answer::Text((heading(case, TRAPPED, "NO", &[]) + &details).into())
}

/// The verdict, and the board below it.
fn heading(case: &Case, style: Style, verdict: &str, moves: &[Move]) -> String {
    let (steps, board) = (case.level.steps(), draw(case.level.maze(), moves));
    format!("{case}, T = {steps}: {style}{verdict}{style:#}\n{board}")
}

/// The board with these moves on it, indented and in colour. Each row has its line end.
fn draw(maze: &Maze, moves: &[Move]) -> String {
    let coloured = |cell| {
        let style = match cell {
            '.' => Style::new(),
            'X' => WALL,
            'S' | 'D' | '@' => END,
            _ => ESCAPES,
        };
        format!("{style}{cell}{style:#}")
    };
    let line = |row: &str| format!("  {}\n", row.chars().map(coloured).collect::<String>());
    maze.draw(moves).to_string().lines().map(line).collect()
}
