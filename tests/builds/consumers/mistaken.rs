//! Each kind of error, in a crate of any edition.

#[macro_use]
extern crate renamed;

const DOOR_TIME: u32 = 4;

maze! { assert escapes, rows: ["S.D"], steps: 1 }
//                                            ^
// the shortest walk takes 2 steps

maze! { assert escapes, rows: ["S.D"], steps: DOOR_TIME }
//                                            ^^^^^^^^^
// help: `steps` can be 2

maze! { asert escapes, rows: ["S.D"], steps: 2 }
//      ^^^^^
// did you mean `assert`?

pub const HINT: renamed::Route = maze! { route, file: "level.txt", steps: 1 };
//                                                                        ^
// the shortest walk takes 2 steps

pub const LEVEL: renamed::Maze = maze! { rows: ["S?D"] };
//                                              ^^^^^
// found `?`

pub static PACK: &[(renamed::Maze, u32)] = maze! { pack: "pack.txt" };
