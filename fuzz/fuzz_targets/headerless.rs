//! With headers optional, the pack readers still agree and never panic. A single grid reads as it
//! does alone, and the spans of a level are its cells.

#![no_main]

mod legends;

use const_maze::{Maze, Pack, PackReader, decode, read_grid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (legend, bytes) = legends::split(input);
    let text: String = decode(bytes.iter().copied()).collect();
    // `decode` drops one byte-order mark, and `Pack` would drop a second.
    let text = format!("\u{FEFF}{text}");
    let mut pack = Pack::new(&text).legend(&legend).until_terminator().steps(7);
    let mut reader =
        PackReader::new(bytes.iter().copied()).legend(&legend).until_terminator().steps(7);
    while let Some(level) = reader.next() {
        let borrowed = level.as_ref().map(|level| level.as_deref()).map_err(Clone::clone);
        assert_eq!(pack.next(), Some(borrowed));
        match level {
            Ok(level) => {
                assert_eq!((pack.line(), pack.has_header()), (reader.line(), reader.has_header()));
                let cells: Vec<_> = pack.cell_spans().map(|span| &text[span]).collect();
                let rows = cells.chunks(level.maze().columns().into());
                // The separator is one that no legend claims.
                let rows: Vec<_> = rows.map(|row| row.join("\u{200B}")).collect();
                let rows: Vec<_> = rows.iter().map(String::as_str).collect();
                assert_eq!(Maze::from_rows_with(&rows, &legend).as_ref(), Ok(level.maze()));
                match (pack.steps_span(), read_grid(&text, &legend)) {
                    (Some(span), _) => assert_eq!(text[span].parse(), Ok(level.steps())),
                    (None, Ok(alone)) => assert_eq!(&alone, level.maze()),
                    (None, Err(_)) => {}
                }
            }
            Err(error) => {
                let width = reader.quote(&error).chars().count() as u32;
                assert!((1..=width + 1).contains(&error.column()), "{error}");
                assert_eq!(reader.quote(&error), pack.quote(&error));
            }
        }
    }
    assert_eq!(pack.next(), None);
});
