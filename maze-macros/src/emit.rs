//! Writing the result, or the const evaluation that will find it.
//!
//! The output names everything through the facade's `$crate`, so it works under any name and past
//! any shadowing. It has no `#[allow]`, which is an error under `#![forbid]`. Whatever is evaluated
//! sits in a `const` item, since `cargo check` and unused generic functions skip `const { }`.

use const_maze_core::__private::{self as private, Claim, Known, Parts, Size};
use const_maze_core::{Cell, Maze, Route, Verdict};
use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use crate::error::{Place, Placed};
use crate::parse::{Call, KINDS, Question, Source, Spelling, Steps, Unmarked, Value};
use crate::read::{Board, Case, File};
use crate::solve::{Lookup, Outcome};

pub struct Emitter<'a> {
    pub facade: Option<&'a TokenTree>,
    pub call: &'a Call,
}

impl Emitter<'_> {
    pub fn expansion(&self, outcome: &Outcome, file: Option<&File>) -> TokenStream {
        let (watch, value) = (file.map(|file| self.watch(file)), self.value(outcome));
        match (self.result_type(), outcome) {
            (None, Outcome::Failed(_)) => self.items(&value),
            // An error fits any type, so nothing else fails in its wake.
            (Some(_), Outcome::Failed(_)) => quote!({ #value }),
            (None, Outcome::Proved) => self.items(&quote!(#watch)),
            (None, _) => self.items(&quote!(#watch const _: () = #value;)),
            (Some(of_type), _) => {
                quote!({ #watch const __CONST_MAZE: #of_type = #value; __CONST_MAZE })
            }
        }
    }

    /// The items of an assertion, after advice for a caller who uses it as a value.
    ///
    /// A macro is not told where it is called, and no tokens are both an item and an expression. But
    /// where rustc wants an expression, it takes the empty call for one, and its error quotes the
    /// next token. So that token is a doc comment with the advice, on an item that is left out.
    fn items(&self, items: &TokenStream) -> TokenStream {
        let advice = match (&self.call.source, self.call.question) {
            (_, Question::Assert(Claim::Trapped)) => "make it a statement of its own",
            (Source::Pack(_), _) => "get the mazes by a second call, without `assert`",
            (Source::Levels(_), _) => "add `route` to get the levels, each with its route",
            _ => "add `route` to get the route, or make it a statement of its own",
        };
        let advice = format!("/// an assertion has no value: {advice}").parse::<TokenStream>().ok();
        let facade = self.facade;
        quote!(#facade::__private::no_value! {} #advice #[cfg(false)] const _: () = (); #items)
    }

    /// Makes Cargo rebuild when the file changes, or a variable in its path. Nothing of either
    /// reaches the binary.
    fn watch(&self, File { path, absolute }: &File) -> TokenStream {
        let (facade, expression) = (self.facade, &path.expression);
        quote!(const _: () = {
            let _ = (#facade::__private::include_bytes!(#absolute), #expression);
        };)
    }

    /// `None` for an assertion.
    fn result_type(&self) -> Option<TokenStream> {
        let (facade, maze) = (self.facade, self.sized("Maze"));
        Some(match (&self.call.source, self.call.question) {
            (_, Question::Assert(_)) => return None,
            (Source::Pack(_), _) => quote!(&[(#maze, #facade::__private::u32)]),
            (Source::Levels(_), Question::Nothing) => quote!(&[#facade::Level<#maze>]),
            (Source::Levels(_), _) => quote!(&[#facade::Level<#maze, #facade::StoredRoute>]),
            (_, Question::Nothing) => maze,
            (_, Question::Verdict) => quote!(#facade::Verdict),
            (_, Question::Route(_)) => self.sized("Route"),
        })
    }

    /// The type of this name, with `Small` or `Medium` before it if the call asks for that.
    fn sized(&self, name: &str) -> TokenStream {
        let prefix = match self.call.size.value {
            Size::Small => "Small",
            Size::Medium => "Medium",
            Size::Full => "",
        };
        let (facade, name) = (self.facade, format_ident!("{prefix}{name}"));
        quote!(#facade::#name)
    }

    fn value(&self, outcome: &Outcome) -> TokenStream {
        let (facade, maze_type) = (self.facade, self.sized("Maze"));
        match outcome {
            Outcome::Proved => quote!(()),
            Outcome::Failed(errors) => errors.iter().map(|error| error.to_tokens(facade)).collect(),
            Outcome::Verdict(Verdict::Escapes) => quote!(#facade::Verdict::Escapes),
            Outcome::Verdict(Verdict::Trapped) => quote!(#facade::Verdict::Trapped),
            Outcome::Route(route) => self.route(route),
            Outcome::Maze(Board::Seen(maze)) => self.maze(&maze_type, maze),
            Outcome::Maze(board) => {
                let board = self.board(board);
                self.deferred(self.call.size.place, "maze", &quote!(&#board))
            }
            Outcome::Pack(cases) => {
                let elements = cases.iter().map(|case| self.element(case));
                quote!(&[#(#elements),*])
            }
            Outcome::Deferred(board, steps, lookup) => self.question(board, steps, lookup.as_ref()),
            Outcome::Unlocated => self.deferred(self.call.source_place, "unlocated", &quote!()),
        }
    }

    fn maze(&self, of_type: &TokenStream, maze: &Maze) -> TokenStream {
        let (facade, (shape, open)) = (self.facade, Parts::of(maze));
        let open = &open[..(usize::from(maze.rows()) * usize::from(maze.columns())).div_ceil(64)];
        quote!(<#facade::__private::Parts<#of_type>>::maze([#(#shape),*], [#(#open),*]))
    }

    fn element(&self, Case { name, maze, steps, route, .. }: &Case) -> TokenStream {
        let (facade, maze) = (self.facade, self.maze(&self.sized("Maze"), maze));
        if matches!(self.call.source, Source::Pack(_)) {
            return quote!((#maze, #steps));
        }
        let route = route.iter().map(|packed| Literal::byte_string(packed));
        let is_unique = matches!(self.call.question, Question::Route(Claim::Unique));
        let unique = is_unique.then(|| quote!(.__proved_unique()));
        quote!(#facade::Level::new(#name, #maze, #steps) #(.__with_route(#route) #unique)*)
    }

    fn route(&self, route: &Route) -> TokenStream {
        let (facade, maze_type, letters) = (self.facade, self.sized("Maze"), route.to_string());
        let start = route.cells().next().map(|Cell { row, column }| quote!(#row, #column));
        quote!(<#facade::__private::Parts<#maze_type>>::route(#start, #letters))
    }

    /// An expression for the `Maze`, whatever size the call asks for.
    fn board(&self, board: &Board) -> TokenStream {
        let (facade, legend) = (self.facade, self.legend());
        let (function, text) = match *board {
            Board::Seen(maze) => return self.maze(&quote!(#facade::Maze), &maze),
            // A method call takes arrays, slices and references to either.
            Board::Rows(rows) => ("rows", quote!((#rows).split_at(0).1)),
            Board::Grid(text) => ("grid", text.clone()),
            Board::File(path) => ("file", quote!(#facade::__private::include_str!(#path))),
        };
        self.deferred(self.call.source_place, function, &quote!(#text, &#legend))
    }

    fn legend(&self) -> TokenStream {
        let facade = self.facade;
        let names = KINDS.map(|(name, _)| Ident::new(name, Span::call_site()));
        let spelling = match &self.call.spelling {
            Spelling::Characters(kinds) => {
                let calls = names.iter().zip(kinds).filter_map(|(name, characters)| {
                    characters.as_ref().map(|characters| quote!(#name(#characters)))
                });
                quote!(new() #(.#calls)*)
            }
            Spelling::Tiles(kinds) => {
                let lists = kinds.iter().map(|tiles| quote!(&[#(#tiles),*]));
                quote!(tiles(#facade::Tiles::new() #(.#names(#lists))*))
            }
        };
        let cell = |Cell { row, column }| quote!(#facade::Cell { row: #row, column: #column });
        let unmarked = self.call.unmarked.iter().map(|given| match given.value {
            Unmarked::StartAt(at) => [quote!(start_at), cell(at)],
            Unmarked::DoorAt(at) => [quote!(door_at), cell(at)],
            Unmarked::DoorAnywhere => [quote!(door_anywhere), quote!()],
            Unmarked::EmptyFloor => [quote!(empty_floor), quote!()],
            Unmarked::EmptyWall => [quote!(empty_wall), quote!()],
        });
        let calls = unmarked.map(|[method, argument]| quote!(.#method(#argument)));
        quote!(#facade::Legend::#spelling #(#calls)*)
    }

    fn question(
        &self,
        board: &Board,
        steps: &Placed<Steps>,
        lookup: Option<&Lookup>,
    ) -> TokenStream {
        let (facade, maze) = (self.facade, self.board(board));
        let (function, claim) = match self.call.question {
            Question::Nothing | Question::Verdict => ("verdict", Claim::Escapes),
            Question::Route(claim) => ("route", claim),
            Question::Assert(claim) => ("assert", claim),
        };
        let claim = format_ident!("{claim:?}");
        let given = self.option(match &steps.value {
            Steps::Given(steps) => Some(steps),
            // Const evaluation counts the cells itself, so that the maze is parsed only once.
            Steps::Fill => None,
        });
        let budget = self.call.budget.as_ref().map(|budget| &budget.value);
        let budget = budget.unwrap_or(&Value::Seen(private::Question::BUDGET));
        let lookup = self.option(lookup.map(|lookup| self.lookup(lookup)));
        let question = quote!(&#facade::__private::Question {
            claim: #facade::__private::Claim::#claim,
            maze: &#maze,
            steps: #given,
            budget: #budget,
            lookup: #lookup,
        });
        self.deferred(steps.place, function, &question)
    }

    fn lookup(&self, lookup: &Lookup) -> TokenStream {
        let facade = self.facade;
        let entries = lookup.iter().map(|Known { steps, count, route }| {
            let (count, route) = (self.option(*count), self.option(route.as_ref()));
            quote!(#facade::__private::Known { steps: #steps, count: #count, route: #route })
        });
        quote!(&[#(#entries),*])
    }

    fn option(&self, value: Option<impl ToTokens>) -> TokenStream {
        let facade = self.facade;
        // With `$crate` as its first token, the call would be linted as the caller's own code.
        let option = quote!(<#facade::__private::Option<_>>);
        value.map_or_else(|| quote!(#option::None), |value| quote!(#option::Some(#value)))
    }

    /// A call of a [`Deferred`](private::Deferred) function. If it panics, rustc underlines `place`.
    fn deferred(&self, place: Place, function: &str, arguments: &TokenStream) -> TokenStream {
        // The place only says where; the macro's hygiene keeps the caller's lints off this code.
        let [first, last] = [place.first, place.last].map(|at| Span::call_site().located_at(at));
        let (facade, maze_type) = (self.facade, self.sized("Maze"));
        let function = Ident::new(function, first);
        let path = quote_spanned!(first=> <#facade::__private::Deferred<#maze_type>>::#function);
        quote_spanned!(last=> #path(#arguments))
    }
}

impl<T: ToTokens> ToTokens for Value<T> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Seen(value) => value.to_tokens(tokens),
            Self::Hidden(expression) => expression.to_tokens(tokens),
        }
    }
}
