//! Writing the result, or the const evaluation that will find it.
//!
//! The output names everything through the facade's `$crate`, so it works under any name and past
//! any shadowing. It has no `#[allow]`, which is an error under `#![forbid]`. Whatever is evaluated
//! sits in a `const` item, since `cargo check` and unused generic functions skip `const { }`.

use const_maze_core::__private::{Case, Claim, Deferred, Parts};
use const_maze_core::{Cell, Maze};
use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};

use crate::call::{Call, Question, Request};
use crate::error::{Error, Place, Result};
use crate::level::{Level, Loader};
use crate::prove::{DEFAULT_BUDGET, Failure, Prover};
use crate::value::Value;

pub fn expand(facade: Option<&TokenTree>, call: &Call) -> Result<TokenStream> {
    let mut loader = Loader::default();
    let expander = Expander { facade, call };
    let output = match &call.request {
        Request::Maze => expander.maze(&loader.level(&call.source)?)?,
        Request::Answer(question, steps, place) => {
            expander.answer(*question, &loader.level(&call.source)?, steps, *place)?
        }
        Request::Pack => expander.pack(&mut loader)?,
        Request::AssertPack(claim) => expander.assert_pack(*claim, &mut loader)?,
    };
    // Including the file makes Cargo rebuild when it changes. Nothing of it reaches the binary.
    let watch = loader
        .file
        .map(|path| quote!(const _: () = { let _ = #facade::__private::include_bytes!(#path); };));
    Ok(match output {
        Output::Items(items) => quote!(#watch #items),
        Output::Constant { of_type, value } => {
            quote!({ #watch const __CONST_MAZE: #of_type = #value; __CONST_MAZE })
        }
    })
}

enum Output {
    Items(TokenStream),
    Constant { of_type: TokenStream, value: TokenStream },
}

struct Expander<'a> {
    facade: Option<&'a TokenTree>,
    call: &'a Call,
}

impl Expander<'_> {
    fn maze(&self, level: &Level) -> Result<Output> {
        let value = match (level, self.call.small) {
            (Level::Seen(maze), _) => self.stored(maze, "")?,
            (hidden, None) => self.evaluated(hidden),
            (hidden, Some(small)) => {
                let maze = self.evaluated(hidden);
                self.deferred("small", small, &quote!(&#maze))
            }
        };
        Ok(Output::Constant { of_type: self.sized_type("Maze"), value })
    }

    fn answer(
        &self,
        question: Question,
        level: &Level,
        steps: &Value<u32>,
        place: Place,
    ) -> Result<Output> {
        let facade = self.facade;
        let value = match (level, steps, self.prover()) {
            (Level::Seen(maze), &Value::Seen(steps), Some(prover)) => {
                self.check_size(maze, "")?;
                self.solved(question, &prover, maze, steps).map_err(|failure| match failure {
                    Failure::Refuted(message) => Error::new(place, message),
                    Failure::OutOfBudget(message) => {
                        Error::new(self.budget_place().unwrap_or(place), message)
                    }
                })?
            }
            _ => self.unsolved(question, level, steps, place),
        };
        Ok(match question {
            Question::Assert(_) => Output::Items(value),
            Question::Verdict => Output::Constant { of_type: quote!(#facade::Verdict), value },
            Question::Route => Output::Constant { of_type: self.sized_type("Route"), value },
        })
    }

    fn solved(
        &self,
        question: Question,
        prover: &Prover,
        maze: &Maze,
        steps: u32,
    ) -> std::result::Result<TokenStream, Failure> {
        let facade = self.facade;
        Ok(match question {
            Question::Assert(claim) => {
                prover.assert(claim, maze, steps).map(|()| TokenStream::new())?
            }
            Question::Verdict if prover.routes(maze, steps, 1)? > 0 => {
                quote!(#facade::Verdict::Escapes)
            }
            Question::Verdict => quote!(#facade::Verdict::Trapped),
            Question::Route => {
                let letters =
                    Literal::byte_string(prover.route(maze, steps)?.to_string().as_bytes());
                let (route, Cell { row, column }) = (self.sized_type("Route"), maze.start());
                quote!(#route::__new(#row, #column, #letters))
            }
        })
    }

    fn unsolved(
        &self,
        question: Question,
        level: &Level,
        steps: &Value<u32>,
        place: Place,
    ) -> TokenStream {
        let (facade, maze) = (self.facade, self.evaluated(level));
        let default = Value::Seen(Deferred::BUDGET);
        let budget = self.call.budget.as_ref().map_or(&default, |budget| &budget.0);
        let arguments = quote!(&#maze, #steps, #budget);
        match question {
            Question::Verdict => self.deferred("verdict", place, &arguments),
            Question::Route if self.call.small.is_some() => {
                self.deferred("small_route", place, &arguments)
            }
            Question::Route => self.deferred("route", place, &arguments),
            Question::Assert(claim) => {
                let claim = Ident::new(&format!("{claim:?}"), Span::call_site());
                let arguments = quote!(#facade::__private::Claim::#claim, #arguments);
                let check = self.deferred("assert", place, &arguments);
                quote!(const _: () = #check;)
            }
        }
    }

    fn pack(&self, loader: &mut Loader) -> Result<Output> {
        let (facade, maze) = (self.facade, self.sized_type("Maze"));
        let (name, cases) = loader.pack(&self.call.source)?;
        let levels = cases.iter().map(|case| {
            let (maze, steps) = (self.stored(&case.maze, &prefix(&name.text, case))?, case.steps);
            Ok(quote!((#maze, #steps)))
        });
        let levels = levels.collect::<Result<Vec<_>>>()?;
        let of_type = quote!(&[(#maze, #facade::__private::u32)]);
        Ok(Output::Constant { of_type, value: quote!(&[#(#levels),*]) })
    }

    fn assert_pack(&self, claim: Claim, loader: &mut Loader) -> Result<Output> {
        let prover = self.prover().ok_or_else(|| {
            let place = self.budget_place().unwrap_or_else(Place::whole_call);
            Error::new(place, "the `budget` of a `pack` must be a literal")
        })?;
        let (name, cases) = loader.pack(&self.call.source)?;
        let errors = prover.assert_all(claim, &cases).into_iter().map(|(case, message)| {
            Error::new(name.span, prefix(&name.text, case) + &message).to_tokens()
        });
        Ok(Output::Items(errors.collect()))
    }

    /// `None` if only const evaluation can tell the budget.
    fn prover(&self) -> Option<Prover> {
        match self.call.budget {
            None => Some(Prover { budget: DEFAULT_BUDGET }),
            Some((Value::Seen(budget), _)) => Some(Prover { budget }),
            Some((Value::Hidden(_), _)) => None,
        }
    }

    fn budget_place(&self) -> Option<Place> {
        self.call.budget.as_ref().map(|&(_, place)| place)
    }

    /// An expression for the `Maze`, even under `small`.
    fn evaluated(&self, level: &Level) -> TokenStream {
        let (facade, place) = (self.facade, self.call.source.value_place());
        match level {
            Level::Seen(maze) => self.parts("maze", maze),
            // A method call takes arrays, slices and references to either.
            Level::Rows(rows) => self.deferred("rows", place, &quote!((#rows).split_at(0).1)),
            Level::Grid(text) => self.deferred("grid", place, text),
            Level::File(name) => {
                self.deferred("grid", place, &quote!(#facade::__private::include_str!(#name)))
            }
        }
    }

    /// An expression for the maze as the type that the call asks for.
    fn stored(&self, maze: &Maze, prefix: &str) -> Result<TokenStream> {
        self.check_size(maze, prefix)?;
        Ok(self.parts(if self.call.small.is_some() { "small_maze" } else { "maze" }, maze))
    }

    fn check_size(&self, maze: &Maze, prefix: &str) -> Result<()> {
        match (self.call.small, maze.to_small()) {
            (Some(small), None) => {
                Err(Error::new(small, format!("{prefix}{}", Deferred::not_small(maze).as_str())))
            }
            _ => Ok(()),
        }
    }

    fn parts(&self, constructor: &str, maze: &Maze) -> TokenStream {
        let (facade, constructor) = (self.facade, Ident::new(constructor, Span::call_site()));
        let (shape, open) = Parts::of(maze);
        let open = &open[..(usize::from(maze.rows()) * usize::from(maze.columns())).div_ceil(64)];
        quote!(#facade::__private::Parts::#constructor([#(#shape),*], [#(#open),*]))
    }

    /// A call of a [`Deferred`] function. If it panics, rustc underlines `place`.
    fn deferred(&self, function: &str, place: Place, arguments: &TokenStream) -> TokenStream {
        // The place only says where; the macro's hygiene keeps the caller's lints off this code.
        let (first, last) =
            (Span::call_site().located_at(place.first), Span::call_site().located_at(place.last));
        let (facade, function) = (self.facade, Ident::new(function, first));
        let path = quote_spanned!(first=> <#facade::__private::Deferred>::#function);
        quote_spanned!(last=> #path(#arguments))
    }

    /// `Maze` or `Route`, or its small form.
    fn sized_type(&self, name: &str) -> TokenStream {
        let size = if self.call.small.is_some() { "Small" } else { "" };
        let (facade, name) = (self.facade, Ident::new(&format!("{size}{name}"), Span::call_site()));
        quote!(#facade::#name)
    }
}

fn prefix(file: &str, case: &Case) -> String {
    format!("{file}:{}:1: case {}: ", case.line, case.number)
}

impl<T: ToTokens> ToTokens for Value<T> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Seen(value) => value.to_tokens(tokens),
            Self::Hidden(expression) => expression.to_tokens(tokens),
        }
    }
}
