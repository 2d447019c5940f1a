//! Error messages in the style of rustc's.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

pub fn error(message: &str) -> String {
    titled(Level::ERROR, message)
}

pub fn warn(message: &str) {
    print(&titled(Level::WARNING, message));
}

pub fn note(message: &str) {
    print(&titled(Level::NOTE, message));
}

pub fn titled(level: Level, message: &str) -> String {
    Renderer::styled().render(&[Group::with_title(level.primary_title(message))])
}

/// A report that cannot be shown is no reason to stop.
pub fn print(report: &str) {
    let _ = writeln!(anstream::stderr(), "{report}");
}

/// An error that quotes its line, and points at a column of it. The renderer trims a long line.
pub fn error_at<'a>(
    title: &'a str,
    (number, column): (u64, usize),
    line: &str,
    helps: impl IntoIterator<Item = &'a str>,
) -> String {
    let mut rest = line.chars();
    let mut quoted = escaped(rest.by_ref().take(column - 1));
    let start = quoted.len();
    quoted += &escaped(rest.by_ref().take(1));
    let span = start..quoted.len();
    quoted += &escaped(rest);

    let number = usize::try_from(number).unwrap_or(usize::MAX);
    let snippet =
        Snippet::source(quoted).line_start(number).annotation(AnnotationKind::Primary.span(span));
    // The place goes in the title: the snippet would count its column in the escaped line.
    let helps = helps.into_iter().map(|help| Level::HELP.message(help));
    Renderer::styled().render(&[Level::ERROR.primary_title(title).element(snippet).elements(helps)])
}

/// Spells out what would otherwise steer the terminal or not show.
pub fn escaped(text: impl IntoIterator<Item = char>) -> String {
    let mut escaped = String::new();
    for character in text {
        match character {
            '\t' | '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
