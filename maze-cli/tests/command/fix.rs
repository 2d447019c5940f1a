//! Writing a fixed file, to standard output and in place.

use std::fs;
use std::io::Write;

use crate::games::TILES;
use crate::support::{command, finish, run};

#[test]
fn a_door_that_is_walled_off_cannot_be_mended_by_adding_walls() {
    let pack = "1 3 2\nSXD\n\n1 2 1\nSD\n";
    let (code, stdout, stderr) = run("fix --only-add-walls", pack);
    assert!(code == 1 && stdout == pack && stderr.contains("case 1: not changed"), "{stderr}");
}

/// The exit code, the file afterwards and standard error. No other file is left behind.
fn in_place(arguments: &str, bytes: impl AsRef<[u8]>) -> (i32, Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.txt");
    fs::write(&path, bytes).unwrap();
    let mut command = command(&format!("fix --in-place levels.txt {arguments}"));
    let (code, stdout, stderr) = finish(command.current_dir(&folder).spawn().unwrap(), b"");
    assert_eq!((stdout.as_str(), fs::read_dir(&folder).unwrap().count()), ("", 1));
    (code, fs::read(path).unwrap(), stderr)
}

#[test]
fn a_fix_changes_only_cells_and_door_times_whether_printed_or_saved() {
    for (arguments, before, after) in [
        (
            "",
            "\u{FEFF}Title\r\n# Ring é\r\n3 3 4 // X.\r\ns . .\r\n. # .\r\n. . d\r\n1 3 09 S#D\r\n0 0 0\r\nBye",
            "\u{FEFF}Title\r\n# Ring é\r\n3 3 4 // X.\r\ns # .\r\n. # .\r\n. . d\r\n1 3 2 S.D\r\n0 0 0\r\nBye",
        ),
        ("--fill --empty floor", "\"S\",\"D\",\"\"\r\n", "\"S\",\"D\",\"X\"\r\n"),
        ("--steps 4 --empty floor", ",X,\nS,X,D\n", ",.,\nS,X,D\n"),
        ("--fill", "2 3 3\rS..\rD..", "2 3 5\rS..\rD.."),
        ("--fill --only-add-walls", "SD\n\n# Yard\nS.D\nx.x", "SD\n\n# Yard\nS.D\nxxx"),
        ("--fill --legend wall=█ --legend floor=_", "SD_\n", "SD█\n"),
        (&format!("--fill --only-add-walls {TILES}"), "5,0,6,\n12,-1,12\n", "5,0,6,\n12,12,12\n"),
    ] {
        let (code, bytes, stderr) = in_place(arguments, before);
        assert_eq!((code, str::from_utf8(&bytes).unwrap()), (0, after), "{stderr}");
        assert_eq!(run(&format!("fix -j 2 {arguments}"), before), (0, after.into(), stderr));
    }
}

#[test]
fn bytes_that_are_not_utf8_stay_as_they_are() {
    let pack =
        |row: &[u8]| [b"// caf\xE9 \xEF\xBF\xBD \xE2\x82\n1 3 2\n", row, b" // \xFF\xFE"].concat();
    assert_eq!(in_place("", pack(b"SXD")).1, pack(b"S.D"));
    let mut child = command("fix").spawn().unwrap();
    child.stdin.take().unwrap().write_all(&pack(b"SXD")).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, pack(b"S.D"));
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}

#[test]
fn utf16_is_saved_as_utf8_with_a_note_unless_it_is_right_already() {
    let (draft, fixed) =
        ("// 迷路\r\n# Entrée\r\n1 3 2\r\nSXD\r\n", "// 迷路\r\n# Entrée\r\n1 3 2\r\nS.D\r\n");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let (code, bytes, stderr) = in_place("", utf16(draft, order));
        assert!(code == 0 && bytes == fixed.as_bytes() && stderr.contains("as UTF-8"), "{stderr}");
        assert_eq!(in_place("", utf16(fixed, order)).1, utf16(fixed, order));
        assert_eq!(run("fix", utf16(draft, order)).1, fixed);
    }
}

#[test]
fn a_printed_level_gets_a_header_if_its_steps_must_change() {
    let (code, stdout, stderr) = run("fix --steps 1", "// One\r\nSD\r\n\r\n# Two\r\nSXD\r\n");
    let fixed = "// One\r\nSD\r\n\r\n# Two\r\n1 3 2\r\nS.D\r\n";
    assert_eq!((code, stdout.as_str()), (0, fixed), "{stderr}");
}

#[test]
fn a_header_of_the_size_alone_gets_its_steps_if_they_must_change() {
    let draft = "1 2\nSD\n1 3 // Hall\nSXD\n";
    assert_eq!(run("fix --steps 1", draft).1, "1 2\nSD\n1 3 2 // Hall\nS.D\n");
    assert_eq!(run("fix --fill", draft).1, "1 2\nSD\n1 3 // Hall\nS.D\n");
    let (code, after, stderr) = in_place("--steps 1", draft);
    assert!(code == 2 && after == draft.as_bytes() && stderr.contains("needs T = 2"), "{stderr}");
}

#[test]
fn several_files_are_printed_as_one_only_if_that_holds_their_levels() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a", "// A\nSXD"), ("b", "// B\nS..\nXXD"), ("c", "..."), ("none", "")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let fix = |arguments| finish(command(arguments).current_dir(&folder).spawn().unwrap(), b"");
    assert_eq!(fix("fix --fill a b").1, "// A\nS.D\n\n// B\nS..\nXXD");
    // With no ends marked, a blank line does not part two levels.
    let (code, stdout, stderr) = fix("fix --fill --start 1,1 --door 1,3 c c");
    assert!(code == 2 && stdout.is_empty() && stderr.contains("as one"), "{stderr}");
    assert_eq!(fix("fix --fill --in-place b none a").0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "// A\nS.D");
}

#[test]
fn in_place_takes_a_file_that_is_named_twice() {
    let (code, after, stderr) = in_place("./levels.txt", "1 3 2\nSXD");
    assert_eq!((code, &after[..]), (0, &b"1 3 2\nS.D"[..]), "{stderr}");
}

#[test]
fn in_place_refuses_and_leaves_the_file_whole() {
    let half_a_pair = [&utf16("1 3 2\nSXD // ", u16::to_le_bytes)[..], &[0x00, 0xD8]].concat();
    for (arguments, before, cause) in [
        ("", &half_a_pair[..], "not all UTF-16"),
        ("", b"1 3 2\nSXD\n1 2 1\nS?", "found `?`"),
        ("--steps 9", b"SXD", "no header with a T"),
        ("--fill --tiles floor=0 --tiles start=5 --tiles door=6", b"5,6,0", "`--tiles wall="),
        ("--fill --legend floor=X", b"SDX", "would not read back"),
    ] {
        let (code, after, stderr) = in_place(arguments, before);
        assert!(code == 2 && after == before && stderr.contains(cause), "{stderr}");
    }
    assert!(run("fix --in-place", "").2.contains("standard input"));
}

#[test]
#[cfg(unix)]
fn in_place_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    symlink(&file, &link).unwrap();
    for (mode, code, after) in [(0o640, 0, "1 3 2\nS.D"), (0o444, 1, "1 3 2\nSXD")] {
        fs::write(&file, "1 3 2\nSXD").unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(mode)).unwrap();
        assert_eq!(finish(command("fix --in-place").arg(&link).spawn().unwrap(), b"").0, code);
        assert_eq!(fs::read_to_string(&file).unwrap(), after);
        assert!(
            link.is_symlink() && fs::metadata(&file).unwrap().permissions().mode() & 0o777 == mode
        );
    }
}

/// What a file can have that a new one in its place would lack.
#[cfg(target_os = "linux")]
mod on_linux {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    use super::*;

    const ACL: &str = "system.posix_acl_access";

    /// As the kernel stores an ACL by which user 1234 may write, and the group only read.
    fn acl() -> Vec<u8> {
        let entries = [(1, 6, !0), (2, 6, 1234), (4, 4, !0), (16, 6, !0), (32, 0, !0)];
        let words = entries.into_iter().flat_map(|(tag, rights, id)| [tag | rights << 16, id]);
        [2].into_iter().chain(words).flat_map(u32::to_le_bytes).collect()
    }

    /// Mends a file that `prepare` has seen to. Tells whether it is a new file afterwards.
    fn is_renamed_over(prepare: impl FnOnce(&Path)) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("levels.txt");
        fs::write(&path, "1 3 10\nSXD").unwrap();
        prepare(&path);
        let properties = || {
            let (file, acl) = (fs::metadata(&path).unwrap(), xattr::get(&path, ACL).unwrap());
            let files = fs::read_dir(&folder).unwrap().count();
            (file.ino(), (file.nlink(), file.uid(), file.gid(), file.mode(), acl, files))
        };
        let before = properties();
        assert_eq!(finish(command("fix --in-place").arg(&path).spawn().unwrap(), b"").0, 0);
        assert_eq!(properties().1, before.1);
        for name in fs::read_dir(&folder).unwrap() {
            assert_eq!(fs::read_to_string(name.unwrap().path()).unwrap(), "1 3 2\nS.D");
        }
        properties().0 != before.0
    }

    #[test]
    fn in_place_is_atomic_where_that_loses_nothing() {
        assert!(is_renamed_over(|_| ()));
    }

    #[test]
    fn in_place_keeps_hard_links_the_acl_and_the_owner() {
        is_renamed_over(|path| fs::hard_link(path, path.with_extension("link")).unwrap());
        is_renamed_over(|path| xattr::set(path, ACL, &acl()).unwrap());
        // The folder's ACL is for new files, and this one is to stay without.
        let for_new_files = "system.posix_acl_default";
        is_renamed_over(|path| xattr::set(path.parent().unwrap(), for_new_files, &acl()).unwrap());
        // Only root may give a file away.
        is_renamed_over(|path| chown(path, Some(1234), None).unwrap_or_default());
        is_renamed_over(|path| chown(path, None, Some(1234)).unwrap_or_default());
    }

    fn shell(script: &str, folder: &Path) -> bool {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).env("MAZE", env!("CARGO_BIN_EXE_maze")).current_dir(folder);
        shell.output().unwrap().status.success()
    }

    #[test]
    fn in_place_needs_the_right_to_write_the_file_and_not_its_folder() {
        let top = tempfile::tempdir().unwrap();
        let set_mode =
            |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
        // Root may write anything, so it runs a copy of the command as another user.
        let is_root = fs::metadata(&top).unwrap().uid() == 0;
        assert!(shell(r#"cp "$MAZE" maze; mkdir levels; chmod 755 . maze"#, top.path()));
        let (folder, file) = (top.path().join("levels"), top.path().join("levels/a.txt"));
        // The first two are not read-only: their group may write them. But the user may not.
        for (owner, folder_mode, file_mode, code, after) in [
            (0, 0o777, 0o464, 1, "1 3 2\nSXD"),
            (1234, 0o777, 0o464, 1, "1 3 2\nSXD"),
            (1234, 0o555, 0o644, 0, "1 3 2\nS.D"),
        ] {
            fs::write(&file, "1 3 2\nSXD").unwrap();
            set_mode(&file, file_mode);
            set_mode(&folder, folder_mode);
            let mut maze = Command::new(top.path().join("maze"));
            maze.args(["fix", "--in-place"]).arg(&file).env_remove("TMPDIR");
            if is_root {
                chown(&file, Some(owner), Some(owner)).unwrap();
                maze.uid(1234).gid(1234);
            }
            let output = maze.output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{output:?}");
            assert_eq!(fs::read_to_string(&file).unwrap(), after);
            set_mode(&folder, 0o777);
            fs::remove_file(&file).unwrap();
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        }
    }

    #[test]
    fn in_place_refuses_a_fifo_and_does_not_wait_for_it() {
        let folder = tempfile::tempdir().unwrap();
        assert!(shell("mkfifo pipe", folder.path()));
        let child = command("fix --in-place pipe").current_dir(&folder).spawn().unwrap();
        let (code, _, stderr) = finish(child, b"");
        assert!(code == 2 && stderr.contains("not a regular file"), "{stderr}");
    }

    #[test]
    fn in_place_overwrites_a_file_that_is_a_mount_point() {
        let folder = tempfile::tempdir().unwrap();
        if !shell("unshare -rm true", folder.path()) {
            return eprintln!("skipped: this system gives no right to mount");
        }
        let script = r#"echo 1 3 2 SXD >real; : >seen
            unshare -rm sh -ec 'mount --bind real seen; "$MAZE" fix --in-place seen'"#;
        assert!(shell(script, folder.path()));
        assert_eq!(fs::read_to_string(folder.path().join("real")).unwrap(), "1 3 2 S.D\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    /// Starts to mend `pack`, and once the command has said something, `look`s at its folder in
    /// `/proc`.
    fn while_running<T>(arguments: &str, pack: &str, look: impl Fn(&Path) -> T) -> T {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&file, pack).unwrap();
        let mut child = command(arguments).arg(&file).spawn().unwrap();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let seen = look(&Path::new("/proc").join(child.id().to_string()));
        child.kill().and_then(|()| child.wait()).unwrap();
        seen
    }

    #[test]
    fn in_place_needs_memory_for_a_few_copies_of_the_file() {
        // The notes come last, and are too many for the pipe, so the command waits there.
        let peak = |right_levels: usize| {
            let pack = "1 3 2\nSXD\n".repeat(3000) + &"1 3 2\nS.D\n".repeat(right_levels);
            let status = while_running("fix --in-place", &pack, |process| {
                fs::read_to_string(process.join("status")).unwrap()
            });
            let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            1024 * words.nth(1).unwrap().parse::<usize>().unwrap()
        };
        let for_a_megabyte = peak(100_000).saturating_sub(peak(0));
        assert!(for_a_megabyte < 6_000_000, "{for_a_megabyte}");
    }
}
