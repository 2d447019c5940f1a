use const_maze::{Route, maze};

const HINT: Route = maze! { route, rows: ["S.X.", "..X.", "...D"], steps: 6 };
const _: () = assert!(HINT.steps() == 6);

fn main() {}
