//! The drawn answers of `maze explain`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use const_maze_core::{Maze, Move};

use crate::answer::{Answer, Explained};
use crate::case::Case;

const ESCAPES: Style = AnsiColor::Green.on_default().bold();
const TRAPPED: Style = AnsiColor::Red.on_default().bold();
const UNKNOWN: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const WALL: Style = Style::new().dimmed();

/// Always writes colours; the output strips them where they are not wanted.
pub fn write(out: &mut impl Write, case: &Case, answer: &Answer, is_first: bool) -> io::Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    let maze = case.level.maze();
    let (style, moves) = match answer {
        Answer::Explained(explained) => (ESCAPES, explained.route.moves()),
        Answer::Unknown(_) => (UNKNOWN, &[][..]),
        _ => (TRAPPED, &[][..]),
    };
    writeln!(out, "{case}, T = {}: {style}{answer}{style:#}", case.level.steps())?;
    draw(out, maze, moves)?;
    match answer {
        Answer::Reason(reason, _) if case.is_fill => writeln!(
            out,
            "no route fills the maze: {reason}\n`maze fix --fill` looks for walls to change"
        ),
        Answer::Reason(reason, times) => {
            let name = if maze.has_door() { "door times" } else { "steps that a route can take" };
            let times = times.map_or("too hard to find here".into(), |times| times.to_string());
            writeln!(out, "{reason}\n{name}: {times}")
        }
        Answer::Explained(explained) => details(out, maze, explained),
        Answer::Unknown(cause) => writeln!(out, "{cause}"),
        _ => Ok(()),
    }
}

fn details(out: &mut impl Write, maze: &Maze, explained: &Explained) -> io::Result<()> {
    match &explained.second {
        Ok(None) => writeln!(out, "this is the only route")?,
        Ok(Some(second)) => {
            let shared = explained.route.cells().zip(second.cells()).take_while(|(a, b)| a == b);
            let (made, (fork, _)) = shared.enumerate().last().expect("routes share their start");
            let (step, row, column) = (made + 1, fork.row + 1, fork.column + 1);
            write!(out, "this is not the only route: another parts from it at step {step}, ")?;
            writeln!(out, "from row {row}, column {column}: {second}")?;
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
    // With no door, the walker marks where the route ends.
    let has_walker = !maze.has_door() && !moves.is_empty();
    let drawing =
        if has_walker { maze.draw_game(moves).to_string() } else { maze.draw(moves).to_string() };
    for row in drawing.lines() {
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
