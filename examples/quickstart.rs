//! The three uses: `cargo run --example quickstart`.

use const_maze::{Maze, SmallMaze, maze};

// 1. Assertions at compile time. Change a number, and the build fails and says why.
maze! { assert escapes, rows: ["S.X.", "..X.", "...D"], steps: 5 }
maze! { assert trapped, rows: ["S.X.", "..X.", "..XD", "...."], steps: 5 }

// 2. Const evaluation, with no heap and no std: 16 bytes of level, and its longest route.
const LEVEL: SmallMaze = maze! { small, rows: ["S.X.", "..X.", "...D"] };
const LONGEST: u32 = LEVEL.door_times().longest().unwrap();

fn main() -> Result<(), const_maze::ParseError> {
    println!("A level that was solved while compiling:\n{LEVEL}");
    println!("Its longest route takes {LONGEST} steps.\n");

    // 3. The same solver at run time.
    let maze = Maze::parse("S.X.\n..X.\n..XD\n....")?;
    println!("Another level, solved at run time:\n{maze}");
    for steps in [5, 9] {
        match maze.route(steps) {
            Ok(route) => println!("In {steps} steps: {route}\n{}", maze.draw(route.moves())),
            Err(reason) => println!("Not in {steps} steps: {reason}."),
        }
    }
    Ok(())
}
