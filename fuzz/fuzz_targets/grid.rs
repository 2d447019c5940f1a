//! The grid parser never panics, its entry points agree, and what it accepts draws and parses back.

#![no_main]

use const_maze::{Maze, SmallMaze};
use const_maze_core::__private::{Vecs, read_grid};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let from_file = read_grid::<Vecs>(bytes.iter().copied()).map_err(|fault| fault.to_string());
    let Ok(text) = str::from_utf8(bytes) else { return };
    let parsed = Maze::parse(text);
    if !text.contains('\0') {
        assert_eq!(parsed.ok(), from_file.ok());
    }
    assert_eq!(SmallMaze::parse(text).ok(), parsed.ok().and_then(|maze| maze.to_small()));
    let _ = Maze::from_rows(&text.split('\n').collect::<Vec<_>>());
    match parsed {
        Ok(maze) => {
            assert_eq!(Maze::parse(&maze.to_string()), Ok(maze));
            let cells = text.chars().filter(|&cell| ".XxSsDd#".contains(cell)).count();
            assert_eq!(cells, usize::from(maze.rows()) * usize::from(maze.columns()));
        }
        Err(error) => assert!(text.is_char_boundary(error.offset()), "{error}"),
    }
});
