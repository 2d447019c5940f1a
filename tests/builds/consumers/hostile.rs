//! A caller that renames the dependency, shadows everything and forbids everything.

#![no_std]
#![no_implicit_prelude]
#![forbid(warnings, unsafe_code, missing_docs, unused_qualifications, unused_results)]
#![forbid(clippy::all, clippy::pedantic)]

/// Names that an expansion might lean on.
pub mod shadows {
    /// Not the real one.
    pub mod core {}
    /// Not the real one.
    pub mod const_maze {}
    /// Not the real one.
    pub struct Ok;
    /// Not the real one.
    pub struct Some;
    /// Not the real one.
    pub struct Maze;
    /// Not the real one.
    pub struct Verdict;

    macro_rules! shadow {
        ($($name:ident)+) => {$(
            macro_rules! $name {
                () => {};
            }
            $name!();
        )+};
    }
    shadow!(assert panic include_bytes include_str compile_error);

    macro_rules! level {
        ($claim:ident, $($row:literal)+, $steps:expr) => {
            ::renamed::maze! { assert $claim, rows: [$($row),+], steps: $steps }
        };
    }
    level!(escapes, "S." ".D", 2);
    level!(trapped, "S." ".D", 2 + 2);

    const TEXT: &str = "S. XD";
    const ROW: &str = "SD";

    /// Public, as Rust 1.88 counts no use inside a `const _`.
    pub const UNMARKED: &str = ".,,.";

    ::renamed::maze! { assert unique, pack: "pack.txt" }
    ::renamed::maze! { assert unique, fill, grid: UNMARKED, start: (1, 1), door: anywhere, empty: floor }
    ::renamed::maze! { assert unique, grid: "S. XD", steps: { 2 } }

    /// Every kind of value, seen by the macro.
    pub const SEEN: (::renamed::Maze, ::renamed::Verdict, ::renamed::Route) = (
        ::renamed::maze! { file: "level.txt" },
        ::renamed::maze! { file: "level.txt", steps: 2 },
        ::renamed::maze! { route, grid: "S. XD", steps: 2 },
    );

    /// A pack.
    pub static PACK: &[(::renamed::SmallMaze, u32)] = ::renamed::maze! { small, pack: "pack.txt" };

    /// Levels.
    pub static LEVELS: &[::renamed::Level<::renamed::MediumMaze, ::renamed::StoredRoute>] =
        ::renamed::maze! { medium, route, levels: "pack.txt" };

    ::renamed::maze! { assert unique, grid: TEXT, steps: 2, legend: { wall: "X" } }
    ::renamed::maze! { assert unique, file: ::core::concat!(::core::env!("CARGO_MANIFEST_DIR"), "/src/level.txt"), steps: 2 }

    /// Every kind of value, left to const evaluation, among statements.
    pub fn hidden() -> (::renamed::Maze, ::renamed::Verdict, ::renamed::SmallRoute) {
        let level = ::renamed::maze! { rows: [ROW] };
        ::renamed::maze! { assert escapes, grid: TEXT, steps: 2 }
        ::renamed::maze! { assert escapes, file: "level.txt", steps: 2 }
        let verdict = ::renamed::maze! { grid: TEXT, steps: 2 };
        (level, verdict, ::renamed::maze! { small, route, grid: TEXT, steps: 2 })
    }
}
