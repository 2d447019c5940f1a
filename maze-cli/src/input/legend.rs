//! How the levels are written: `--legend`, `--tiles`, `--start`, `--door` and `--empty`.

use const_maze_core::{Cell, Legend, Maze, ParseErrorKind, ReadError, Tiles};

use crate::output::{Failure, report};

const KINDS: [&str; 4] = ["wall", "floor", "start", "door"];

#[derive(clap::Args)]
pub struct LegendOptions {
    /// Read these characters as `wall`, `floor`, `start` or `door`, as in wall=W0
    #[arg(long, value_name = "KIND=CHARACTERS", value_parser = characters)]
    legend: Vec<Entry<String>>,
    /// Read each field as one cell, and these tile numbers as that kind, as in wall=11,12
    #[arg(long, value_name = "KIND=NUMBERS", value_parser = tiles, conflicts_with = "legend")]
    tiles: Vec<Entry<Vec<i64>>>,
    /// The start of grids that mark none: its row and column, from 1
    #[arg(long, value_name = "R,C", value_parser = cell)]
    start: Option<Cell>,
    /// The door of grids that mark none, or `anywhere` if their routes may end on any cell
    #[arg(long, value_name = "R,C|anywhere", value_parser = door)]
    door: Option<Door>,
    /// Read each empty field of a spreadsheet as this kind of cell
    #[arg(long, value_enum, value_name = "KIND")]
    empty: Option<Terrain>,
}

/// One `--legend` or `--tiles`: the place of its kind in [`KINDS`], and what stands for that kind.
type Entry<T> = (usize, T);

fn characters(text: &str) -> Result<Entry<String>, &'static str> {
    let (name, characters) = text.split_once('=').ok_or("expected a form such as `wall=W0`")?;
    if characters.is_empty() {
        return Err("expected characters after `=`; a space needs quotes, as in 'floor= '");
    }
    Ok((kind(name)?, characters.into()))
}

fn tiles(text: &str) -> Result<Entry<Vec<i64>>, &'static str> {
    let expected = "expected whole numbers, in a form such as `wall=11,12`";
    let (name, numbers) = text.split_once('=').ok_or(expected)?;
    let tiles = numbers.split(',').map(|number| number.trim().parse().map_err(|_| expected));
    Ok((kind(name)?, tiles.collect::<Result<_, _>>()?))
}

fn kind(name: &str) -> Result<usize, &'static str> {
    let kind = KINDS.iter().position(|&kind| kind == name);
    kind.ok_or("the kind must be `wall`, `floor`, `start` or `door`")
}

#[derive(Clone, Copy)]
enum Door {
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

/// The options, with the entries for each kind joined. It owns what a [`Legend`] only borrows.
pub struct Spelling<'a> {
    characters: [String; 4],
    tiles: [Vec<i64>; 4],
    options: &'a LegendOptions,
}

impl<'a> Spelling<'a> {
    pub fn new(options: &'a LegendOptions) -> Result<Self, Failure> {
        let clash = |option, value| {
            Err(Failure::input(format!("`{option}` has two kinds of cell for `{value}`")))
        };
        let (characters, tiles) = Default::default();
        let mut spelling = Self { characters, tiles, options };
        for (kind, characters) in &options.legend {
            spelling.characters[*kind].push_str(characters);
        }
        if let Some(character) = spelling.legend().clash() {
            return clash("--legend", report::escaped([character]));
        }
        for (kind, numbers) in &options.tiles {
            let mut others = options
                .tiles
                .iter()
                .filter(|(other, _)| other != kind)
                .flat_map(|(_, tiles)| tiles);
            if let Some(tile) = others.find(|tile| numbers.contains(tile)) {
                return clash("--tiles", tile.to_string());
            }
            spelling.tiles[*kind].extend(numbers);
        }
        Ok(spelling)
    }

    pub fn legend(&self) -> Legend<'_> {
        let LegendOptions { start, door, empty, .. } = *self.options;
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
    pub fn text_for(&self, terrain: Terrain) -> Option<String> {
        let (kind, usual) = (terrain as usize, if terrain == Terrain::Floor { '.' } else { 'X' });
        if self.has_tiles() {
            self.tiles[kind].first().map(i64::to_string)
        } else {
            Some(self.characters[kind].chars().next().unwrap_or(usual).into())
        }
    }

    pub fn has_tiles(&self) -> bool {
        !self.options.tiles.is_empty()
    }
}
