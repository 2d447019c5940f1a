//! `maze!` in real crates, for what trybuild cannot show. Their sources are in `tests/consumers`.

#![cfg(feature = "macros")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

struct Consumer(PathBuf);

impl Consumer {
    /// A crate that knows this one as `renamed`, unless `manifest` gives other dependencies.
    fn new(name: &str, edition: u32, source: &str, manifest: &str) -> Self {
        let consumer = Self(Path::new(SCRATCH).join("consumers").join(name));
        fs::create_dir_all(consumer.0.join("src")).unwrap();
        let package = format!("[package]\nname = {name:?}\nedition = \"{edition}\"\n[workspace]\n");
        let renamed =
            format!("[dependencies.renamed]\npackage = \"const-maze\"\npath = {ROOT:?}\n");
        let renamed = if manifest.contains("[dependencies]") { "" } else { &renamed };
        consumer.write("Cargo.toml", &format!("{package}{renamed}{manifest}"));
        consumer.write("src/lib.rs", source);
        consumer.write("src/level.txt", "S.\nXD\n");
        consumer.write("src/pack.txt", "1 3 2\nS.D\n");
        fs::copy(Path::new(ROOT).join("Cargo.lock"), consumer.0.join("Cargo.lock")).unwrap();
        consumer
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    /// Standard output on success, or else standard error.
    fn cargo(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("consumers/target"))
            .env("CARGO_NET_OFFLINE", "true")
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn passes(&self, command: &str) {
        self.cargo(&[command]).unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn a_hostile_caller_builds_in_every_edition() {
    // Clippy is optional for users who run the tests, but CI must have it.
    let has_clippy =
        Command::new("cargo-clippy").arg("-V").output().is_ok_and(|o| o.status.success());
    let command = if has_clippy || std::env::var_os("CI").is_some() { "clippy" } else { "check" };
    for edition in [2018, 2021, 2024] {
        let source = include_str!("consumers/hostile.rs");
        Consumer::new(&format!("hostile{edition}"), edition, source, "").passes(command);
    }
}

#[test]
fn the_macro_works_through_a_re_export() {
    Consumer::new("engine", 2021, include_str!("consumers/engine.rs"), "");
    let manifest = "[dependencies]\nengine.path = \"../engine\"";
    let game = Consumer::new("game", 2024, include_str!("consumers/game.rs"), manifest);
    game.write("src/game-level.txt", "S.D");
    game.passes("check");
}

/// Edition 2018 has the resolver that merges the features of macros with those of the program.
#[test]
fn neither_std_nor_alloc_leaks_to_the_caller() {
    let manifest = "[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"";
    Consumer::new("bare", 2018, include_str!("consumers/bare.rs"), manifest).passes("build");
}

#[test]
fn without_macros_only_the_facade_and_the_core_are_built() {
    let lean = Consumer::new("lean", 2024, "pub use renamed::Maze;", "default-features = false");
    let tree = lean.cargo(&["tree", "--prefix=none"]).unwrap();
    let crates: Vec<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(crates, ["lean", "const-maze", "const-maze-core"]);
}

#[test]
fn editing_a_file_triggers_a_rebuild() {
    for (name, call, file, edited) in [
        ("watches-file", "file: \"level.txt\", steps: 2", "src/level.txt", "SX\nXD"),
        ("watches-pack", "pack: \"pack.txt\"", "src/pack.txt", "1 3 2\nSXD"),
    ] {
        let source = format!("renamed::maze! {{ assert escapes, {call} }}");
        let consumer = Consumer::new(name, 2024, &source, "");
        consumer.passes("check");
        consumer.write(file, edited);
        // Some file systems keep only whole seconds.
        let file = fs::File::options().write(true).open(consumer.0.join(file)).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(2)).unwrap();
        assert!(consumer.cargo(&["check"]).unwrap_err().contains("walled off"));
    }
}
