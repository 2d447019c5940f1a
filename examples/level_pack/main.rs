//! A game's levels, kept in text files and proved by the build: `cargo run --example level_pack`.
//!
//! Edit a level so that it has no route, or two, and the build fails.

use const_maze::{Maze, Move, Outlook, Route, maze};

maze! { assert unique, file: "tutorial.txt", steps: 7 }
const TUTORIAL: Maze = maze! { file: "tutorial.txt" };
const HINT: Route = maze! { route, file: "tutorial.txt", steps: 7 };

maze! { assert unique, pack: "levels.txt" }
const LEVELS: &[(Maze, u32)] = maze! { pack: "levels.txt" };

fn main() {
    println!("Tutorial: reach D in exactly {} steps.\n{TUTORIAL}\n", HINT.steps());

    let played = [Move::Down];
    if TUTORIAL.outlook(&played, HINT.steps()) == Outlook::Lost {
        // The route is unique, so its start is the one right hint.
        let hint = TUTORIAL.draw(&HINT.moves()[..3]);
        println!("After going down there is no way to win. Try starting like this:\n{hint}");
    }

    for (number, (level, steps)) in (1..).zip(LEVELS) {
        println!("\nLevel {number}: {steps} steps.\n{level}");
    }
}
