//! A game that plays itself in WebAssembly: proved levels of both kinds, a daily level and a player's
//! own, with hints, undo and saves. A failed assertion traps, which fails `play.mjs`.
//!
//! ```console
//! $ cargo build --release --target wasm32-unknown-unknown
//! $ node play.mjs
//! ```

use const_maze::design::Designer;
use const_maze::{Advice, Game, Level, Pack, maze};

const DAYS_SINCE_RELEASE: usize = 6;

/// It has many routes and stores none, so its hints come from the solver.
const PLAYERS_LEVEL: &str = "5 6 17\nS..X..\n......\n.X..X.\n......\n..X..D";

fn main() {
    let with_door =
        maze! { assert unique, route, fill, levels: "../../examples/game/campaign.txt" };
    let with_none = maze! {
        assert unique, route, fill, door: anywhere, levels: "../../examples/game/no-door.txt"
    };
    for level in with_door.iter().chain(with_none) {
        play(level.game(), |game| level.hint(game));
    }
    let daily = Designer::new(8, 8).series().nth(DAYS_SINCE_RELEASE).unwrap().unwrap();
    play(Level::from(daily).game(), Game::hint);
    play(Pack::new(PLAYERS_LEVEL).next().unwrap().unwrap().game(), Game::hint);
}

fn play(mut game: Game, hint: impl Fn(&Game) -> Option<Advice>) {
    // The player wanders until stuck, saves, loads, and then does as the hints say.
    while let Some(step) = game.legal_moves().next() {
        game.step(step).unwrap();
    }
    let save = serde_json::to_string(&game).unwrap();
    let mut game: Game = serde_json::from_str(&save).unwrap();
    while let Some(advice) = hint(&game) {
        game.follow(advice).unwrap();
    }
    assert_eq!(game.maze().check_route(game.moves(), game.steps()), Ok(()));
}
