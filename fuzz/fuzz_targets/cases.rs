//! The judge reader never panics, points inside the line that it quotes, and reads its own output.

#![no_main]

use const_maze_core::__private::{Cases, Vecs, chars};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut cases = Cases::<_, Vecs>::new(bytes.iter().copied());
    while let Some(case) = cases.next() {
        match case {
            Ok(case) => {
                let (maze, steps) = (case.maze, case.steps);
                let text = format!("{} {} {steps}\n{maze}", maze.rows(), maze.columns());
                let again = Cases::<_, Vecs>::new(text.bytes()).next().unwrap().unwrap();
                assert_eq!((again.maze, again.steps), (maze, steps));
            }
            Err(fault) => {
                let width = chars(cases.line_text(fault.position.line)).count();
                assert!((1..=width + 1).contains(&fault.position.column), "{fault}");
            }
        }
    }
});
