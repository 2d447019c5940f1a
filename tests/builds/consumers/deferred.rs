//! Calls that fail in const evaluation, or in the lookup that it consults.

use renamed::{MediumRoute, Route, SmallMaze, Verdict, maze};

const DOOR_TIME: u32 = 5;
const LEVEL: &str = "S.X.\n..X.\n...D";
const ROWS: [&str; 2] = ["S.", "?D"];
const WIDE: &str = "S..................... ...................... .....................D";

maze! { assert trapped, grid: LEVEL, steps: 5 }
//                                          ^
// the walker can reach the door in exactly 5 steps
// .>>D
// help: a wall at row 3, column 2 leaves no route
// help: the walker is trapped unless `steps` is 5 or 7

maze! { assert unique, grid: LEVEL, steps: DOOR_TIME }
//                                         ^^^^^^^^^
// more than one route takes exactly 5 steps
// .>>D    >>>D
// help: a wall at row 2, column 1 leaves one route
// help: there is exactly one route when `steps` is 7

maze! { assert unique, grid: "S.X. ..X. ...D", steps: DOOR_TIME }
//                                                    ^^^^^^^^^
// .>>D    >>>D
// help: a wall at row 2, column 1 leaves one route
// help: there is exactly one route when `steps` is 7

const _: Route = maze! { route, grid: LEVEL, steps: DOOR_TIME - 2 };
//                                                  ^^^^^^^^^^^^^
// the shortest walk takes 5 steps
// help: `steps` can be 5 or 7

const _: Route = maze! { assert unique, route, grid: LEVEL, steps: 5 };
//                                                                 ^
// .>>D    >>>D
// help: there is exactly one route when `steps` is 7

const _: Route = maze! { assert unique, route, grid: "S.X. ..X. ...D", steps: DOOR_TIME };
//                                                                            ^^^^^^^^^
// .>>D    >>>D
// help: there is exactly one route when `steps` is 7

const _: Route = maze! { assert unique, route, grid: LEVEL, steps: u32::MAX };
//                                                                 ^^^^^^^^
// too few usable cells
// help: there is exactly one route when `steps` is 7

const _: MediumRoute = maze! { medium, route, rows: ["SXD"], steps: DOOR_TIME - 3 };
//                                                                  ^^^^^^^^^^^^^
// help: removing the wall at row 1, column 2 opens a route

const _: Verdict = maze! { rows: ROWS, steps: 2 };
//                               ^^^^
// row 2, column 1: expected

const _: Verdict = maze! { grid: LEVEL, steps: 7, budget: 0 };
//                                             ^
// const evaluation ran out of its budget of 0
// the maze is a literal or a `file`
// `#![allow(long_running_const_eval)]` at the top of this module

const _: SmallMaze = maze! { small, grid: WIDE };
//                           ^^^^^
// a `small` maze has at most 64 cells, but this one has 66

pub fn never_called<T>() {
    maze! { assert escapes, rows: ["S.D"], steps: 1 }
//                                                ^
// the shortest walk takes 2 steps

    maze! { assert escapes, rows: ["S.D"], steps: DOOR_TIME }
//                                                ^^^^^^^^^
// every route takes an even number of steps

}

const DEAD_END: &str = "S.D X.X";
renamed::maze! { assert escapes, grid: DEAD_END, fill }
//                                               ^^^^ no route fills the maze
// the floor at row 2, column 2 is a dead end
// without the wall at row 2, column 1, a route fills the maze

const FORK: &str = "S.. X.X";
renamed::maze! { assert escapes, grid: FORK, fill, door: anywhere }
//                                           ^^^^ no route fills the maze
// there are dead ends at row 1, column 3 and at row 2, column 2
// with a wall at row 1, column 3, a route fills the rest

renamed::maze! { assert unique, grid: "..S..", steps: DOOR_TIME - 3, door: anywhere }
//                                                    ^^^^^^^^^^^^^ more than one route
// @<S..
// ..S>@

const _: renamed::Maze = maze! { grid: FORK };
//                                     ^^^^ add `door: anywhere`

const _: renamed::Maze = maze! { grid: FORK, door: (2, 1) };
//                                     ^^^^ row 2, column 1, which is a wall
