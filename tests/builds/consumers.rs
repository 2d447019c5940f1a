//! `maze!` in real crates, for what trybuild cannot show. Their sources are in `consumers/`.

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

    /// Makes sure that an edit shows, as some file systems keep only whole seconds.
    fn touch(&self, file: &str) {
        let file = fs::File::options().write(true).open(self.0.join(file)).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(2)).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("consumers/target"))
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_TERM_COLOR", "never");
        command
    }

    fn cargo(&self, arguments: &[&str]) -> Result<String, String> {
        output(self.command(env!("CARGO")).args(arguments))
    }

    fn passes(&self, command: &str) -> String {
        self.cargo(&[command]).unwrap_or_else(|errors| panic!("{errors}"))
    }
}

/// Standard output and then standard error, as an `Err` if the command fails.
fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

/// Holds a build's errors to the comments of its source. `//  ^^^ text` wants an error that starts
/// at the first `^` on the line above and has that text, and `// text` wants more text in it.
/// Snapshots would pin rustc's own wording, which changes between releases.
fn assert_errors(source: &str, output: &str) {
    let errors: Vec<_> =
        output.split("\nerror").filter(|error| error.contains("--> src/lib.rs")).collect();
    let (mut error, mut expected) = ("", 0);
    for (line_above, line) in source.lines().enumerate() {
        let Some(comment) = line.trim_start().strip_prefix("// ") else { continue };
        if let Some(column) = line.find('^') {
            let place = format!("--> src/lib.rs:{line_above}:{}\n", column + 1);
            let found = errors.iter().find(|error| error.contains(&place));
            (error, expected) = (found.unwrap_or_else(|| panic!("{place}{output}")), expected + 1);
        }
        assert!(error.contains(comment.trim_start_matches([' ', '^'])), "{comment}\n{error}");
    }
    assert_eq!(errors.len(), expected, "{output}");
}

#[test]
fn const_evaluation_says_why_it_fails() {
    let source = include_str!("consumers/deferred.rs");
    let errors = Consumer::new("deferred", 2024, source, "").cargo(&["check"]).unwrap_err();
    assert_errors(source, &errors);
}

#[test]
fn rustcs_own_limit_is_lifted_where_the_advice_says() {
    let steps = "{ let mut turns = 0; while turns < 2_000_000 { turns += 1; } 2 }";
    let call = format!("renamed::maze! {{ assert escapes, rows: [\"S.D\"], steps: {steps} }}");
    let check = |name, attribute| {
        Consumer::new(name, 2024, &format!("mod level {{ {attribute} {call} }}"), "")
            .cargo(&["check"])
    };
    assert!(check("limited", "").unwrap_err().contains("long_running_const_eval"));
    check("unlimited", "#![allow(long_running_const_eval)]").unwrap();
}

#[test]
fn errors_are_the_same_in_every_edition() {
    for edition in [2015, 2018, 2021, 2024] {
        let source = include_str!("consumers/mistaken.rs");
        let consumer = Consumer::new(&format!("mistaken{edition}"), edition, source, "");
        assert_errors(source, &consumer.cargo(&["check"]).unwrap_err());
    }
}

#[test]
fn a_call_in_the_wrong_place_or_of_the_wrong_type_is_led_to_the_fix() {
    let calls = [
        (r#"const _: &[Level] = maze! { assert unique, levels: "pack.txt" };"#, "get the levels"),
        (r#"const _: &[Level] = maze! { assert unique, pack: "pack.txt" };"#, "without `assert`"),
        (r#"fn f() { _ = maze! { assert unique, fill, grid: "SD" }; }"#, "get the route"),
        (r#"fn g() { _ = maze! { assert escapes, fill, grid: "SXD" }; }"#, "get the route"),
        ("fn h() { _ = maze! { assert trapped, fill, grid: TEXT }; }", "value: make it a"),
        (r#"maze! { route, levels: "pack.txt" }"#, "A value, unless the call only asserts"),
        (r#"const _: &[Level] = maze! { route, levels: "pack.txt" };"#, "Maze, StoredRoute"),
    ];
    let source = calls.map(|(call, _)| call).join("\n") + "use renamed::*;";
    let output = Consumer::new("misplaced", 2024, &source, "").cargo(&["check"]).unwrap_err();
    for (call, advice) in calls {
        let first = output.split("\nerror").find(|error| error.contains(call));
        assert!(first.is_some_and(|error| error.contains(advice)), "{call}\n{output}");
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

#[test]
fn a_path_in_another_crates_macro_never_means_the_callers_file() {
    Consumer::new("own-engine", 2021, include_str!("consumers/engine.rs"), "");
    let manifest = "[dependencies]\nown-engine.path = \"../own-engine\"\n";
    let game = Consumer::new("own-game", 2024, "own_engine::tutorial!();", manifest);
    game.write("src/level.txt", "SX\nXD");
    game.passes("check");

    let mut remapped = game.command(env!("CARGO"));
    let flags = format!("--remap-path-prefix={SCRATCH}=/elsewhere");
    remapped.arg("check").env("CARGO_ENCODED_RUSTFLAGS", flags);
    remapped.env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("consumers/remapped"));
    let errors = output(&mut remapped).unwrap_err();
    assert!(errors.contains("cannot tell which source file this path is written in"), "{errors}");
}

#[test]
fn a_build_script_can_write_the_levels() {
    let consumer = Consumer::new("generated", 2024, include_str!("consumers/generated.rs"), "");
    let script = |pack: &str| {
        let path = r#"std::env::var("OUT_DIR").unwrap() + "/levels.txt""#;
        consumer
            .write("build.rs", &format!("fn main() {{ _ = std::fs::write({path}, {pack:?}); }}"));
        consumer.touch("build.rs");
    };
    script("1 3 2 S.D");
    consumer.passes("check");
    script("1 3 2 SXD");
    assert!(consumer.cargo(&["check"]).unwrap_err().contains("walled off"));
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
    let tree = lean.cargo(&["tree", "--quiet", "--prefix=none"]).unwrap();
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
        consumer.touch(file);
        assert!(consumer.cargo(&["check"]).unwrap_err().contains("walled off"));
    }
}

/// Cargo watches the target of a link, and a macro cannot make it watch the link itself.
#[test]
#[cfg(unix)]
fn a_build_script_that_watches_the_folder_sees_a_link_pointed_elsewhere() {
    let source = "renamed::maze! { assert escapes, levels: \"link.txt\" }";
    let consumer = Consumer::new("linked", 2024, source, "");
    consumer.write("build.rs", "fn main() { println!(\"cargo::rerun-if-changed=src\"); }");
    consumer.write("src/trapped.txt", "1 3 2\nSXD");
    let point_at = |target| {
        let link = consumer.0.join("src/link.txt");
        let _ = fs::remove_file(&link);
        std::os::unix::fs::symlink(target, link).unwrap();
    };
    point_at("pack.txt");
    consumer.passes("check");
    // Some file systems keep only whole seconds.
    std::thread::sleep(Duration::from_secs(1));
    point_at("trapped.txt");
    assert!(consumer.cargo(&["check"]).unwrap_err().contains("walled off"));
}

#[test]
#[ignore = "needs rust-analyzer and the source of `core`; CI runs it"]
fn an_editor_sees_types_and_no_false_errors() {
    let source = include_str!("consumers/edited.rs");
    let consumer = Consumer::new("edited", 2024, source, "");
    let report = output(consumer.command("rust-analyzer").args(["diagnostics", "."])).unwrap_err();
    let faults: Vec<_> = report.lines().filter(|line| line.contains("at crate edited,")).collect();
    let expected = [
        "cannot reach the door",
        "found &[(Maze, u32)]",
        "found &[Level<MediumMaze, StoredRoute",
        "found SmallMaze",
        "found Route",
    ];
    assert_eq!(faults.len(), expected.len(), "{report}");
    assert!(
        expected.iter().all(|text| faults.iter().any(|fault| fault.contains(text))),
        "{report}"
    );
}
