//! The cases that `build.rs` writes, with what the host found for each.

use const_maze::Move::{Down, Left, Right, Up};
use const_maze::Outlook::{Lost, Winnable};
use const_maze::{MediumMaze, Move, Outlook, SmallMaze, Verdict, maze};

/// Seeded hard cases of up to 64 cells, some with no door.
pub static SMALL: &[(SmallMaze, u32, Verdict)] = include!(concat!(env!("OUT_DIR"), "/small.rs"));

/// Games on the levels of `campaign.txt`, `kinds.txt` and `no-door.txt`.
pub static POSITIONS: &[Position] = include!(concat!(env!("OUT_DIR"), "/positions.rs"));

#[derive(Debug)]
pub struct Position {
    pub level: MediumMaze,
    pub moves: &'static [Move],
    pub steps: u32,
    /// The least budget that gives the outlook, or else the most that the host tried.
    pub units: u32,
    pub outlook: Option<Outlook>,
}
