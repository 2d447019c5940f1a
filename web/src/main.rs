//! A game that plays itself in WebAssembly: proved levels of both kinds, a daily level and a player's
//! own, with hints, undo and saves. A failed assertion traps, which fails `play.mjs`.
//!
//! ```console
//! $ cargo build --release --target wasm32-unknown-unknown
//! $ node play.mjs
//! ```

use const_maze::design::Designer;
use const_maze::{Game, GameLevel, Pack, maze};

const TODAY: u64 = 20_454;

/// It has many routes and stores none, so its hints come from the solver.
const PLAYERS_LEVEL: &str = "5 6 17\nS..X..\n......\n.X..X.\n......\n..X..D";

fn main() {
    let with_door =
        maze! { assert unique, route, fill, levels: "../../examples/game/campaign.txt" };
    let with_none = maze! {
        assert unique, route, fill, door: anywhere, levels: "../../examples/game/no-door.txt"
    };
    for level in with_door.iter().chain(with_none) {
        play(&level.into());
    }
    play(&Designer::new(8, 8).design(TODAY).unwrap().into());
    play(&Pack::new(PLAYERS_LEVEL).next().unwrap().unwrap().into());
}

fn play(level: &GameLevel) {
    let mut game = level.game();
    // The player wanders until stuck, saves, loads, and then does as the hints say.
    while let Some(step) = game.legal_moves().next() {
        game.step(step).unwrap();
    }
    let save = serde_json::to_string(&game).unwrap();
    let mut game: Game = serde_json::from_str(&save).unwrap();
    while let Some(advice) = level.hint(&game) {
        game.follow(advice).unwrap();
    }
    assert_eq!(level.maze().check_route(game.moves(), level.steps()), Ok(()));
}
