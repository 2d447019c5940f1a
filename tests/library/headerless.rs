//! Levels without headers, alone and among those with one.

use const_maze::{Cell, Legend, Maze, Pack, PackReader, ParseErrorKind, Tiles, read_grid};

const USUAL: Legend = Legend::new();
const DIGITS: Legend = Legend::new().wall("1").floor("0").start("2").door("3");
const TILES: Legend = Legend::tiles(Tiles::new().wall(&[1]).floor(&[3, 10]).start(&[5]).door(&[6]));
const UNMARKED: Legend = USUAL.start_at(Cell::new(0, 0)).door_at(Cell::new(1, 2));

/// Each level under `fill` as `line T rows name`, and any error with the line that it quotes. Both
/// readers must agree.
fn read(text: &str, legend: &Legend) -> Vec<String> {
    let mut pack = Pack::new(text).legend(legend).fill();
    let mut stream = PackReader::new(text.bytes()).legend(legend).fill();
    let mut all = Vec::new();
    while let Some(level) = stream.next() {
        let borrowed = pack.next().unwrap();
        assert_eq!(borrowed.map(|level| level.with_name(pack.name().collect())), level);
        assert_eq!(pack.line(), stream.line());
        let line = match level.as_ref().map(|level| level.as_deref()) {
            Ok(level) => {
                format!("{} {} {} {}", pack.line(), level.steps(), level.maze(), level.name())
            }
            Err(error) => format!("{error} | {}", stream.quote()),
        };
        all.push(line.trim_end().replace('\n', "/"));
    }
    assert_eq!(pack.next(), None);
    all
}

/// Checks that the text is refused at this line and column, with these words.
#[track_caller]
fn assert_refused(text: &str, legend: &Legend, place: &str, words: &str) {
    let read = read(text, legend);
    let is_refused = |last: &String| last.starts_with(place) && last.contains(words);
    assert!(read.last().is_some_and(is_refused), "{text:?}: {read:?}");
}

#[test]
fn blank_lines_and_names_part_levels() {
    let text = "# Porch\nS..\n// A note\nD..\n\n \nS.D // short\n# D\nS.X\n..D\n";
    let expected = ["2 5 S../D.. Porch", "7 2 S.D", "9 4 S.X/..D D"];
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(read(&text.replace('\n', line_end), &USUAL), expected);
    }
    assert_eq!(read("\u{FEFF}2,0\n1,3\n,\n2,3", &DIGITS), ["1 2 S./XD", "4 1 SD"]);
    assert_eq!(read("# A\n5,10,6,\n\n5,6", &TILES), ["2 2 S.D A", "4 1 SD"]);
    assert_eq!(read("S \n  \nD#\n\nSD", &USUAL.floor(" ")), ["1 4 S./../DX", "5 1 SD"]);
    assert_eq!(read("S. D.\n\nSX .D", &USUAL), ["1 3 S./D.", "3 2 SX/.D"]);
}

#[test]
fn a_file_that_marks_one_start_and_one_door_is_one_level() {
    assert_eq!(read("// A\n\nSD\n\n..\n\n", &USUAL), ["3 3 SD/.."]);
    assert_eq!(read("# A\n\n..\n\nS.\n\n.D", &USUAL), ["3 5 ../S./.D A"]);
    assert_refused("S.\n\n.?\n\n.D", &USUAL, "3:2", "expected `.`");
    assert_refused("0,3\n\n0,9\n\n2,0", &DIGITS, "3:3", "found `9`");
    assert_refused("SD\n\n..\n\nSD", &USUAL, "3:1", "a blank line ends a level");
    assert_refused("S.\n\n.D\n# B\nSD", &USUAL, "1:1", "a blank line ends a level");
    // The second level has lost its start, and does not become a part of the first.
    assert_refused("S.\n..\n\n..\n.X", &USUAL.door_anywhere(), "4:1", "no start");
}

#[test]
fn only_names_and_headers_part_grids_that_mark_no_end() {
    assert_refused("...\n...\n\n...\n...", &UNMARKED, "4:1", "put a name above it");
    assert_refused("...\n...\n// second\n...\n...", &UNMARKED, "4:1", "put a name above it");
    let text = "// A\n...\n...\n\n// B\n# Yard\n\n.X.\n...\n2 3 5\n...\n\n...";
    assert_eq!(read(text, &UNMARKED), ["2 5 S../..D", "8 4 SX./..D Yard", "10 5 S../..D"]);
}

#[test]
fn under_anywhere_a_level_that_marks_a_door_keeps_it() {
    let text = "# Porch\nS..\nD..\n\n# Yard\nS..\nX..\n1 2 1\nSD\n1 2 1\nS.";
    let expected = ["2 5 S../D.. Porch", "6 4 S../X.. Yard", "8 1 SD", "10 1 S."];
    assert_eq!(read(text, &USUAL.door_anywhere()), expected);
    // A level can do without its door, so that does not make this line a row.
    assert_refused("# D\nS .\n. .", &USUAL.door_anywhere(), "1:1", "a name or a row");
}

#[test]
fn short_text_is_a_name_unless_it_could_be_a_row() {
    for name in ["7", "1.1", "D", "XXX", "S 1", "Six", "A b"] {
        assert_eq!(
            read(&format!("# {name}\nS...\n...D"), &USUAL),
            [format!("2 7 S.../...D {name}")]
        );
    }
    assert_eq!(read("# D\nS .", &USUAL), ["1 2 XD/S."]);
    assert_eq!(read("# X X\nS . D", &USUAL), ["1 2 XXX/S.D"]);
    assert_eq!(read("# S . #\n# . D #\n\n#SD\n#.#", &USUAL), ["1 3 XS.X/X.DX", "4 2 XSD/X.X"]);
    for text in ["# X\nS D", "# S 1\nS . .\nD . .", "# X\n\nS D", "#PE#\n#SD#"] {
        assert_refused(text, &USUAL, "1:1", "a name or a row");
    }
    assert_eq!(read("## 7\nS..D", &USUAL), ["2 3 S..D 7"]);
    assert_eq!(read(" # SD\n\nSD", &USUAL.floor(" ")), ["1 3 .X.SD", "3 1 SD"]);
    assert_eq!(read("#\tSD\n\nSD", &USUAL.floor("\t")), ["1 2 X.SD", "3 1 SD"]);
    assert_refused("## X\nS  D", &USUAL.floor(" "), "1:1", "a name or a row");
    // Here no row starts with `#`.
    assert_eq!(read("# 1 3\n5,3,6", &TILES), ["2 2 S.D 1 3"]);
}

#[test]
fn a_bad_first_or_last_row_is_never_dropped_as_a_name() {
    for row in ["# W W #", "# . ? #", "#.?#", "#  o #", "###o", "#"] {
        for text in [format!("{row}\n# S D #"), format!("# S D #\n{row}\n\nSD")] {
            assert_refused(&text, &USUAL, "", "|");
        }
    }
    assert_refused("SD\n# Next", &USUAL, "2:1: case 2", "no level follows this name");
}

#[test]
fn a_broken_level_is_an_error_at_its_own_line() {
    for (text, fault) in [
        ("SD\n\n# Yard\nS.\n..", "4:1: case 2 (Yard): the maze has no door `D` | S."),
        ("SD\n\nS.\n?D", "4:1: case 2: expected `.`, `X`, `S` or `D`, found `?` | ?D"),
        ("SD\n\nSD\nSD", "4:1: case 2: expected one start `S`, found a second | SD"),
        (
            "#####\n#P.E#\n#####\n\n1 2 1\nSD",
            "2:2: case 1: expected `.`, `X`, `S` or `D`, found `P` | #P.E#",
        ),
    ] {
        assert_eq!(read(text, &USUAL).last().unwrap(), fault);
    }
    assert_refused(
        "S.XD # my first level\n\n1 2 1\nSD",
        &USUAL,
        "1:",
        "a comment starts with `//`",
    );
    assert_refused("S..  \n ... \n  ..D", &USUAL, "2:2", "the rows are indented differently");
    assert_refused("3x4 5\nS.X.", &USUAL, "1:1", "a broken case");
    assert_refused("# Jail\n3x5 1\n#####", &USUAL, "2:1: case 1 (Jail)", "a broken case");
}

#[test]
fn a_line_above_a_grid_is_neither_a_row_nor_a_header() {
    for (text, legend) in [
        ("45\nS..\n..D", USUAL),
        ("START:0,0\nS.W\n..D", USUAL.wall("W")),
        ("Level one\n2,0,0\n0,1,3", DIGITS),
        ("45\n5,10,6", TILES),
        ("My pack\n\nS.\nD.", USUAL),
    ] {
        assert_refused(text, &legend, "1:1", "this line is neither");
        let error = read_grid(text, &legend).unwrap_err();
        assert!(error.to_string().contains("neither") && !error.suggests_legend(), "{error}");
    }
    for (text, legend) in [("3 2\n5 3 3\n6 3 3", TILES), ("2,4\n2,0,0,0\n3,0,0,0", DIGITS)] {
        assert_refused(text, &legend, "1:1", "this line gives the size of the grid");
    }
}

#[test]
fn a_name_or_a_header_that_is_read_as_a_row_gets_its_edit() {
    assert_refused("SD\n# A . B\nSD", &USUAL, "2:3", "if this is a name");
    assert_refused("# 🦴\nS.D", &USUAL, "1:1", "a name is `# ` and a word");
    assert_refused("1\n4\n3\n2003", &DIGITS, "2:1", "write `N M T` on one line");
    assert_refused("1 2 1\n23\n1 3 2\n2 0 3", &DIGITS, "3:1", "without separators");
    assert_refused("201 003", &DIGITS, "1:1", "its own line if it is a row");
}

#[test]
fn three_digits_are_a_header_if_they_do_not_fit_as_a_row() {
    assert_eq!(read("1 3 2\n2,0,3", &DIGITS), ["1 2 S.D"]);
    assert_eq!(read("2,3,5\n2,0,0\n0,0,3\n0,0,0", &DIGITS), ["1 5 S../..D"]);
    assert_eq!(read("1,1,0\n2,0,3", &DIGITS), ["1 3 XX./S.D"]);
    assert_eq!(read("1 2 1\n23\n\n0,0,0\n2,0,3", &DIGITS), ["1 1 SD", "4 5 .../S.D"]);
    assert_refused("1,3,2\n2,0,3", &DIGITS, "1:1", "a header or a row");
    let threes = USUAL.wall("1").floor("3").start("5").door("6");
    assert_refused("1,3,3\n5,3,6", &threes, "1:1", "a header or a row");
    assert_eq!(read("133\n536", &threes), ["1 4 X../S.D"]);
    assert_eq!(read_grid("1,3,3\n5,3,6", &threes).unwrap().rows(), 2);
    assert_refused("2,3\n\n1,3,1\n 2,0,3", &DIGITS, "3:1", "a header or a row");
    assert_refused("2,,1,1\n0,,0,3", &DIGITS, "1:4", "the empty field");
    assert_refused("0,0,0\n2,0,9", &DIGITS, "2:5", "found `9`");
    assert_refused("02,00,00\n01,01,03", &DIGITS, "1:1", "`tiles`");
}

#[test]
fn a_file_of_tiles_has_no_headers() {
    assert_eq!(read("1,3,3\n5,3,6", &TILES), ["1 4 X../S.D"]);
    assert_refused("1,3,2\n5,3,6", &TILES, "1:5", "`tiles` has no kind of cell for 2");
    assert_refused("1 2 1\n5,6", &TILES, "1:1", "found a header");
}

#[test]
fn the_door_time_comes_from_the_header_or_else_from_steps_or_fill() {
    let text = "1 2 1\nSD\n2 3\n...\nSD.\n\nS.D\n0 0";
    let mut pack = Pack::new(text).steps(7);
    let each = std::iter::from_fn(|| Some((pack.next()?.unwrap().steps(), pack.has_own_steps())));
    assert_eq!(each.collect::<Vec<_>>(), [(1, true), (7, false), (7, false)]);
    assert_eq!(read(text, &USUAL), ["1 1 SD", "3 5 .../SD.", "7 2 S.D"]);
    for text in ["SD", "1 2\nSD"] {
        assert!(Pack::new(text).next().unwrap().unwrap_err().lacks_steps());
    }
    assert!(!Pack::new("S?").next().unwrap().unwrap_err().lacks_steps());
}

#[test]
fn reading_goes_on_after_a_header_that_does_not_fill_its_level() {
    let text = "1 2 1\nSD\n2 2 1\nSD\n..\n1 2 1\nSD";
    let fault = "3:1: case 2: the header's T is 1, but to fill this level it must be 3 | 2 2 1";
    assert_eq!(read(text, &USUAL), ["1 1 SD", fault, "6 1 SD"]);
    assert!(Pack::new(text).fill().find_map(Result::err).unwrap().is_stale_header());
}

#[test]
fn an_endless_level_is_refused() {
    let row = format!("SD{}\n", " ".repeat(1000));
    let error = PackReader::new(row.bytes().cycle()).fill().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("past the limit of 16777216 bytes"), "{error}");
}

#[test]
fn spans_are_the_cells_and_the_door_time() {
    for (text, legend, spans) in [
        ("\u{FEFF}2 2 03 s. #D 1 2 1 SD // X", USUAL, "03|s|.|#|D/1|S|D"),
        ("Part 1 2 1 // X\r\n\"S\",\"D\"", USUAL, "1|S|D"),
        ("2 2 2 \nS   \n// X\n#D", USUAL.floor(" "), "2|S| |#|D"),
        ("# A\n05, 10\n// 1\n1,6,\n\n5,6", TILES, "05|10|1|6/5|6"),
        ("1 3\nS⬜\u{FE0F}D", USUAL.floor("⬜"), "|S|⬜\u{FE0F}|D"),
    ] {
        let (mut pack, mut found) = (Pack::new(text).legend(&legend).steps(0), Vec::new());
        while let Some(Ok(level)) = pack.next() {
            assert_eq!(pack.cell_spans().count(), Maze::cells(level.maze()).count());
            let spans = pack.steps_span().into_iter().chain(pack.cell_spans());
            found.push(spans.map(|span| &text[span]).collect::<Vec<_>>().join("|"));
        }
        assert_eq!(found.join("/"), spans);
    }
    let mut pack = Pack::new(r#""S","",,"D""#).legend(&USUAL.empty_floor()).fill();
    assert!(pack.next().unwrap().is_ok() && pack.cell_spans().eq([1..2, 5..5, 7..7, 9..10]));
}

#[test]
fn a_spreadsheet_may_pad_and_quote_a_name_and_name_its_separator() {
    let sheet = "sep=,\r\n# Porch,\r\nS,.\r\nD,.\r\n\"# The \"\"big\"\" hall, east\",\r\nS,D";
    assert_eq!(read(sheet, &USUAL), ["3 3 S./D. Porch", "6 1 SD The \"big\" hall, east"]);
    for (line, name) in [
        (r##""# Porch","","""##, "Porch"),
        ("# Porch, ,", "Porch"),
        (r##""# ""A,""",,"##, "\"A,\""),
        (r#"# "A",,"#, "\"A\""),
    ] {
        assert_eq!(read(&format!("{line}\nS,.,D"), &USUAL), [format!("2 2 S.D {name}")]);
    }
}

#[test]
fn a_spreadsheet_may_leave_cells_empty() {
    let floor = USUAL.empty_floor();
    let sheet = "# Porch,,\nS,,\n,,\nD,X,\n# Hall,,\n2,2,3\nS,,\nD,,\n,,\n# D,,\nS,,D";
    assert_eq!(read(sheet, &floor), ["2 7 S../.../DX. Porch", "6 3 S./D. Hall", "11 2 S.D D"]);
    assert_refused(
        "# A,,\nS,,\n,,D\n,,\n# B,,\nS,,\nD,,",
        &floor,
        "4:1",
        "a row of floor or a gap",
    );
    for sheet in ["S,,X\n,,X\n,,D", "S,,\n,,D", "S,X\n,\nX,D", "S,X,\nX,X,D"] {
        let error = Pack::new(sheet).fill().next().unwrap().unwrap_err();
        assert_eq!(error.grid_error(), Some(ParseErrorKind::EmptyField), "{sheet:?}");
    }
}

#[test]
fn each_level_decides_whether_it_has_a_header() {
    assert_eq!(
        read("1 2 1\nDS\n# Yard\nS.\nD.\n\n#Loft\n1 2 1\nSD", &USUAL),
        ["1 1 DS", "4 3 S./D. Yard", "8 1 SD Loft"]
    );
    assert_eq!(read("S.\nD.\n0 0 0\nBye\n# A\nSD", &USUAL), ["1 3 S./D.", "6 1 SD A"]);
    assert_eq!(read("# S . D #\n1 2 1\nSD", &USUAL), ["1 2 XS.DX", "2 1 SD"]);
    assert_refused("1 2 1\nSD\nDS", &USUAL, "3:1", "may have more rows than its N of 1");
}

#[test]
fn prose_and_ruled_lines_above_the_first_header_are_a_title() {
    for title in ["Hard\n....", "Tom\nJr.", "=====\nMine"] {
        let text = format!("// A note\n{title}\n\n# Hall\n1 2 1\nSD\n1 2 1\nSD");
        let mut pack = Pack::new(&text).fill();
        assert_eq!(
            (pack.next().unwrap().unwrap().name(), pack.title_lines()),
            ("Hall", Some(2..=3))
        );
        assert!(pack.next().unwrap().is_ok() && pack.title_lines().is_none());
    }
}
