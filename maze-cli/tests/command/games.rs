//! The command on a game's own files: `--fill` and `--tiles`.

use serde_json::{Value, json};

use crate::support::{output, run};

const NO_HEADERS: &str = "# Porch\nS..\nD..\n\n# Yard\nS.D\nX.X\n\nS..\n...\n..D\n";
pub const TILES: &str =
    "--tiles wall=11,12 --tiles floor=0 --tiles floor=-1 --tiles start=5 --tiles door=6";

#[test]
fn a_pack_needs_no_headers_under_fill_or_steps() {
    assert_eq!(output("count --fill", NO_HEADERS), "1\n0\n2\n");
    assert_eq!(output("count --steps 2", NO_HEADERS), "0\n1\n0\n");
    assert_eq!(output("times", NO_HEADERS), "1 3 5\n2\n4 6 8\n");
    let (code, stdout, stderr) = run("count", NO_HEADERS);
    assert!(code == 2 && stdout.is_empty() && stderr.contains("`--fill`"), "{stderr}");
}

#[test]
fn a_header_that_disagrees_with_fill_is_an_error_that_fix_corrects() {
    let (code, _, stderr) = run("solve --fill", "2 3 3\nS..\nD..");
    assert!(
        code == 2 && stderr.contains("T is 3, but to fill this level it must be 5"),
        "{stderr}"
    );
    assert_eq!(run("fix --fill", "2 3 3\nS..\nD..").1, "2 3 5\nS..\nD..");
}

#[test]
fn explain_blames_a_cell_and_offers_no_other_door_time() {
    let explained = output("explain --fill", "S.D\nX.X");
    assert!(explained.contains("row 2, column 2 is a dead end") && !explained.contains("times"));
    let object: Value = output("explain --fill --format json", "S.D\nX.X").parse().unwrap();
    let reason = &object["reason"];
    assert_eq!(
        (&reason["kind"], &reason["cell"]),
        (&json!("dead_end"), &json!({"row": 2, "column": 2}))
    );
}

#[test]
fn tiles_read_whole_fields() {
    assert_eq!(output(&format!("times {TILES}"), "5,-1,00,\n12,0,6\n"), "3\n");
    let digits = "--legend wall=1 --legend floor=0 --legend start=5 --legend door=6";
    for (arguments, cause) in [
        (digits, "`--tiles wall="),
        ("", "`--tiles wall="),
        ("--tiles start=5", "no kind of cell for 10"),
        ("--tiles start=5 --tiles door=6,5", "two kinds of cell for `5`"),
        ("--tiles start=S", "whole numbers"),
    ] {
        let (code, _, stderr) = run(&format!("solve --fill {arguments}"), "5,10,10\n10,10,6\n");
        assert!(code == 2 && stderr.contains(cause), "{stderr}");
    }
}
