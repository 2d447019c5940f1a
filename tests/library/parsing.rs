//! The grid parser.

use const_maze::{
    Cell, Legend, Maze, MediumMaze, Pack, ParseErrorKind, SmallMaze, Tiles, read_grid,
};
use fastrand::Rng;

use crate::support::Board;
use crate::{maze, open};

#[test]
fn every_spelling_gives_the_same_maze() {
    for text in [
        "S.X\n..D\n",
        "S.X\r\n..D\r\n\u{1A}",
        "S.X\r..D",
        "\u{FEFF}s.x\n..d",
        "\n\n    S.#  \n  \n    ..D\n",
        "S . X\n. . D",
        "S,.,X,\n\".\";\".\";\"D\"",
        "S\t.\tX\u{A0}\n.\t.\t\u{200B}D",
        "S\u{A0}. X\n.\u{2003}. D",
        "S.X\n        ..D",
        "sep=;\nS;.;X\n.;.;D",
        "S.X ..D",
        "// A note\nS.X // here\n//..X\n..D//",
        "\nS.X, ..D\n\n",
    ] {
        assert_eq!(maze(text).to_string(), "S.X\n..D", "{text:?}");
    }
    assert_eq!(maze("  SD\n  ").to_string(), "SD");
    assert_eq!(maze("S . D").to_string(), "S.D");
    assert_eq!(Maze::from_rows(&["s . #", ". . D"]), Ok(maze("S.X ..D")));
}

#[test]
fn a_drawn_maze_parses_back() {
    let mut rng = Rng::with_seed(11);
    for (rows, columns) in [(1, 2), (2, 1), (1, 32), (32, 1), (8, 8), (5, 13), (32, 32)] {
        let board = Board::random(&mut rng, rows, columns, (rows * columns - 2) / 3);
        assert_eq!(board.maze().to_string().as_bytes(), board.0.join(&b'\n'));
    }
}

#[test]
fn an_error_gives_the_place_and_the_cause() {
    let too_large = "the maze is past the limit of 32 rows, 32 columns and 1024 cells";
    let expected = "expected `.`, `X`, `S` or `D`, found";
    for (text, offset, message) in [
        ("S.\n.é", 4, format!("row 2, column 2: {expected} `é`")),
        ("S\u{1B}D", 1, format!("row 1, column 2: {expected} U+001B")),
        ("S🦴D", 1, format!("row 1, column 2: {expected} U+1F9B4")),
        (
            "S…D",
            1,
            format!("row 1, column 2: {expected} `…`, which an editor may have made of three dots"),
        ),
        ("S..\n.D ", 6, "row 2, column 3: expected 3 cells in this row, found 2".into()),
        ("S\nD . .", 4, "row 2, column 2: expected 1 cell in this row, found 3".into()),
        ("S.\nSD", 3, "row 2, column 1: expected one start `S`, found a second".into()),
        ("SDD", 2, "row 1, column 3: expected one door `D`, found a second".into()),
        (".D", 0, "the maze has no start `S`".into()),
        ("S.", 0, "the maze has no door `D`".into()),
        (" \n", 0, "the maze has no cells".into()),
        (&format!("SD{}", ".".repeat(300)), 32, format!("row 1, column 33: {too_large}")),
        (&format!("S\nD{}", "\n.".repeat(31)), 64, format!("row 33, column 1: {too_large}")),
    ] {
        let error = Maze::parse(text).unwrap_err();
        assert_eq!((error.offset(), error.to_string()), (offset, message));
    }
}

#[test]
fn a_row_is_never_blank_or_two_rows() {
    let error = |rows| Maze::from_rows(rows).unwrap_err();
    assert_eq!(error(&["", "SD"]).kind(), ParseErrorKind::Empty);
    assert!(matches!(error(&["SD", ""]).kind(), ParseErrorKind::RaggedRow { found: 0, .. }));
    assert_eq!(error(&["S.\n.D"]).kind(), ParseErrorKind::UnknownCell('\n'));
    assert_eq!(error(&["SD", "?."]).cell().map(|cell| cell.row), Some(1));
}

#[test]
fn a_small_maze_refuses_its_65th_cell() {
    let error = SmallMaze::parse(&open(5, 13, (0, 1)).to_string()).unwrap_err();
    assert!(matches!(error.kind(), ParseErrorKind::TooLarge { max_cells: 64, .. }));
    assert_eq!(error.cell(), Some(at(4, 12)));
    assert!(SmallMaze::parse(&open(8, 8, (7, 7)).to_string()).is_ok());
}

#[test]
fn a_legend_claims_its_characters_and_leaves_the_rest() {
    const SMALL: Result<SmallMaze, const_maze::ParseError> =
        SmallMaze::parse_with("P.W\n..D", &Legend::new().wall("W").start("P"));
    assert_eq!(SMALL.unwrap().to_maze(), maze("S.X ..D"));
    let usual = Legend::new();
    for (text, legend) in [
        ("2,1,0\n1, 1, 3", usual.wall("0").floor("1").start("2").door("3")),
        ("🐕 █\n F🦴", usual.wall("█").floor("F ").start("🐕").door("🦴")),
        ("sxD\nxxd", usual.floor("x").wall("D")),
        ("S,;\n,,D", usual.floor(",").wall(";")),
        ("S/X\n//D", usual.floor("/")),
        ("S #// one\n// two\n  D  // three\n\n", usual.floor(" ")),
        ("\n    S #\n// É\n      D\n  ", usual.floor(" ")),
    ] {
        assert_eq!(
            MediumMaze::parse_with(text, &legend).map(|maze| maze.to_maze()),
            Ok(maze("S.X ..D")),
            "{text:?}"
        );
    }
    let spaces = usual.floor(" ");
    assert_eq!(Maze::parse_with(" S \n   \n D#", &spaces), Ok(maze(".S. ... .DX")));
    assert_eq!(Maze::from_rows_with(&[" S", " D"], &spaces), Ok(maze(".S .D")));
    assert_eq!(read_grid("\u{FEFF}\n S\n D", &spaces), Ok(maze(".S .D")));
}

#[test]
fn an_error_under_a_legend_speaks_of_it() {
    let error = |text, legend| Maze::parse_with(text, &legend).unwrap_err().to_string();
    let walls = Legend::new().wall("W");
    assert_eq!(error("SXD", walls), "row 1, column 2: expected a cell of the legend, found `X`");
    assert_eq!(
        error("SD", walls.start("P")),
        "row 1, column 1: expected a cell of the legend, found `S`"
    );
    assert_eq!(error("SD", walls.floor("S")), "the maze has no start, by its legend");
    assert!(error("SWD", walls.floor("W")).ends_with("two kinds of cell for `W`"));
    // An editor has trimmed the row of floor.
    assert!(
        error("S#\n\n#D", walls.wall("#").floor(" "))
            .ends_with("expected 2 cells in this row, found 0")
    );
}

#[test]
fn spaces_that_may_be_cells_are_refused() {
    for text in [
        "#S #\n## #\n# D#",
        "#S #\n#D #",
        "S  #\n#  D",
        "S   D",
        "#####\n#S D#\n#####",
        "#S. #\n# .D#",
        "S. X\n. .D",
        "S . X\n..D",
        "#S\u{A0}#\r\n#\u{A0}D#",
    ] {
        let rows: Vec<_> = text.lines().collect();
        for error in [Maze::parse(text), Maze::from_rows(&rows)].map(Result::unwrap_err) {
            assert_eq!(error.kind(), ParseErrorKind::AmbiguousSpaces, "{text:?}");
            assert!(error.to_string().contains("`legend`, or space the cells evenly"));
        }
    }
    for text in [
        "S #\n# D",
        "  S#\n  #D\n  ",
        "S#\n    #D",
        "S#  \n#D",
        "\n S#\n #D\n   ",
        "S,  #\n#,  D",
        "S# #D",
    ] {
        assert_eq!(Maze::parse(text), Ok(maze("SX XD")), "{text:?}");
    }
    for text in ["S#D\n   \n###", "S # D\n\u{A0}    \n# # #"] {
        assert_eq!(Maze::parse(text).unwrap_err().kind(), ParseErrorKind::AmbiguousSpaces);
    }
    assert_eq!(Maze::parse("S  .\n#  D"), Ok(maze("S. XD")));
    let floor = Legend::new().floor("F");
    let error = Maze::parse_with("#S #\n## #\n# D#", &floor).unwrap_err();
    assert!(error.to_string().contains("name the floor in a `legend`"));
}

#[test]
fn rows_must_be_indented_alike() {
    for text in ["S..  \n ... \n  ..D", " S#\n#D ", "S# \n #D", "\nS.\n .D", "S..\n ...\n  ..D"] {
        assert_eq!(Maze::parse(text).unwrap_err().kind(), ParseErrorKind::UnevenIndent, "{text:?}");
    }
    // Only in a string does the first row follow a quote.
    assert_eq!(Maze::parse("S.\n    ..\n    .D"), Ok(maze("S. .. .D")));
    assert_eq!(read_grid("S.\n    ..\n    .D", &Legend::new()).unwrap_err().line(), 2);
}

#[test]
fn under_anywhere_a_grid_that_marks_a_door_keeps_it() {
    let anywhere = Legend::new().door_anywhere();
    assert_eq!(Maze::parse_with("S.\nD.", &anywhere), Ok(maze("S. D.")));
    assert_eq!(Maze::from_rows_with(&["S.", "D."], &anywhere), Ok(maze("S. D.")));
    assert_eq!(read_grid("S.\nD.", &anywhere), Ok(maze("S. D.")));
    assert_eq!(fault("SDD", &anywhere).0, ParseErrorKind::SecondDoor);
}

#[test]
fn a_comment_never_deletes_a_row() {
    let spaces = Legend::new().floor(" ");
    for text in ["S#D\n    // a\n", "   // a\nS#D", "\n  S#D\n     // a\n", "S#D // a"] {
        let error = Maze::parse_with(text, &spaces).unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::AmbiguousComment, "{text:?}");
    }
    assert_eq!(Maze::parse_with("\n    S#D\n    // a\n", &spaces), Ok(maze("SXD")));
    assert_eq!(Maze::parse_with("S#D\n,,, // a", &Legend::new().floor(",")), Ok(maze("SXD ...")));
}

#[test]
fn a_variation_selector_is_no_cell() {
    let legend = Legend::new().wall("⬛\u{FE0F}#\u{FE0F}\u{20E3}").floor("⬜\u{FE0F}");
    assert_eq!(legend.clash(), None);
    for text in ["S⬜\u{FE0F}D\n⬛⬜\u{FE0F}⬛\u{FE0F}", "S⬜\u{FE0E}D ⬛⬜#\u{FE0F}\u{20E3}"]
    {
        assert_eq!(Maze::parse_with(text, &legend), Ok(maze("S.D X.X")), "{text:?}");
        let pack = format!("2 3 2\n{text}");
        let level = Pack::new(&pack).legend(&legend).next().unwrap();
        assert_eq!(level.unwrap().maze(), &maze("S.D X.X"));
    }
}

#[test]
fn an_empty_field_is_not_blamed_on_spaces() {
    for text in ["S,,X\n,X,D\n", "S;;#\n#;;D", "S, ,#\n#, ,D", ",S,X\nX,D,"] {
        assert_eq!(Maze::parse(text).unwrap_err().kind(), ParseErrorKind::EmptyField, "{text:?}");
    }
    assert_eq!(Maze::parse(",S,X,,\n,X,D,,"), Ok(maze("SX XD")));
    let error = Pack::new("2 3 3\nS,,X\n,X,D").next().unwrap().unwrap_err();
    assert_eq!((error.line(), error.column(), error.suggests_legend()), (2, 4, false));
}

const DIGITS: Legend = Legend::new().wall("1").floor("0").start("2").door("3");
const TILES: Legend =
    Legend::tiles(Tiles::new().wall(&[11, 12]).floor(&[0, -1]).start(&[5]).door(&[6]));

/// The kind of the error, and the text from its offset on.
fn fault<'a>(text: &'a str, legend: &Legend) -> (ParseErrorKind, &'a str) {
    let error = Maze::parse_with(text, legend).unwrap_err();
    (error.kind(), &text[error.offset()..])
}

#[test]
fn an_empty_field_never_shifts_cells() {
    for (text, rest) in [
        ("2,,1,0\n0,,1,0\n0,0,,3", "1,0\n0,,1,0\n0,0,,3"),
        ("2,0,1\n0,,0,3", "0,3"),
        (",2,0\n0,3,", "0,3,"),
        ("2\t\t0\t1\n0\t0\t\t3", "0\t1\n0\t0\t\t3"),
        ("2;0;1\n0;;3", "3"),
    ] {
        assert_eq!(fault(text, &DIGITS), (ParseErrorKind::EmptyField, rest));
    }
    assert_eq!(fault("S,,.,X\n.,.,,D", &Legend::new()).0, ParseErrorKind::EmptyField);
    assert_eq!(fault("5,,0\n0,,6", &TILES), (ParseErrorKind::EmptyField, "0\n0,,6"));
    // An empty column at either side shifts nothing.
    assert_eq!(Maze::parse_with(",2,0,\n,1,3", &DIGITS), Ok(maze("S. XD")));
}

#[test]
fn a_long_number_is_never_split_into_cells() {
    for (text, rest) in [
        ("2,10,10\n10,10,3", "10,10\n10,10,3"),
        ("02,00\n01,03", "02,00\n01,03"),
        ("2 -1\n0 3", "-1\n0 3"),
        ("02,00,03", "02,00,03"),
        ("201 003", "201 003"),
        ("2,0,0\n10,3", "10,3"),
    ] {
        assert_eq!(fault(text, &DIGITS), (ParseErrorKind::NeedsTiles, rest));
    }
    assert_eq!(fault("5,10\n10,6", &Legend::new()).0, ParseErrorKind::NeedsTiles);
}

#[test]
fn tiles_are_whole_fields() {
    const PARSED: Result<SmallMaze, const_maze::ParseError> =
        SmallMaze::parse_with("5,0,11\n-1,0,6", &TILES);
    assert_eq!(PARSED.unwrap().to_maze(), maze("S.X ..D"));
    for text in [
        "5,0,12,\r\n-1,-1,6\r\n",
        "005,000,011\n-01,+00,006",
        "  5   0  11\n -1   0   6 // the door",
        "\"5\";\"0\";\"11\"\n\n\"0\";\"0\";\"6\"",
        "5\t0\t11\n0\t0\t6",
    ] {
        assert_eq!(Maze::parse_with(text, &TILES), Ok(maze("S.X ..D")), "{text:?}");
    }
    assert_eq!(Maze::parse_with("05 11 06", &TILES), Ok(maze("SXD")));
    assert_eq!(Maze::from_rows_with(&["5", "-1", "6"], &TILES), Ok(maze("S\n.\nD")));
    assert_eq!(fault("5,-7,6", &TILES), (ParseErrorKind::UnknownTile(-7), "-7,6"));
    let (kind, rest) = fault("5,0,0\n,,\n0,0,6", &TILES);
    assert!(matches!(kind, ParseErrorKind::RaggedRow { found: 0, .. }) && rest == ",,\n0,0,6");
    assert_eq!(Maze::parse_with("5,W,11,6", &TILES.wall("W")), Ok(maze("SXXD")));
    assert_eq!(fault("5,.,6", &TILES), (ParseErrorKind::NotATile, ".,6"));
    let twice = Legend::tiles(Tiles::new().wall(&[1]).floor(&[1]));
    assert_eq!(fault("1", &twice).0, ParseErrorKind::AmbiguousTile(1));
}

const fn at(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

#[test]
fn a_legend_gives_the_ends_that_a_grid_does_not_mark() {
    const BOTH: Legend = TILES.start_at(at(0, 0)).door_at(at(1, 2));
    const PARSED: Result<SmallMaze, const_maze::ParseError> =
        SmallMaze::parse_with("0,0,11\n0,0,0", &BOTH);
    assert_eq!(PARSED.unwrap().to_maze(), maze("S.X ..D"));
    let doorless = Maze::parse_with(".S\n.X", &Legend::new().door_anywhere()).unwrap();
    assert_eq!((doorless.start(), doorless.door()), (at(0, 1), None));
}

#[test]
fn a_given_end_must_be_floor_and_given_once() {
    let usual = Legend::new();
    for (text, legend, message) in [
        (".XD", usual.start_at(at(0, 1)), "the start is given as row 1, column 2, which is a wall"),
        (
            "S.\n..",
            usual.door_at(at(0, 2)),
            "the door is given as row 1, column 3, which is off the board",
        ),
        (
            "S.",
            usual.door_at(at(255, 255)),
            "the door is given as row 256, column 256, which is off the board",
        ),
        ("S.", usual.door_at(at(0, 0)), "the start and the door are on the same cell"),
        (".D", usual.start_at(at(0, 1)), "the start and the door are on the same cell"),
        (
            "SD",
            usual.start_at(at(0, 0)),
            "row 1, column 1: the grid marks a start, and `start` gives one too",
        ),
        (
            "SD.",
            usual.door_at(at(0, 2)),
            "row 1, column 2: the grid marks a door, and `door` gives one too",
        ),
        ("S", usual.door_anywhere(), "the maze has only one cell"),
        ("S?", usual.door_anywhere(), "row 1, column 2: expected `.`, `X`, `S` or `D`, found `?`"),
    ] {
        assert_eq!(Maze::parse_with(text, &legend).unwrap_err().to_string(), message);
        let rows = text.lines().count();
        let pack = format!("{rows} {} 1\n{text}", text.len() / rows);
        let error = Pack::new(&pack).legend(&legend).next().unwrap().unwrap_err();
        assert!(error.to_string().ends_with(message.rsplit(": ").next().unwrap()), "{error}");
    }
}

#[test]
fn an_empty_field_is_the_cell_that_the_legend_says() {
    let floor = Legend::new().empty_floor();
    for text in [
        "S,X,\n,,\n,,D",
        "S;X;\r\r\n;;\r\r\n;;D\r\r\n",
        "\"S\",\"X\",\"\"\n\"\",\"\",\"\"\n\"\",\"\",\"D\"\n",
        "S\tX\t\n\t\t\n\t\tD",
        "\n\tS, X,\n\t ,  , // a note\n\t ,  , D\n\t",
    ] {
        assert_eq!(Maze::parse_with(text, &floor), Ok(maze("SX. ... ..D")), "{text:?}");
    }
    assert_eq!(Maze::parse_with(",5,0\n,,6", &TILES.empty_wall()), Ok(maze("XS. XXD")));
    assert_eq!(Maze::from_rows_with(&["S,", ",D"], &floor), Ok(maze("S. .D")));
    // In a single column, an empty field cannot be told from a blank line.
    assert!(Maze::parse_with("S\n\nD", &floor).is_err());
    for text in [",,\nS,,D", "S,,D\n,,\n\n"] {
        assert_eq!(fault(text, &floor).0, ParseErrorKind::EmptyRow);
    }
}

#[test]
fn a_flipped_tile_is_named() {
    let message = |text| Maze::parse_with(text, &TILES).unwrap_err().to_string();
    assert!(message("5,-2147483637").ends_with("for -2147483637, which is tile 11, flipped"));
    assert!(message("5,1073741836").ends_with("which is tile 12, flipped"));
    assert!(["5,-2", "5,99", "5,4294967307"].map(message).iter().all(|it| !it.contains("flipped")));
}
