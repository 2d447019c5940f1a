//! Shows what each stage of the solver spends on each case of a pack, and which ones settle it.
//!
//! Run `cargo bench --bench stages -- QUESTION < PACK`. The question is `solve`, `unique`, `count` or
//! `times`.

use std::error::Error;
use std::io;
use std::time::Instant;

use const_maze::{Pack, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let question = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
    for level in Pack::new(&io::read_to_string(io::stdin())?) {
        let level = level?;
        let (maze, steps) = (level.maze(), level.steps());
        let (mut meter, began) = (Solver::new().meter(), Instant::now());
        let answer = match question.as_str() {
            "solve" => format!("{:?}", meter.solve(maze, steps)?),
            "unique" => format!("{}", meter.count_up_to(maze, steps, 2)? == 1),
            "count" => format!("{:?}", meter.count(maze, steps)),
            "times" => meter.door_times(maze)?.to_string(),
            _ => return Err("the question is `solve`, `unique`, `count` or `times`".into()),
        };
        println!("{:.3?} {meter:?}: {answer}", began.elapsed());
    }
    Ok(())
}
