//! The pack readers never panic, agree, and point inside the line that they quote. A level reads
//! back once it is written, its spans are its cells, and a single grid reads as it does alone.

#![no_main]

mod legends;

use const_maze::{Legend, Level, Maze, Pack, PackReader, read_grid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (legend, bytes) = legends::split(input);
    let text = String::from_utf8_lossy(bytes);
    let pack = || Pack::new(&text).legend(&legend);
    let reader = || PackReader::new(bytes.iter().copied()).legend(&legend);
    compare(pack(), reader(), &text, &legend);
    compare(pack().steps(7), reader().steps(7), &text, &legend);
    compare(pack().fill(), reader().fill(), &text, &legend);
});

fn compare(
    mut pack: Pack,
    mut reader: PackReader<impl Iterator<Item = u8>>,
    text: &str,
    legend: &Legend,
) {
    while let Some(level) = reader.next() {
        let borrowed = pack.next().expect("`Pack` ends early");
        assert_eq!(borrowed.map(|level| level.with_name(pack.name().collect())), level);
        match level {
            Ok(level) => {
                assert_eq!(
                    (pack.line(), pack.title_lines()),
                    (reader.line(), reader.title_lines())
                );
                check_level(&pack, &level.as_deref(), text, legend);
            }
            Err(error) => {
                let width = reader.quote().chars().count() as u32;
                assert!((1..=width + 1).contains(&error.column()), "{error}");
            }
        }
    }
    assert_eq!(pack.next(), None);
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
        (Some(span), _) if span.is_empty() => assert!(!pack.has_own_steps()),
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
