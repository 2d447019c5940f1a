//! A game that plays itself in WebAssembly: a proved campaign, a daily level and a player's own
//! level, with hints, undo and saves. A failed assertion traps, which fails `play.mjs`.
//!
//! ```console
//! $ cargo build --release --target wasm32-unknown-unknown
//! $ node play.mjs
//! ```

use const_maze::design::Designer;
use const_maze::{Advice, Game, GameLevel, Pack, maze};

const TODAY: u64 = 20_454;

/// It has many routes and stores none, so its hints come from the solver.
const PLAYERS_LEVEL: &str = "5 6 17\nS..X..\n......\n.X..X.\n......\n..X..D";

fn main() {
    for level in maze! { assert unique, route, fill, levels: "../../examples/game/campaign.txt" } {
        play(&level.into());
    }
    play(&Designer::new(8, 8).design(TODAY).unwrap().into());
    play(&Pack::new(PLAYERS_LEVEL).next().unwrap().unwrap().into());
}

fn play(level: &GameLevel) {
    let mut game = Game::new(level.maze(), level.steps());
    // The player wanders until stuck, saves, loads, and then does as the hints say.
    while let Some(step) = game.legal_moves().next() {
        game.step(step).unwrap();
    }
    let save = serde_json::to_string(&game).unwrap();
    let mut game: Game = serde_json::from_str(&save).unwrap();
    while let Some(advice) = level.hint(&game) {
        match advice {
            Advice::Step(step) => game.step(step).unwrap(),
            Advice::Undo(_) => assert!(game.undo().is_some()),
        }
    }
    assert_eq!(level.maze().check_route(game.moves(), level.steps()), Ok(()));
}
