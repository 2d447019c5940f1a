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
    let typed = typed.to_ascii_lowercase();
    let edits = |name: &&str| strsim::levenshtein(&typed, name);
    known.iter().map(|&(name, _)| name).min_by_key(edits).filter(|name| edits(name) <= 2)
}
