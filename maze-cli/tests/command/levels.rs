//! The subcommands that help to make levels, end to end.

use std::io::{BufRead, BufReader, Write};

use const_maze_core::{Cell, Maze, Pack};
use const_maze_design::{Designer, Grade};
use serde_json::{Value, json};

use crate::support::{SAMPLE, command, output, run};

const RING: &str = "# Ring\n3 3 4\nS..\n.X.\n..D\n";
const UNIQUE: &str = "3 4 7\nS.X.\n..X.\n...D\n";

#[test]
fn design_prints_the_librarys_levels_as_a_named_pack() {
    let arguments = "design --rows 6 --columns 7 --cases 4 --seed 9 --steps 30 --grade easy";
    let pack = output(arguments, "");
    assert_eq!(output(&format!("{arguments} --jobs 2"), ""), pack);
    assert_eq!(output("count", &pack.repeat(2)), "1\n".repeat(8));
    let designer = Designer::new(6, 7).seed(9).steps(30).grade(Grade::Easy);
    for (number, level) in (1..).zip(Pack::new(&pack).map(Result::unwrap)) {
        assert_eq!(level.name(), format!("6x7 easy {number} of seed 9"));
        assert_eq!(level.maze(), designer.design(number).unwrap().maze());
    }
}

#[test]
fn design_says_what_it_cannot_do() {
    for (request, advice) in [
        ("--rows 1 --columns 1", "at least two cells"),
        ("--rows 3 --columns 3 --steps 9", "`--steps`"),
        ("--rows 2 --columns 2 --grade hard", "`--grade`"),
        ("--rows 2 --columns 2 --grade hard --jobs 2 --cases 1000000000", "level 1: "),
    ] {
        let (code, stdout, stderr) = run(&format!("design {request}"), "");
        assert!(code == 1 && stdout.is_empty() && stderr.contains(advice), "{stderr}");
    }
    assert!(output("generate --help", "").contains("`maze design`"));
}

#[test]
fn fix_prints_a_pack_and_tells_its_changes() {
    let fixed = format!("# Ring\n3 3 4\nSX.\n.X.\n..D\n{UNIQUE}// Last\n1 3 2 S.D");
    let notes = "case 1 (Ring): added a wall at row 1, column 2\n\
                 case 3: removed the wall at row 1, column 2\n\
                 case 3: changed the door time from 9 to 2\n\
                 1 level has exactly one route already\n";
    let draft = format!("{RING}{UNIQUE}// Last\n1 3 9 SXD");
    for arguments in ["fix", "fix --jobs 2"] {
        assert_eq!(run(arguments, &draft), (0, fixed.clone(), notes.into()));
    }
    let object: Value = output("fix --format json", RING).parse().unwrap();
    let walls = [json!({"row": 1, "column": 2})];
    assert_eq!(
        object["fix"],
        json!({"rows": ["SX.", ".X.", "..D"], "steps": 4, "added_walls": walls, "removed_walls": []})
    );
}

#[test]
fn fix_keeps_a_level_that_it_has_no_budget_for() {
    let (code, stdout, stderr) = run("fix --budget 0", UNIQUE);
    assert!(code == 3 && stdout == UNIQUE && stderr.contains("case 1: not changed"), "{stderr}");
}

#[test]
fn routes_are_listed_with_a_blank_line_between_cases() {
    let listed = output("routes", SAMPLE);
    let mut lines: Vec<_> = listed.lines().collect();
    lines[1..].sort_unstable();
    assert_eq!(lines, ["", "DDRRR", "DRDRR", "RDDRR"]);
    assert_eq!(output("routes --limit 2", SAMPLE).lines().count(), 3);
    assert_eq!(output("routes --limit 0", UNIQUE), "");
    let (code, stdout, _) = run("routes --budget 0", format!("{UNIQUE}1 2 1 SD"));
    assert_eq!((code, stdout.as_str()), (3, "UNKNOWN\n\nR\n"));
}

#[test]
fn endless_routes_stop_when_their_reader_does() {
    let mut child = command("routes").spawn().unwrap();
    let hall = Maze::open(20, 20, Cell { row: 0, column: 0 }, Cell { row: 19, column: 19 });
    writeln!(child.stdin.take().unwrap(), "20 20 100\n{}", hall.unwrap()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.take(5).filter(|line| line.as_ref().unwrap().len() == 100).count(), 5);
    assert!(child.wait().unwrap().success());
}

#[test]
fn explain_tells_whether_a_route_is_the_only_one() {
    let ending =
        "this is the only route\ndifficulty: easy, with 0 traps and 2 choices in 7 steps\n";
    assert!(output("explain", UNIQUE).ends_with(ending));
    let late_fork = "3 4 5 S... X.X. X..D";
    let explained = output("explain", late_fork);
    assert!(explained.contains("another parts from it at step 2, from row 1, column 2: R"));
    assert!(explained.contains("  S>>v\n") && explained.contains("  X>>D\n"), "{explained}");

    let object = |case| output("explain --format json", case).parse::<Value>().unwrap();
    let (one, two) = (object(UNIQUE), object(late_fork));
    assert_eq!((&one["unique"], one.get("second_route")), (&json!(true), None));
    assert_eq!(one["difficulty"], json!({"grade": "easy", "traps": 0, "choices": 2}));
    assert!(two["unique"] == false && two["second_route"].is_string());
    assert_ne!(two["second_route"], two["route"]);
}

#[test]
fn draw_prints_one_sheet_with_routes_only_on_request() {
    let pack = format!("# A <ring>{}{UNIQUE}1 3 2 SXD", &RING[6..]);
    let plain = output("draw", &pack);
    assert_eq!((plain.matches("<svg").count(), plain.matches("<polyline").count()), (1, 0));
    assert!([">A &lt;ring&gt;<", ">Level 2<", ">7 steps<"].iter().all(|text| plain.contains(text)));

    let (code, solved, stderr) = run("draw --route", &pack);
    assert_eq!((code, solved.matches("<polyline").count()), (0, 2));
    assert!(stderr.contains("case 3 has no route: the door is walled off"), "{stderr}");
    assert_eq!(run("draw --route --budget 0", UNIQUE).0, 3);
    assert!(matches!(run("draw", format!("{UNIQUE}1 2 1 S?")), (2, sheet, _) if sheet.is_empty()));
}
