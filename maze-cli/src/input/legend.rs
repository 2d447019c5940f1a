//! How the levels are written: `--legend`, `--tiles`, `--start`, `--door` and `--empty`.

use const_maze_core::{Cell, Legend, Maze, ParseErrorKind, ReadError, Tiles};

use crate::output::{Failure, report};

const KINDS: [&str; 4] = ["wall", "floor", "start", "door"];

/// One `--legend` or `--tiles`: the place of its kind in [`KINDS`], and what stands for that kind.
pub type Entry<T> = (usize, T);

pub fn characters(text: &str) -> Result<Entry<String>, &'static str> {
    let (name, characters) = text.split_once('=').ok_or("expected a form such as `wall=W0`")?;
    if characters.is_empty() {
        return Err("expected characters after `=`; a space needs quotes, as in 'floor= '");
    }
    Ok((kind(name)?, characters.into()))
}

pub fn tiles(text: &str) -> Result<Entry<Vec<i64>>, &'static str> {
    let expected = "expected whole numbers, in a form such as `wall=11,12`";
    let (name, numbers) = text.split_once('=').ok_or(expected)?;
    let tiles = numbers.split(',').map(|number| number.trim().parse().map_err(|_| expected));
    Ok((kind(name)?, tiles.collect::<Result<_, _>>()?))
}

fn kind(name: &str) -> Result<usize, &'static str> {
    let kind = KINDS.iter().position(|&kind| kind == name);
    kind.ok_or("the kind must be `wall`, `floor`, `start` or `door`")
}

/// What the grids leave unmarked.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Unmarked {
    /// The start of grids that mark none: its row and column, from 1
    #[arg(long, value_name = "R,C", value_parser = cell)]
    pub start: Option<Cell>,
    /// The door of grids that mark none, or `anywhere` if their routes may end on any cell
    #[arg(long, value_name = "R,C|anywhere", value_parser = door)]
    pub door: Option<Door>,
    /// Read each empty field of a spreadsheet as this kind of cell
    #[arg(long, value_enum, value_name = "KIND")]
    pub empty: Option<Terrain>,
}

#[derive(Clone, Copy)]
pub enum Door {
    At(Cell),
    Anywhere,
}

fn cell(text: &str) -> Result<Cell, String> {
    let most = Maze::MAX_SIDE;
    let index = |text: &str| text.trim().parse::<u8>().ok()?.checked_sub(1).filter(|&at| at < most);
    text.split_once(',')
        .and_then(|(row, column)| Some(Cell { row: index(row)?, column: index(column)? }))
        .ok_or_else(|| format!("expected a row and a column from 1 to {most}, such as `1,3`"))
}

fn door(text: &str) -> Result<Door, String> {
    match text {
        "anywhere" => Ok(Door::Anywhere),
        _ => cell(text).map(Door::At).map_err(|expected| expected + ", or `anywhere`"),
    }
}

/// The kinds of cell that a fix may write or an empty field may be, each with its place in [`KINDS`].
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Terrain {
    Wall = 0,
    Floor = 1,
}

/// What stands for each kind of cell. Entries for one kind add up.
#[derive(Default)]
pub struct Spelling {
    characters: [String; 4],
    tiles: [Vec<i64>; 4],
    unmarked: Unmarked,
}

impl Spelling {
    pub fn new(
        legend: &[Entry<String>],
        tiles: &[Entry<Vec<i64>>],
        unmarked: Unmarked,
    ) -> Result<Self, Failure> {
        let clash = |option, value| {
            Err(Failure::input(format!("`{option}` has two kinds of cell for `{value}`")))
        };
        let mut spelling = Self { unmarked, ..Self::default() };
        for (kind, characters) in legend {
            spelling.characters[*kind].push_str(characters);
        }
        if let Some(character) = spelling.legend().clash() {
            return clash("--legend", report::escaped([character]));
        }
        for (kind, numbers) in tiles {
            let mut others =
                tiles.iter().filter(|other| other.0 != *kind).flat_map(|other| &other.1);
            if let Some(tile) = others.find(|tile| numbers.contains(tile)) {
                return clash("--tiles", tile.to_string());
            }
            spelling.tiles[*kind].extend(numbers);
        }
        Ok(spelling)
    }

    pub fn legend(&self) -> Legend<'_> {
        let Unmarked { start, door, empty } = self.unmarked;
        let legend = start.map_or(self.cells(), |cell| self.cells().start_at(cell));
        let legend = match door {
            Some(Door::At(cell)) => legend.door_at(cell),
            Some(Door::Anywhere) => legend.door_anywhere(),
            None => legend,
        };
        match empty {
            Some(Terrain::Floor) => legend.empty_floor(),
            Some(Terrain::Wall) => legend.empty_wall(),
            None => legend,
        }
    }

    /// The flag that may make a file readable that has this `error`.
    pub fn help(&self, error: &ReadError) -> Option<&'static str> {
        Some(match error.grid_error() {
            Some(ParseErrorKind::NeedsTiles) => {
                "give the numbers of each kind, such as `--tiles wall=11,12 --tiles floor=0`"
            }
            Some(ParseErrorKind::EmptyField) => {
                "if empty fields are cells, say which: `--empty floor` or `--empty wall`"
            }
            Some(ParseErrorKind::MissingStart) => {
                "mark one, or give its row and column, such as `--start 1,1`"
            }
            Some(ParseErrorKind::MissingDoor) => {
                "if a route may end on any cell, use `--door anywhere`"
            }
            _ if error.lacks_steps() => {
                "give the steps with `--steps`, or ask to walk on every cell with `--fill`"
            }
            _ if error.suggests_legend() && self.cells() == Legend::new() => {
                "other letters or digits need a legend, such as `--legend wall=W --legend 'floor= '`"
            }
            _ => return None,
        })
    }

    /// The legend of the characters or tiles alone.
    fn cells(&self) -> Legend<'_> {
        if self.has_tiles() {
            let [wall, floor, start, door] = &self.tiles;
            return Legend::tiles(Tiles::new().wall(wall).floor(floor).start(start).door(door));
        }
        let kinds = [Legend::wall, Legend::floor, Legend::start, Legend::door];
        let named = kinds.into_iter().zip(&self.characters).filter(|(_, text)| !text.is_empty());
        named.fold(Legend::new(), |legend, (name, characters)| name(legend, characters))
    }

    /// One way to write this terrain, other than an empty field. `None` if `--tiles` gives none.
    pub fn of(&self, terrain: Terrain) -> Option<String> {
        let (kind, usual) = (terrain as usize, if terrain == Terrain::Floor { '.' } else { 'X' });
        if self.has_tiles() {
            self.tiles[kind].first().map(i64::to_string)
        } else {
            Some(self.characters[kind].chars().next().unwrap_or(usual).into())
        }
    }

    pub fn has_tiles(&self) -> bool {
        self.tiles.iter().any(|tiles| !tiles.is_empty())
    }
}
