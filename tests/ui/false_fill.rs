use const_maze::maze;

maze! { assert escapes, fill, rows: ["S.D", "X.X"] }
maze! { assert unique, fill, rows: ["S.DX."] }
maze! { assert unique, fill, rows: ["S.D", "X.X", "...", "..."] }
maze! { assert escapes, fill, rows: ["S..", ".XD", "..."] }
maze! { assert unique, fill, rows: ["S...", "....", "....", "...D"] }
maze! { assert unique, fill, rows: ["S..", "...", "..D"] }
maze! { assert trapped, fill, rows: ["S..", "D.."] }
maze! { assert escapes, fill, rows: ["SD"], steps: 1 }
maze! { assert escapes, fill: true, rows: ["SD"] }
maze! { assert escapes, fill, levels: "levels/named.txt" }
maze! { assert escapes, levels: "levels/bare.txt", steps: TIME }
maze! { assert unique, fill, levels: "levels/stale-headers.txt" }
const _: &[const_maze::Level] = maze! { fill, levels: "levels/stale-headers.txt" };

fn main() {}
