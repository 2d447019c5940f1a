use const_maze::maze;

macro_rules! forward {
    ($steps:expr) => {
        maze! { assert escapes, rows: ["SD"], steps: $steps }
    };
}

maze! { assert escapes, rows: ["SD"], steps: -1 }
maze! { assert escapes, rows: ["SD"], steps: 5.0 }
maze! { assert escapes, rows: ["SD"], steps: "1" }
maze! { assert escapes, rows: ["SD"], steps: 4294967296 }
maze! { assert escapes, rows: ["SD"], steps: 1, budget: 1e6 }
maze! { assert escapes, rows: ['S', 'D'], steps: 1 }
maze! { assert escapes, rows: "SD", steps: 1 }
maze! { assert escapes, grid: ["SD"], steps: 1 }
forward!(-1);

fn main() {}
