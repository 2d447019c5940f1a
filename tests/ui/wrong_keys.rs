use const_maze::maze;

maze! { assert escapes, rows: ["SD"], stpes: 1 }
maze! { assert escapes, rows: ["SD"], seconds: 1 }
maze! { asert escapes, rows: ["SD"], steps: 1 }
maze! { escapes, rows: ["SD"], steps: 1 }
maze! { assert escape, rows: ["SD"], steps: 1 }
maze! { assert, rows: ["SD"], steps: 1 }
maze! { assert escapes, rows: ["SD"] }
maze! { assert escapes, steps: 1 }
maze! { assert escapes, rows: ["SD"], steps: 1, steps: 1 }
maze! { assert escapes, rows: ["SD"], grid: "SD", steps: 1 }
maze! { assert trapped, route, rows: ["SD"], steps: 1 }
maze! { assert escapes, small, rows: ["SD"], steps: 1 }
maze! { assert escapes, pack: "levels/hard.txt", steps: 1 }
maze! { route, pack: "levels/hard.txt" }
maze! { small, rows: ["SD"], steps: 1 }
maze! { rows: ["SD"], budget: 1 }
maze! { small, medium, rows: ["SD"] }
maze! { medium, rows: ["SD"], steps: 1 }
maze! {}

fn main() {}
