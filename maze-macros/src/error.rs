//! Compile errors, and the tokens that they underline.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};

pub type Result<T> = std::result::Result<T, Error>;

/// A run of tokens. Stable Rust cannot join spans, so both ends are kept.
#[derive(Clone, Copy)]
pub struct Place {
    pub first: Span,
    pub last: Span,
}

impl Place {
    pub fn whole_call() -> Self {
        Span::call_site().into()
    }

    pub fn of(tokens: &[TokenTree]) -> Self {
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => Self { first: first.span(), last: last.span() },
            _ => Self::whole_call(),
        }
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self { first: span, last: span }
    }
}

/// A value, and where an error about it points.
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
}

pub struct Error {
    place: Place,
    message: String,
}

impl Error {
    pub fn new(place: impl Into<Place>, message: impl Display) -> Self {
        Self { place: place.into(), message: message.to_string() }
    }

    /// rustc underlines from the first token of the `compile_error!` to the last, so those get the
    /// caller's spans. With them comes the caller's edition, and in 2015 `::core` is no valid path.
    /// `in_any_edition!` mends that, and tells the edition by whether `async` is a keyword.
    pub fn to_tokens(&self, facade: Option<&TokenTree>) -> TokenStream {
        let Self { place, message } = self;
        let arguments = quote_spanned!(place.last=> { #message });
        let error = quote_spanned!(place.first=> async, ::core::compile_error! #arguments);
        quote!(#facade::__private::in_any_edition! { #error })
    }
}
