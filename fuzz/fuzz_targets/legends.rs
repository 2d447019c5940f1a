//! Legends that take the readers down each of their paths.

use const_maze::{Legend, Tiles};

const LEGENDS: [Legend; 9] = {
    let usual = Legend::new();
    [
        usual,
        usual,
        usual,
        usual.floor(" "),
        usual.wall("0").floor("1").start("2").door("3"),
        usual.wall("█/").floor(", ").start("P").door("🦴"),
        usual.wall("W").floor("WF").start("D"),
        Legend::tiles(Tiles::new().wall(&[1, 11]).floor(&[0, -1, 3]).start(&[5]).door(&[6, 11])),
        usual.wall(";").start("\"").door("#"),
    ]
};

/// The first byte picks the legend, and the rest is the file.
pub fn split(input: &[u8]) -> (Legend<'static>, &[u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    (LEGENDS[usize::from(first % 9)], rest)
}
