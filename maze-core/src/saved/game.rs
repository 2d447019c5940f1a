//! A game is stored as its maze and its moves, and loaded by making those moves again.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::maze::Rows;
use super::text::Letters;
use crate::{Game, MazeType, Move, RouteError, RouteErrorKind};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game", bound = "M: MazeType")]
struct SavedGame<M> {
    maze: Rows<M>,
    steps: u32,
    moves: Letters,
}

impl<M: MazeType> Serialize for Game<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = Letters::letters(self.moves().iter().copied());
        SavedGame { maze: Rows(*self.maze()), steps: self.steps(), moves }.serialize(serializer)
    }
}

impl<'de, M: MazeType> Deserialize<'de> for Game<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedGame::deserialize(deserializer)?;
        replay(&saved.maze.0, saved.steps, &saved.moves).map_err(D::Error::custom)
    }
}

/// The game after the moves that `letters` spell.
pub fn replay<M: MazeType>(maze: &M, steps: u32, letters: &Letters) -> Result<Game<M>, RouteError> {
    let mut game = Game::new(maze, steps);
    for (index, letter) in letters.as_str().chars().enumerate() {
        let unknown = RouteError::new(index, RouteErrorKind::UnknownLetter);
        game.step(Move::from_letter(letter).ok_or(unknown)?)?;
    }
    Ok(game)
}
