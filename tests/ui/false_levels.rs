use const_maze::{Level, StoredRoute, Maze, maze};

maze! { assert escapes, levels: "levels/named.txt" }
const LEVELS: &[Level<Maze, StoredRoute>] = maze! { assert unique, route, levels: "levels/named.txt" };
const _: () = assert!(LEVELS.len() == 3);

fn main() {}
