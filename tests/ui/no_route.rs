use const_maze::{Route, maze};

const HINT: Route = maze! { route, rows: ["S.X.", "..X.", "...D"], steps: 6 };
const _: () = assert!(HINT.steps() == 6);

const ONLY: Route = maze! { assert unique, route, rows: ["S.X.", "..X.", "...D"], steps: 5 };
const _: () = assert!(ONLY.steps() == 5);

fn main() {}
