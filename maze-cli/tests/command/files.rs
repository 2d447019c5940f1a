//! A file and a pipe are read alike: whole, or with an error at the level that is at fault.

use std::fs;

use crate::support::{SAMPLE, command, finish, output, run};

/// Runs on `bytes` in a file and on a pipe, and gives the result, which must be the same.
fn read(arguments: &str, bytes: impl AsRef<[u8]>) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("levels.txt"), &bytes).unwrap();
    let child = command(arguments).arg("levels.txt").current_dir(&folder).spawn().unwrap();
    let (code, stdout, stderr) = finish(child, b"");
    assert_eq!(
        run(arguments, bytes),
        (code, stdout.clone(), stderr.replace("levels.txt", "<stdin>"))
    );
    (code, stdout, stderr)
}

fn answers(stdout: &str) -> (i32, String, String) {
    (0, stdout.into(), String::new())
}

#[test]
fn every_level_is_read() {
    for (arguments, text, expected) in [
        ("solve", SAMPLE.repeat(2).as_str(), "NO\nYES\nNO\nYES\n"),
        ("check", &format!("{SAMPLE}Sample Output\nNO\n"), "ok: 2 cases\n"),
        ("count --fill", "sep=;\r\nS;.\r\nD;.\r\n", "1\n"),
        ("count --fill", "2 2\nS.\nD.\n1 3\n.SD\n0 0\n", "1\n0\n"),
        ("times --door anywhere", "# Door\nS.\nD.\n\n# None\nS..\n", "1 3\n1 2\n"),
    ] {
        assert_eq!(read(arguments, text), answers(expected), "{text}");
    }
}

#[test]
fn a_name_is_read_as_it_was_written() {
    for (text, name) in [
        ("# XX\nS.D\n", r#""XX""#),
        ("\"# A \"\"wide\"\" room, west\",,\r\nS,.,D\r\n", r#""A \"wide\" room, west""#),
    ] {
        let object = format!("{{\"case\":1,\"name\":{name},\"door_times\":[2]}}\n");
        assert_eq!(read("times --format json", text), answers(&object));
    }
}

#[test]
fn a_byte_order_mark_tells_the_encoding() {
    let text = "\u{FEFF}# Café\r\n1 2 1\r\nSD\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [Vec::from(text), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let object = "{\"case\":1,\"name\":\"Café\",\"steps\":1,\"verdict\":\"escapes\"}\n";
        assert_eq!(read("--format json", bytes), answers(object));
    }
}

#[test]
fn a_file_in_doubt_is_refused_at_the_level_and_with_the_remedy() {
    let ends = "--start 1,1 --door 2,2";
    for (arguments, bytes, answered, line, remedy) in [
        ("", &b"1 2 1\nSD\n0 0 0\n1 3 2\nS!D\n"[..], "1\n", 5, "found `!`"),
        ("", b"######\n#P..E#\n######\n\n1 2 1\nSD\n", "", 2, "`--legend"),
        ("", b"S.D # an easy one\n\n1 2 1\nSD\n", "", 1, "`//`"),
        ("", b"S. \n .D\n", "", 2, "indented differently"),
        (ends, b"..\n..\n\n..\n..\n", "", 4, "name"),
        (ends, b"..\n..\n// next\n..\n..\n", "", 4, "name"),
        ("--empty floor", b"# A,\nS,\n,D\n,\n# B,\nS,D\n", "", 4, "gap"),
        ("", b"# Caf\xE9\nS.D\n", "", 1, "UTF-8"),
    ] {
        let (code, stdout, stderr) = read(&format!("times {arguments}"), bytes);
        assert_eq!((code, stdout.as_str()), (2, answered), "{stderr}");
        let place = format!("error: levels.txt:{line}:");
        assert!(stderr.starts_with(&place) && stderr.contains(remedy), "{stderr}");
    }
}

#[test]
fn check_refuses_a_file_with_no_case() {
    for arguments in ["check", "check --strict"] {
        for text in ["", "// None yet\n", "0 0 0\n"] {
            let error = "error: levels.txt holds no cases\n";
            assert_eq!(read(arguments, text), (2, String::new(), error.into()));
        }
    }
}

#[test]
fn an_empty_pipe_is_no_misuse_of_steps() {
    assert_eq!(crate::support::output("solve --steps 4", ""), "");
}

#[test]
fn steps_that_no_level_uses_are_an_error_and_get_no_answer() {
    for subcommand in ["solve", "solve --jobs 2", "times", "routes", "draw", "fix", "check"] {
        let (code, stdout, stderr) = read(&format!("{subcommand} --steps 4"), "1 3 2 S.D");
        assert_eq!((code, stdout.as_str()), (2, ""), "{subcommand}");
        assert!(stderr.starts_with("error: no level uses `--steps`"), "{subcommand}: {stderr}");
    }
    assert_eq!(run("--steps 4", "1 3 2 S.D\n".repeat(5000)).0, 2);
}

#[test]
fn one_level_of_the_run_is_enough_to_use_the_steps() {
    assert_eq!(read("--steps 4", "1 3 2\nS.D\n1 3\nS.D\n"), answers("YES\nNO\n"));
    let long = "1 3 2\nS.D\n".repeat(5000) + "# Last\nS.D\n";
    assert_eq!(output("--steps 4", &long), "YES\n".repeat(5000) + "NO\n");

    let headed = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&headed, "1 3 2\nS.D\n").unwrap();
    let child = command("--steps 4").arg(&headed).arg("-").spawn().unwrap();
    assert_eq!(finish(child, b"S.D\n"), answers("YES\nNO\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_terminal_the_input_ends_at_the_zeros() {
    use std::io::Write;

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    for (arguments, expected) in [("solve", "NO\nYES\n"), ("check --strict", "ok: 2 cases\n")] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = fs::File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        // A command that read on would fail on the last line, and so would not hang the test.
        writeln!(keyboard, "{SAMPLE}1 2 1 S?").unwrap();
        let output = command(arguments).stdin(terminal).output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(0), expected.as_bytes()));
    }
}
