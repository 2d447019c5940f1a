//! The file readers that the macro and the command share.

use const_maze_core::__private::{Case, Cases, Fault, Vecs, read_grid};

const TWO: &str = "2 3 3\nS.X\n..D\n1 2 1\nSD\n0 0 0\n";

/// Each case as `T rows`, and then any fault as `line:column cause | line`.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let mut cases = Cases::<_, Vecs>::new(bytes.as_ref().iter().copied());
    let all: Vec<_> = cases.by_ref().take(10).collect();
    assert_eq!(cases.number() as usize, all.len() + usize::from(all.iter().all(Result::is_ok)));
    let show = |case: &Result<Case, Fault>| match case {
        Ok(case) => format!("{} {}", case.steps, case.maze).replace('\n', "/"),
        Err(fault) => {
            let line = String::from_utf8_lossy(cases.line_text(fault.position.line));
            format!("{} {fault} | {line:.20}", fault.position)
        }
    };
    all.iter().map(show).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_layout_and_encoding_gives_the_same_cases() {
    let spaced = "2 3 3\nS . X\n. . D\n1 2 1\nS D\n";
    let texts = [
        TWO.into(),
        TWO.replace('\n', "\r\n"),
        TWO.replace('\n', "\r"),
        TWO.replace('\n', " "),
        TWO.replace('\n', "\n\n \t"),
        TWO.replace(' ', "\n"),
        TWO.replace(' ', "\u{A0}"),
        TWO.replace("0 0 0\n", "\u{1A}"),
        TWO.to_lowercase().replace('x', "#"),
        format!("{TWO}Sample Output\nYES\n"),
        format!("HDU 1010\n1010 Tempter of the Bone\n#####\n\nProblem D. 🦴\n{TWO}"),
        format!("SD maze\n## Cases\nLevel 1 D\nSaved 2026 12 25 by me\n{TWO}"),
        format!("Level 1, sample input: {}", TWO.replace('\n', " ")),
        spaced.into(),
        spaced.replace('\n', " "),
        spaced.replace(' ', ","),
        "2 3 +3\nS.X ..D 1 2 01\nSD".into(),
        "2 3 3\nS. X\n. . D 1 2 1 SD".into(),
    ];
    for text in texts {
        for text in [format!("\u{FEFF}{text}"), text] {
            let (little, big) = (utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes));
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(read(bytes), ["3 S.X/..D", "1 SD"], "{text:?}");
            }
        }
    }
    assert_eq!(read(b"Entr\xE9e\n1\xA02\xA01\nSD"), ["1 SD"]);
    assert_eq!(read("2 1 1 S D 2 1 1\nD\nS"), ["1 S/D", "1 D/S"]);
    assert_eq!(read("1 2 4294967295 SD 1 2 0 SD"), ["4294967295 SD", "0 SD"]);
}

#[test]
fn input_without_cases_is_empty() {
    for text in ["", "\n", " \r\n", "\u{FEFF}", "0 0 0"] {
        assert!(read(text).is_empty(), "{text:?}");
    }
}

#[test]
fn a_fault_gives_its_place_its_cause_and_its_line() {
    for (text, fault) in [
        ("2 2 2\nS.", "3:1 expected 2 rows, but the case ends after 1 | 2 2 2"),
        (" 1 2 1\n1 2 1\nSD", "3:2 expected 1 row, but the case ends after 0 |  1 2 1"),
        ("2 2 2\nS..\n.D", "4:3 expected 2 cells in this row, found 3 | S.."),
        ("2 2 2\nS\n..D", "4:2 expected 2 cells in this row, found 1 | S"),
        ("2 2 2\nS . .\n. D", "4:5 expected 2 cells in this row, found 3 | S . ."),
        ("2 2 2\nS. .\nD", "4:4 expected 2 cells in this row, found 3 | S. ."),
        ("2 3 2 S. ...D", "3:9 expected 3 cells in this row, found 2 | 2 3 2 S. ...D"),
        (
            "3 2 3\nS..\n..D",
            "4:3 expected 2 cells in this row, found 3; N and M may be swapped: try `2 3` | S..",
        ),
        (
            "2 1 1\nS D",
            "4:3 expected 1 cell in this row, found 2; N and M may be swapped: try `1 2` | S D",
        ),
        ("3 2 3\nS.\n..D", "5:3 expected 2 cells in this row, found 3 | ..D"),
        ("1 2 1\n01", "4:1 expected `.`, `X`, `S` or `D`, found `0` | 01"),
        ("\u{A0}1 2 1\nS.", "3:2 the maze has no door `D` | \u{A0}1 2 1"),
        (
            "..",
            "3:1 expected a header `N M T`, found a row; the case before may have more rows than its N of 1 | ..",
        ),
        ("1 2\nSD", "3:4 the header `N M T` lacks T, the number of steps | 1 2"),
        ("1", "3:2 the header `N M T` lacks M, the number of columns | 1"),
        ("1 2 1.5\nSD", "3:6 expected T, the number of steps, found `.` | 1 2 1.5"),
        ("Done", "3:1 expected N, the number of rows, found `D` | Done"),
        ("2 3 2\nS.\n..\nD", "4:3 expected 3 cells in this row, found 2 | S."),
        ("1 2 -1\nSD", "3:5 T, the number of steps, must be from 0 to 4294967295 | 1 2 -1"),
        (
            "1 2 4294967296",
            "3:5 T, the number of steps, must be from 0 to 4294967295 | 1 2 4294967296",
        ),
        ("33 2 1", "3:1 N, the number of rows, must be from 1 to 32 | 33 2 1"),
        ("1 257 1", "3:3 M, the number of columns, must be from 1 to 32 | 1 257 1"),
        ("0 2 1", "3:1 N, the number of rows, must be from 1 to 32 | 0 2 1"),
        ("1 0 0", "3:1 M, the number of columns, must be from 1 to 32 | 1 0 0"),
        ("1 \0", "3:3 expected text, found binary data | 1 "),
    ] {
        assert_eq!(read(format!("1 2 1\r\nSD\r{text}")), ["1 SD", fault]);
    }
}

#[test]
fn a_broken_first_case_is_no_title() {
    for first in [
        "1 2\nSD",
        "1 2 one\n@!",
        "one 2 1\nSD",
        "S.?.",
        "2",
        "l 2 1 S.D",
        "one 2 1 SD",
        "3x4 5\nS…\n….\n…D",
        "So.",
        "-1 2 1\n@!",
    ] {
        let read = read(format!("Title\n{first}\n{TWO}"));
        assert!(matches!(&read[..], [fault] if fault.contains('|')), "{first:?}: {read:?}");
    }
    assert_eq!(
        read("\nDear reader,\nhello"),
        ["2:1 expected a header `N M T`, but the input has only text | Dear reader,"]
    );
    assert_eq!(read("SD"), ["1:1 expected a header `N M T` before the first row | SD"]);
}

#[test]
fn a_line_past_the_limit_is_refused_without_reading_it_all() {
    let fault = Cases::<_, Vecs>::new(std::iter::repeat(b' ')).next().unwrap().unwrap_err();
    assert_eq!(
        format!("{} {fault}", fault.position),
        "1:1048577 the line is past the limit of 1048576 bytes"
    );
}

#[test]
fn a_bare_grid_gets_the_same_tolerance() {
    let read = |bytes: &[u8]| match read_grid::<Vecs>(bytes.iter().copied()) {
        Ok(maze) => maze.to_string(),
        Err(fault) => format!("{} {fault}", fault.position),
    };
    assert_eq!(read(&utf16("\u{FEFF}s #\r\n\r\n. d", u16::to_le_bytes)), "SX\n.D");
    assert_eq!(
        read("\r\n S.\r\n\u{A0}.?".as_bytes()),
        "3:3 expected `.`, `X`, `S` or `D`, found `?`"
    );
    assert!(read(b"S\x85D").contains("three dots"));
    assert_eq!(read(b"S"), "1:1 the maze has no door `D`");
}
