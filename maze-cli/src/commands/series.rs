//! The options that `design` and `generate` share.

use std::ops::RangeInclusive;

use const_maze_core::Maze;

#[derive(clap::Args)]
pub struct Series {
    /// The rows of each board: a number, or a range such as 2-6
    #[arg(long, value_name = "N", value_parser = sides)]
    pub rows: RangeInclusive<u8>,
    /// The columns of each board: a number, or a range
    #[arg(long, value_name = "M", value_parser = sides)]
    pub columns: RangeInclusive<u8>,
    /// The number of cases
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub cases: u64,
    /// The same seed gives the same cases on every platform
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

fn side(text: &str) -> Result<u8, String> {
    let number: u64 = text.parse().map_err(|_| "expected a number, or a range such as 2-6")?;
    let allowed = 1..=Maze::MAX_SIDE;
    let side = u8::try_from(number).ok().filter(|side| allowed.contains(side));
    side.ok_or_else(|| format!("{number} is not in {allowed:?}"))
}

fn sides(text: &str) -> Result<RangeInclusive<u8>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let sides = side(least)?..=side(most)?;
    if sides.is_empty() {
        Err(format!("the smaller number goes first: {most}-{least}"))
    } else {
        Ok(sides)
    }
}
