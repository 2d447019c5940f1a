//! Both kinds of level have one stored form, so that one saved with its route loads without it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::replay;
use super::maze::Rows;
use super::text::Letters;
use crate::{Level, MazeType, StoredRoute};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", expecting = "a level")]
struct SavedLevel<M: MazeType, N> {
    name: N,
    #[serde(bound = "")]
    maze: Rows<M>,
    steps: u32,
    route: Option<Letters>,
}

impl<M: MazeType, R, N> Level<M, R, N> {
    fn without_route(&self) -> SavedLevel<M, &N> {
        SavedLevel { name: &self.name, maze: Rows(self.maze), steps: self.steps, route: None }
    }
}

impl<M: MazeType, N: Serialize> Serialize for Level<M, (), N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.without_route().serialize(serializer)
    }
}

impl<M: MazeType, N: Serialize> Serialize for Level<M, StoredRoute, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = Some(Letters::letters(self.stored_moves()));
        SavedLevel { route, ..self.without_route() }.serialize(serializer)
    }
}

/// A route that was saved with the level is checked, and then dropped.
impl<'de, M: MazeType, N: Deserialize<'de>> Deserialize<'de> for Level<M, (), N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedLevel::<M, N> { name, maze: Rows(maze), steps, route } =
            SavedLevel::deserialize(deserializer)?;
        if let Some(letters) = route {
            let game = replay(&maze, steps, &letters).map_err(D::Error::custom)?;
            maze.to_maze().check_route(game.moves(), steps).map_err(D::Error::custom)?;
        }
        Ok(Self::new(name, maze, steps))
    }
}
