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
maze! { rows: ["2,10,3"], legend: { wall: "1", floor: "0", start: "2", door: "3" } }
maze! { rows: ["5,7,6"], tiles: { start: [5], door: [6] } }
maze! { rows: ["5,6"], tiles: { start: [5], door: [6, 5] } }
maze! { rows: ["5,6"], tiles: { start: 5 } }
maze! { rows: ["5,6"], tiles: { start: ["5"] } }
maze! { rows: ["5,6"], tiles: ICE }
maze! { rows: ["5,6"], tiles: { start: [5] }, legend: { door: "6" } }

fn main() {}
