//! Which characters stand for which cells.

use super::scan::{char_at, is_separator};

/// What a character in a grid stands for.
#[derive(Clone, Copy)]
pub(crate) enum Tile {
    Wall,
    Floor,
    Start,
    Door,
}

impl Tile {
    const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Door];

    #[inline]
    pub const fn usual(character: char) -> Option<Self> {
        match character {
            'X' | 'x' | '#' => Some(Self::Wall),
            '.' => Some(Self::Floor),
            'S' | 's' => Some(Self::Start),
            'D' | 'd' => Some(Self::Door),
            _ => None,
        }
    }
}

/// The characters in which a game writes its levels.
///
/// Any character but a line end can be a cell. A kind that is not named keeps its usual letters,
/// less those that are claimed. Separators that are not claimed stay separators.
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
    /// The characters of each [`Tile`] that is named.
    kinds: [Option<&'a str>; 4],
    pub(crate) is_custom: bool,
}

impl<'a> Legend<'a> {
    /// The usual letters: `X` or `#`, `.`, `S` and `D`, in either case.
    pub const fn new() -> Self {
        Self { kinds: [None; 4], is_custom: false }
    }

    /// Makes these characters the walls, and no others.
    #[must_use]
    pub const fn wall(self, characters: &'a str) -> Self {
        self.with(Tile::Wall, characters)
    }

    /// Makes these characters the floor, and no others.
    #[must_use]
    pub const fn floor(self, characters: &'a str) -> Self {
        self.with(Tile::Floor, characters)
    }

    /// Makes these characters the start, and no others.
    #[must_use]
    pub const fn start(self, characters: &'a str) -> Self {
        self.with(Tile::Start, characters)
    }

    /// Makes these characters the door, and no others.
    #[must_use]
    pub const fn door(self, characters: &'a str) -> Self {
        self.with(Tile::Door, characters)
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

    const fn with(mut self, tile: Tile, characters: &'a str) -> Self {
        (self.kinds[tile as usize], self.is_custom) = (Some(characters), true);
        self
    }

    pub(crate) const fn names(&self, tile: Tile) -> bool {
        self.kinds[tile as usize].is_some()
    }

    #[inline]
    pub(crate) const fn tile(&self, character: char) -> Option<Tile> {
        if self.is_custom { self.custom_tile(character) } else { Tile::usual(character) }
    }

    const fn custom_tile(&self, character: char) -> Option<Tile> {
        match (self.claims_by_kind(character), Tile::usual(character)) {
            (0, Some(tile)) if !self.names(tile) => Some(tile),
            (claims, _) if claims.is_power_of_two() => Some(Tile::ALL[claims.ilog2() as usize]),
            _ => None,
        }
    }

    pub(crate) const fn claims(&self, character: char) -> bool {
        self.is_custom && self.claimants(character) > 0
    }

    pub(crate) const fn separates(&self, character: char) -> bool {
        is_separator(character) && !self.claims(character)
    }

    pub(crate) const fn claimants(&self, character: char) -> u32 {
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

    /// Every character that is claimed.
    pub(crate) fn claimed(&self) -> impl Iterator<Item = char> {
        self.kinds.into_iter().flatten().flat_map(str::chars)
    }
}
