use const_maze::maze;

maze! { assert escapes, rows: ["S...", "....", "...D"], steps: 11, budget: 1 }
maze! { assert trapped, rows: ["S...", "....", "...D"], steps: 11, budget: 1 }
maze! { assert escapes, pack: "levels/hard.txt", budget: 1 }

fn main() {}
