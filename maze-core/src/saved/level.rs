//! Every kind of level has one stored form, so that what is saved as one kind loads as another.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Letters;
use crate::{GameLevel, Level, MazeType, Route, RouteError, StoredRoute};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", expecting = "a level")]
struct SavedLevel<M, N> {
    name: N,
    maze: M,
    steps: u32,
    route: Option<Letters>,
}

impl<M, R, N> Level<M, R, N> {
    fn without_route(&self) -> SavedLevel<&M, &N> {
        SavedLevel { name: &self.name, maze: &self.maze, steps: self.steps, route: None }
    }
}

impl<M: MazeType + Serialize, N: Serialize> Serialize for Level<M, (), N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.without_route().serialize(serializer)
    }
}

impl<N: Serialize> Serialize for GameLevel<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = self.route().map(Letters::letters);
        SavedLevel { route, ..self.level.without_route() }.serialize(serializer)
    }
}

impl<M: MazeType + Serialize, N: Serialize> Serialize for Level<M, StoredRoute, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = Some(Letters::letters(self.stored_moves()));
        SavedLevel { route, ..self.without_route() }.serialize(serializer)
    }
}

/// A route that was saved with the level is checked, and then dropped.
impl<'de, M: MazeType + Deserialize<'de>, N: Deserialize<'de>> Deserialize<'de>
    for Level<M, (), N>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedLevel::deserialize(deserializer)?;
        saved.checked_route().map_err(D::Error::custom)?;
        Ok(Self::new(saved.name, saved.maze, saved.steps))
    }
}

impl<'de, N: Deserialize<'de>> Deserialize<'de> for GameLevel<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedLevel::deserialize(deserializer)?;
        let route = saved.checked_route().map_err(D::Error::custom)?;
        Ok(Self { level: Level::new(saved.name, saved.maze, saved.steps), route })
    }
}

impl<M: MazeType, N> SavedLevel<M, N> {
    fn checked_route(&self) -> Result<Option<Route>, RouteError> {
        let Some(letters) = &self.route else { return Ok(None) };
        let maze = self.maze.to_maze();
        let route = Route::from_letters(&maze, letters.as_str())?;
        maze.check_route(route.moves(), self.steps)?;
        Ok(Some(route))
    }
}
