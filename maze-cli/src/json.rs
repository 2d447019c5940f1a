//! `--format json`. Users store this: fields may be added, but never changed or removed.

// The core's enums may grow, so each match needs a wildcard. A variant that falls to it is a lint
// error, and until then has a label of its own.
#![deny(clippy::wildcard_enum_match_arm)]

use std::io::{self, Write};

use const_maze_core::{CountError, DoorTimes, Reason, Verdict};
use serde_json::{Value, json};

use crate::answer::{Answer, Question};
use crate::case::Case;

pub fn write(
    out: &mut impl Write,
    question: Question,
    case: &Case,
    answer: &Answer,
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
    if question == Question::Explanation {
        object["rows"] = level.maze().to_string().lines().collect();
    }
    match answer {
        Answer::Verdict(verdict) => object["verdict"] = name(*verdict),
        Answer::Route(route) => {
            object["verdict"] = name(Verdict::Escapes);
            object["route"] = route.to_string().into();
        }
        Answer::Reason(reason, times) => {
            object["verdict"] = name(Verdict::Trapped);
            object["reason"] = details(*reason);
            object["door_times"] = times.as_ref().map(list).into();
        }
        Answer::DoorTimes(times) => object["door_times"] = list(times),
        // A string, because JavaScript rounds numbers above 2^53.
        Answer::Count(count) => object["count"] = count.to_string().into(),
        Answer::Unknown(cause) => {
            object["unknown"] = match cause {
                CountError::Overflow => "overflow".into(),
                CountError::MemoryLimit => "memory_limit".into(),
                CountError::OutOfBudget => "out_of_budget".into(),
                _ => "other".into(),
            }
        }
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

fn name(verdict: Verdict) -> Value {
    if verdict.escapes() { "escapes".into() } else { "trapped".into() }
}

fn list(times: &DoorTimes) -> Value {
    times.iter().collect()
}

fn details(reason: Reason) -> Value {
    let mut details = match reason {
        Reason::WalledOff => json!({ "kind": "walled_off" }),
        Reason::TooFar { shortest, .. } => json!({ "kind": "too_far", "shortest": shortest }),
        Reason::WrongParity { odd, .. } => json!({ "kind": "wrong_parity", "odd": odd }),
        Reason::TooFewCells { at_most, .. } => {
            json!({ "kind": "too_few_cells", "at_most": at_most })
        }
        Reason::RuledOut => json!({ "kind": "ruled_out" }),
        _ => json!({ "kind": "other" }),
    };
    details["message"] = reason.to_string().into();
    details
}
