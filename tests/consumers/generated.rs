//! Its build script writes its levels.

use renamed::{Maze, maze};

maze! { assert escapes, pack: concat!(env!("OUT_DIR"), "/levels.txt") }

const PACK: &[(Maze, u32)] = maze! { pack: std::concat!(env!("OUT_DIR"), '/', "levels.txt",) };
const _: () = assert!(PACK.len() == 1 && PACK[0].1 == 2);
