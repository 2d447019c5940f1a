use const_maze::maze;

maze! { assert unique, rows: ["S.X.", "..X.", "...D"], steps: 5 }
maze! { assert unique, rows: ["S.X.", "..X.", "...D"], steps: 1 }

fn main() {}
