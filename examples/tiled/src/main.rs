//! A level drawn in Tiled, and proved by the build. Erase some ice in `pond.tmx` to see it fail.

use const_maze::{Maze, Route, maze};

const POND: Maze = maze! { file: concat!(env!("OUT_DIR"), "/pond.txt") };
const ROUTE: Route =
    maze! { assert unique, route, fill, file: concat!(env!("OUT_DIR"), "/pond.txt") };

fn main() {
    println!("{}", POND.draw(ROUTE.moves()));
}

#[test]
fn the_route_covers_the_map() {
    assert_eq!(POND.draw(ROUTE.moves()).to_string(), "S>>vX\nXXv<X\nXX>>D");
}
