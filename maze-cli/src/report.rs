//! Error messages in the style of rustc's.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use const_maze_core::__private::{Position, chars};

/// The characters quoted on each side of a fault.
const CONTEXT: usize = 40;

pub fn error(message: &str) -> String {
    Renderer::styled().render(&[Group::with_title(Level::ERROR.primary_title(message))])
}

/// An error that quotes its line.
pub fn error_at(message: &str, file: &str, position: Position, line: &[u8]) -> String {
    let at = position.column - 1;
    let skipped = at.saturating_sub(CONTEXT);
    let mut rest = chars(line).skip(skipped);
    let mut quoted = String::from(if skipped > 0 { "[…] " } else { "" });
    quoted += &escaped(rest.by_ref().take(at - skipped));
    let start = quoted.len();
    quoted += &escaped(rest.by_ref().take(1));
    let span = start..quoted.len();
    quoted += &escaped(rest.by_ref().take(CONTEXT));
    if rest.next().is_some() {
        quoted += " […]";
    }

    let number = usize::try_from(position.line).unwrap_or(usize::MAX);
    let snippet =
        Snippet::source(quoted).line_start(number).annotation(AnnotationKind::Primary.span(span));
    // The place goes in the title: the snippet would count its column in the escaped excerpt.
    let title = Level::ERROR.primary_title(format!("{file}:{position}: {message}"));
    Renderer::styled().render(&[title.element(snippet)])
}

/// Spells out what would otherwise steer the terminal or not show.
pub fn escaped(text: impl Iterator<Item = char>) -> String {
    let mut escaped = String::new();
    for character in text {
        match character {
            '\t' | '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
