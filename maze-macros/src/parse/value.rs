//! Decoding the values of a call, as far as the macro can see them.

use std::fmt::Display;
use std::str::FromStr;

use proc_macro2::{TokenStream, TokenTree};
use syn::Lit;

use super::entry::Entry;
use super::tokens::{array, literal, punct, split_at_commas, ungrouped, word};
use super::words::{closest, meaning};
use crate::error::{Error, Place, Placed, Result};

/// A value that is a literal, or an expression that is left to const evaluation.
pub enum Value<T> {
    Seen(T),
    Hidden(TokenStream),
}

/// The contents of a string literal.
pub type Text = Placed<String>;

pub fn number<T: FromStr<Err: Display> + Display + Copy>(
    entry: &Entry,
    max: T,
) -> Result<Value<T>> {
    let tokens = ungrouped(&entry.value);
    let expected = || {
        let message = format!("{} must be a whole number from 0 to {max}", entry.key);
        Error::new(Place::of(&tokens), message)
    };
    match (literal(&tokens), tokens.as_slice()) {
        (Some(Lit::Int(number)), _)
            if matches!(number.suffix().get(..1), None | Some("u" | "i")) =>
        {
            number.base10_parse().map(Value::Seen).map_err(|_| expected())
        }
        (Some(_), _) => Err(expected()),
        (None, [sign, digits @ ..]) if punct(sign) == Some('-') && literal(digits).is_some() => {
            Err(expected())
        }
        (None, [TokenTree::Literal(_), TokenTree::Ident(next), ..]) if next != "as" => {
            Err(Error::new(next.span(), format!("expected `,` before `{next}`")))
        }
        (None, _) => Ok(hidden(entry)),
    }
}

/// What the one word of an entry means. If it is not `known`, the error says what is `expected`.
pub fn choice<T: Copy>(entry: &Entry, known: &[(&'static str, T)], expected: &str) -> Result<T> {
    let first = entry.value.first();
    let name = first.and_then(word).map(|word| word.to_string()).unwrap_or_default();
    let Some(meaning) = meaning(&name, known) else {
        // Quotes around the word are two edits.
        let nearest = first.and_then(|typed| closest(&typed.to_string(), known));
        let help = nearest.map(|nearest| format!("\nhelp: did you mean `{nearest}`?"));
        return Err(Error::new(
            entry.value_place(),
            format!("{expected}{}", help.unwrap_or_default()),
        ));
    };
    match entry.value.get(1) {
        Some(extra) => Err(Error::new(extra.span(), format!("expected `,` after `{name}`"))),
        None => Ok(meaning),
    }
}

pub fn grid(entry: &Entry) -> Result<Value<Text>> {
    if array(&entry.value).is_some() {
        let message = "`grid` takes one string\nhelp: use `rows` for a list of strings";
        return Err(Error::new(entry.value_place(), message));
    }
    Ok(string(&entry.value)?.map_or_else(|| hidden(entry), Value::Seen))
}

pub fn rows(entry: &Entry) -> Result<Value<Vec<Text>>> {
    if literal(&entry.value).is_some() {
        let message = "`rows` takes a list such as `[\"S.\", \".D\"]`\n\
                       help: use `grid` for a maze in one string";
        return Err(Error::new(entry.value_place(), message));
    }
    let Some(elements) = array(&entry.value) else { return Ok(hidden(entry)) };
    let rows: Vec<_> = split_at_commas(elements.into_iter())?
        .iter()
        .map(|row| match row.as_slice() {
            [TokenTree::Literal(_), next @ TokenTree::Literal(_), ..] => {
                Err(Error::new(next.span(), "expected `,` between rows"))
            }
            row => string(row),
        })
        .collect::<Result<_>>()?;
    Ok(rows.into_iter().collect::<Option<_>>().map_or_else(|| hidden(entry), Value::Seen))
}

pub fn hidden<T>(entry: &Entry) -> Value<T> {
    Value::Hidden(entry.value.iter().cloned().collect())
}

/// `None` if the tokens are no literal at all.
pub fn string(tokens: &[TokenTree]) -> Result<Option<Text>> {
    let Some(literal) = literal(tokens) else { return Ok(None) };
    let span = literal.span();
    let text = match &literal {
        Lit::Str(string) if string.suffix().is_empty() => string.value(),
        Lit::ByteStr(bytes) if bytes.suffix().is_empty() => {
            String::from_utf8_lossy(&bytes.value()).into_owned()
        }
        _ => return Err(Error::new(span, "expected a string")),
    };
    Ok(Some(Placed { value: text, place: span.into() }))
}
