//! Which characters, or which tile numbers, stand for which cells.

use super::scan::{char_at, is_separator};
use crate::Cell;

/// The four kinds of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Wall,
    Floor,
    Start,
    Door,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Door];

    #[inline]
    const fn usual(character: char) -> Option<Self> {
        match character {
            'X' | 'x' | '#' => Some(Self::Wall),
            '.' => Some(Self::Floor),
            'S' | 's' => Some(Self::Start),
            'D' | 'd' => Some(Self::Door),
            _ => None,
        }
    }
}

/// Where the door is, if the grid does not mark it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Door {
    At(Cell),
    Anywhere,
}

/// The numbers that a tile editor writes for each kind of cell. See [`Legend::tiles`].
///
/// ```
/// # use const_maze_core::*;
/// const ICE: Tiles = Tiles::new().wall(&[11, 12]).floor(&[0, -1]).start(&[5]).door(&[6]);
/// let maze = Maze::parse_with("05,-1,12,\n11, 0, 6,", &Legend::tiles(ICE))?;
/// assert_eq!(maze.to_string(), "S.X\nX.D");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    #[must_use]
    pub const fn wall(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Wall as usize] = tiles;
        self
    }

    /// Makes these tiles the floor.
    #[must_use]
    pub const fn floor(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Floor as usize] = tiles;
        self
    }

    /// Makes these tiles the start.
    #[must_use]
    pub const fn start(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Start as usize] = tiles;
        self
    }

    /// Makes these tiles the door.
    #[must_use]
    pub const fn door(mut self, tiles: &'a [i64]) -> Self {
        self.kinds[Kind::Door as usize] = tiles;
        self
    }

    /// A bit for each kind that has this tile.
    pub(super) const fn claims_by_kind(&self, tile: i64) -> u8 {
        let (kinds, mut claims) = (self.kinds, 0);
        each!(0..kinds.len(), |kind| {
            each!(0..kinds[kind].len(), |at| claims |= ((kinds[kind][at] == tile) as u8) << kind);
        });
        claims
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
/// Spaces before a comment are no row, and a bare grid refuses as many as would make one.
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
    /// [`wall`](Self::wall) or the like adds letters, which may stand alone in a field.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::tiles(Tiles::new().floor(&[10]).start(&[5]).door(&[6]));
    /// assert_eq!(read_grid("5,10,10\n10,10,6", &legend)?.to_string(), "S..\n..D");
    /// # Ok::<(), ReadError>(())
    /// ```
    pub const fn tiles(tiles: Tiles<'a>) -> Self {
        Self { tiles: Some(tiles), is_custom: true, ..Self::new() }
    }

    /// Makes these characters the walls, and no others.
    #[must_use]
    pub const fn wall(self, characters: &'a str) -> Self {
        self.with(Kind::Wall, characters)
    }

    /// Makes these characters the floor, and no others.
    #[must_use]
    pub const fn floor(self, characters: &'a str) -> Self {
        self.with(Kind::Floor, characters)
    }

    /// Makes these characters the start, and no others.
    #[must_use]
    pub const fn start(self, characters: &'a str) -> Self {
        self.with(Kind::Start, characters)
    }

    /// Makes these characters the door, and no others.
    #[must_use]
    pub const fn door(self, characters: &'a str) -> Self {
        self.with(Kind::Door, characters)
    }

    /// Puts the start on this cell, which must be floor, in a grid that marks none.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::new().start_at(Cell { row: 1, column: 0 });
    /// assert_eq!(Maze::parse_with(".X\n.D", &legend)?.to_string(), ".X\nSD");
    /// # Ok::<(), ParseError>(())
    /// ```
    #[must_use]
    pub const fn start_at(self, cell: Cell) -> Self {
        Self { given_start: Some(cell), ..self }
    }

    /// Puts the door on this cell, which must be floor, in a grid that marks none.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::new().door_at(Cell { row: 1, column: 1 });
    /// assert_eq!(Maze::parse_with("SX\n..", &legend)?.to_string(), "SX\n.D");
    /// # Ok::<(), ParseError>(())
    /// ```
    #[must_use]
    pub const fn door_at(self, cell: Cell) -> Self {
        Self { given_door: Some(Door::At(cell)), ..self }
    }

    /// Reads levels that have no door, so that a route may end on any cell.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let legend = Legend::new().door_anywhere();
    /// assert_eq!(Pack::new("S.\n..\n\n.S").legend(&legend).fill().flatten().count(), 2);
    /// assert!(Maze::parse_with("S.\n.D", &legend).is_err());
    /// ```
    #[must_use]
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
    #[must_use]
    pub const fn empty_floor(self) -> Self {
        Self { empty: Some(Kind::Floor), ..self }
    }

    /// Reads each empty field as a wall, at the ends of a row too.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let maze = Maze::parse_with("S,.,\n,.,D", &Legend::new().empty_wall())?;
    /// assert_eq!(maze.to_string(), "S.X\nX.D");
    /// # Ok::<(), ParseError>(())
    /// ```
    #[must_use]
    pub const fn empty_wall(self) -> Self {
        Self { empty: Some(Kind::Wall), ..self }
    }

    /// A character that two kinds claim, if there is one. A grid that holds it is refused.
    pub const fn clash(&self) -> Option<char> {
        let mut kinds = self.kinds.as_slice();
        while let [kind, later @ ..] = kinds {
            let mut at = 0;
            while let Some(characters) = kind
                && at < characters.len()
            {
                let character;
                (character, at) = char_at(characters.as_bytes(), at);
                if self.claimants(character) > 1 {
                    return Some(character);
                }
            }
            kinds = later;
        }
        None
    }

    const fn with(mut self, kind: Kind, characters: &'a str) -> Self {
        self.kinds[kind as usize] = Some(characters);
        Self { is_custom: true, ..self }
    }

    pub(crate) const fn has_tiles(&self) -> bool {
        self.tiles.is_some()
    }

    pub(crate) const fn names(&self, kind: Kind) -> bool {
        self.kinds[kind as usize].is_some()
    }

    /// The cell that a character stands for. Among tiles, the usual letters do not.
    #[inline]
    pub(crate) const fn kind(&self, character: char) -> Option<Kind> {
        if self.is_custom { self.custom_kind(character) } else { Kind::usual(character) }
    }

    const fn custom_kind(&self, character: char) -> Option<Kind> {
        match (self.claims_by_kind(character), Kind::usual(character)) {
            (0, Some(kind)) if !self.names(kind) && !self.has_tiles() => Some(kind),
            (claims, _) if claims.is_power_of_two() => Some(Kind::ALL[claims.ilog2() as usize]),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn claims(&self, character: char) -> bool {
        self.is_custom && self.claimants(character) > 0
    }

    #[inline]
    pub(crate) const fn separates(&self, character: char) -> bool {
        is_separator(character) && !self.claims(character)
    }

    const fn claimants(&self, character: char) -> u32 {
        self.claims_by_kind(character).count_ones()
    }

    /// A bit for each kind that claims the character.
    const fn claims_by_kind(&self, character: char) -> u8 {
        let (mut claims, mut kind) = (0, 0);
        while kind < self.kinds.len() {
            let mut at = 0;
            while let Some(characters) = self.kinds[kind]
                && at < characters.len()
            {
                let claimed;
                (claimed, at) = char_at(characters.as_bytes(), at);
                claims |= ((claimed == character) as u8) << kind;
            }
            kind += 1;
        }
        claims
    }

    /// Whether a row may look like a header.
    #[inline]
    pub(crate) fn has_digits(&self) -> bool {
        self.is_custom && self.claimed().any(|character| character.is_ascii_digit())
    }

    /// Whether cells may look like numbers, separators or comments, so that only a line's end can
    /// end a row.
    #[inline]
    pub(crate) fn rows_are_lines(&self) -> bool {
        let is_special = |character| is_separator(character) || character == '/';
        self.empty.is_some()
            || (self.is_custom && (self.has_digits() || self.claimed().any(is_special)))
    }

    fn claimed(&self) -> impl Iterator<Item = char> {
        self.kinds.into_iter().flatten().flat_map(str::chars)
    }
}
