//! The procedural macro behind `const_maze::maze!`. Depend on `const-maze`, which documents it.
//!
//! A call goes through `entry` (tokens to keys and values), `call` (what is asked), `level`
//! (the mazes), `prove` (the answer) and `expand` (tokens again).

mod call;
mod entry;
mod error;
mod expand;
mod heap;
mod level;
mod prove;
mod value;

use proc_macro2::TokenStream;

/// Takes the path of the `const-maze` crate as one token, and then the user's call.
#[doc(hidden)]
#[proc_macro]
pub fn maze(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    run(input.into()).into()
}

fn run(input: TokenStream) -> TokenStream {
    let mut tokens = input.into_iter();
    let facade = tokens.next();
    let expansion = entry::split(tokens)
        .and_then(call::Call::new)
        .and_then(|call| expand::expand(facade.as_ref(), &call));
    // A lone `compile_error!` fits any position and any type, so nothing else fails in its wake.
    expansion.unwrap_or_else(|error| error.to_tokens())
}

#[cfg(test)]
mod tests;
