//! The pack readers never panic, agree, point inside the line that they quote, and read what a
//! level writes.

#![no_main]

mod legends;

use const_maze::{Pack, PackReader, decode};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (legend, bytes) = legends::split(input);
    let text: String = decode(bytes.iter().copied()).collect();
    // `decode` drops one byte-order mark, and `Pack` would drop a second.
    let text = format!("\u{FEFF}{text}");
    let mut pack = Pack::new(&text).legend(&legend);
    let mut reader = PackReader::new(bytes.iter().copied()).legend(&legend);
    while let Some(level) = reader.next() {
        assert_eq!(
            pack.next(),
            Some(level.as_ref().map(|level| level.as_deref()).map_err(Clone::clone))
        );
        match level {
            Ok(level) => {
                let written = format!("1 2 1\nSD\n{level}");
                let again = Pack::new(&written).nth(1).unwrap().unwrap();
                assert_eq!((again.maze(), again.steps()), (level.maze(), level.steps()));
            }
            Err(error) => {
                let width = reader.quote(&error).chars().count() as u32;
                assert!((1..=width + 1).contains(&error.column()), "{error}");
                assert_eq!(reader.quote(&error), pack.quote(&error));
            }
        }
    }
    assert_eq!(pack.next(), None);

    let mut judge = Pack::new(&text).legend(&legend).until_terminator();
    let cases = judge.by_ref().flatten().count();
    let unread = judge.unread_case();
    if Pack::new(&text).legend(&legend).flatten().count() > cases {
        assert!(matches!(unread, Ok(Some(_))));
    }
});
