//! Files that earlier releases read. The levels expected here are those that release 4b64af0 gives,
//! but for a name that an edit adds.

use const_maze::{Cell, Legend, Pack, ReadError, Tiles};

const USUAL: Legend = Legend::new();
const OWN: Legend = USUAL.wall("W").start("P");
const SPACES: Legend = USUAL.floor(" ");
const DIGITS: Legend = USUAL.wall("1").floor("0").start("2").door("3");
const TILES: Legend = Legend::tiles(Tiles::new().wall(&[11]).floor(&[0]).start(&[5]).door(&[6]));
const SHEET: Legend = USUAL.empty_floor();
const NO_DOOR: Legend = USUAL.door_anywhere();
const UNMARKED: Legend = USUAL.start_at(Cell::new(0, 0)).door_at(Cell::new(1, 2));

fn text(file: &str) -> String {
    let path = format!("{}/tests/levels/stored/{file}", env!("CARGO_MANIFEST_DIR"));
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into()
}

/// Each level as `T rows name`, where T is 0 if it has no header.
fn levels(text: &str, legend: &Legend) -> Result<String, ReadError> {
    let mut levels = Vec::new();
    for level in Pack::new(text).legend(legend).steps(0) {
        let level = level?;
        let line = format!("{} {} {}", level.steps(), level.maze(), level.name());
        levels.push(line.trim_end().replace('\n', "/"));
    }
    Ok(levels.join(", "))
}

#[test]
fn a_file_of_each_format_version_reads_as_it_did() {
    for (file, legend, expected) in [
        ("format-1.txt", USUAL, "3 S.X/..D, 1 SD"),
        ("format-2.txt", OWN, "3 S.X/..D First steps, 1 SD Loft"),
        ("format-3.csv", TILES, "0 S.X/..D Ice, 0 SD"),
        ("format-3.txt", USUAL, "0 S../D.. 2x3 easy 1, 0 S.D"),
        ("format-4.txt", NO_DOOR, "0 S../X.. Hook, 2 S.. X X"),
        ("format-4.csv", UNMARKED, "0 S.X/..D Porch, 0 S../X.D Yard"),
    ] {
        assert_eq!(levels(&text(file), &legend).as_deref(), Ok(expected), "{file}");
    }
}

/// `CHANGELOG.md` lists these forms and their edits.
#[test]
fn a_form_that_is_now_refused_reads_as_it_did_after_the_edit_that_its_error_names() {
    for (file, legend, advice, (before, after), expected) in [
        ("windows-1252.txt", USUAL, "save the file as UTF-8", ("\u{FFFD}", "é"), "0 SD Entrée"),
        ("utf-16-unmarked.txt", USUAL, "save the file as UTF-8", ("\0", ""), "1 SD"),
        (
            "double-spaced.txt",
            USUAL,
            "remove any inside one",
            ("\n\n", "\n"),
            "0 S./.D Porch, 0 SX/.D Yard",
        ),
        ("uneven-spacing.txt", USUAL, "space the cells evenly", ("  ", " "), "0 S.X/..D"),
        ("uneven-indent.txt", USUAL, "indent them alike", ("  ", ""), "0 S.X/..D"),
        ("empty-column.csv", USUAL, "remove it", (",,", ","), "0 S./.D"),
        (
            "unnamed.txt",
            UNMARKED,
            "put a name above it",
            ("\n\n", "\n# Yard\n"),
            "0 S../..D, 0 S.X/..D Yard",
        ),
        (
            "comment-among-rows.txt",
            UNMARKED,
            "remove the gap",
            ("// the lower half\n", ""),
            "0 S../..D",
        ),
        ("banner.txt", USUAL, "a comment starts with `//`", ("#####", "// #####"), "1 SD"),
        ("title-of-symbols.txt", USUAL, "a comment starts with `//`", ("v1.2", "// v1.2"), "1 SD"),
        (
            "title-of-cells.txt",
            USUAL,
            "a comment starts with `//`",
            ("SD card", "// SD card"),
            "1 SD",
        ),
        (
            "name-of-symbols.txt",
            USUAL,
            "a name is `# ` and a word",
            ("# A", "# Room A"),
            "0 S..../....D Room A . B",
        ),
        ("level-in-a-name.txt", USUAL, "on its own line", ("Porch ", "Porch\n"), "1 SD Porch"),
        (
            "empty-last-row.csv",
            SHEET,
            "write the floor in one field",
            ("\n,,", "\n,,."),
            "0 S.D/...",
        ),
        (
            "header-of-cells.csv",
            DIGITS,
            "write the rows without separators",
            ("2,0,1\n0,0,3", "201\n003"),
            "3 S.X/..D",
        ),
        ("digits-on-one-line.txt", DIGITS, "its own line", (" ", "\n"), "0 S.X/..D"),
        ("header-below-rows.txt", USUAL, "on one line", ("1\n2\n1", "1 2 1"), "0 SD, 1 SD"),
        ("indented-comment.txt", SPACES, "move the comment", (" //", "//"), "0 S.X/..D"),
        ("text-after-the-end.txt", USUAL, "no start", ("...", "// ..."), "1 SD"),
    ] {
        let text = text(file);
        let error = levels(&text, &legend).expect_err(file).to_string();
        assert!(error.contains(advice), "{file}: {error}");
        assert_eq!(
            levels(&text.replace(before, after), &legend).as_deref(),
            Ok(expected),
            "{file}"
        );
    }
}
