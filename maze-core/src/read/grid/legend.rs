//! Which characters, or which tile numbers, stand for which cells.

use super::error::ParseErrorKind::{self, AmbiguousCell, AmbiguousTile, UnknownCell, UnknownTile};
use super::scan::{char_at, is_modifier, is_separator};
use crate::Cell;

/// The four kinds of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Wall,
    Floor,
    Start,
    Door,
}

/// What stands in a row for one cell: a character, a tile's number or an empty field. It is a kind
/// of cell, or else the reason that it is none.
pub(crate) type Mark = Result<Kind, ParseErrorKind>;

/// Where the door is, if the grid does not mark it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Door {
    At(Cell),
    Anywhere,
}

/// The numbers that a tile editor writes for each kind of cell, for [`Legend::tiles`].
///
/// ```
/// # use const_maze_core::*;
/// const ICE: Tiles = Tiles::new().wall(&[11, 12]).floor(&[0, -1]).start(&[5]).door(&[6]);
/// let maze = Maze::parse_with("05,-1,12,\n11, 0, 6,", &Legend::tiles(ICE))?;
/// assert_eq!(maze.to_string(), "S.X\nX.D");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Tiles<'a> {
    /// The tiles of each [`Kind`].
    kinds: [&'a [i64]; 4],
}

impl<'a> Tiles<'a> {
    /// No tiles yet.
    pub const fn new() -> Self {
        Self { kinds: [&[]; 4] }
    }

    /// Makes these tiles the walls.
    pub const fn wall(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Wall as usize] = tiles;
        self
    }

    /// Makes these tiles the floor.
    pub const fn floor(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Floor as usize] = tiles;
        self
    }

    /// Makes these tiles the start.
    pub const fn start(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Start as usize] = tiles;
        self
    }

    /// Makes these tiles the door.
    pub const fn door(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Door as usize] = tiles;
        self
    }

    /// The cell that a tile's number stands for.
    pub(super) const fn cell(&self, tile: i64) -> Mark {
        let (kinds, mut claims) = (self.kinds, 0);
        each!(0..kinds.len(), |kind| {
            each!(0..kinds[kind].len(), |at| claims |= ((kinds[kind][at] == tile) as u8) << kind);
        });
        only(claims, if claims == 0 { UnknownTile(tile) } else { AmbiguousTile(tile) })
    }
}

/// How a game writes its levels: in which characters, or else [tiles](Self::tiles), and where the
/// [start](Self::start_at) and the [door](Self::door_at) are if the grid does not mark them.
///
/// Any character but a line end can be a cell. A kind that is not named keeps its usual letters,
/// less those that are claimed. Separators that are not claimed stay separators. The variation
/// selector or keycap of an emoji is part of the character before it.
///
/// If the space is claimed, spaces at either end of a row are cells, and so is a line of spaces. A
/// row must reach the width that the header or the first row sets, and spaces past it are ignored.
///
/// ```
/// # use const_maze_core::*;
/// const LEGEND: Legend = Legend::new().wall("█0").floor(" ").start("P").door("E");
/// assert_eq!(Maze::parse_with("P █\n0 E", &LEGEND)?.to_string(), "S.X\nX.D");
/// assert_eq!(LEGEND.clash(), None);
/// assert_eq!(LEGEND.door("0").clash(), Some('0'));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Legend<'a> {
    /// The characters of each [`Kind`] that is named.
    kinds: [Option<&'a str>; 4],
    pub(super) tiles: Option<Tiles<'a>>,
    /// It has characters or tiles of its own.
    pub(crate) is_custom: bool,
    pub(crate) given_start: Option<Cell>,
    pub(crate) given_door: Option<Door>,
    /// The cell that an empty field stands for.
    pub(crate) empty: Option<Kind>,
}

impl<'a> Legend<'a> {
    pub(crate) const USUAL: &'static Legend<'static> = &Legend::new();

    /// The usual letters: `X` or `#`, `.`, `S` and `D`, in either case.
    pub const fn new() -> Self {
        Self {
            kinds: [None; 4],
            tiles: None,
            is_custom: false,
            given_start: None,
            given_door: None,
            empty: None,
        }
    }

    /// Reads each field of a row as one cell, by its number. A later call of
    /// [`wall`](Self::wall) or the like adds letters, which may stand alone in a field. See [`Tiles`].
    pub const fn tiles(tiles: Tiles<'a>) -> Self {
        Self { tiles: Some(tiles), is_custom: true, ..Self::new() }
    }

    /// Makes these characters the walls, and no others.
    pub const fn wall(self, characters: &'a str) -> Self {
        self.with(Kind::Wall, characters)
    }

    /// Makes these characters the floor, and no others.
    pub const fn floor(self, characters: &'a str) -> Self {
        self.with(Kind::Floor, characters)
    }

    /// Makes these characters the start, and no others.
    pub const fn start(self, characters: &'a str) -> Self {
        self.with(Kind::Start, characters)
    }

    /// Makes these characters the door, and no others.
    pub const fn door(self, characters: &'a str) -> Self {
        self.with(Kind::Door, characters)
    }

    /// Puts the start on this cell, which must be floor, in a grid that marks none.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::new().start_at(Cell::new(1, 0)).door_at(Cell::new(1, 1));
    /// assert_eq!(Maze::parse_with(".X\n..", &legend)?.to_string(), ".X\nSD");
    /// # Ok::<(), ParseError>(())
    /// ```
    pub const fn start_at(self, cell: Cell) -> Self {
        Self { given_start: Some(cell), ..self }
    }

    /// The same as [`start_at`](Self::start_at), for the door.
    pub const fn door_at(self, cell: Cell) -> Self {
        Self { given_door: Some(Door::At(cell)), ..self }
    }

    /// Reads a level that marks no door as one whose routes may end on any cell. A level that marks
    /// a door keeps it.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::new().door_anywhere();
    /// assert!(!Maze::parse_with("S.\n..", &legend)?.has_door());
    /// assert!(Maze::parse_with("S.\n.D", &legend)?.has_door());
    /// # Ok::<(), ParseError>(())
    /// ```
    pub const fn door_anywhere(self) -> Self {
        Self { given_door: Some(Door::Anywhere), ..self }
    }

    /// Reads each empty field as floor, at the ends of a row too, as a spreadsheet means it.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let maze = Maze::parse_with("S,X,\n,,D", &Legend::new().empty_floor())?;
    /// assert_eq!(maze.to_string(), "SX.\n..D");
    /// # Ok::<(), ParseError>(())
    /// ```
    pub const fn empty_floor(self) -> Self {
        Self { empty: Some(Kind::Floor), ..self }
    }

    /// The same as [`empty_floor`](Self::empty_floor), but each empty field is a wall.
    pub const fn empty_wall(self) -> Self {
        Self { empty: Some(Kind::Wall), ..self }
    }

    /// A character that two kinds claim, if there is one. A grid that holds it is refused.
    pub fn clash(&self) -> Option<char> {
        self.claimed().find(|&character| self.cell(character).is_err())
    }

    const fn with(mut self, kind: Kind, characters: &'a str) -> Self {
        self.kinds[kind as usize] = Some(characters);
        Self { is_custom: true, ..self }
    }

    pub(crate) const fn has_tiles(&self) -> bool {
        self.tiles.is_some()
    }

    /// Whether a grid need mark neither end, so that its cells cannot tell where a level ends.
    pub(crate) const fn gives_both_ends(&self) -> bool {
        self.given_start.is_some() && self.given_door.is_some()
    }

    /// The cell that a character stands for. Among tiles, the usual letters do not.
    #[inline]
    pub(crate) const fn cell(&self, character: char) -> Mark {
        let claims = if self.is_custom { self.claims_by_kind(character) } else { 0 };
        let usual = match character {
            _ if claims > 0 => return only(claims, AmbiguousCell(character)),
            'X' | 'x' | '#' => Kind::Wall,
            '.' => Kind::Floor,
            'S' | 's' => Kind::Start,
            'D' | 'd' => Kind::Door,
            _ => return Err(UnknownCell(character)),
        };
        let is_replaced = self.has_tiles() || self.kinds[usual as usize].is_some();
        if self.is_custom && is_replaced { Err(UnknownCell(character)) } else { Ok(usual) }
    }

    #[inline]
    pub(crate) const fn claims(&self, character: char) -> bool {
        self.is_custom && self.claims_by_kind(character) != 0
    }

    #[inline]
    pub(crate) const fn separates(&self, character: char) -> bool {
        is_separator(character) && !self.claims(character)
    }

    /// A bit for each kind that claims the character.
    const fn claims_by_kind(&self, character: char) -> u8 {
        let mut claims = 0;
        each!(0..self.kinds.len(), |kind| {
            let mut at = 0;
            while let Some(characters) = self.kinds[kind]
                && at < characters.len()
            {
                let claimed;
                (claimed, at) = char_at(characters.as_bytes(), at);
                claims |= ((claimed == character) as u8) << kind;
            }
        });
        claims
    }

    /// Whether a row may look like a header.
    #[inline]
    pub(crate) fn has_digits(&self) -> bool {
        self.is_custom && self.claimed().any(|character| character.is_ascii_digit())
    }

    /// Whether cells may look like numbers or separators, so that only a line's end can end a row.
    #[inline]
    pub(crate) fn rows_are_lines(&self) -> bool {
        self.empty.is_some()
            || self.has_digits()
            || (self.is_custom && self.claimed().any(is_separator))
    }

    fn claimed(&self) -> impl Iterator<Item = char> {
        let characters = self.kinds.into_iter().flatten().flat_map(str::chars);
        characters.filter(|&character| !is_modifier(character))
    }
}

/// The kind whose bit is the only one in `claims`.
const fn only(claims: u8, otherwise: ParseErrorKind) -> Mark {
    let kinds = [Kind::Wall, Kind::Floor, Kind::Start, Kind::Door];
    if claims.is_power_of_two() { Ok(kinds[claims.ilog2() as usize]) } else { Err(otherwise) }
}
