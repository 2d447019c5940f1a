use const_maze::maze;

maze! { assert escapes, rows: ["P.E"], steps: 2 }
maze! { assert trapped, rows: ["#S #", "## #", "# D#"], steps: 3 }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { start: "P" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: LEGEND }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { walls: "W" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { exit: "E" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { door: "E", door: "F" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { start: "P", door: "EP" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { start: "P" door: "E" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { start: 'P' } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { start = "P" } }
maze! { assert escapes, rows: ["P.E"], steps: 2, legend: { "P": start } }

fn main() {}
