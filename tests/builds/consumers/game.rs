//! Knows only the engine. Its file must be found here, and not beside the engine's macro.

engine::level!("game-level.txt");
engine::maze! { assert trapped, rows: ["S.D"], steps: 1 + 2 }

pub fn rows() -> u8 {
    engine::maze! { rows: ["S.D"] }.rows()
}
