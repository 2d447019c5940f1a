//! Shows what each stage of the solver spends on each case of a pack, and which ones settle it.
//!
//! Run `cargo bench --bench stages -- QUESTION [fill] [anywhere] < PACK`. The question is `solve`,
//! `unique`, which counts to two, `count` or `times`. `fill` and `anywhere` mean what they do in `maze!`.

use std::error::Error;
use std::io;
use std::time::Instant;

use const_maze::{Legend, Pack, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let (question, rules) = words.split_first().ok_or("expected QUESTION [fill] [anywhere]")?;
    let text = io::read_to_string(io::stdin())?;
    let mut pack = Pack::new(&text);
    for rule in rules {
        pack = match rule.as_str() {
            "fill" => pack.fill(),
            "anywhere" => pack.legend(&Legend::new().door_anywhere()),
            _ => return Err("only `fill` and `anywhere` may follow the question".into()),
        };
    }
    for level in pack {
        let level = level?;
        let (maze, steps) = (level.maze(), level.steps());
        let (mut meter, began) = (Solver::new().meter(), Instant::now());
        let answer = match question.as_str() {
            "solve" => format!("{:?}", meter.solve(maze, steps)?),
            "unique" => meter.count_up_to(maze, steps, 2)?.to_string(),
            "count" => format!("{:?}", meter.count(maze, steps)),
            "times" => meter.door_times(maze)?.to_string(),
            _ => return Err("the question is `solve`, `unique`, `count` or `times`".into()),
        };
        println!("{:.3?} {meter:?}: {answer}", began.elapsed());
    }
    Ok(())
}
