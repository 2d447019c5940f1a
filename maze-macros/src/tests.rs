//! Expansions that no test crate can see, such as those of a call that is still being typed.

use const_maze_core::__private::Strategy;
use proc_macro2::TokenStream;

use crate::heap::HostHeap;

const CALLS: [&str; 12] = [
    r#"fill, grid: ".,,.", start: (1, 1), door: anywhere, empty: floor"#,
    r#"assert escapes, rows: ["S.X.", b"..X.", r"...D"], steps: 0x5_u8, budget: 1_000,"#,
    r#"assert trapped, grid: "S.X.\n..X.\n..XD\n....", steps: 5"#,
    r#"steps: 7, rows: &["S.X.", "..X.", "...D"], assert unique"#,
    r#"assert unique, route, rows: ["S.", "XD"], steps: TIME"#,
    r#"small, route, rows: ["S.", "XD"], steps: 2"#,
    r#"rows: [FIRST, "XD"], steps: time::<A, B>() - <A as B<C, D>>::E"#,
    r#"grid: include_str!("level.txt"), steps: 1 << 2"#,
    r#"file: "level.txt""#,
    r#"small, grid: "S.D""#,
    r#"fill, grid: "5 -1 6", tiles: { floor: [-1], start: [5], door: [6] }"#,
    r#"medium, grid: "P E", legend: { floor: " ", start: "P", door: "E" }"#,
];

/// `None` if the text is not even tokens.
fn expand(call: &str) -> Option<String> {
    let tokens: TokenStream = format!("facade {call}").parse().ok()?;
    Some(super::run(tokens).to_string())
}

fn is_error(expansion: &str) -> bool {
    expansion.contains("compile_error")
}

#[test]
fn every_prefix_of_a_call_is_expanded_without_a_panic() {
    for call in CALLS {
        assert!(!is_error(&expand(call).unwrap()), "{call}");
        // An editor closes what is open before it calls the macro.
        let closed = |end| {
            ["", "\"", "]", ")", "\"]", "\")", "}", "\"}"]
                .map(|close| format!("{}{close}", &call[..end]))
        };
        let expansions = (0..call.len()).flat_map(closed).filter_map(|prefix| expand(&prefix));
        assert!(expansions.filter(|expansion| is_error(expansion)).count() > 5, "{call}");
    }
}

#[test]
fn any_jumble_of_tokens_is_expanded_without_a_panic() {
    let tokens = r#"assert escapes route small medium concat!("a",1) env!("") env!() rows rows: grid:
        file: pack: levels: legend: tiles: fill {wall:[-1]} {} {wall} {wall:"S"} steps: budget: , , ,
        : :: < > - & 5 5.0 1e3 5f32 'S' c"SD" "SD" "SD"x b"\xff" "" [] [,] ["SD"] [1] () é r#type
        99999999999999999999999 start: door: empty: anywhere floor (1,2) (0,) (,)"#;
    let tokens: Vec<_> = tokens.split_whitespace().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut jumble = || {
        let call: Vec<_> = (0..rng.usize(..8)).map(|_| tokens[rng.usize(..tokens.len())]).collect();
        expand(&call.join(" ")).unwrap()
    };
    let results = (0..20_000).filter(|_| !is_error(&jumble())).count();
    assert!((1..1000).contains(&results), "{results} jumbles passed for calls");
}

#[test]
fn a_hidden_door_time_is_looked_up_as_far_as_the_budget_goes() {
    let known = |budget: u64| {
        let call = format!(r#"assert unique, grid: "S.X. ..X. ...D", steps: T, budget: {budget}"#);
        let expansion = expand(&call).unwrap();
        ["None", "Some (2u32)", "Some (1u32)"]
            .map(|count| expansion.matches(&format!(":: {count} , route")).count())
    };
    assert_eq!((known(0), known(10_000)), ([0, 0, 0], [0, 1, 1]));
    assert!((0..10_000).any(|budget| known(budget)[0] > 0));
}

#[test]
fn a_route_has_its_budget_and_no_more() {
    let grid = "S..... ...... ..X... ..X... ...... D.....";
    let mut strategy = Strategy::<HostHeap>::new(u64::MAX);
    strategy.route(&grid.parse().unwrap(), 33).unwrap().unwrap();
    let needed = u64::MAX - strategy.left();
    let fails = |budget| {
        is_error(&expand(&format!("route, grid: {grid:?}, steps: 33, budget: {budget}")).unwrap())
    };
    assert_eq!([needed - 1, needed].map(fails), [true, false]);
}

/// What `levels` and `pack` each make of a file with these bytes.
fn read(entries: &str, bytes: impl AsRef<[u8]>) -> [String; 2] {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&file, bytes).unwrap();
    let path = file.to_str().unwrap();
    ["levels", "pack"].map(|key| expand(&format!("{key}: {path:?}, {entries}")).unwrap())
}

#[test]
fn every_level_of_a_file_is_proved() {
    // The last level of each has no route.
    for (entries, text, place) in [
        ("", "1 2 1\nSD\n0 0 0\n1 3 2\nSXD\n0 0 0\n", ":4:1: case 2: "),
        ("fill", "sep=;\r\nS;X;D\r\n", ":2:1: case 1: "),
        ("fill", "2 2\nS.\nD.\n1 3\n.SD\n0 0\n", ":4:1: case 2: "),
        ("fill", "# XX\nSXD\n", ":2:1: case 1 (XX): "),
        ("fill", "\"# A \"\"b\"\", c\",,\r\nS,X,D\r\n", r#":2:1: case 1 (A \"b\", c): "#),
        ("fill, door: anywhere", "S.D\n\nS..\n\nSD.\n", ":5:1: case 3: "),
    ] {
        for expansion in read(&format!("assert escapes, {entries}"), text) {
            assert_eq!(expansion.matches("compile_error").count(), 1, "{expansion}");
            assert!(expansion.contains(place) && expansion.contains("route"), "{expansion}");
        }
    }
}

#[test]
fn a_byte_order_mark_tells_the_encoding() {
    let text = "\u{FEFF}# Café\r\n1 2 1\r\nSD\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [Vec::from(text), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let [levels, pack] = read("", bytes);
        assert!(levels.contains("new (\"Café\"") && !is_error(&pack), "{levels}");
    }
}

#[test]
fn a_file_in_doubt_is_refused_at_the_level_and_with_the_remedy() {
    let ends = "fill, start: (1, 1), door: (2, 2)";
    for (entries, bytes, place, remedy) in [
        ("", &b"1 2 1\nSD\n0 0 0\n1 3 2\nS!D\n"[..], ":5:", "found `!`"),
        ("", b"######\n#P..E#\n######\n\n1 2 1\nSD\n", ":2:", "`legend:"),
        ("", b"S.D # an easy one\n\n1 2 1\nSD\n", ":1:", "`//`"),
        ("fill", b"S. \n .D\n", ":2:", "indented differently"),
        (ends, b"..\n..\n\n..\n..\n", ":4:", "name"),
        (ends, b"..\n..\n// next\n..\n..\n", ":4:", "name"),
        ("fill, empty: floor", b"# A,\nS,\n,D\n,\n# B,\nS,D\n", ":4:", "gap"),
        ("fill", b"# Caf\xE9\nS.D\n", ":1:", "UTF-8"),
        ("", b"", "", "holds no cases"),
        ("steps: 4", b"1 3 2 S.D", "", "remove `steps`"),
    ] {
        for expansion in read(entries, bytes) {
            let (_, message) = expansion.split_once("compile_error").unwrap();
            assert!(message.contains(place) && message.contains(remedy), "{message}");
        }
    }
}
