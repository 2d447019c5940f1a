use const_maze::maze;

maze! { assert escapes rows: ["SD"], steps: 1 }
maze! { assert escapes now, rows: ["SD"], steps: 1 }
maze! { assert escapes, rows: ["SD"] steps: 1 }
maze! { assert escapes, rows: ["S" "D"], steps: 1 }
maze! { assert escapes, rows: ["SD"], steps = 1 }
maze! { assert escapes, rows: ["SD"], steps: }
maze! { assert escapes,, rows: ["SD"], steps: 1 }
maze! { assert escapes, ["SD"], 1 }
maze! { rows: ["SD"], steps: 1 route }
maze! { route rows: ["SD"], steps: 1 }

fn main() {}
