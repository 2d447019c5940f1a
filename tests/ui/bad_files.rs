use const_maze::maze;

maze! { assert escapes, file: "levels/unknown-cell.txt", steps: 5 }
maze! { assert escapes, file: "levels/missing.txt", steps: 5 }
maze! { assert escapes, file: "levels", steps: 5 }
maze! { assert escapes, pack: "levels/two-bad-levels.txt" }
maze! { assert escapes, pack: "levels/long-row.txt" }
maze! { assert escapes, pack: "levels/no-cases.txt" }
maze! { assert escapes, levels: "levels/bare.txt" }
maze! { assert escapes, file: "levels/named.txt", steps: 2 }
maze! { assert escapes, pack: PATH }
maze! { assert escapes, pack: concat!(env!("OUT_OF_REACH"), "/levels.txt") }
maze! { assert escapes, pack: "levels/hard.txt", budget: 2 * 500 }
maze! { assert escapes, levels: "levels/mixed.txt" }
maze! { assert escapes, fill, levels: "levels/mixed.txt" }
maze! { assert escapes, steps: 1, levels: "levels/mixed.txt" }

fn main() {}
