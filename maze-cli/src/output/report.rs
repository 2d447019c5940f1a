//! Error messages in the style of rustc's.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The characters quoted on each side of a fault.
const CONTEXT: usize = 40;

pub fn error(message: &str) -> String {
    Renderer::styled().render(&[Group::with_title(Level::ERROR.primary_title(message))])
}

pub fn warn(message: &str) {
    print(&Renderer::styled().render(&[Group::with_title(Level::WARNING.primary_title(message))]));
}

pub fn note(message: &str) {
    print(&Renderer::styled().render(&[Group::with_title(Level::NOTE.primary_title(message))]));
}

/// A report that cannot be shown is no reason to stop.
pub fn print(report: &str) {
    let _ = writeln!(anstream::stderr(), "{report}");
}

/// An error that quotes its line, and points at a column of it.
pub fn error_at<'a>(
    title: &'a str,
    (number, column): (u64, usize),
    line: &str,
    helps: impl IntoIterator<Item = &'a str>,
) -> String {
    let at = column - 1;
    let skipped = at.saturating_sub(CONTEXT);
    let mut rest = line.chars().skip(skipped);
    let mut quoted = String::from(if skipped > 0 { "[…] " } else { "" });
    quoted += &escaped(rest.by_ref().take(at - skipped));
    let start = quoted.len();
    quoted += &escaped(rest.by_ref().take(1));
    let span = start..quoted.len();
    quoted += &escaped(rest.by_ref().take(CONTEXT));
    if rest.next().is_some() {
        quoted += " […]";
    }

    let number = usize::try_from(number).unwrap_or(usize::MAX);
    let snippet =
        Snippet::source(quoted).line_start(number).annotation(AnnotationKind::Primary.span(span));
    // The place goes in the title: the snippet would count its column in the escaped excerpt.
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
