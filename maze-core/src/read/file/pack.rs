//! The public readers of files.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;
use core::iter::{FusedIterator, from_fn, successors};
use core::ops::{Range, RangeInclusive};

use super::error::ReadError;
#[cfg(feature = "alloc")]
use super::input::{Source, Stream};
use super::reader::{Reader, Steps};
use crate::read::grid::{Line, Marks};
use crate::{Legend, Level, Maze};

/// Reads the text of a file that holds one bare grid. An error gives its line and column.
///
/// ```
/// # use const_maze_core::*;
/// let legend = Legend::new().floor(" ");
/// assert_eq!(read_grid("// Easy\n S#\n  D\n", &legend)?.to_string(), ".SX\n..D");
/// assert_eq!(read_grid("// Easy\n S#\n ?D\n", &legend).unwrap_err().line(), 3);
/// # Ok::<(), ReadError>(())
/// ```
#[inline]
pub fn read_grid(text: &str, legend: &Legend) -> Result<Maze, ReadError> {
    let Pack(mut reader) = Pack::new(text).legend(legend);
    reader.place.is_bare = true;
    let maze = reader.input.below(Line::default()).and_then(|(first, _)| {
        // This finds lines that are too long.
        while reader.input.advance()? {}
        reader.place.rows = first.start..text.len();
        reader.grid()
    });
    maze.map_err(|fault| reader.fail(fault))
}

/// The levels in the text of a pack, as `maze!` reads them for `levels:`. It needs no heap.
///
/// Each level needs a header with its T, unless [`fill`](Self::fill) or [`steps`](Self::steps) gives
/// that. It ends at the first error, unless that is a stale header. To write a level back, display it.
///
/// ```
/// # use const_maze_core::*;
/// let text = "# Porch\nP.\nE.\n\n1 2 1\nPE // straight on\n";
/// let legend = Legend::new().start("P").door("E");
/// let levels = Pack::new(text).legend(&legend).fill().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((levels.len(), levels[0].name(), levels[1].name()), (2, "Porch", ""));
/// assert_eq!(levels[0].to_string(), "# Porch\n2 2 3\nS.\nD.");
/// # Ok::<(), ReadError>(())
/// ```
pub struct Pack<'a>(Reader<'a, &'a str>);

impl<'a> Pack<'a> {
    /// Starts to read.
    pub fn new(text: &'a str) -> Self {
        Self(Reader::new(text))
    }

    /// The name of the last level. A level borrows its own from the text, where a spreadsheet
    /// doubles the quotes in it. Here they are single again.
    pub fn name(&self) -> impl Iterator<Item = char> {
        self.0.place.name.chars(self.0.input.source)
    }

    /// Where each cell of the last level is written, in reading order, so that an editor can change
    /// one and keep the rest of the file. Each span is a range of bytes in the text.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let mut pack = Pack::new("1 2 1\nS D");
    /// pack.next().unwrap()?;
    /// assert!(pack.cell_spans().eq([6..7, 8..9]));
    /// assert_eq!(pack.steps_span(), Some(4..5));
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn cell_spans(&self) -> impl Iterator<Item = Range<usize>> {
        let Reader { input, place, .. } = &self.0;
        let (text, legend) = (&input.source.as_bytes()[..place.rows.end], &input.legend);
        let line_at = move |start| (start < text.len()).then(|| Line::at(text, start, legend));
        // Spaces and empty fields past the width are no cells.
        let is_padded = legend.claims(' ') || legend.empty.is_some();
        let per_line = if is_padded { place.columns.into() } else { usize::MAX };
        successors(line_at(place.rows.start), move |line| line_at(line.next)).flat_map(
            move |line| {
                let mut marks = Marks::new(&text[line.start..line.to], legend);
                let spans = from_fn(move || marks.next()).take(per_line);
                spans.map(move |(_, span)| line.start + span.start..line.start + span.end)
            },
        )
    }

    /// Where the T in the header of the last level is written. For a header `N M`, that is the
    /// empty span after M.
    pub fn steps_span(&self) -> Option<Range<usize>> {
        let end = self.0.place.size_end?;
        Some(self.0.place.steps.clone().map_or(end..end, |(_, span)| span))
    }
}

impl<'a> Iterator for Pack<'a> {
    type Item = Result<Level<Maze, (), &'a str>, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (level, text) = (self.0.next()?, self.0.input.source);
        Some(level.map(|level| level.with_name(&text[self.0.place.name.span.clone()])))
    }
}

/// A [`Pack`] that reads UTF-8 as it comes. Needs the `alloc` feature.
///
/// Its memory does not grow with the input, and it takes no byte past the line that ends a level.
/// The exception is a level with no header, whose end only the lines after it can tell.
///
/// ```
/// # use const_maze_core::*;
/// let mut reader = PackReader::new("# Entrée\r\n1 2 1\r\nSD\r\n1 2 1\r\nS?\r\n".bytes());
/// assert_eq!(reader.next().unwrap()?.as_deref().name(), "Entrée");
/// assert!(reader.next().unwrap().is_err());
/// assert_eq!(reader.quote(), "S?");
/// # Ok::<(), ReadError>(())
/// ```
#[cfg(feature = "alloc")]
pub struct PackReader<'a, I>(Reader<'a, Stream<I>>);

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> PackReader<'_, I> {
    /// Starts to read.
    pub fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        let bytes = bytes.into_iter();
        Self(Reader::new(Stream { bytes, text: String::new(), line_end: Some(b'\n') }))
    }

    /// If a person is typing the input, `0 0 0` ends it.
    #[must_use]
    pub fn interactive(mut self, is_terminal: bool) -> Self {
        self.0.is_interactive = is_terminal;
        self
    }

    /// The line that the last error points at, until the reader reads on.
    pub fn quote(&self) -> &str {
        self.0.input.part(self.0.place.quoted.clone())
    }
}

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> Iterator for PackReader<'_, I> {
    type Item = Result<Level<Maze, (), String>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (level, text) = (self.0.next()?, self.0.input.source.text());
        Some(level.map(|level| level.with_name(self.0.place.name.chars(text).collect())))
    }
}

macro_rules! reader {
    ($Reader:ident $(, $Bytes:ident)?) => {
        impl<'a $(, $Bytes: Iterator<Item = u8>)?> $Reader<'a $(, $Bytes)?> {
            /// Reads the cells by this legend.
            #[must_use]
            pub fn legend(mut self, legend: &Legend<'a>) -> Self {
                self.0.input.legend = *legend;
                self
            }

            /// Gives each level the door time that [fills](Maze::fill) it. A header with another T
            /// is an error.
            #[must_use]
            pub fn fill(mut self) -> Self {
                self.0.steps = Some(Steps::Fill);
                self
            }

            /// Gives this door time to each level that has none of its own.
            #[must_use]
            pub fn steps(mut self, steps: u32) -> Self {
                self.0.steps = Some(Steps::Given(steps));
                self
            }

            /// Whether the last level has a header with a T.
            pub fn has_own_steps(&self) -> bool {
                self.0.place.steps.is_some()
            }

            /// The line, from 1, on which the last level starts: its header, or else its first row.
            pub fn line(&self) -> u64 {
                self.0.place.line
            }

            /// The lines above the last level that were skipped as a title, if any were.
            pub fn title_lines(&self) -> Option<RangeInclusive<u64>> {
                self.0.place.title.clone()
            }
        }

        impl<'a $(, $Bytes: Iterator<Item = u8>)?> FusedIterator for $Reader<'a $(, $Bytes)?> {}

        impl<'a $(, $Bytes)?> fmt::Debug for $Reader<'a $(, $Bytes)?> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($Reader)).finish_non_exhaustive()
            }
        }
    };
}

reader!(Pack);
#[cfg(feature = "alloc")]
reader!(PackReader, I);
