//! Its build script writes its levels.

use renamed::{Level, Maze, maze};

maze! { assert escapes, pack: concat!(env!("OUT_DIR"), "/levels.txt") }

const PACK: &[(Maze, u32)] = maze! { pack: std::concat!(env!("OUT_DIR"), '/', "levels.txt",) };
const LEVELS: &[Level] = maze! { levels: concat!(env!("OUT_DIR"), "/levels.txt") };
const _: () = assert!(PACK[0].1 == 2 && LEVELS[0].steps() == 2);
