//! Legends that take the readers down each of their paths.

use const_maze::{Cell, Legend, Tiles};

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

/// The first byte picks the legend and what it adds to the grid, and the rest is the file.
pub fn split(input: &[u8]) -> (Legend<'static>, &[u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    let (legend, corner) = (LEGENDS[usize::from(first % 9)], Cell { row: 0, column: 0 });
    let legend = match first / 9 % 9 {
        4 => legend.door_anywhere(),
        5 => legend.start_at(corner).door_anywhere(),
        6 => legend.door_at(corner),
        7 => legend.empty_floor(),
        8 => legend.empty_wall().start_at(corner).door_at(Cell { row: 0, column: 1 }),
        _ => legend,
    };
    (legend, rest)
}
