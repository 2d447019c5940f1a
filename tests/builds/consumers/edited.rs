//! What rust-analyzer makes of calls. It does not tell the macro which file they are in.

use renamed::maze;

maze! { assert escapes, pack: "pack.txt" }
maze! { assert escapes, file: "level.txt", steps: 2 }
maze! { assert escapes, rows: ["S.D"], steps: 1 + 1 }
maze! { assert escapes, rows: ["S.D"], steps: 1 }

pub fn types() {
    let pack = maze! { pack: "pack.txt" };
    let levels = maze! { medium, route, levels: "pack.txt" };
    let level = maze! { small, file: "level.txt" };
    let route = maze! { route, file: "level.txt", steps: 2 };
    // Each is a mismatch that names the type, unless that is unknown.
    let _: () = pack;
    let _: () = levels;
    let _: () = level;
    let _: () = route;
}
