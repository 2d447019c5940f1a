//! The grid parser never panics, its entry points agree, and what it accepts draws and parses back.

#![no_main]

mod legends;

use const_maze::{Legend, Maze, SmallMaze, read_grid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (legend, bytes) = legends::split(input);
    let text = String::from_utf8_lossy(bytes);
    let from_file = read_grid(&text, &legend).map_err(|error| error.to_string());
    let parsed = Maze::parse_with(&text, &legend);
    // A string differs from a file only in its indents, and in the line of its closing quote.
    let mut lines = text.split(['\n', '\r']);
    if !lines.any(|line| line.starts_with([' ', '\t', '\u{C}', '\u{FEFF}'])) {
        assert_eq!(parsed.ok(), from_file.ok());
    }
    let small = SmallMaze::parse_with(&text, &legend);
    assert_eq!(small.ok(), parsed.ok().and_then(|maze| maze.to_small()));
    let _ = Maze::from_rows_with(&text.split('\n').collect::<Vec<_>>(), &legend);
    match parsed {
        Ok(maze) => {
            let usual = if maze.has_door() { Legend::new() } else { Legend::new().door_anywhere() };
            assert_eq!(Maze::parse_with(&maze.to_string(), &usual), Ok(maze));
            if legend == Legend::new() && !text.contains("//") {
                let cells = text.chars().filter(|&cell| ".XxSsDd#".contains(cell)).count();
                assert_eq!(cells, usize::from(maze.rows()) * usize::from(maze.columns()));
            }
        }
        Err(error) => assert!(text.is_char_boundary(error.offset()), "{error}"),
    }
});
