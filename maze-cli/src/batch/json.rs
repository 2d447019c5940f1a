//! `--format json`. Users store this: fields may be added, but never changed or removed.

// The core's enums may grow, so each match needs a wildcard. A variant that falls to it is a lint
// error, and until then has a label of its own.
#![deny(clippy::wildcard_enum_match_arm)]

use std::io::{self, Write};

use const_maze_core::{Cell, CountError, Maze, Reason};
use serde_json::{Value, json};

use crate::input::Case;

/// Names and values, in the order in which they are written.
pub type Fields = Vec<(&'static str, Value)>;

/// Writes one line: the fields that tell which case it is, and then those of its answer.
pub fn write(
    out: &mut impl Write,
    case: &Case,
    answer: impl IntoIterator<Item = (&'static str, Value)>,
) -> io::Result<()> {
    let mut object = json!({ "case": case.number });
    if let Some(file) = &case.file {
        object["file"] = (**file).into();
    }
    let level = case.level.as_deref();
    if !level.name().is_empty() {
        object["name"] = level.name().into();
    }
    if case.has_steps {
        object["steps"] = level.steps().into();
    }
    for (name, value) in answer {
        object[name] = value;
    }

    let text = object.to_string();
    // JSON allows these in a string as they are, but they steer terminals or end lines.
    let is_unsafe =
        |c| matches!(c, '\x7F'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut from = 0;
    for (at, found) in text.char_indices().filter(|&(_, c)| is_unsafe(c)) {
        write!(out, "{}\\u{:04x}", &text[from..at], u32::from(found))?;
        from = at + found.len_utf8();
    }
    writeln!(out, "{}", &text[from..])
}

pub fn rows(maze: &Maze) -> Value {
    maze.to_string().lines().collect()
}

pub fn place(cell: Cell) -> Value {
    json!({ "row": cell.row + 1, "column": cell.column + 1 })
}

pub fn unknown(cause: CountError) -> Value {
    match cause {
        CountError::Overflow => "overflow".into(),
        CountError::MemoryLimit => "memory_limit".into(),
        CountError::OutOfBudget => "out_of_budget".into(),
        _ => "other".into(),
    }
}

pub fn reason(reason: Reason) -> Value {
    let mut details = match reason {
        Reason::WalledOff => json!({ "kind": "walled_off" }),
        Reason::TooFar { shortest, .. } => json!({ "kind": "too_far", "shortest": shortest }),
        Reason::WrongParity { odd, .. } => json!({ "kind": "wrong_parity", "odd": odd }),
        Reason::TooFewCells { at_most, .. } => {
            json!({ "kind": "too_few_cells", "at_most": at_most })
        }
        Reason::WrongPeriod { period, .. } => json!({ "kind": "wrong_period", "period": period }),
        Reason::RuledOut => json!({ "kind": "ruled_out" }),
        Reason::CutOff { cell, .. } => json!({ "kind": "cut_off", "cell": place(cell) }),
        Reason::DeadEnd { cell, .. } => json!({ "kind": "dead_end", "cell": place(cell) }),
        Reason::Pocket { cell, .. } => json!({ "kind": "pocket", "cell": place(cell) }),
        Reason::Bottleneck { cell, .. } => json!({ "kind": "bottleneck", "cell": place(cell) }),
        Reason::Unbalanced { surplus, like_start, .. } => {
            json!({ "kind": "unbalanced", "surplus": surplus, "like_start": like_start })
        }
        Reason::TwoDeadEnds { cell, other, .. } => {
            json!({ "kind": "two_dead_ends", "cell": place(cell), "other": place(other) })
        }
        Reason::TwoPockets { cell, other, .. } => {
            json!({ "kind": "two_pockets", "cell": place(cell), "other": place(other) })
        }
        Reason::WrongEnd { cell, .. } => json!({ "kind": "wrong_end", "cell": place(cell) }),
        _ => json!({ "kind": "other" }),
    };
    details["message"] = reason.to_string().into();
    details
}
