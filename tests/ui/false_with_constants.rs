use const_maze::{Route, SmallMaze, Verdict, maze};

const DOOR_TIME: u32 = 5;
const LEVEL: &str = "S.X.\n..X.\n...D";
const ROWS: [&str; 2] = ["S.", "?D"];
const WIDE: &str = "S..................... ...................... .....................D";

maze! { assert trapped, grid: LEVEL, steps: 5 }
maze! { assert unique, grid: LEVEL, steps: DOOR_TIME }
const _: Route = maze! { route, grid: LEVEL, steps: DOOR_TIME - 2 };
const _: Verdict = maze! { rows: ROWS, steps: 2 };
const _: Verdict = maze! { grid: LEVEL, steps: 7, budget: 0 };
const _: SmallMaze = maze! { small, grid: WIDE };

fn main() {}
