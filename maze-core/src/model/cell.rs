//! Cells, and the moves between them.

use core::fmt;
use core::str::FromStr;

use crate::base::text::Text;

/// A place on a board, counted from 0 at the top left. It is displayed for people, so
/// counted from 1, as in every message.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(Maze::parse("S..\n..D")?.door(), Some(Cell::new(1, 2)));
/// assert_eq!(Cell::new(1, 2).to_string(), "row 2, column 3");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub column: u8,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The cell that a move leads to, or `None` if its row or column would not fit in a `u8`.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let corner = Cell::new(0, 0);
    /// assert_eq!(corner.step(Move::Down), Some(Cell::new(1, 0)));
    /// assert_eq!(corner.step(Move::Left), None);
    /// ```
    pub const fn step(self, step: Move) -> Option<Self> {
        match (step, self.row, self.column) {
            (Move::Up, 0, _)
            | (Move::Down, u8::MAX, _)
            | (Move::Left, _, 0)
            | (Move::Right, _, u8::MAX) => None,
            _ => Some(self.after(step)),
        }
    }

    /// The cell that a move leads to. Above or left of the board it wraps to 255, which no board
    /// reaches.
    pub(crate) const fn after(self, step: Move) -> Self {
        let Self { row, column } = self;
        match step {
            Move::Up => Self { row: row.wrapping_sub(1), column },
            Move::Down => Self { row: row.wrapping_add(1), column },
            Move::Left => Self { row, column: column.wrapping_sub(1) },
            Move::Right => Self { row, column: column.wrapping_add(1) },
        }
    }

    pub(crate) const fn is(self, other: Self) -> bool {
        self.row == other.row && self.column == other.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from_one = [self.row, self.column].map(|index| u32::from(index) + 1);
        Text::<32>::display(f, |text| text.write("row {}, column {}", &from_one))
    }
}

/// One step of the walker. It is displayed and parsed as `U`, `D`, `L` or `R`.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(Move::from_letter('U'), Some(Move::Up));
/// assert_eq!(Move::Left.letter(), 'L');
/// assert_eq!(Move::Left.opposite(), Move::Right);
/// assert_eq!("R".parse(), Ok(Move::Right));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column on the left.
    Left,
    /// To the column on the right.
    Right,
}

impl Move {
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The move with this [letter](Self::letter).
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            _ => None,
        }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        text.parse().ok().and_then(Self::from_letter).ok_or(ParseMoveError)
    }
}

/// The text is not the [letter](Move::letter) of a move.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!("x".parse::<Move>().unwrap_err().to_string(), "expected `U`, `D`, `L` or `R`");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseMoveError;

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("expected `U`, `D`, `L` or `R`")
    }
}

impl core::error::Error for ParseMoveError {}
