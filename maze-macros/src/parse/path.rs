//! Paths: a literal, or what `concat!` and `env!` make of literals.
//!
//! Stable Rust does not let one macro expand another, so those two are imitated here.

use std::path::Path;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::Lit;

use super::entry::Entry;
use super::tokens::{literal, punct, split_at_commas, ungrouped};
use super::value::{Value, hidden, string};
use crate::error::{Error, Place, Result};

pub struct FilePath {
    pub text: String,
    /// A relative path starts from the source file that holds this token.
    pub anchor: Span,
    /// The macro call that the path is written as, if any.
    pub expression: Option<TokenStream>,
}

pub fn of_pack(entry: &Entry) -> Result<FilePath> {
    path(entry)?.ok_or_else(|| {
        let message = format!(
            "{} takes a string literal, or what `concat!` and `env!` make of literals",
            entry.key
        );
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
        return Ok(Some(FilePath { text: name.value, anchor: name.place.first, expression: None }));
    }
    let tokens = ungrouped(&entry.value);
    let (anchor, expression) = (Place::of(&tokens).first, Some(tokens.iter().cloned().collect()));
    Ok(expand(&tokens)?.map(|text| FilePath { text, anchor, expression }))
}

/// The text of a macro call, or `None` if it is not one that is imitated here.
fn expand(tokens: &[TokenTree]) -> Result<Option<String>> {
    let tokens = ungrouped(tokens);
    let [path @ .., bang, TokenTree::Group(group)] = tokens.as_slice() else { return Ok(None) };
    if punct(bang) != Some('!') {
        return Ok(None);
    }
    let path: String = path.iter().map(TokenTree::to_string).collect();
    let name =
        path.trim_start_matches("::").trim_start_matches("std::").trim_start_matches("core::");
    let arguments = || split_at_commas(group.stream().into_iter());
    match name {
        "concat" => arguments()?.iter().map(|tokens| argument(tokens)).collect(),
        "env" => {
            let Some(name) = arguments()?.first().map_or(Ok(None), |name| argument(name))? else {
                return Ok(None);
            };
            variable(&name).map(Some).map_err(|message| Error::new(Place::of(&tokens), message))
        }
        _ => Ok(None),
    }
}

/// The text that `concat!` makes of one argument.
fn argument(tokens: &[TokenTree]) -> Result<Option<String>> {
    match (literal(tokens), ungrouped(tokens).as_slice()) {
        (Some(Lit::Str(string)), _) => Ok(Some(string.value())),
        (Some(Lit::Char(character)), _) => Ok(Some(character.value().into())),
        (Some(other), _) => Ok(number(&other)),
        (None, [TokenTree::Ident(word)]) if word == "true" || word == "false" => {
            Ok(Some(word.to_string()))
        }
        (None, [sign, rest @ ..]) if punct(sign) == Some('-') => {
            Ok(literal(rest).as_ref().and_then(number).map(|digits| format!("-{digits}")))
        }
        (None, call) => expand(call),
    }
}

/// `concat!` writes an integer in decimal and a float as it was typed, without suffix or `_`.
fn number(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Int(integer) => Some(integer.base10_digits().into()),
        Lit::Float(float) => {
            Some(float.token().to_string().strip_suffix(float.suffix())?.replace('_', ""))
        }
        _ => None,
    }
}

fn variable(name: &str) -> std::result::Result<String, String> {
    std::env::var(name).map_err(|_| {
        let help =
            if name == "OUT_DIR" { "\nhelp: Cargo sets it if there is a `build.rs`" } else { "" };
        format!("the environment variable `{}` is not set{help}", name.escape_debug())
    })
}

#[cfg(test)]
mod tests;
