//! Every form of `maze!`, and that it agrees with const evaluation and run time.

#![cfg(feature = "macros")]

use const_maze::{
    Level, Maze, MediumMaze, MediumRoute, Pack, Route, SmallMaze, SmallRoute, StoredRoute, Verdict,
    maze,
};

const TEXT: &str = "S.X.\n..X.\n...D";
const ROWS: [&str; 3] = ["S.X.", "..X.", "...D"];
const DOOR_TIME: u32 = 7;

maze! { assert escapes, rows: ["S.X.", "..X.", "...D"], steps: 5 }
maze! { assert trapped, rows: ["S.X.", "..X.", "..XD", "...."], steps: 5 }
maze! { assert unique, file: "../levels/sample.txt", steps: 7 }
maze! { assert unique, pack: "../levels/utf16-pack.txt" }
maze! { assert unique, grid: TEXT, steps: DOOR_TIME }
maze! { assert trapped, grid: include_str!("../levels/sample.txt"), steps: DOOR_TIME + 2 }
maze! { steps: 5, budget: 100, grid: "S.X. ..X. ...D", assert escapes, }
maze!(assert escapes, rows: ["SD"], steps: 1, budget: 10 * 10);

// An assertion that the macro proves by itself adds no item.
const _: () = {
    trait Proved {
        maze! { assert escapes, rows: ["SD"], steps: 1 }
    }
    impl Proved for () {
        maze! { assert escapes, rows: ["SD"], steps: 1 }
    }
    const fn is_used<T: Proved>() {}
    is_used::<()>();
};

fn sample() -> Maze {
    TEXT.parse().unwrap()
}

#[test]
fn every_source_gives_the_same_maze() {
    const SLICE: &[&str] = &ROWS;
    const MAZES: [Maze; 12] = [
        maze! { rows: ["S.X.", "..X.", "...D"] },
        maze! { rows: &[r"s.#.", b"..X.", "\x2E\u{2e}.D",], },
        maze! { rows: [br#"S.X."#, "..\
        X.", "...D"] },
        maze! { grid: "
            S.X.
            ..X.
            ...D
        " },
        maze! { file: "../levels/sample.txt" },
        maze! { file: concat!("../levels/", "sample.txt") },
        maze! { file: concat!(env!("CARGO_MANIFEST_DIR"), "/tests/levels/sample.txt") },
        maze! { grid: TEXT },
        maze! { grid: include_str!("../levels/sample.txt") },
        maze! { rows: ROWS },
        maze! { rows: SLICE },
        maze! { rows: [ROWS[0], "..X.", concat!("..", ".D")] },
    ];
    assert_eq!(MAZES, [sample(); 12]);
}

#[test]
fn steps_may_be_any_literal_or_constant() {
    const fn sum<const A: u32, const B: u32>() -> u32 {
        A + B
    }
    struct Two<const A: u64, const B: u64>;
    impl<const A: u64, const B: u64> Two<A, B> {
        const SUM: u64 = A + B;
    }
    let verdicts = [
        maze! { grid: "S.X. ..X. ...D", steps: 0x5 },
        maze! { grid: "S.X. ..X. ...D", steps: 5u8 },
        maze! { grid: "S.X. ..X. ...D", steps: 0b1_01_usize },
        maze! { grid: "S.X. ..X. ...D", steps: sum::<2, 3>() },
        maze! { grid: "S.X. ..X. ...D", steps: 1 << 2 | 1, budget: 99 / <Two<1, 2>>::SUM },
        maze! { grid: "S.X. ..X. ...D", steps: if DOOR_TIME < 9 { 5 } else { 6 }, },
    ];
    assert_eq!(verdicts, [Verdict::Escapes; 6]);
    assert_eq!(maze! { grid: "S.X. ..X. ...D", steps: 1_0 }, Verdict::Trapped);
}

#[test]
fn routes_and_packs_are_constants() {
    const ROUTES: [Route; 2] = [
        maze! { route, file: "../levels/sample.txt", steps: 5 },
        maze! { route, grid: TEXT, steps: 5 },
    ];
    const PACK: &[(Maze, u32)] = maze! { pack: "../levels/utf16-pack.txt" };
    assert_eq!(ROUTES, [sample().route(5).unwrap(); 2]);
    assert_eq!(PACK, [(sample(), 7), ("S.D".parse().unwrap(), 2)]);
}

#[test]
fn a_hard_route_is_the_one_that_the_const_search_finds() {
    macro_rules! both {
        ($($call:tt)+) => {
            (maze! { $($call)+ }, maze! { route, steps: 39, $($call)+ })
        };
    }
    let (level, route) = both! {
        grid: "....X... ..X.X... .SX..X.. X....... X..XX... X.X....X ....D.X. ........"
    };
    assert_eq!(level.route(39), Ok(route));
}

#[test]
fn small_gives_the_small_types() {
    const MAZES: [SmallMaze; 2] =
        [maze! { small, grid: "S.X. ..X. ...D" }, maze! { small, grid: TEXT }];
    const ROUTES: [SmallRoute; 2] = [
        maze! { small, route, grid: "S.X. ..X. ...D", steps: 7 },
        maze! { route, small, grid: TEXT, steps: DOOR_TIME },
    ];
    const PACK: &[(SmallMaze, u32)] = maze! { small, pack: "../levels/utf16-pack.txt" };
    let small = sample().to_small().unwrap();
    assert_eq!((MAZES, ROUTES, PACK[0]), ([small; 2], [small.route(7).unwrap(); 2], (small, 7)));
}

#[test]
fn medium_gives_the_medium_types() {
    const MAZES: [MediumMaze; 2] =
        [maze! { medium, file: "../levels/sample.txt" }, maze! { medium, grid: TEXT }];
    const ROUTES: [MediumRoute; 3] = [
        maze! { medium, route, grid: "S.X. ..X. ...D", steps: 7 },
        maze! { medium, route, grid: "S.X. ..X. ...D", steps: DOOR_TIME },
        maze! { medium, route, grid: TEXT, steps: DOOR_TIME },
    ];
    const PACK: &[(MediumMaze, u32)] = maze! { medium, pack: "../levels/utf16-pack.txt" };
    let medium = sample().to_medium().unwrap();
    assert_eq!((MAZES, ROUTES, PACK[0]), ([medium; 2], [medium.route(7).unwrap(); 3], (medium, 7)));
}

#[test]
fn levels_are_what_a_game_reads_at_run_time() {
    const LEVELS: &[Level] = maze! { levels: "../levels/campaign.txt" };
    maze! { assert unique, levels: concat!("../levels/", "campaign", ".txt") }
    let names: Vec<_> = LEVELS.iter().map(Level::name).collect();
    assert_eq!(names, ["First steps", "", "\"Mirror\" {0} \\ é"]);
    let read: Result<Vec<_>, _> = Pack::new(include_str!("../levels/campaign.txt")).collect();
    assert_eq!(LEVELS, read.unwrap());
}

#[test]
fn levels_of_each_size_can_hold_their_routes() {
    macro_rules! routes {
        ($levels:expr) => {
            Vec::from_iter($levels.iter().map(|level| level.route().to_string()))
        };
    }
    static MEDIUM: &[Level<MediumMaze, StoredRoute>] =
        maze! { medium, route, levels: "../levels/campaign.txt" };
    let expected = ["RDLDRRR", "RR", "LDRDLLL"];
    assert_eq!(routes!(MEDIUM), expected);
    assert_eq!(routes!(maze! { small, route, levels: "../levels/campaign.txt" }), expected);
    for level in maze! { route, levels: "../levels/campaign.txt", budget: 1000 } {
        assert_eq!(level.maze().check_route(level.route().moves(), level.steps()), Ok(()));
    }
}

#[test]
fn one_call_proves_and_stores() {
    const LEVELS: &[Level<SmallMaze, StoredRoute>] =
        maze! { assert unique, small, route, levels: "../levels/campaign.txt" };
    const ROUTES: [Route; 5] = [
        maze! { assert unique, route, file: "../levels/sample.txt", steps: 7 },
        maze! { assert unique, route, file: "../levels/sample.txt", steps: DOOR_TIME },
        maze! { route, assert unique, grid: TEXT, steps: DOOR_TIME },
        maze! { assert escapes, route, file: "../levels/sample.txt", steps: 7 },
        maze! { assert escapes, route, grid: TEXT, steps: 7 },
    ];
    let stored = |levels: &[Level<SmallMaze, StoredRoute>]| -> Vec<_> {
        levels.iter().map(|level| (level.to_string(), level.route())).collect()
    };
    assert_eq!(stored(LEVELS), stored(maze! { small, route, levels: "../levels/campaign.txt" }));
    assert_eq!(ROUTES, [sample().route(7).unwrap(); 5]);
}

#[test]
fn a_legend_works_with_every_source() {
    macro_rules! spelt {
        ($($call:tt)+) => {
            maze! { $($call)+, legend: { wall: "█0", floor: " ", start: "P", door: "E", } }
        };
    }
    const OWN_TEXT: &str = " P█\n0 E";
    const OWN_ROWS: [&str; 2] = [" P█", "0 E"];
    let mazes = [
        spelt!(rows: [" P█", "0 E"]),
        spelt!(rows: OWN_ROWS),
        spelt!(grid: " P█\n0 E"),
        spelt!(grid: OWN_TEXT),
        spelt!(file: "../levels/own-letters.txt"),
        spelt!(file: concat!("../levels/", "own-letters.txt")),
        spelt!(pack: "../levels/own-letters-pack.txt")[0].0,
        *spelt!(levels: "../levels/own-letters-pack.txt")[0].maze(),
    ];
    assert_eq!(mazes, [".SX X.D".parse().unwrap(); 8]);
    spelt!(assert unique, grid: OWN_TEXT, steps: 2);
    spelt!(assert unique, levels: "../levels/own-letters-pack.txt");
}

#[test]
fn a_constant_door_time_gives_what_its_literal_gives() {
    macro_rules! agree {
        ($($steps:literal)+) => {$(
            assert_eq!(
                maze! { file: "../levels/hard.txt", steps: { $steps } },
                maze! { file: "../levels/hard.txt", steps: $steps },
            );
        )+};
    }
    agree!(0 119 120 121 4_294_967_295);
    assert_eq!(
        maze! { route, grid: "S... .... .X.. ...D", steps: { 12 } },
        maze! { route, grid: "S... .... .X.. ...D", steps: 12 },
    );
    maze! { assert unique, file: "../levels/sample.txt", steps: DOOR_TIME }
}

#[test]
fn the_macro_const_evaluation_and_run_time_agree() {
    macro_rules! agree {
        ([$($row:literal),+], $steps:expr => $verdict:ident) => {{
            const LEVEL: Maze = maze! { rows: [$($row),+] };
            const EVALUATED: Verdict = LEVEL.solve($steps);
            let at_run_time = Maze::from_rows(&[$($row),+]).unwrap().solve($steps);
            let in_the_macro = maze! { rows: [$($row),+], steps: $steps };
            assert_eq!([in_the_macro, EVALUATED, at_run_time], [Verdict::$verdict; 3]);
        }};
    }
    agree!(["SD"], 0 => Trapped);
    agree!(["SD"], 4_294_967_295 => Trapped);
    agree!(["S.D", ".X.", "..."], 4 => Trapped);
    agree!(["S.D", ".X.", "..."], 2 * 3 => Escapes);
    agree!(["......", "....S.", "......", "......", "D.XX..", "......"], 33 => Trapped);
    agree!(["S.....", "......", "..X...", "..X...", "......", "D....."], 33 => Escapes);
    agree!(["S..........X..........", "......X...............", "...........X.........D"], 43 => Escapes);
}

#[test]
fn an_assertion_is_a_statement_too() {
    let level = maze! { rows: ["S.D"] };
    maze! { assert escapes, rows: ["S.D"], steps: 2 }
    maze! { assert escapes, grid: TEXT, steps: 5 };
    assert_eq!(level.columns(), 3);
    maze! { assert trapped, file: "../levels/sample.txt", steps: 1 }
}

#[test]
fn fill_stands_for_the_steps() {
    const PORCH: &str = "S..\nD..";
    maze! { assert unique, fill, rows: ["S..", "D.."] }
    maze! { assert unique, fill, grid: PORCH }
    maze! { assert trapped, fill, grid: "S.D X.X" }
    assert_eq!(maze! { fill, grid: "S.D X.X" }, Verdict::Trapped);
    assert_eq!(maze! { fill, grid: PORCH }, Verdict::Escapes);
    assert_eq!(maze! { route, fill, rows: ["S..", "D.."] }.to_string(), "RRDLL");
    assert_eq!(maze! { assert unique, route, small, fill, grid: PORCH }.to_string(), "RRDLL");
}

#[test]
fn a_pack_needs_no_headers() {
    maze! { assert escapes, levels: "../levels/no-headers.txt", steps: 1 }
    let levels = maze! { assert unique, route, fill, levels: "../levels/no-headers.txt" };
    let summary = levels.iter().map(|level| (level.name(), level.route().to_string()));
    assert!(summary.eq([("Porch", "RRDLL".into()), ("", "R".into())]));
    assert_eq!(maze! { pack: "../levels/no-headers.txt", steps: 9 }[1].1, 9);
}

#[test]
fn tiles_are_read_by_the_macro_and_by_const_evaluation() {
    const ICE: &str = "5,0,11\n12,-1,6";
    maze! {
        assert escapes, fill, file: "../levels/ice.csv",
        tiles: { wall: [11, 12], floor: [0, -1], start: [5], door: [6] }
    }
    let hidden =
        maze! { grid: ICE, tiles: { wall: [11, 12], floor: [0, -1], start: [5], door: [6] } };
    assert_eq!(hidden.to_string(), "S.X\nX.D");
}

#[test]
fn a_route_may_end_anywhere_in_every_form() {
    const HOOK: &str = "S..\nX..\nX.X";
    const HOOK_ROWS: [&str; 3] = ["S..", "X..", "X.X"];
    const FILL: u32 = 5;
    macro_rules! anywhere {
        ($($call:tt)+) => { maze! { door: anywhere, $($call)+ } };
    }
    let hook = Maze::parse("S..\nX..\nXDX").unwrap().without_door();
    let mazes = [
        anywhere!(rows: ["S..", "X..", "X.X"]),
        anywhere!(rows: HOOK_ROWS),
        anywhere!(grid: HOOK),
        anywhere!(small, grid: "S.. X.. X.X").to_maze(),
        anywhere!(medium, grid: HOOK).to_maze(),
        anywhere!(file: "../levels/hook.txt"),
        anywhere!(file: concat!("../levels/", "hook.txt")),
        anywhere!(fill, pack: "../levels/no-doors.txt")[0].0,
        *anywhere!(steps: 1, levels: "../levels/no-doors.txt")[0].maze(),
        anywhere!(grid: "... X.. X.X", start: (1, 1)),
    ];
    assert_eq!(mazes, [hook; 10]);

    let routes = [
        anywhere!(assert unique, route, fill, grid: "S.. X.. X.X").to_string(),
        anywhere!(assert unique, route, small, steps: FILL, grid: "S.. X.. X.X").to_string(),
        anywhere!(assert unique, route, medium, fill, grid: HOOK).to_string(),
        anywhere!(route, steps: FILL, rows: HOOK_ROWS).to_string(),
        anywhere!(assert unique, route, small, fill, levels: "../levels/no-doors.txt")[0]
            .route()
            .to_string(),
    ];
    assert_eq!(routes, ["RRDLD"; 5]);

    anywhere!(assert unique, fill, levels: "../levels/no-doors.txt");
    anywhere!(assert unique, steps: FILL - 4, file: "../levels/hook.txt");
    anywhere!(assert escapes, steps: 2, grid: HOOK);
    // A level that marks a door keeps it.
    assert_eq!([anywhere!(grid: "S.X. ..X. ...D"), anywhere!(grid: TEXT)], [sample(); 2]);
    anywhere!(assert trapped, steps: 0, grid: HOOK);
    anywhere!(assert trapped, steps: FILL + 1, grid: "S.. X.. X.X");
    assert_eq!(anywhere!(steps: 4, grid: "S.. X.. X.X"), Verdict::Escapes);
    assert_eq!(anywhere!(fill, rows: [".S."]), Verdict::Trapped);
}

#[test]
fn the_call_can_give_what_the_grid_does_not_mark() {
    const RING: &str = "-1,-1,-1\n-1,4,-1";
    const SHEET: &str = "S,X,\n,,D";
    macro_rules! ring {
        ($row:literal, $($call:tt)+) => {
            maze! { $($call)+, tiles: { wall: [4], floor: [-1] }, start: ($row, 1), door: (1, 3,) }
        };
    }
    let rings = [ring!(2, grid: "-1,-1,-1\n-1,4,-1"), ring!(2, grid: RING)];
    assert_eq!(rings, ["..D SX.".parse().unwrap(); 2]);
    ring!(1, assert unique, steps: 2, grid: RING);
    let levels = maze! { fill, levels: "../levels/no-doors.txt", door: (1, 2) };
    assert_eq!(levels[1].maze().to_string(), "SD.");

    let floors = [maze! { grid: "S,X,\n,,D", empty: floor }, maze! { grid: SHEET, empty: floor }];
    assert_eq!(floors, ["SX. ..D".parse().unwrap(); 2]);
    let walls = [maze! { grid: "S,X,\n,,D", empty: wall }, maze! { grid: SHEET, empty: wall }];
    assert_eq!(walls, ["SXX XXD".parse().unwrap(); 2]);
}
