//! The commands of the guide to designing levels, run as they are written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Runs `script` in `folder`, and gives all that a terminal would show.
fn shown(script: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_maze")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-ec", &format!("exec 2>&1\n{script}")]).current_dir(folder).env("PATH", path);
    let output = shell.output().unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{script}\n{shown}");
    shown
}

#[test]
fn each_command_of_the_guide_prints_what_the_guide_shows() {
    let guide = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/design.md");
    let (guide, folder) = (fs::read_to_string(guide).unwrap(), tempfile::tempdir().unwrap());
    for block in guide.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", script) => assert_eq!(shown(script, folder.path()), ""),
            ("console", session) => {
                for exchange in session.split("$ ").skip(1) {
                    let (command, expected) = exchange.split_once('\n').unwrap();
                    assert_eq!(shown(command, folder.path()), expected, "{command}");
                }
            }
            _ => {}
        }
    }
    // This is what the guide's assertion asks.
    assert_eq!(shown("maze count --fill campaign.txt", folder.path()), "1\n".repeat(31));
}
