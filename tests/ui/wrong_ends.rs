use const_maze::{Maze, maze};

const _: Maze = maze! { rows: ["S..", "..."] };
const _: Maze = maze! { rows: ["...", "..D"] };
const _: Maze = maze! { rows: ["S..", "..D"], door: (1, 2) };
const _: Maze = maze! { rows: ["S..", "..D"], start: (1, 2) };
const _: Maze = maze! { grid: "S.X", door: (1, 3) };
const _: Maze = maze! { grid: "..D", start: (2, 1) };
const _: Maze = maze! { grid: "...", start: (1, 1), door: (1, 1) };
const _: Maze = maze! { grid: "..D", start: (0, 0) };
const _: Maze = maze! { grid: "..D", start: (1, 33) };
const _: Maze = maze! { grid: "..D", start: (ROW, 1) };
const _: Maze = maze! { grid: "..D", start: 1, 1 };
const _: Maze = maze! { grid: "..D", start: [1, 1] };
const _: Maze = maze! { grid: "..D", start: anywhere };
const _: Maze = maze! { grid: "S..", door: anywere };
const _: Maze = maze! { grid: "S..", door: "anywhere" };
const _: Maze = maze! { grid: "S..", door: anywhere fill };
const _: Maze = maze! { grid: "S..", anywhere };
const _: Maze = maze! { grid: "S,,.\n.,.,D" };
const _: Maze = maze! { grid: "S,,.\n.,.,D", empty: start };

maze! { assert escapes, fill, levels: "levels/no-doors.txt" }
maze! { assert escapes, fill, levels: "levels/no-doors.txt", door: (2, 1) }

fn main() {}
