//! The readers of files.

use const_maze::{
    Legend, Level, Maze, MediumMaze, Pack, PackReader, ReadError, StoredRoute, decode, read_grid,
};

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
    let bytes = || bytes.as_ref().iter().copied();
    let mut reader = PackReader::new(bytes()).legend(legend);
    let all: Vec<_> = reader.by_ref().collect();
    let text: String = decode(bytes()).collect();
    let owned = |level: Level<Maze, (), &str>| {
        Level::new(level.name().to_owned(), *level.maze(), level.steps())
    };
    assert_eq!(
        Pack::new(&text).legend(legend).map(|level| level.map(owned)).collect::<Vec<_>>(),
        all
    );
    let show = |level: &Result<Level<Maze, (), String>, ReadError>| match level {
        Ok(level) => format!("{} {} {}", level.steps(), level.maze(), level.as_deref().name())
            .trim_end()
            .replace('\n', "/"),
        Err(error) => {
            let text = error.to_string().replace(&format!(": case {}:", all.len()), "");
            format!("{text} | {:.20}", reader.quote(error))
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
        format!("Seed 42\nSaved 12 25 2026\n#####\n25.12.2026\nInput\nCases\n{TWO}"),
        format!("Set 2 of 3\nCases\n=====\nData\nsep=,\n{TWO}"),
        format!("Level 2 5\nIntro\n=====\nDogs\nDogs\n{TWO}"),
        format!("Round 1 2\nB\nQ3 2024 6\nSample\nLevel 2 5\nv1.0a\n{TWO}"),
        format!("Level 5 2\nv1.0a\nGo.\n---\nLevel 5 2\nIntro\n{TWO}"),
        format!("Level 1 {TWO}"),
        format!("Sample Input {}", TWO.replace(' ', ",")),
        format!("# http://example.com {}", TWO.replace('\n', " ")),
        TWO.replace('\n', " // 1 2 1 SD\n//\n"),
        TWO.replace("1 2 1", "0 0 0\nSample Output\nYES\n\u{FEFF}Part two\n1 2 1"),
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
    for text in ["", "\n", " \r\n", "\u{FEFF}", "0 0 0", "0 0 0\n0 0 0", "// None yet"] {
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
        ("1 \0", "3:3 expected text, found binary data | 1 \0"),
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
        "2x2 2\nSooo\nDooo",
        "2x3 2\nPoo\nEoo",
        "1x4 3\nSooD",
        "0000\n0000\n0000",
        "0,0,0,0",
        "0 0 0\n2 1 3",
        "-1 2 1\n@!",
        "I 3 2\nP.E",
        "I 3 2\nPoE",
        "I,3,2\nP,.,E",
        "I 3 2\nP . E",
        "2x3 2\n...\nP.E",
        "# Jail\n#####\n#####",
        "#..#\n####",
        "# S # D #",
        "# S o\n# . D\n",
        "# A\nWWWW\nWSDW\nWWWW\n",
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
fn a_mistyped_row_is_no_title_where_levels_mark_no_end() {
    let legend = Legend::new().start_at(const_maze::Cell { row: 0, column: 0 }).door_anywhere();
    let pack = "# A\n...o.\n\n# B\n2 2 2\n..\n..\n";
    assert!(
        const_maze::Pack::new(pack)
            .legend(&legend)
            .fill()
            .next()
            .unwrap()
            .is_err_and(|error| error.line() == 2)
    );
}

#[test]
fn a_line_past_the_limit_is_refused_without_reading_it_all() {
    let error = PackReader::new(std::iter::repeat(b' ')).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "1:1048577: case 1: the line is past the limit of 1048576 bytes");
}

#[test]
fn a_bare_grid_gets_the_same_tolerance() {
    let read =
        |bytes: &[u8]| match read_grid(&decode(bytes.to_vec()).collect::<String>(), &Legend::new())
        {
            Ok(maze) => maze.to_string(),
            Err(error) => error.to_string().replacen(": ", " ", 1),
        };
    assert_eq!(read(&utf16("\u{FEFF}s #\r\n\r\n. d", u16::to_le_bytes)), "SX\n.D");
    assert_eq!(
        read("\r\n S.\r\n\u{A0}.?".as_bytes()),
        "3:3 expected `.`, `X`, `S` or `D`, found `?`"
    );
    assert!(read(b"S\x85D").contains("three dots"));
    assert!(read("\u{FEFF}\u{FEFF}\u{FEFF}S⨠".as_bytes()).starts_with("1:3 expected"));
    assert_eq!(read(b"S"), "1:1 the maze has no door `D`");
}

#[test]
fn a_name_belongs_to_the_header_below_it() {
    let text = "# The pack\n# Entrée 🦴\n1 2 1\nSD\n1 2 1\nSD\n\n## D // easy\n// Note\n1 2 1\nSD\n\
                0 0 0\n\"# \"Six\", 0 0 0\",,\n1 2 1\nSD\n# 1 2 3\n1 2 1\nSD\n# The end";
    let expected = ["1 SD Entrée 🦴", "1 SD", "1 SD D", "1 SD \"Six\", 0 0 0", "1 SD 1 2 3"];
    assert_eq!(read(text), expected);
    assert_eq!(read(utf16(&text.replace('\n', "\r\n"), u16::to_be_bytes)), expected);
    assert_eq!(read(b"# Ol\xE9\x92s\n1 2 1\nSD"), ["1 SD Olé’s"]);
    assert_eq!(read("# The pack\nby me\n1 2 1\nSD"), ["1 SD"]);
}

#[test]
fn a_name_is_read_after_a_level_of_any_width() {
    for width in 2..9 {
        let after =
            |line| read(format!("1 {width} 1\n{:.<width$}\n{line}\n1 2 1\nSD", "SD")).remove(1);
        assert_eq!(["#Boss", "#Level2", "#12"].map(after), ["1 SD Boss", "1 SD Level2", "1 SD 12"]);
        assert_eq!(["#", "#\n# Boss\n#"].map(after), ["1 SD", "1 SD Boss"]);
        assert!(["#Six", "#D"].map(after).iter().all(|fault| fault.contains("a space after `#`")));
    }
    assert_eq!(read("#\n# Boss\n#\n1 2 1\nSD"), ["1 SD Boss"]);
    assert!(read("2 1 1\nS\nD\n#\n1 2 1\nSD")[1].contains("more rows"));
    assert_eq!(read_with("1 2 1\nSD // a\n# D\n1 2 1\nSD", &SPACES), ["1 SD", "1 SD D"]);
    assert!(read_with("1 3 1\nS D\n#  \n1 2 1\nSD", &SPACES)[1].contains("more rows"));
}

#[test]
fn a_row_is_never_a_name() {
    for (case, row) in [
        ("1 4 1\nSD.#", "#..#"),
        ("1 4 1\nSD.#", "####"),
        ("1 4 1\nSD.#", "#.?#"),
        ("1 4 1\nSD.#", "#oo#"),
        ("1 4 1\nSD.#", "# . ? #"),
        ("1 2 1\nS D", "# ."),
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
    let csv = "# One\n2,3,3\n2,1,0\n1,1,3 // the door\n1 2 1\n23\n0 0 0\n";
    assert_eq!(read_with(csv, &DIGITS), ["3 S.X/..D One", "1 SD"]);
    assert_eq!(read_with("2 3 1\n000\n2 3 1\n1 2 1\n32", &DIGITS), ["1 XXX/SD.", "1 DS"]);
    assert!(read_with("1 4 1\n2,3,0,0\n0,0,0,0\n", &DIGITS)[1].contains("found a row"));
    let spaces = "# Room\n3 3 4\n S#  // here\n\n   \n  // a note\nD#  \n  \n1 2 1\nSD";
    assert_eq!(read_with(spaces, &SPACES), ["4 .SX/.../DX. Room", "1 SD"]);
    assert_eq!(read_with("2 2 1\nSD\n,, // a", &Legend::new().floor(",")), ["1 SD/.."]);
    assert!(read_with("2 2 1\nSD\n   // a", &SPACES)[0].contains("expected 2 rows"));
    assert!(read_with("2 2 1\nSD\n1 2 1\nSD", &SPACES)[0].contains("expected 2 rows"));
    assert_eq!(read_with("2 2 1 // a note\n//\nSD", &Legend::new().wall("/")), ["1 XX/SD"]);
    assert!(read("2 3 2\nS #\n# D\n2 4 3\n#S #\n# D#")[0].contains("expected 3 cells"));
    assert!(read("2 3 3\n#S #\n# D#")[0].starts_with("1:1 spaces may be cells"));
    assert_eq!(read("2 2 2\nS  #\n#  D"), ["2 SX/XD"]);
}

#[test]
fn a_well_formed_case_after_the_terminator_is_found() {
    for (after, line) in [
        ("", None),
        ("Sample Output\nNO\n1\n2\n", None),
        ("1 2 1\nS?", None),
        ("\0\n1 2 1\nSD", None),
        (TWO, Some(7)),
        ("0 0 0\nPart two\n# A name\n1 2 1\nSD", Some(10)),
        ("2 2 1\nS.\n1 2 1\nSD", Some(9)),
        ("1 2 1\nS?\n1 2 1\nSD", Some(9)),
    ] {
        let text = format!("{TWO}{after}");
        let mut pack = Pack::new(&text).until_terminator();
        assert_eq!(pack.by_ref().map(Result::unwrap).count(), 2);
        assert_eq!(pack.unread_case(), Ok(line), "{after:?}");
    }
    let mut zeros = Pack::new("0,0,0\n0,0,0\n2,1,3").until_terminator();
    assert!(zeros.next().is_none() && zeros.unread_case().unwrap_err().suggests_legend());
}

#[test]
fn a_level_that_is_written_reads_back() {
    for (name, read_as) in [
        ("", ""),
        ("D", "D"),
        ("S 1", "S 1"),
        ("X X", "X X"),
        ("1 2 3", "1 2 3"),
        (". ?", "\\u{2e} ?"),
        ("The \"fork\", é", "The \"fork\", é"),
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
