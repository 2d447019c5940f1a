//! `--legend KIND=CHARACTERS` and `--tiles KIND=NUMBERS`.

use const_maze_core::{Legend, Tiles};

use crate::args::Input;
use crate::failure::Failure;
use crate::report;

const KINDS: [&str; 4] = ["wall", "floor", "start", "door"];

/// One `--legend` or `--tiles`: the place of its kind in [`KINDS`], and what stands for that kind.
#[derive(Clone)]
pub struct Entry<T>(usize, T);

impl Entry<String> {
    pub fn characters(text: &str) -> Result<Self, &'static str> {
        let (kind, characters) = text.split_once('=').ok_or("expected a form such as `wall=W0`")?;
        if characters.is_empty() {
            return Err("expected characters after `=`; a space needs quotes, as in 'floor= '");
        }
        Self::new(kind, characters.into())
    }
}

impl Entry<Vec<i64>> {
    pub fn tiles(text: &str) -> Result<Self, &'static str> {
        let expected = "expected whole numbers, in a form such as `wall=11,12`";
        let (kind, numbers) = text.split_once('=').ok_or(expected)?;
        let tiles = numbers.split(',').map(|number| number.trim().parse().map_err(|_| expected));
        Self::new(kind, tiles.collect::<Result<_, _>>()?)
    }
}

impl<T> Entry<T> {
    fn new(kind: &str, value: T) -> Result<Self, &'static str> {
        let kind = KINDS.iter().position(|&name| name == kind);
        Ok(Self(kind.ok_or("the kind must be `wall`, `floor`, `start` or `door`")?, value))
    }
}

/// The kinds of cell that a fix may write, each with its place in [`KINDS`].
#[derive(Clone, Copy, PartialEq)]
pub enum Terrain {
    Wall = 0,
    Floor = 1,
}

/// What stands for each kind of cell. Entries for one kind add up.
#[derive(Default)]
pub struct Spelling {
    characters: [String; 4],
    tiles: [Vec<i64>; 4],
}

impl Spelling {
    pub fn new(input: &Input) -> Result<Self, Failure> {
        let clash = |option, value| {
            let message = format!("`{option}` has two kinds of cell for `{value}`");
            Err(Failure::Input(report::error(&message)))
        };
        let mut spelling = Self::default();
        for Entry(kind, characters) in &input.legend {
            spelling.characters[*kind].push_str(characters);
        }
        if let Some(character) = spelling.legend().clash() {
            return clash("--legend", report::escaped([character]));
        }
        for Entry(kind, tiles) in &input.tiles {
            let others = input.tiles.iter().filter(|other| other.0 != *kind);
            if let Some(tile) = others.flat_map(|other| &other.1).find(|tile| tiles.contains(tile))
            {
                return clash("--tiles", tile.to_string());
            }
            spelling.tiles[*kind].extend(tiles);
        }
        Ok(spelling)
    }

    pub fn legend(&self) -> Legend<'_> {
        if self.has_tiles() {
            let [wall, floor, start, door] = &self.tiles;
            return Legend::tiles(Tiles::new().wall(wall).floor(floor).start(start).door(door));
        }
        let kinds = [Legend::wall, Legend::floor, Legend::start, Legend::door];
        let named = kinds.into_iter().zip(&self.characters).filter(|(_, text)| !text.is_empty());
        named.fold(Legend::new(), |legend, (name, characters)| name(legend, characters))
    }

    /// One way to write this terrain. `None` if `--tiles` gives none.
    pub fn of(&self, terrain: Terrain) -> Option<String> {
        let (kind, usual) = (terrain as usize, if terrain == Terrain::Floor { '.' } else { 'X' });
        if self.has_tiles() {
            self.tiles[kind].first().map(i64::to_string)
        } else {
            Some(self.characters[kind].chars().next().unwrap_or(usual).into())
        }
    }

    fn has_tiles(&self) -> bool {
        self.tiles.iter().any(|tiles| !tiles.is_empty())
    }
}
