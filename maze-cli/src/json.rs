//! `--format json`. Users store this: fields may be added, but never changed or removed.

use std::io::{self, Write};

use const_maze_core::__private::Case;
use const_maze_core::{CountError, DoorTimes, Reason, Verdict};
use serde_json::{Value, json};

use crate::answer::{Answer, Question};

pub fn write(
    out: &mut impl Write,
    question: Question,
    case: &Case,
    answer: &Answer,
) -> io::Result<()> {
    let mut object = json!({ "case": case.number, "steps": case.steps });
    if question == Question::Explanation {
        object["rows"] = case.maze.to_string().lines().collect();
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
                _ => "out_of_budget".into(),
            }
        }
    }
    writeln!(out, "{object}")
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
        _ => json!({ "kind": "ruled_out" }),
    };
    details["message"] = reason.to_string().into();
    details
}
