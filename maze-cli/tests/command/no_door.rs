//! The subcommands on levels that have no door, or whose ends are given as cells.

use std::fs;

use serde_json::{Value, json};

use crate::support::{command, finish, output, run};

const HALL: &str = "S..\n...\n";

#[test]
fn designed_levels_have_no_door_and_one_route() {
    let pack = output("design --rows 7 --columns 6 --cases 30 --door anywhere", "");
    assert!(!pack.contains('D'));
    assert_eq!(output("count --fill --door anywhere", &pack), "1\n".repeat(30));
}

#[test]
fn each_question_counts_routes_wherever_they_end() {
    let answer = |question: &str| output(&format!("{question} --door anywhere"), HALL);
    assert_eq!(answer("solve --fill"), "YES\n");
    assert_eq!(answer("count --fill"), "3\n");
    assert_eq!(answer("times"), "1 2 3 4 5\n");
    for (steps, expected) in [(1, &["D", "R"][..]), (5, &["DRRUL", "DRURD", "RRDLL"])] {
        let routes = answer(&format!("routes --steps {steps}"));
        let mut routes: Vec<_> = routes.lines().collect();
        routes.sort_unstable();
        assert_eq!(routes, expected);
    }
    let explained: Value = answer("explain --fill --format json").parse().unwrap();
    assert_eq!((&explained["rows"], &explained["unique"]), (&json!(["S..", "..."]), &json!(false)));
    let sheet = answer("draw --fill --route");
    assert!(sheet.contains("<polyline") && sheet.contains(">S<") && !sheet.contains(">D<"));
}

#[test]
fn no_message_speaks_of_a_door() {
    let questions =
        ["explain", "explain --format json", "fix", "fix --only-add-walls", "draw --route"];
    for level in ["SX.", ".S.", "S..\n...", "S..\nX.X", "S.X.", ".X.\n.S.\n.X.", "...\nS..\n..."] {
        for steps in ["--fill", "--steps 0", "--steps 2", "--steps 9"] {
            for question in questions {
                let (_, stdout, stderr) =
                    run(&format!("{question} {steps} --door anywhere"), level);
                // That field has one name for every level.
                let said = format!("{stdout}{stderr}").replace("\"door_times\"", "");
                assert!(!stdout.is_empty() && !said.contains("door"), "{level} {steps}: {said}");
                assert!(!said.contains(r#""kind":"other""#), "{level} {steps}: {said}");
            }
        }
    }
}

#[test]
fn fix_in_place_writes_no_end_that_the_file_did_not_have() {
    for (arguments, before, after) in [
        ("--fill --door anywhere", "S..X.\n", "S....\n"),
        ("--door anywhere", "1 3 9\nS..\n", "1 3 2\nS..\n"),
        ("--fill --start 1,1 --door anywhere", "...X.\n", ".....\n"),
        ("--fill --start 1,1 --door 1,3", "...\nX.X\n", "...\n..X\n"),
        (
            "--steps 2 --start 1,1 --door 1,3 --tiles wall=4 --tiles floor=-1",
            "-1,4,-1\n",
            "-1,-1,-1\n",
        ),
        ("--steps 2 --empty floor", "S,X,D\nX,,X\n", "S,,D\nX,,X\n"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&file, before).unwrap();
        let child = command(&format!("fix --in-place {arguments}")).arg(&file).spawn().unwrap();
        let (code, _, stderr) = finish(child, b"");
        assert_eq!((code, fs::read_to_string(&file).unwrap()), (0, after.into()), "{stderr}");
    }
}
