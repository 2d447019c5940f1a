//! The drawn answers of `maze explain`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::answer::Answer;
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
    let (style, moves) = match answer {
        Answer::Route(route) => (ESCAPES, route.moves()),
        Answer::Unknown(_) => (UNKNOWN, &[][..]),
        _ => (TRAPPED, &[][..]),
    };
    writeln!(out, "{case}, T = {}: {style}{answer}{style:#}", case.level.steps())?;
    for row in case.level.maze().draw(moves).to_string().lines() {
        write!(out, "  ")?;
        for cell in row.chars() {
            let style = match cell {
                '.' => Style::new(),
                'X' => WALL,
                'S' | 'D' => END,
                _ => ESCAPES,
            };
            write!(out, "{style}{cell}{style:#}")?;
        }
        writeln!(out)?;
    }
    match answer {
        Answer::Reason(reason, Some(times)) => writeln!(out, "{reason}\ndoor times: {times}"),
        Answer::Reason(reason, None) => {
            writeln!(out, "{reason}\ndoor times: too hard to find here")
        }
        Answer::Unknown(cause) => writeln!(out, "{cause}"),
        _ => Ok(()),
    }
}
