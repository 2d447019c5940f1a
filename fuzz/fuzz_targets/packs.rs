//! The pack readers never panic, agree, and point inside the line that they quote. A level reads
//! back once it is written, its spans are its cells, and a single grid reads as it does alone.

#![no_main]

mod legends;

use const_maze::{Legend, Level, Maze, Pack, PackReader, decode, read_grid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (legend, bytes) = legends::split(input);
    let text: String = decode(bytes.iter().copied()).collect();
    // `decode` drops one byte-order mark, and `Pack` would drop a second.
    let text = format!("\u{FEFF}{text}");
    let pack = || Pack::new(&text).legend(&legend);
    let reader = || PackReader::new(bytes.iter().copied()).legend(&legend);

    let all = compare(pack(), reader(), &text, &legend);
    let mut judge = pack().until_terminator();
    if judge.by_ref().flatten().count() < all {
        assert!(!matches!(judge.unread_case(), Ok(None)), "a level after `0 0 0` goes unnoticed");
    }
    compare(pack().steps(7), reader().steps(7), &text, &legend);
    compare(pack().fill().until_terminator(), reader().fill().until_terminator(), &text, &legend);
});

/// Gives the number of levels.
fn compare(
    mut pack: Pack,
    mut reader: PackReader<impl Iterator<Item = u8>>,
    text: &str,
    legend: &Legend,
) -> usize {
    let mut count = 0;
    while let Some(level) = reader.next() {
        assert_eq!(pack.next(), Some(level.as_ref().map(Level::as_deref).map_err(Clone::clone)));
        match level {
            Ok(level) => {
                assert_eq!((pack.line(), pack.has_header()), (reader.line(), reader.has_header()));
                check_level(&pack, &level.as_deref(), text, legend);
                count += 1;
            }
            Err(error) => {
                let width = reader.quote(&error).chars().count() as u32;
                assert!((1..=width + 1).contains(&error.column()), "{error}");
                assert_eq!(reader.quote(&error), pack.quote(&error));
            }
        }
    }
    assert_eq!((pack.next(), pack.unread_case()), (None, reader.unread_case()));
    count
}

fn check_level(pack: &Pack, level: &Level<Maze, (), &str>, text: &str, legend: &Legend) {
    let maze = level.maze();
    let usual = if maze.has_door() { Legend::new() } else { Legend::new().door_anywhere() };
    let written = format!("{level}\n{level}");
    let again = Pack::new(&written).legend(&usual).map(Result::unwrap);
    assert!(again.map(|it| (*it.maze(), it.steps())).eq([(*maze, level.steps()); 2]));

    let cells: Vec<_> = pack.cell_spans().map(|span| &text[span]).collect();
    assert_eq!(cells.len(), maze.cells().count());
    if !cells.contains(&"") {
        // The separator is one that no legend claims.
        let rows = cells.chunks(maze.columns().into()).map(|row| row.join("\u{200B}"));
        let rows: Vec<_> = rows.collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        assert_eq!(Maze::from_rows_with(&rows, legend).as_ref(), Ok(maze));
    }
    match (pack.steps_span(), read_grid(text, legend)) {
        (Some(span), _) => assert_eq!(text[span].parse(), Ok(level.steps())),
        // Where both ends are marked, one grid cannot also be several.
        (None, Ok(alone))
            if legend.start_at(maze.start()) != *legend
                && maze.door().is_some_and(|door| legend.door_at(door) != *legend) =>
        {
            assert_eq!(&alone, maze);
        }
        _ => {}
    }
}
