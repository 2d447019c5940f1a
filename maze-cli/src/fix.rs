//! The two outputs of `maze fix`: a pack, and notes on what has changed.

use std::io::{self, Write};

use const_maze_core::Level;

use crate::answer::Answer;
use crate::case::Case;
use crate::output::Page;

/// A level that has no fix is printed as it was, so that the pack stays whole.
pub fn write(out: &mut impl Write, case: &Case, answer: &Answer, is_first: bool) -> io::Result<()> {
    let mut level = case.level.as_deref();
    if let Answer::Fix(fix) = answer {
        level = Level::new(level.name(), *fix.maze(), fix.steps());
    }
    writeln!(out, "{}{level}", if is_first { "" } else { "\n" })
}

/// Tells what became of a level. One that was right already is only counted.
pub fn note(page: &mut Page, case: &Case, answer: &Answer) {
    let changes = match answer {
        Answer::Fix(fix) if fix.has_changes() => fix.to_string(),
        Answer::Unknown(cause) => format!("not changed: {cause}"),
        Answer::NoFix(cause) => format!("not changed: {cause}"),
        _ => {
            page.already_right += 1;
            return;
        }
    };
    page.notes.extend(changes.lines().map(|change| format!("{case}: {change}\n")));
}
