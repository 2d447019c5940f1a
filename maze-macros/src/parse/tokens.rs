//! Small questions about a run of tokens.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::Lit;

use crate::error::{Error, Result};

/// The runs of tokens between commas. A trailing comma is fine, and a comma in the generic
/// arguments of `f::<A, B>()` or `<T as U<A, B>>::N` does not count.
pub fn split_at_commas(tokens: impl Iterator<Item = TokenTree>) -> Result<Vec<Vec<TokenTree>>> {
    let (mut runs, mut run) = (Vec::new(), Vec::new());
    let mut angles = 0usize;
    for token in tokens {
        let previous = run.last().map(punct);
        match punct(&token) {
            Some(',') if run.is_empty() => return Err(Error::new(token.span(), "unexpected `,`")),
            Some(',') if angles == 0 => {
                runs.push(std::mem::take(&mut run));
                continue;
            }
            // After an operand, `<` compares or shifts.
            Some('<') if angles > 0 || !matches!(previous, Some(None | Some('<'))) => {
                angles += 1;
            }
            Some('>') if previous != Some(Some('-')) => angles = angles.saturating_sub(1),
            _ => {}
        }
        run.push(token);
    }
    runs.extend((!run.is_empty()).then_some(run));
    Ok(runs)
}

/// Looks through the invisible groups that `macro_rules!` puts around what it forwards.
pub fn ungrouped(tokens: &[TokenTree]) -> Vec<TokenTree> {
    match tokens {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            ungrouped(&group.stream().into_iter().collect::<Vec<_>>())
        }
        _ => tokens.to_vec(),
    }
}

pub fn word(token: &TokenTree) -> Option<Ident> {
    match ungrouped(std::slice::from_ref(token)).as_slice() {
        [TokenTree::Ident(word)] => Some(word.clone()),
        _ => None,
    }
}

pub fn punct(token: &TokenTree) -> Option<char> {
    if let TokenTree::Punct(punct) = token { Some(punct.as_char()) } else { None }
}

pub fn literal(tokens: &[TokenTree]) -> Option<Lit> {
    match ungrouped(tokens).as_slice() {
        [TokenTree::Literal(literal)] => Some(Lit::new(literal.clone())),
        _ => None,
    }
}

/// The tokens inside `[…]` or `&[…]`.
pub fn array(tokens: &[TokenTree]) -> Option<TokenStream> {
    match ungrouped(tokens).as_slice() {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::Bracket => {
            Some(group.stream())
        }
        [ampersand, rest @ ..] if punct(ampersand) == Some('&') => array(rest),
        _ => None,
    }
}
