use const_maze::maze;

const DOOR_TIME: u32 = 3;

pub fn never_called<T>() {
    maze! { assert escapes, rows: ["S.D"], steps: 1 }
    maze! { assert escapes, rows: ["S.D"], steps: DOOR_TIME }
}

fn main() {}
