//! How Windows expands an argument, tried on every system.

use std::fs;

use super::expand;

#[test]
fn only_stars_and_question_marks_make_a_pattern() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["levels1.txt", "levels[1].txt", "MORE.TXT", "notes.md"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for (argument, expected) in [
        ("levels[1].txt", &["levels[1].txt"][..]),
        ("levels[12].txt", &["levels[12].txt"]),
        ("levels[1].*", &["levels[1].txt"]),
        ("levels[?].txt", &["levels[1].txt"]),
        ("levels?.txt", &["levels1.txt"]),
        ("*.txt", &["MORE.TXT", "levels1.txt", "levels[1].txt"]),
        ("*.csv", &["*.csv"]),
    ] {
        let expected: Vec<_> = expected.iter().map(|name| folder.path().join(name)).collect();
        assert_eq!(expand(folder.path().join(argument)), expected, "{argument}");
    }
}
