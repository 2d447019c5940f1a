use const_maze::maze;

maze! { assert trapped, rows: ["S.X.", "..X.", "...D"], steps: 7 }

fn main() {}
