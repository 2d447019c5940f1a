use const_maze::maze;

maze! { assert unique, fill, door: anywhere, levels: "levels/no-doors.txt" }
maze! { assert trapped, fill, door: anywhere, rows: ["S..", "..X"] }
maze! { assert escapes, steps: 4, door: anywhere, rows: [".S..X"] }
maze! { assert unique, steps: 2, door: anywhere, rows: ["..S.."] }
maze! { assert trapped, steps: 1, door: anywhere, rows: ["S......"] }
maze! { assert escapes, door: anywhere, rows: ["S."] }

fn main() {}
