//! Prints seeded boards of the kinds that people draw, each with its longest walk and two steps more.
//!
//! Run `cargo bench --bench boards -- KIND SIDE BOARDS SEED`. The kind is one of:
//!
//! - `built`: rooms, rings, pillars, combs, braided mazes and halls in turn
//! - `patterned`: bricks, chipped pillars and halls that are out of step
//! - `scattered`: 5% to 30% walls

#[path = "../tests/support/mod.rs"]
mod support;

use const_maze::Solver;
use fastrand::Rng;
use support::Kind;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [kind, side, boards, seed] = &arguments[..] else {
        return Err("expected KIND SIDE BOARDS SEED".into());
    };
    let kinds = match kind.as_str() {
        "built" => Kind::BUILT.to_vec(),
        "patterned" => Kind::PATTERNED.to_vec(),
        "scattered" => [5, 10, 15, 20, 25, 30].map(Kind::Scattered).to_vec(),
        _ => return Err("the kind is `built`, `patterned` or `scattered`".into()),
    };
    let (side, mut rng) = (side.parse()?, Rng::with_seed(seed.parse()?));
    for kind in kinds.into_iter().cycle().take(boards.parse()?) {
        let maze = kind.board(&mut rng, side, side).maze();
        let longest = Solver::new().longest(&maze)?.ok_or("the door is walled off")?.steps();
        for steps in [longest, longest + 2] {
            println!("{side} {side} {steps}\n{maze}");
        }
    }
    Ok(())
}
