//! Looking a word up among those that are known, and what to say if it is none of them.

use proc_macro2::Ident;

use crate::error::{Error, Result};

/// What a key means, or an error that offers the nearest.
pub fn look_up<T: Copy>(word: &Ident, known: &[(&'static str, T)]) -> Result<T> {
    let name = word.to_string();
    meaning(&name, known).ok_or_else(|| {
        let help = closest(&name, known)
            .map_or_else(|| expected(known), |nearest| format!("did you mean `{nearest}`?"));
        Error::new(word.span(), format!("unknown key `{name}`\nhelp: {help}"))
    })
}

/// "expected `a`, `b` or `c`".
pub fn expected<T>(known: &[(&str, T)]) -> String {
    let mut names: Vec<_> = known.iter().map(|(name, _)| format!("`{name}`")).collect();
    let last = names.pop().unwrap_or_default();
    format!("expected {} or {last}", names.join(", "))
}

pub fn meaning<T: Copy>(typed: &str, known: &[(&str, T)]) -> Option<T> {
    known.iter().find(|(name, _)| *name == typed).map(|&(_, meaning)| meaning)
}

/// The known word that is at most two edits away from `typed`, and nearest.
pub fn closest<T>(typed: &str, known: &[(&'static str, T)]) -> Option<&'static str> {
    fn within(edits: u8, typed: &[u8], known: &[u8]) -> bool {
        match (typed, known) {
            ([a, typed @ ..], [b, known @ ..]) if a.eq_ignore_ascii_case(b) => {
                within(edits, typed, known)
            }
            ([], rest) | (rest, []) => rest.len() <= edits.into(),
            _ => {
                let without = |a: usize, b: usize| within(edits - 1, &typed[a..], &known[b..]);
                edits > 0 && (without(1, 1) || without(1, 0) || without(0, 1))
            }
        }
    }
    (0..=2).find_map(|edits| {
        known
            .iter()
            .map(|&(name, _)| name)
            .find(|known| within(edits, typed.as_bytes(), known.as_bytes()))
    })
}
