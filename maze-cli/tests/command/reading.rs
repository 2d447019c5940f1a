//! What the command tells of the files that it reads, and the flags for what a grid leaves unmarked.

use crate::support::{output, run};

#[test]
fn every_stale_header_is_reported_and_the_answers_end_at_the_first() {
    let pack = "1 2 1\nSD\n# Hall\n1 3 1\nS.D\n1 2 1\nDS\n2 2 9\nS.\nD.\n";
    let report = "error: <stdin>:4:1: case 2 (Hall): the header's T is 1, but to fill this level it must be 2\n\
                  error: <stdin>:8:1: case 4: the header's T is 9, but to fill this level it must be 3\n";
    for arguments in ["solve --fill", "solve --fill --jobs 2"] {
        let (code, stdout, stderr) = run(arguments, pack);
        assert_eq!((code, stdout.as_str()), (2, "YES\n"));
        assert!(
            stderr.starts_with(report) && stderr.contains("`maze fix --fill --in-place`"),
            "{stderr}"
        );
    }
}

#[test]
fn an_error_quotes_only_the_part_of_a_long_line_around_the_fault() {
    let cases = "1 2 1 SD ".repeat(200);
    let (code, _, stderr) = run("check", format!("{cases}1 2 1 S? {cases}"));
    assert!(code == 2 && stderr.contains("SD 1 2 1 S? 1") && stderr.len() < 600, "{stderr}");
}

#[test]
fn check_tells_which_lines_it_took_for_a_title() {
    let note =
        |lines| (0, "ok: 1 case\n".into(), format!("note: <stdin>: {lines} skipped as a title\n"));
    assert_eq!(run("check", "\nMine\n....\n# Hall\n1 2 1\nSD"), note("lines 2 to 3 are"));
    assert_eq!(run("check", "Sample 1 2 1\nSD"), note("line 1 is"));
    assert_eq!(output("solve", "Mine\n1 2 1\nSD"), "YES\n");
}

#[test]
fn a_level_with_no_header_among_others_needs_its_steps() {
    let pack = "1 2 1\nSD\n# Hall\nSXD\n";
    assert_eq!(output("solve --fill", pack), "YES\nNO\n");
    let (code, stdout, stderr) = run("solve", pack);
    assert_eq!((code, stdout.as_str()), (2, "YES\n"));
    assert!(stderr.contains(":4:1: case 2 (Hall): there is no header"), "{stderr}");
}

#[test]
fn flags_give_what_a_grid_does_not_mark() {
    assert_eq!(output("count --fill --door anywhere", "S.\n..\n\n.S.\n"), "2\n0\n");
    let tiles = "--tiles wall=9 --tiles floor=0";
    assert_eq!(output(&format!("times {tiles} --start 1,1 --door 2,1"), "0,0,9\n0,0,0\n"), "1 3\n");
    assert_eq!(output("times --empty floor", "S,\nD,\n"), "1 3\n");
    assert_eq!(output("times --empty wall", "S,\nD,\n"), "1\n");
}

#[test]
fn an_error_offers_the_flag_that_mends_it() {
    for (arguments, text, cause) in [
        ("", "S.\n..", "`--door anywhere`"),
        ("", "D.\n..", "`--start 1,1`"),
        ("", "S,,X\n,,D", "`--empty floor`"),
        ("", "S\t\n\tD", "`--empty floor`"),
        ("--door 1,2", "S.\n.D", ":2:2: the grid marks a door"),
        ("--door 1,2", "SX\n..", "row 1, column 2, which is a wall"),
        ("--door 3,1", "SX\n..", "off the board"),
        ("--door 0,1", "S.", "from 1 to 32"),
        ("--start anywhere", ".D", "such as `1,3`"),
    ] {
        let (code, _, stderr) = run(&format!("times {arguments}"), text);
        assert!(code == 2 && stderr.contains(cause), "{stderr}");
    }
    let stderr = run("solve --door anywhere", "S.\n..").2;
    assert!(stderr.contains("`--fill`") && !stderr.contains("door"), "{stderr}");
}
