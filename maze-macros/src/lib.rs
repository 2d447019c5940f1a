//! The procedural macro behind `const_maze::maze!`. Depend on `const-maze`, which documents it.
//!
//! A call goes through four stages, each of which hands the next a plain value:
//!
//! | Stage | Does | Gives |
//! | --- | --- | --- |
//! | `parse` | splits the tokens into entries, and checks that they fit together | `Call` |
//! | `read` | reads the mazes from literals and files | `Mazes` |
//! | `solve` | answers what can be answered here | `Outcome` |
//! | `emit` | writes the result, or the const evaluation that will find it | tokens |

mod emit;
mod error;
mod heap;
mod parse;
mod read;
mod solve;

use proc_macro2::{TokenStream, TokenTree};

use crate::emit::Emitter;
use crate::error::Result;

/// Takes the path of the `const-maze` crate, the *facade*, as one token, and then the user's call.
#[doc(hidden)]
#[proc_macro]
pub fn maze(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    run(input.into()).into()
}

fn run(input: TokenStream) -> TokenStream {
    let mut tokens = input.into_iter();
    let facade = tokens.next();
    expand(facade.as_ref(), tokens).unwrap_or_else(|error| error.to_tokens(facade.as_ref()))
}

fn expand(
    facade: Option<&TokenTree>,
    tokens: impl Iterator<Item = TokenTree>,
) -> Result<TokenStream> {
    let call = parse::Call::parse(tokens)?;
    let (mazes, file) = read::mazes(&call)?;
    let outcome = solve::outcome(&call, mazes);
    Ok(Emitter { facade, call: &call }.expansion(&outcome, file.as_ref()))
}

#[cfg(test)]
mod tests;
