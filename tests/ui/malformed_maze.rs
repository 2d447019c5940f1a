use const_maze::{Maze, maze};

const UNKNOWN_CELL: Maze = maze! { rows: ["S.X.", "..?.", "...D"] };
const _: () = assert!(UNKNOWN_CELL.solve(5).escapes());
const _: Maze = maze! { rows: ["S.X.", "..X", "...D"] };
const _: Maze = maze! { rows: ["S.X.", "..X.", "…D"] };
const _: Maze = maze! { rows: ["S.", "SD"] };
const _: Maze = maze! { rows: ["SD", ".D"] };
const _: Maze = maze! { rows: ["..", ".D"] };
const _: Maze = maze! { grid: "S.\n.." };
const _: Maze = maze! { rows: [] };
const _: Maze = maze! { rows: ["S...............................D"] };
const _: Maze = maze! { small, grid: "S..................... ...................... .....................D" };
const _: Maze = maze! { medium, file: "levels/17x16.txt" };

fn main() {}
