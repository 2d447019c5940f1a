//! Mending a file in place.

use std::fs;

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
fn in_place_changes_only_cells_and_door_times() {
    for (arguments, before, after) in [
        (
            "",
            "\u{FEFF}Title\r\n# Ring é\r\n3 3 4 // X.\r\ns . .\r\n. # .\r\n. . d\r\n1 3 09 S#D\r\n0 0 0\r\nBye",
            "\u{FEFF}Title\r\n# Ring é\r\n3 3 4 // X.\r\ns # .\r\n. # .\r\n. . d\r\n1 3 2 S.D\r\n0 0 0\r\nBye",
        ),
        ("--fill", "2 3 3\rS..\rD..", "2 3 5\rS..\rD.."),
        ("--fill --only-add-walls", "SD\n\n# Yard\nS.D\nx.x", "SD\n\n# Yard\nS.D\nxxx"),
        ("--fill --legend wall=█ --legend floor=_", "SD_\n", "SD█\n"),
        (&format!("--fill --only-add-walls {TILES}"), "5,0,6,\n12,-1,12\n", "5,0,6,\n12,12,12\n"),
    ] {
        let (code, bytes, stderr) = in_place(arguments, before);
        assert_eq!((code, str::from_utf8(&bytes).unwrap()), (0, after), "{stderr}");
    }
}

#[test]
fn in_place_refuses_and_leaves_the_file_whole() {
    let utf16: Vec<u8> = "1 3 2\nSXD".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (arguments, before, cause) in [
        ("", &utf16[..], "UTF-8"),
        ("", b"# Entr\xE9e\n1 3 2\nSXD", "UTF-8"),
        ("", b"1 3 2\nSXD\n1 2 1\nS?", "found `?`"),
        ("--steps 9", b"SXD", "no header to hold it"),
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
    use std::os::unix::fs::{MetadataExt, chown};
    use std::path::Path;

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

    /// Starts to mend `pack`, and once the command has said something, `look`s at its folder in
    /// `/proc` and at the path of the pack.
    fn while_running<T>(arguments: &str, pack: &str, look: impl Fn(&Path, &Path) -> T) -> T {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&file, pack).unwrap();
        let mut child = command(arguments).arg(&file).spawn().unwrap();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let seen = look(&Path::new("/proc").join(child.id().to_string()), &file);
        child.kill().and_then(|()| child.wait()).unwrap();
        seen
    }

    #[test]
    fn in_place_closes_the_file_before_it_mends_a_level() {
        // A first file gets a note, and these levels take minutes to mend.
        let first = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&first, "1 3 2\nSXD").unwrap();
        let arguments = format!("fix --in-place {}", first.display());
        let (edge, row) = (".".repeat(31), ".".repeat(32) + "\n");
        let hall = format!("32 32 900\nS{edge}\n{}{edge}D\n", row.repeat(30));
        while_running(&arguments, &hall.repeat(100), |process, pack| {
            let open = fs::read_dir(process.join("fd")).unwrap();
            let open: Vec<_> =
                open.map(|file| fs::read_link(file.unwrap().path()).unwrap()).collect();
            assert!(open.len() >= 3 && !open.contains(&pack.to_owned()), "{open:?}");
        });
    }

    #[test]
    fn in_place_needs_memory_for_a_few_copies_of_the_file() {
        // The notes come last, and are too many for the pipe, so the command waits there.
        let peak = |right_levels: usize| {
            let pack = "1 3 2\nSXD\n".repeat(3000) + &"1 3 2\nS.D\n".repeat(right_levels);
            let status = while_running("fix --in-place", &pack, |process, _| {
                fs::read_to_string(process.join("status")).unwrap()
            });
            let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            1024 * words.nth(1).unwrap().parse::<usize>().unwrap()
        };
        let for_a_megabyte = peak(100_000).saturating_sub(peak(0));
        assert!(for_a_megabyte < 6_000_000, "{for_a_megabyte}");
    }
}
