//! Prints seeded boards, with the steps that are hardest to decide.
//!
//! Run `cargo bench --bench boards -- KIND SIDE BOARDS SEED`. These kinds are what people draw. Each
//! board comes twice, with its longest walk and with two steps more:
//!
//! - `built`: rooms, rings, pillars, combs, braided mazes and halls in turn
//! - `patterned`: bricks, chipped pillars and halls that are out of step
//! - `scattered`: 5% to 30% walls
//!
//! These come once, with the steps that fill the floor. `diamond` and `pitted` need an even side.
//!
//! - `drawn`: all those kinds in turn, with no door
//! - `lattice`: a hall with pillars in staggered rows
//! - `diamond`: a plain diamond
//! - `pitted`: 10% to 20% walls, placed so that counting passages cannot rule out a route

mod lattice;
#[path = "../../tests/support/mod.rs"]
mod support;
mod tight;

use std::error::Error;

use const_maze::{Maze, Solver};
use fastrand::Rng;
use support::Kind;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [kind, side, boards, seed] = &arguments[..] else {
        return Err("expected KIND SIDE BOARDS SEED".into());
    };
    let (side, rng) = (side.parse()?, &mut Rng::with_seed(seed.parse()?));
    let scattered = [5, 10, 15, 20, 25, 30].map(Kind::Scattered);
    for index in 0..boards.parse()? {
        let mut drawn = |kinds: &[Kind]| kinds[index % kinds.len()].board(rng, side, side).maze();
        match kind.as_str() {
            "built" => print_longest(&drawn(&Kind::BUILT), side)?,
            "patterned" => print_longest(&drawn(&Kind::PATTERNED), side)?,
            "scattered" => print_longest(&drawn(&scattered), side)?,
            "drawn" => {
                let kinds = [&Kind::BUILT[..], &Kind::PATTERNED, &scattered].concat();
                print_fill(&drawn(&kinds).without_door());
            }
            "lattice" => print_fill(&lattice::lattice(rng, side).maze()),
            "diamond" | "pitted" if side % 2 == 1 => return Err("the side must be even".into()),
            "diamond" => print_fill(&tight::diamond(rng, side).maze()),
            "pitted" => print_fill(&tight::pitted(rng, side).maze()),
            _ => {
                return Err(
                    "expected built, patterned, scattered, drawn, lattice, diamond or pitted"
                        .into(),
                );
            }
        }
    }
    Ok(())
}

fn print_longest(maze: &Maze, side: usize) -> Outcome {
    let longest = Solver::new().longest(maze)?.ok_or("the door is walled off")?.steps();
    for steps in [longest, longest + 2] {
        println!("{side} {side} {steps}\n{maze}");
    }
    Ok(())
}

fn print_fill(maze: &Maze) {
    println!("{} {} {}\n{maze}", maze.rows(), maze.columns(), maze.fill());
}
