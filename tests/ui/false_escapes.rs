use const_maze::maze;

maze! { assert escapes, rows: ["S.X.", "..X.", "..XD", "...."], steps: 5 }
maze! { assert escapes, rows: ["SX", "XD"], steps: 2 }
maze! { assert escapes, rows: ["S...", "....", "....", "...D"], steps: 7 }
maze! { assert escapes, rows: ["S.X.", "..X.", "...D"], steps: 9 }
maze! { assert escapes, rows: ["S.D", ".X.", "..."], steps: 4 }

fn main() {}
