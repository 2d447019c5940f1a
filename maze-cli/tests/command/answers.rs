//! The subcommands that answer questions, and what all subcommands share.

use std::io::{BufRead, BufReader, Read, Write};
use std::thread;

use const_maze_core::{Maze, Move};
use serde_json::{Value, json};

use crate::support::{SAMPLE, command, finish, output, run};

#[test]
fn each_question_gets_one_line_a_case() {
    for arguments in ["", "-", "solve", "solve --jobs 3"] {
        assert_eq!(output(arguments, SAMPLE), "NO\nYES\n");
        assert_eq!(output(arguments, ""), "");
    }
    assert_eq!(output("solve --route", SAMPLE), "NO\nYES RDDRR\n");
    assert_eq!(output("times", &format!("1 3 2 SXD {SAMPLE}")), "none\n7 9\n5 7\n");
    assert_eq!(output("count", SAMPLE), "0\n3\n");
}

#[test]
fn explain_draws_the_route_or_gives_the_reason() {
    let expected = "case 1, T = 5: NO\n  S.X.\n  ..X.\n  ..XD\n  ....\n\
                    the shortest walk takes 7 steps\ndoor times: 7 or 9\n\n\
                    case 2, T = 5: YES RDDRR\n  SvX.\n  .vX.\n  .>>D\n";
    assert_eq!(output("explain", SAMPLE).split("this is not the only").next(), Some(expected));
    let is_coloured = |variables: &[&str]| {
        let child = command("explain").envs(variables.iter().map(|name| (name, "1"))).spawn();
        finish(child.unwrap(), SAMPLE.as_bytes()).1.contains('\x1B')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn json_has_one_object_a_line() {
    let objects = |arguments: &str| -> Vec<Value> {
        let (_, stdout, _) = run(&format!("{arguments} --format json"), SAMPLE);
        stdout.lines().map(|line| line.parse().unwrap()).collect()
    };
    assert_eq!(
        objects("solve --route"),
        [
            json!({"case": 1, "steps": 5, "verdict": "trapped"}),
            json!({"case": 2, "steps": 5, "verdict": "escapes", "route": "RDDRR"}),
        ]
    );
    assert_eq!(objects("times")[0], json!({"case": 1, "steps": 5, "door_times": [7, 9]}));
    assert_eq!(objects("count")[1], json!({"case": 2, "steps": 5, "count": "3"}));
    assert_eq!(
        objects("--budget 0")[1],
        json!({"case": 2, "steps": 5, "unknown": "out_of_budget"})
    );
    assert_eq!(
        objects("explain")[0],
        json!({
            "case": 1, "steps": 5, "rows": ["S.X.", "..X.", "..XD", "...."], "verdict": "trapped",
            "reason": {"kind": "too_far", "shortest": 7, "message": "the shortest walk takes 7 steps"},
            "door_times": [7, 9],
        })
    );
}

#[test]
fn a_case_past_its_budget_is_unknown_and_the_rest_are_answered() {
    let (code, stdout, stderr) = run("solve --budget 1", "3 4 11 S... .... ...D 1 2 1 SD");
    assert_eq!((code, stdout.as_str()), (3, "UNKNOWN\nYES\n"));
    assert_eq!(stderr, "error: case 1: the budget ran out before the answer was known\n");
}

#[test]
fn a_fault_follows_the_earlier_verdicts_and_ends_the_run() {
    let report = "error: <stdin>:4:2: case 2: expected `.`, `X`, `S` or `D`, found U+001B\n  \
                  |\n4 | S\\u{1b}[2JD\n  |  ^^^^^^\n";
    for arguments in ["solve", "solve --jobs 2"] {
        let result = run(arguments, "1 2 1\nSD\n1 2 1\nS\x1B[2JD\n1 2 1\nSD\n");
        assert_eq!(result, (2, "YES\n".into(), report.into()));
    }
}

#[test]
fn a_long_line_is_quoted_only_around_its_fault() {
    let good = "1 2 1 SD ".repeat(1000);
    let (code, stdout, stderr) = run("", format!("{good}1 2 1 S? {good}"));
    assert_eq!((code, stdout), (2, "YES\n".repeat(1000)));
    assert!(stderr.contains("<stdin>:1:9008") && stderr.contains(" S? ") && stderr.len() < 400);
}

#[test]
fn a_file_is_read_or_clearly_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cases.txt"), SAMPLE).unwrap();
    std::fs::write(folder.path().join("image.png"), b"\x89PNG\r\n\x1A\n\0\0\0\r").unwrap();
    let run = |arguments| finish(command(arguments).current_dir(&folder).spawn().unwrap(), b"");
    assert_eq!(run("cases.txt"), run("solve cases.txt"));
    assert_eq!(run("cases.txt").1, "NO\nYES\n");
    for (file, cause) in
        [("gone.txt", "cannot read gone.txt"), (".", "folder"), ("image.png", "binary")]
    {
        let (code, stdout, stderr) = run(file);
        assert!(code == 2 && stdout.is_empty() && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn each_case_is_answered_before_the_next_is_typed() {
    for arguments in ["solve", "solve --jobs 2"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut stdin = child.stdin.take().unwrap();
        for (case, answer) in [("1 2 1\nSD\n", "YES"), ("1 2 2\rSD\r", "NO")] {
            stdin.write_all(case.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

const WRITERS: [&str; 9] = [
    "--help",
    "--version",
    "help times",
    "solve",
    "solve --jobs 2",
    "explain",
    "check",
    "generate --rows 2 --columns 2 --cases 100000",
    "completions bash",
];

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in WRITERS {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let result = finish(child, "1 2 1\nSD\n".repeat(100_000).as_bytes());
        assert_eq!(result, (0, String::new(), String::new()), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in WRITERS {
        let full = std::fs::File::create("/dev/full").unwrap();
        let (code, _, stderr) =
            finish(command(arguments).stdout(full).spawn().unwrap(), SAMPLE.as_bytes());
        assert!(code == 1 && stderr.contains("cannot write the output"), "{arguments}: {stderr}");
    }
}

#[test]
fn jobs_keep_the_order_and_every_route_passes_the_checker() {
    let cases = output("generate --rows 9 --columns 9 --cases 400 --walls 10%", "");
    let answers = output("solve --route", &cases);
    assert_eq!(output("solve --route --jobs 4", &cases), answers);
    assert!(answers.matches("YES").count() > 200);
    for (case, answer) in cases.lines().collect::<Vec<_>>().chunks(10).zip(answers.lines()) {
        let maze = Maze::from_rows(&case[1..]).unwrap();
        let steps = case[0]["9 9 ".len()..].parse().unwrap();
        if let Some(letters) = answer.strip_prefix("YES ") {
            let moves: Vec<_> = letters.chars().filter_map(Move::from_letter).collect();
            assert_eq!(maze.check_route(&moves, steps), Ok(()));
        }
    }
}

#[test]
fn strict_allows_only_the_judges_own_format() {
    assert_eq!(output("check --strict", SAMPLE), "ok: 2 cases\n");
    for (text, place, cause) in [
        (SAMPLE.replace('\n', "\r\n"), "1:6", "found `\\r`"),
        (SAMPLE.replace("..XD", "..#D"), "4:3", "found `#`"),
        (SAMPLE.replace("3 4 5", "\n3 4 5"), "6:1", "found `\\n`"),
        (SAMPLE.replace("3 4 5", "3 4 05"), "6:5", "found `0`"),
        (SAMPLE.replace("3 4 5", "3 4 50"), "6:5", "0 < T < 50"),
        (SAMPLE.replace("0 0 0\n", ""), "10:1", "the end of the input"),
        (format!("{SAMPLE}\n"), "11:1", "nothing after"),
        (format!("\u{FEFF}{SAMPLE}"), "1:1", "feff"),
        (format!("1 2 1\nSD\n{SAMPLE}"), "1:1", "1 < N < 7"),
        ("2 7 1\nSD.....\n.......\n0 0 0\n".into(), "1:3", "1 < M < 7"),
    ] {
        assert!(output("check", &text).starts_with("ok"));
        let (code, _, stderr) = run("check --strict", &text);
        assert!(
            code == 2 && stderr.contains(&format!(":{place}: ")) && stderr.contains(cause),
            "{stderr}"
        );
    }
    assert_eq!(run("check", "1 2 1\nS?").0, 2);
}

#[test]
fn generate_gives_the_same_cases_for_a_seed() {
    let generate =
        |seed| output(&format!("generate --rows 3 --columns 4 --walls 0.25 --seed {seed}"), "");
    assert_eq!(generate(1), "3 4 3\nXDS.\n...X\n...X\n0 0 0\n");
    assert_ne!(generate(2), generate(1));
}

#[test]
fn generate_meets_the_request_or_says_so() {
    for (kind, counts) in [("escapes", 1..=u32::MAX), ("trapped", 0..=0), ("unique", 1..=1)] {
        let cases =
            output(&format!("generate --rows 6 --columns 5 --cases 30 --require {kind}"), "");
        assert_eq!(output("check --strict", &cases), "ok: 30 cases\n");
        assert!(
            output("count", &cases).lines().all(|count| counts.contains(&count.parse().unwrap()))
        );
    }
    for (request, exit_code, cause) in [
        ("--rows 1 --columns 1", 1, "no room"),
        ("--rows 2 --columns 2 --walls 75%", 1, "no room"),
        ("--rows 33 --columns 2", 2, "1..=32"),
        ("--rows 1-6 --columns 1-6", 1, "a board of 1x1"),
        ("--rows 2-33 --columns 2", 2, "1..=32"),
        ("--rows 2..6 --columns 2", 2, "a range such as 2-6"),
        ("--rows 6-2 --columns 2", 2, "goes first: 2-6"),
        ("--rows 2 --columns 2 --mix --require unique", 2, "cannot be used with"),
        ("--rows 2 --columns 2 --walls 20", 2, "0% to 100%"),
    ] {
        let (code, _, stderr) = run(&format!("generate {request}"), "");
        assert!(code == exit_code && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn the_command_describes_itself() {
    assert!(output("--help", "").contains("Exit codes:"));
    assert_eq!(output("--version", ""), concat!("maze ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(run("--budget 5 count", "").2.contains("options go after"));
    assert!(output("completions zsh", "").contains("--strict"));
}

#[test]
fn an_answer_is_printed_before_a_slow_case_is_solved() {
    // No method counts the routes of half the cells of an open 22×22 in any time that matters here.
    let (edge, row) = (".".repeat(21), ".".repeat(22) + "\n");
    let input = format!("1 2 1\nSD\n22 22 242\nS{edge}\n{}{edge}D\n0 0 0\n", row.repeat(20));
    for arguments in ["count", "count --jobs 2"] {
        let mut child = command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let mut printed = [0; 64];
        let read = child.stdout.take().unwrap().read(&mut printed).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(&printed[..read], b"1\n", "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn jobs_past_the_cores_start_no_threads() {
    let mut child = command("--jobs 1024").spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"1 2 1\nSD\n").unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 4]).unwrap();
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    assert_eq!(finish(child, b"").0, 0);
    // One more reads and one writes.
    assert!(threads <= thread::available_parallelism().unwrap().get() + 2, "{threads}");
}

#[test]
fn json_gives_each_reason_its_own_kind() {
    for (case, kind) in [
        ("1 3 2 SXD", "walled_off"),
        ("1 3 1 S.D", "too_far"),
        ("2 3 4 S.. ..D", "wrong_parity"),
        ("2 3 7 S.. ..D", "too_few_cells"),
        ("5 5 10 S.... .X.X. ..... .X.X. ....D", "wrong_period"),
    ] {
        let object: Value = output("explain --format json", case).parse().unwrap();
        assert_eq!(object["reason"]["kind"], kind, "{case}");
    }
    let cases = output("generate --rows 7 --columns 7 --cases 300 --require trapped", "");
    let objects = output("explain --format json", &cases);
    assert!(objects.contains(r#""kind":"ruled_out""#) && !objects.contains("other"));
}

/// Runs in a folder that holds these files.
fn run_on(files: &[(&str, &str)], arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    finish(command(arguments).current_dir(&folder).spawn().unwrap(), b"")
}

#[test]
fn a_bare_grid_needs_steps_only_where_they_matter() {
    let grid = "// The tutorial\nS.X.\n..X.\n...D\n";
    assert_eq!(output("times", grid), "5 7\n");
    assert_eq!(output("times --format json", grid), "{\"case\":1,\"door_times\":[5,7]}\n");
    assert_eq!(output("check", grid), "ok: 1 case\n");
    assert_eq!(output("count --steps 5", grid), "3\n");
    let (code, _, stderr) = run("solve", grid);
    assert!(code == 2 && stderr.contains("`--steps`"), "{stderr}");
    let (code, _, stderr) = run("times", grid.replace("...D", "..D"));
    assert!(code == 2 && stderr.contains(":4:4: expected 4 cells") && stderr.contains("4 | ..D"));
    assert!(run("times", "3x4 5\nS.X.").2.contains("expected a header"));
}

#[test]
fn a_legend_reads_a_games_own_letters() {
    let digits =
        "times --legend wall=0 --legend floor=1 --legend start=2 --legend door=3 --legend wall=9";
    for text in
        ["0,0,0\n2,1,3", "2 1 3\n0 9 0", "0000\n2130", "1,1,0\n0,0,0\n2,1,3", "1 3 0\n2,1,3"]
    {
        assert_eq!(output(digits, text), "2\n", "{text:?}");
    }
    let spaces = command("times").args(["--legend", "floor= "]).spawn().unwrap();
    assert_eq!(finish(spaces, b"# S\n# D").1, "1 3\n");
    for text in ["0,0,0\n2,1,3", "0,0,0,0\n0,2,3,0", "WWW\nPFE", "#S #\n# D#"] {
        for arguments in ["times", "check", "solve --steps 2"] {
            let (code, _, stderr) = run(arguments, text);
            assert!(code == 2 && stderr.contains("`--legend "), "{text:?}: {stderr}");
        }
        assert_eq!(run("solve", text).0, 2);
    }
    for (legend, cause) in [
        ("wall", "`wall=W0`"),
        ("key=K", "`door`"),
        ("wall=", "quotes"),
        ("wall=W --legend door=W", "two kinds"),
    ] {
        let (code, _, stderr) = run(&format!("--legend {legend}"), SAMPLE);
        assert!(code == 2 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_legend_is_advised_only_where_it_would_help() {
    let digits = "solve --legend wall=0 --legend floor=1 --legend start=2 --legend door=3";
    for (arguments, text, advice) in [
        ("solve", "2x2 2\nSooo\nDooo\n1 2 1 SD", "broken case"),
        ("times", "Level one\nS.\n.D", "a comment starts with `//`"),
        (digits, "0 0 0\n2 1 3\n0 0 0\n", "`--steps`"),
        (digits, "0,0,0,0\n2,1,3,0", "`--steps`"),
    ] {
        let (code, _, stderr) = run(arguments, text);
        assert!(code == 2 && stderr.contains(advice) && !stderr.contains("legend"), "{stderr}");
    }
}

#[test]
fn several_files_are_answered_in_turn() {
    let files = [("a", "SD"), ("b", "S.D"), ("pack", SAMPLE), ("bad", "S?D")];
    assert_eq!(run_on(&files, "times a pack b --jobs 2").1, "1\n7 9\n5 7\n2\n");
    assert_eq!(run_on(&files, "check --strict pack pack").1, "ok: 4 cases\n");
    let explained = "a: case 1, T = 1: YES R\n  SD\nthis is the only route\n\
                     difficulty: easy, with 0 traps and 0 choices in 1 step\n";
    assert_eq!(run_on(&files, "explain --steps 1 a a").1, format!("{explained}\n{explained}"));
    assert!(run_on(&files, "times --format json a b").1.contains(r#"{"case":1,"file":"b","#));
    let (code, stdout, stderr) = run_on(&files, "times a bad b");
    assert!(code == 2 && stdout == "1\n" && stderr.contains("bad:1:2: "), "{stderr}");
}

#[test]
fn a_name_is_given_and_escaped() {
    let name = "\"Ol\u{9B}é\" \x1B[2J\\";
    let (pack, shown) = (format!("# {name}\n1 2 1\nSD\n"), "case 1 (\"Ol\\u{9b}é\" \\u{1b}[2J\\)");
    assert!(output("explain", &pack).starts_with(shown));
    assert!(run("", pack.replace("SD", "S.")).2.contains(shown));
    assert!(
        run("count --budget 0", pack.replace("1 2 1\nSD", "3 4 5 S... .... ...D"))
            .2
            .contains(shown)
    );
    let json = output("--format json", &pack);
    assert_eq!(json.parse::<Value>().unwrap()["name"], name);
    assert!(!json.trim_end().contains(char::is_control));
}
