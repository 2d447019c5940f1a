//! Paths: a literal, or what `concat!` and `env!` make of literals.
//!
//! Stable Rust does not let one macro expand another, so those two are imitated here.

use std::path::Path;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::Lit;

use super::entry::{Entry, punct, split_at_commas, ungrouped};
use super::value::{Value, hidden, literal, string};
use crate::error::{Error, Place, Result};

pub struct FilePath {
    pub text: String,
    /// A relative path starts from the source file that holds this token.
    pub anchor: Span,
    /// The `concat!` or `env!` that the path is written as, if any.
    pub expression: Option<TokenStream>,
}

pub fn of_pack(entry: &Entry) -> Result<FilePath> {
    path(entry)?.ok_or_else(|| {
        let message =
            format!("{} takes a string literal, or `concat!` or `env!` of them", entry.key);
        Error::new(entry.value_place(), message)
    })
}

/// A relative path that a macro makes is left to `include_str!`, which alone knows its start.
pub fn of_file(entry: &Entry) -> Result<Value<FilePath>> {
    let path = path(entry)?
        .filter(|path| path.expression.is_none() || Path::new(&path.text).is_absolute());
    Ok(path.map_or_else(|| hidden(entry), Value::Seen))
}

fn path(entry: &Entry) -> Result<Option<FilePath>> {
    if let Some(name) = string(&entry.value)? {
        return Ok(Some(FilePath { text: name.text, anchor: name.span, expression: None }));
    }
    let tokens = ungrouped(&entry.value);
    let (anchor, expression) = (Place::of(&tokens).first, Some(tokens.iter().cloned().collect()));
    Ok(expand(&tokens)?.map(|text| FilePath { text, anchor, expression }))
}

/// `None` if the tokens are anything else than literals, `concat!` and `env!`.
fn expand(tokens: &[TokenTree]) -> Result<Option<String>> {
    match literal(tokens) {
        Some(Lit::Str(string)) => return Ok(Some(string.value())),
        Some(Lit::Int(number)) => return Ok(Some(number.base10_digits().into())),
        Some(Lit::Char(character)) => return Ok(Some(character.value().into())),
        _ => {}
    }
    let tokens = ungrouped(tokens);
    let [path @ .., bang, TokenTree::Group(arguments)] = tokens.as_slice() else { return Ok(None) };
    if punct(bang) != Some('!') {
        return Ok(None);
    }
    let path: String = path.iter().map(TokenTree::to_string).collect();
    let name =
        path.trim_start_matches("::").trim_start_matches("std::").trim_start_matches("core::");
    let arguments = || split_at_commas(arguments.stream().into_iter());
    match name {
        "concat" => arguments()?.iter().map(|argument| expand(argument)).collect(),
        "env" => {
            let Some(name) = arguments()?.first().map_or(Ok(None), |name| expand(name))? else {
                return Ok(None);
            };
            variable(&name).map(Some).map_err(|message| Error::new(Place::of(&tokens), message))
        }
        _ => Ok(None),
    }
}

fn variable(name: &str) -> std::result::Result<String, String> {
    std::env::var(name).map_err(|_| {
        let help =
            if name == "OUT_DIR" { "\nhelp: Cargo sets it if there is a `build.rs`" } else { "" };
        format!("the environment variable `{}` is not set{help}", name.escape_debug())
    })
}
