//! The readers of files, on levels with headers.

use const_maze::{Legend, Level, MediumMaze, Pack, PackReader, StoredRoute, read_grid};

use crate::{maze, open};

const TWO: &str = "2 3 3\nS.X\n..D\n1 2 1\nSD\n0 0 0\n";
const DIGITS: Legend = Legend::new().wall("0").floor("1").start("2").door("3");
const SPACES: Legend = Legend::new().floor(" ");

/// Each case as `T rows name`, and then any fault as `line:column cause | line`.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(bytes, &Legend::new())
}

/// Both readers must agree.
fn read_with(bytes: impl AsRef<[u8]>, legend: &Legend) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes.as_ref());
    let mut pack = Pack::new(&text).legend(legend);
    let mut stream = PackReader::new(bytes.as_ref().iter().copied()).legend(legend);
    let mut all = Vec::new();
    while let Some(level) = stream.next() {
        let borrowed = pack.next().unwrap();
        assert_eq!(borrowed.map(|level| level.with_name(pack.name().collect())), level);
        let line = match level {
            Ok(level) => format!("{} {} {}", level.steps(), level.maze(), level.as_deref().name()),
            Err(error) => {
                let case = format!(": case {}:", all.len() + 1);
                format!("{} | {:.20}", error.to_string().replace(&case, ""), stream.quote())
            }
        };
        all.push(line.trim_end().replace('\n', "/"));
    }
    assert_eq!(pack.next(), None);
    all
}

#[test]
fn every_layout_gives_the_same_cases() {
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
        format!("{TWO}Sample Output\nYES\n1\n2\n"),
        format!("HDU 1010\n1010 Tempter of the Bone\n#####\n\nProblem D 🦴\n{TWO}"),
        format!("Seed 42\nSaved 12 25 2026\n---\nInput\n\n=====\nsep=,\n{TWO}"),
        format!("Level 1 {TWO}"),
        format!("Sample Input {}", TWO.replace(' ', ",")),
        format!("Level 1, sample input: {}", TWO.replace('\n', " ")),
        TWO.replace('\n', " // 1 2 1 SD\n//\n"),
        TWO.replace("1 2 1", "0 0 0\nSample Output\nYES\n\u{FEFF}Part two\n1 2 1"),
        TWO.replace("1 2 1", "0 0\n1 2 1"),
        spaced.into(),
        spaced.replace('\n', " "),
        spaced.replace(' ', ","),
        "2 3 +3\nS.X ..D 1 2 01\nSD".into(),
        "2 3 3\n  S. X\n. . D 1 2 1 SD".into(),
    ];
    for text in texts {
        for text in [format!("\u{FEFF}{text}"), text] {
            assert_eq!(read(&text), ["3 S.X/..D", "1 SD"], "{text:?}");
        }
    }
    assert_eq!(read("2 1 1 S D 2 1 1\nD\nS"), ["1 S/D", "1 D/S"]);
    assert_eq!(read("1 2 4294967295 SD 1 2 0 SD"), ["4294967295 SD", "0 SD"]);
}

#[test]
fn bytes_that_are_not_utf8_are_an_error_only_in_a_name_or_a_row() {
    assert_eq!(read(b"Entr\xE9e\n\xCF\xE0\xEA\n1 2 1 // \xE9\nSD\n0 0 0\n\xFF\xFF\xFF"), ["1 SD"]);
    let utf16: Vec<_> = TWO.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, place) in [
        (&b"# \x84Spa\xDF\x93\n1 2 1\nSD"[..], "1:3"),
        (b"1 3 2\nS\x85D", "2:2"),
        (&utf16, "1:2"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\r", "3:1"),
    ] {
        let fault = read(bytes).remove(0);
        assert!(fault.starts_with(place) && fault.contains("save the file as UTF-8"), "{fault}");
    }
}

#[test]
fn input_without_cases_is_empty() {
    for text in ["", "\n", " \r\n", "\u{FEFF}", "0 0 0", "0 0 0\n0 0", "// None yet"] {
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
        ("3 3 2 S. ...D", "3:9 expected 3 cells in this row, found 2 | 3 3 2 S. ...D"),
        (
            "4 2 3\nS . . .\n. . . D",
            "4:5 expected 2 cells in this row, found 4; N and M may be swapped: try `2 4` | S . . .",
        ),
        ("3 2 3\nS.\n..D", "5:3 expected 2 cells in this row, found 3 | ..D"),
        ("1 2 1\n01", "4:1 expected `.`, `X`, `S` or `D`, found `0` | 01"),
        ("\u{A0}1 2 1\nS.", "3:2 the maze has no door `D` | \u{A0}1 2 1"),
        (
            "..",
            "3:1 expected a header `N M T`, found a row; the case before may have more rows than its N of 1 | ..",
        ),
        ("1 2\nSD", "3:1 the header `N M T` lacks T, the number of steps | 1 2"),
        ("1 2 1.5\nSD", "3:5 expected T, the number of steps, as a whole number | 1 2 1.5"),
        (
            "Done",
            "3:1 expected a header `N M T` or a row, but this line is neither; a comment starts with `//` | Done",
        ),
        ("1 2 -1\nSD", "3:5 T, the number of steps, must be from 0 to 4294967295 | 1 2 -1"),
        (
            "1 2 4294967296",
            "3:5 T, the number of steps, must be from 0 to 4294967295 | 1 2 4294967296",
        ),
        ("33 2 1", "3:1 N, the number of rows, must be from 1 to 32 | 33 2 1"),
        ("1 257 1", "3:3 M, the number of columns, must be from 1 to 32 | 1 257 1"),
        ("0 2 1", "3:1 N, the number of rows, must be from 1 to 32 | 0 2 1"),
        ("1 0 0", "3:1 M, the number of columns, must be from 1 to 32 | 1 0 0"),
        ("1 \0", "3:3 expected text, found binary data; save the file as UTF-8 | 1 \0"),
    ] {
        assert_eq!(read(format!("1 2 1\r\nSD\r{text}")), ["1 SD", fault]);
    }
}

#[test]
fn a_broken_level_is_never_skipped_as_a_title_or_as_text_after_the_end() {
    for level in [
        "1 2\nSD",
        "1 2 one\n@!",
        "one 2 1\nSD",
        "S.?.",
        "l 2 1 S.D",
        "one 2 1 SD",
        "1 3 2\nS?D",
        "2x2 2\nSo.\nD..",
        "0 0 0\n2 1 3",
        "-1 2 1\n@!",
        "# Jail\n#####\n#####",
        "#####\n#P.E#\n#####\n",
        "S.XD # my first level\n",
        "# Porch 1 2 1 SD",
        "# S # D #",
        "# A\nWSD\n",
    ] {
        for above in ["", "Title\n", "0 0 0\n"] {
            let read = read(format!("{above}{level}\n{TWO}"));
            assert!(matches!(&read[..], [fault] if fault.contains('|')), "{level:?}: {read:?}");
        }
    }
    assert_eq!(
        read("\nDear reader,\nhello"),
        ["2:1 expected a header `N M T`, but the input has only text | Dear reader,"]
    );
}

#[test]
fn only_a_person_at_a_terminal_ends_the_input_with_zeros() {
    assert_eq!(read(format!("{TWO}{TWO}")).len(), 4);
    assert_eq!(
        read(format!("{TWO}1 3 2\nS?D"))[2],
        "8:2 expected `.`, `X`, `S` or `D`, found `?` | S?D"
    );
    for typed in [TWO, &TWO.replace("0 0 0", "0 0")] {
        let waits = std::iter::from_fn(|| panic!("read past the end"));
        let levels = PackReader::new(typed.bytes().chain(waits)).interactive(true);
        assert_eq!(levels.map(Result::unwrap).count(), 2);
    }
}

#[test]
fn a_stream_is_not_read_past_a_level_with_a_header() {
    let waits = std::iter::from_fn(|| panic!("read past the level"));
    let mut reader = PackReader::new("Title\n# D\n1 2 1\nSD\r".bytes().chain(waits));
    assert_eq!(reader.next().unwrap().unwrap().as_deref().name(), "D");
}

#[test]
fn a_fault_late_in_a_long_stream_has_its_line() {
    let read = read(format!("{}# Last\n1 2 1\nS?", "# Porch\n1 2 1\nSD\n".repeat(999)));
    assert!(read[999].starts_with("3000:2: case 1000 (Last): expected `.`"), "{}", read[999]);
}

#[test]
fn a_line_past_the_limit_is_refused_without_reading_it_all() {
    let error = PackReader::new(std::iter::repeat(b' ')).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "1:1048577: case 1: the line is past the limit of 1048576 bytes");
}

#[test]
fn a_bare_grid_gets_the_same_tolerance() {
    let read = |text| match read_grid(text, &Legend::new()) {
        Ok(maze) => maze.to_string(),
        Err(error) => error.to_string(),
    };
    assert_eq!(read("\u{FEFF}sep=;\r\ns;#\r\n\r\n.;d"), "SX\n.D");
    assert_eq!(read("\r\n S.\r\n\u{A0}.?"), "3:3: expected `.`, `X`, `S` or `D`, found `?`");
    assert!(read("\u{FEFF}S⨠").starts_with("1:2: expected"));
    assert_eq!(read("S"), "1:1: the maze has no door `D`");
    assert!(read("# Porch\nS.\n.D").contains("a comment starts with `//`"));
    assert!(read("2 2 2\nS.\n.D").contains("found a header"));
}

#[test]
fn a_name_belongs_to_the_header_below_it() {
    let text = "# The pack\n# Entrée 🦴\n1 2 1\nSD\n1 2 1\nSD\n\n## D // easy\n// Note\n1 2 1\nSD\n\
                0 0 0\n\"# \"\"Six\"\", 0 0 0\",,\n1 2 1\nSD\n# 1 2 3\n1 2 1\nSD\n# The end";
    let expected = ["1 SD Entrée 🦴", "1 SD", "1 SD D", "1 SD \"Six\", 0 0 0", "1 SD 1 2 3"];
    assert_eq!(read(text), expected);
    assert_eq!(read("# The pack\nby me\n1 2 1\nSD"), ["1 SD"]);
}

#[test]
fn a_name_is_read_after_a_level_of_any_width() {
    for width in 2..9 {
        let after =
            |line| read(format!("1 {width} 1\n{:.<width$}\n{line}\n1 2 1\nSD", "SD")).remove(1);
        assert_eq!(["#Boss", "#Level2", "#12"].map(after), ["1 SD Boss", "1 SD Level2", "1 SD 12"]);
        assert!(["#Six", "#D"].map(after).iter().all(|fault| fault.contains("a name is `# `")));
    }
}

#[test]
fn a_row_too_many_is_never_a_name() {
    for (case, row) in [
        ("1 4 1\nSD.#", "#..#"),
        ("1 4 1\nSD.#", "#.?#"),
        ("1 4 1\nSD.#", "#oo#"),
        ("1 4 1\nS D . #", "# X . #"),
        ("1 2 1\nS D", "# ."),
        ("1 2 1\nS D", "# X"),
        ("2 4 1\nSD.#", "# Gap"),
    ] {
        let read = read(format!("{case}\n{row}\n{TWO}"));
        assert!(read.last().unwrap().starts_with("3:"), "{row}: {read:?}");
    }
    assert!(read_with(format!("1 4 1\nSD #\n#  #\n{TWO}"), &SPACES)[1].contains("found a row"));
}

#[test]
fn an_error_gives_the_name_escaped_and_cut_short() {
    let error = |name: &str| read(format!("# {name}\n1 2 1\nS.")).remove(0);
    assert!(
        error("a\x1B[2J\u{202E}b").starts_with("2:1: case 1 (a\\u{1b}[2J\\u{202e}b): the maze")
    );
    assert!(error(&"é".repeat(99)).contains(&format!("({}…)", "é".repeat(30))));
}

#[test]
fn a_legend_holds_for_rows_and_not_for_headers() {
    let csv = "# One\n2,3,5\n2,1,0\n1,1,3 // the door\n1 2 1\n23\n0 0 0\n";
    assert_eq!(read_with(csv, &DIGITS), ["5 S.X/..D One", "1 SD"]);
    assert_eq!(read_with("2 3 1\n000\n2 3 1\n1 2 1\n32", &DIGITS), ["1 XXX/SD.", "1 DS"]);
    assert!(read_with("1 4 1\n2,3,0,0\n0,0,0,0\n", &DIGITS)[1].contains("found a row"));
    let spaces = "# Room\n3 3 4\n S#  // here\n\n   \n// a note\nD#  \n  \n1 2 1\nSD";
    assert_eq!(read_with(spaces, &SPACES), ["4 .SX/.../DX. Room", "1 SD"]);
    assert_eq!(read_with("2 2 1\nSD\n,, // a", &Legend::new().floor(",")), ["1 SD/.."]);
    assert!(read_with("2 2 1\nSD\n   // a", &SPACES)[0].contains("move the comment"));
    assert!(read_with("2 2 1\nSD\n1 2 1\nSD", &SPACES)[0].contains("expected 2 rows"));
    assert_eq!(read_with("2 2 1 // a note\n//\nSD", &Legend::new().wall("/")), ["1 XX/SD"]);
    assert!(read("2 5 2\n#####\n#S D#")[0].contains("spaces may be cells"));
    assert!(read("2,0,1\n0,0,3")[0].contains("a row of digits"));
    assert!(read("0,0,0\n2,1,3")[0].contains("a row of digits"));
    assert!(read("5,10,10\n10,10,6")[0].contains("use `tiles`"));
    assert!(read("201\n003")[0].contains("a row of digits"));
}

#[test]
fn a_level_that_is_written_reads_back() {
    for (name, read_as) in [
        ("", ""),
        ("D", "D"),
        ("S 1", "S 1"),
        ("X X", "X X"),
        ("1 2 3", "1 2 3"),
        ("A 1 2 1 SD", "A \\u{31} \\u{32} \\u{31} SD"),
        ("...", "..."),
        ("🦴", "🦴"),
        (". #", "\\u{2e} \\u{23}"),
        ("\u{FFFD}", "\\u{fffd}"),
        ("The \"\"fork\", é", "The \"\"fork\", é"),
        ("See http://example.com", "See http://example.com"),
        ("a\n0 0 0\r// b", "a\\u{a}0 0 0\\u{d}/\\u{2f} b"),
    ] {
        let level = Level::new(name, maze("S.X ..D"), 3);
        let text = format!("{level}\n{level}\n");
        let again = Level::new(read_as, *level.maze(), 3);
        assert_eq!(Pack::new(&text).collect::<Vec<_>>(), [Ok(again), Ok(again)]);
    }
}

#[test]
fn any_short_name_with_a_letter_or_digit_reads_back_after_a_level_of_any_width() {
    let marks = ["S", "D", "X", "1", "a", ".", " ", ""];
    for code in 0..marks.len().pow(4) {
        let name: String = (0..4).map(|place| marks[code >> (3 * place) & 7]).collect();
        let name = name.trim();
        for width in (2..7).filter(|_| name.contains(char::is_alphanumeric)) {
            let level = Level::new(name, open(1, width, (0, 1)), 1);
            let text = format!("{level}\n{level}\n");
            assert_eq!(Pack::new(&text).collect::<Vec<_>>(), [Ok(level), Ok(level)]);
        }
    }
}

#[test]
fn a_stored_route_is_the_route() {
    let maze: MediumMaze = open(4, 4, (3, 0)).to_medium().unwrap();
    for steps in [3, 5, 9, 15] {
        let route = maze.route(steps).unwrap();
        let packed = StoredRoute::__pack(route.moves()).collect::<Vec<_>>().leak();
        assert_eq!(Level::new("", maze, steps).__with_route(packed).route(), route);
    }
}
