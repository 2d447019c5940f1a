//! Levels without headers, alone and among those with one.

use const_maze::{Cell, Legend, Maze, Pack, PackReader, ParseErrorKind, Tiles, read_grid};

const USUAL: Legend = Legend::new();
const DIGITS: Legend = Legend::new().wall("1").floor("0").start("2").door("3");
const TILES: Legend = Legend::tiles(Tiles::new().wall(&[1]).floor(&[3, 10]).start(&[5]).door(&[6]));

/// Each level under `fill` as `line T rows name`, and then any error with the line that it quotes.
/// Both readers must agree.
fn read(text: &str, legend: &Legend) -> Vec<String> {
    let mut pack = Pack::new(text).legend(legend).until_terminator().fill();
    let mut stream = PackReader::new(text.bytes()).legend(legend).until_terminator().fill();
    let mut all = Vec::new();
    while let Some(level) = pack.next() {
        let streamed = stream.next().unwrap();
        assert_eq!(streamed.as_ref().map(|level| level.as_deref()), level.as_ref().copied());
        let line = match level {
            Ok(level) => {
                assert_eq!(pack.line(), stream.line());
                format!("{} {} {} {}", pack.line(), level.steps(), level.maze(), level.name())
            }
            Err(error) => {
                assert_eq!(pack.quote(&error), stream.quote(&error));
                format!("{error} | {}", pack.quote(&error))
            }
        };
        all.push(line.trim_end().replace('\n', "/"));
    }
    assert!(stream.next().is_none());
    all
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
}

#[test]
fn a_single_grid_may_have_blank_lines_between_its_rows() {
    assert_eq!(read("// A\n\nSD\n\n..\n\n", &USUAL), ["3 3 SD/.."]);
    assert_eq!(read("# A\n\nSD\n\n..\n\n# B\n\nS\n\nD", &USUAL), ["3 3 SD/.. A", "9 1 S/D B"]);
    assert!(read("S.\n\n.?\n\n.D", &USUAL)[0].starts_with("3:2: expected `.`"));
}

#[test]
fn a_row_that_starts_with_a_wall_is_no_name() {
    let spaced = "# S . #\n# . D #\n\n# X X X\n# S D #\n# S 1\n#SD\n#.#";
    assert_eq!(read(spaced, &USUAL), ["1 3 XS.X/X.DX", "4 1 XXXX/XSDX", "7 2 XSD/X.X S 1"]);
    for row in ["# W W #", "# . ? #", "# X X", "#.?#", "#  o #", "#BGB", "#"] {
        let read = read(&format!("SD\n\n{row}\n# S D #"), &USUAL);
        assert!(read[1].contains('|'), "{row}: {read:?}");
    }
}

#[test]
fn a_broken_level_is_an_error_at_its_own_line() {
    for (text, fault) in [
        ("SD\n\n# Yard\nS.\n..", "4:1: case 2 (Yard): the maze has no door `D` | S."),
        ("SD\n\nS.\n\n.D", "3:1: case 2: the maze has no door `D` | S."),
        ("SD\n\n//.X\nS..D", "3:1: case 2: expected `.`, `X`, `S` or `D`, found `/` | //.X"),
        ("SD\n\nSD\nSD", "4:1: case 2: expected one start `S`, found a second | SD"),
    ] {
        assert_eq!(read(text, &USUAL).last().unwrap(), fault);
    }
}

#[test]
fn a_line_above_a_grid_is_neither_a_row_nor_a_header() {
    for (text, legend) in [
        ("45\nS..\n..D", USUAL),
        ("3\nS..\n..D", USUAL),
        ("START:0,0\nS.W\n..D", USUAL.wall("W")),
        ("Level one\n2,0,0\n0,1,3", DIGITS),
        ("45\n5,10,6", TILES),
    ] {
        let read = read(text, &legend);
        assert!(read[0].starts_with("1:") && read[0].contains("this line is neither"), "{read:?}");
        let error = read_grid(text, &legend).unwrap_err();
        assert!(error.to_string().contains("neither") && !error.suggests_legend(), "{error}");
    }
    assert!(Pack::new("45\nS..").next().unwrap().unwrap_err().to_string().contains("neither"));
}

#[test]
fn three_digits_are_a_header_if_the_level_reads_with_one() {
    assert_eq!(read("1 3 2\n2,0,3", &DIGITS), ["1 2 S.D"]);
    assert_eq!(read("X.#\n..X\nS.D", &USUAL), ["1 5 X.X/..X/S.D"]);
    assert_eq!(read("1,1,0\n2,0,3", &DIGITS), ["1 3 XX./S.D"]);
    assert_eq!(read("0,0,0\n2,0,3", &DIGITS), ["1 5 .../S.D"]);
    assert!(read("0 0 0\nThe end", &DIGITS).is_empty());
    let threes = USUAL.wall("1").floor("3").start("5").door("6");
    assert!(Pack::new("1,3,3\n5,3,6\n\n5,6").legend(&threes).steps(2).any(|level| level.is_err()));
    assert!(Pack::new("1\n1 2 1\n23").legend(&DIGITS).next().unwrap().is_err());
    assert!(read("2 3 3\n201\n03", &DIGITS)[0].starts_with("3:3: case 1: expected 3 cells"));
    assert!(read("1 3 7\n2 0 3", &DIGITS)[0].contains("it must be 2"));
    assert!(read(",0,1,1\n2,0,0,3", &DIGITS)[0].contains("empty field"));
    assert!(read("2,0,1,\n0,0,0,3", &DIGITS)[0].contains("expected 3 cells"));
    assert!(read("2,10,10\n10,10,3", &DIGITS)[0].contains("`tiles`"));
}

#[test]
fn a_header_must_agree_with_fill_and_overrides_steps() {
    let fault = "3:1: case 2: the header's T is 1, but to fill this level it must be 3 | 2 2 1";
    assert_eq!(read("1 2 1\nSD\n2 2 1\nSD\n..\n1 2 1\nSD", &USUAL), ["1 1 SD", fault]);
    let steps = |text| Pack::new(text).steps(7).map(|level| level.unwrap().steps()).sum::<u32>();
    assert_eq!((steps("1 2 1\nSD"), steps("SD\n\nDS")), (1, 14));
}

#[test]
fn a_bare_grid_has_no_name() {
    let error = read_grid("# Porch\nS.\n.D", &USUAL).unwrap_err();
    assert!(error.to_string().contains("start a comment with `//`"), "{error}");
}

#[test]
fn an_endless_file_without_headers_is_refused() {
    let row = format!("SD{}\n", " ".repeat(1000));
    let error = PackReader::new(row.bytes().cycle()).fill().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("without headers is past the limit"), "{error}");
}

#[test]
fn spans_are_the_cells_and_the_door_time() {
    for (text, legend, spans) in [
        ("\u{FEFF}2 2 03 s. #D 1 2 1 SD // X", USUAL, "03|s|.|#|D/1|S|D"),
        ("Part 1 2 1 // X\r\n\"S\",\"D\"", USUAL, "1|S|D"),
        ("2 2 2 \nS   \n    // X\n#D", USUAL.floor(" "), "2|S| |#|D"),
        ("# A\n05, 10\n// 1\n1,6,\n\n5,6", TILES, "05|10|1|6/5|6"),
        ("S⬜\u{FE0F}D", USUAL.floor("⬜"), "S|⬜\u{FE0F}|D"),
    ] {
        let (mut pack, mut found) = (Pack::new(text).legend(&legend).steps(0), Vec::new());
        while let Some(Ok(level)) = pack.next() {
            assert_eq!(pack.cell_spans().count(), Maze::cells(level.maze()).count());
            let spans = pack.steps_span().into_iter().chain(pack.cell_spans());
            found.push(spans.map(|span| &text[span]).collect::<Vec<_>>().join("|"));
        }
        assert_eq!(found.join("/"), spans);
    }
}

#[test]
fn a_bad_first_or_last_row_is_never_dropped_as_a_name() {
    for text in [
        "S..D\n#BGB",
        "#BGB\nS..D",
        "#S..D#\n#  o #",
        "#  o #\n#S..D#",
        "######\n#S..D#\n#.o..o.#",
        "#####\n#S.D#\n#WW#",
        "# X o\n# S D",
    ] {
        let read = read(text, &USUAL);
        assert!(matches!(&read[..], [fault] if fault.contains('|')), "{text:?}: {read:?}");
    }
    assert!(read("SD\n# Next", &USUAL)[1].starts_with("2:3: case 2: no level follows this name"));
}

#[test]
fn a_line_that_may_be_a_name_or_a_row_is_refused() {
    for text in ["# XX\nS..\nD..\n\nSD", "# S 1\nS . .\nD . .", "# Sd\nSD.\n\n# B\nSD"] {
        let read = read(text, &USUAL);
        assert!(read[0].starts_with("1:1:") && read[0].contains("a name or a row"), "{read:?}");
    }
    // A file that is one grid has no names.
    assert_eq!(read("# X\nS.\nD.", &USUAL), ["1 3 XX/S./D."]);
    // Here no row starts with `#`.
    assert_eq!(read("# 1 3\n5,3,6", &TILES), ["2 2 S.D 1 3"]);
    // A header has counted the rows.
    assert_eq!(read("1 3 2\nS . D\n# S 1\n1 2 1\nSD", &USUAL)[1], "4 1 SD S 1");
}

#[test]
fn a_spreadsheet_may_pad_a_name() {
    assert_eq!(
        read("# Porch,\nS,.\nD,.\n\"# A, b\",\nS,D", &USUAL),
        ["2 3 S./D. Porch", "5 1 SD A, b"]
    );
}

#[test]
fn a_file_of_tiles_has_no_headers() {
    assert_eq!(read("1,3,3\n5,3,6", &TILES), ["1 4 X../S.D"]);
    assert!(read("1,3,2\n5,3,6", &TILES)[0].starts_with("1:5: `tiles` has no kind of cell for 2"));
    assert!(read("1 2 1\n5,6", &TILES)[0].contains("has no headers"));
    let error = Pack::new("5,6").legend(&TILES).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("`fill` or `steps`"), "{error}");
}

#[test]
fn a_top_row_of_zeros_does_not_hide_a_mistake_below_it() {
    assert!(read("0,0,0\n2,0,9", &DIGITS)[0].contains("found `9`"));
    let tiles = Legend::tiles(Tiles::new().wall(&[1]).floor(&[0]).start(&[2]).door(&[3]));
    assert!(read("0,0,0\n2,0,9", &tiles)[0].contains("no kind of cell for 9"));
}

#[test]
fn a_title_needs_a_header_below_it_and_no_legend() {
    let error = Pack::new("My pack\n\nS.\nD.\n\nSD").fill().find_map(Result::err).unwrap();
    assert!(error.to_string().contains("is neither") && !error.suggests_legend(), "{error}");
}

#[test]
fn each_level_decides_whether_it_has_a_header() {
    assert_eq!(read("SD\n\n1 2 1\nDS", &USUAL), ["1 1 SD", "3 1 DS"]);
    assert_eq!(
        read("1 2 1\nDS\n# Yard\nS.\nD.\n\n#Loft\n1 2 1\nSD", &USUAL),
        ["1 1 DS", "4 3 S./D. Yard", "8 1 SD Loft"]
    );
    assert_eq!(read("S.\nD.\n\nSD\n0 0 0\nBye", &USUAL), ["1 3 S./D.", "4 1 SD"]);
    assert_eq!(read("1 2 1\n23\n\n0,0,0\n2,0,3", &DIGITS), ["1 1 SD", "4 5 .../S.D"]);
    assert!(read("1 2 1\nSD\nDS", &USUAL)[1].contains("may have more rows than its N of 1"));
}

#[test]
fn a_first_level_never_passes_for_names() {
    let spaced = "# Jail\n# # # # #\n# D # S #\n# # # # #\n\n# Hall\n1 2 1\nSD";
    assert_eq!(read(spaced, &USUAL), ["2 1 XXXXX/XDXSX/XXXXX Jail", "7 1 SD Hall"]);
    let blank_floor = "# Jail\n######\n# S#D#\n\n# Hall\n1 3 2\nS D";
    assert_eq!(read(blank_floor, &USUAL.floor(" ")), ["2 2 XXXXXX/X.SXDX Jail", "6 2 S.D Hall"]);
    assert_eq!(read("# S . D #\n\n1 2 1\nSD", &USUAL), ["1 2 XS.DX", "3 1 SD"]);
    let mistyped = spaced.replacen('\n', "\n3x5 1\n", 1);
    let fault = "2:1: case 1 (Jail): expected a header `N M T` of three numbers; this looks like a broken case | 3x5 1";
    assert_eq!(read(&mistyped, &USUAL), [fault]);
    // Where headers are needed, the level is refused and not skipped.
    let error = Pack::new(spaced).next().unwrap().unwrap_err();
    assert!(error.line() == 2 && error.suggests_bare_grid(), "{error}");
}

#[test]
fn text_that_cannot_be_a_level_is_a_title() {
    for title in ["Hard\n....", "Bob\nSr ltd", "Tom\nJr.", "etc.\netc.", "####\n####"] {
        let text = format!("// A note\n{title}\n\n# Hall\n1 2 1\nSD\n1 2 1\nSD");
        let mut pack = Pack::new(&text).fill();
        assert_eq!(
            (pack.next().unwrap().unwrap().name(), pack.title_lines()),
            ("Hall", Some(2..=3))
        );
        assert!(pack.next().unwrap().is_ok() && pack.title_lines().is_none());
    }
}

#[test]
fn levels_need_not_mark_their_ends() {
    let (doorless, corner) = (USUAL.door_anywhere(), Cell { row: 0, column: 0 });
    assert_eq!(
        read("S.\n..\n\n.S\n.X\n# A\n1 2 1\n.S", &doorless),
        ["1 3 S./..", "4 2 .S/.X", "7 1 .S A"]
    );
    assert_eq!(read("S.\r\r\n..\r\r\n.X", &doorless), ["1 4 S./../.X"]);
    // The second level has lost its start, and does not become a part of the first.
    assert!(read("S.\n..\n\n..\n.X", &doorless)[1].contains("no start"));
    let walls = TILES.start_at(corner).door_at(Cell { row: 1, column: 1 });
    assert_eq!(read("3,3\n1,3\n\n3,1\n3,3", &walls), ["1 2 S./XD", "4 2 SX/.D"]);
    assert_eq!(read("..\n\n1 2 1\n..", &doorless.start_at(corner)), ["1 1 S.", "3 1 S."]);
}

#[test]
fn a_spreadsheet_may_leave_cells_empty() {
    let sheet = "# Porch,,\nS,,\n,,\nD,X,\n# Hall,,\n2,2,3\nS,,\nD,,";
    assert_eq!(read(sheet, &USUAL.empty_floor()), ["2 7 S../.../DX. Porch", "6 3 S./D. Hall"]);
    for sheet in ["S,,X\n,,X\n,,D", "S,,\n,,D", "S,X\n,\nX,D", "S,X,\nX,X,D"] {
        let error = Pack::new(sheet).fill().next().unwrap().unwrap_err();
        assert_eq!(error.grid_error(), Some(ParseErrorKind::EmptyField), "{sheet:?}");
    }
}

#[test]
fn an_error_names_the_true_cause() {
    assert_eq!(read("..\nX.\n\n...\n...", &USUAL), ["1:1: case 1: the maze has no start `S` | .."]);
    for (text, legend) in [("3 2\n5 3 3\n6 3 3", TILES), ("2,4\n2,0,0,0\n3,0,0,0", DIGITS)] {
        let fault = "1:1: this line gives the size of the grid";
        assert!(read(text, &legend)[0].starts_with(fault), "{:?}", read(text, &legend));
        assert!(read_grid(text, &legend).unwrap_err().to_string().starts_with(fault));
    }
}
