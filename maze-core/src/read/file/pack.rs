//! The public readers of files.

use core::fmt;
use core::iter::{FusedIterator, successors};
use core::ops::{Range, RangeInclusive};

use super::error::ReadError;
use super::input::Line;
use super::reader::{Reader, Steps};
use super::source::Source;
#[cfg(feature = "alloc")]
use super::source::Stream;
use crate::read::classify::Class;
use crate::read::words::marks;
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
    let mut reader = Reader::new(text);
    reader.input.legend = *legend;
    reader.bare_grid().map_err(|fault| reader.fail(fault))
}

/// The levels in the text of a pack, as `maze!` reads them for `levels:`. It needs no heap.
///
/// Each level needs a header, unless [`fill`](Self::fill) or [`steps`](Self::steps) gives its door
/// time. It ends at the first error. To write a level back, display it.
///
/// ```
/// # use const_maze_core::*;
/// let text = "# First steps\n1 3 2\nP.E // straight on\n0 0 0\n2 1 1\nP\nE\n";
/// let legend = Legend::new().start("P").door("E");
/// let levels = Pack::new(text).legend(&legend).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((levels.len(), levels[0].name(), levels[1].name()), (2, "First steps", ""));
/// assert_eq!(levels[0].to_string(), "# First steps\n1 3 2\nS.D");
///
/// let mut pack = Pack::new(text).legend(&legend).until_terminator();
/// assert!(pack.next().is_some() && pack.line() == 2);
/// assert!(pack.next().is_none());
/// assert_eq!(pack.unread_case()?, Some(5));
/// # Ok::<(), ReadError>(())
/// ```
pub struct Pack<'a>(Reader<'a, &'a str>);

impl<'a> Pack<'a> {
    /// Starts to read. For a file that may not be UTF-8, see [`decode`](fn@crate::decode).
    pub fn new(text: &'a str) -> Self {
        Self(Reader::new(text))
    }

    /// Where each cell of the last level is written, in reading order, so that an editor can change
    /// one and keep the rest of the file. Each span is a range of bytes in the text.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let mut pack = Pack::new("1 2 1\nS D");
    /// pack.next().unwrap()?;
    /// assert!(pack.cell_spans().eq([6..7, 8..9]));
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn cell_spans(&self) -> impl Iterator<Item = Range<usize>> {
        let Reader { input, place, .. } = &self.0;
        let (text, legend) = (&input.source[..place.rows.end], &input.legend);
        let line_at = |start| (start < text.len()).then(|| Line::at(text, start, 0));
        // Spaces and empty fields past the width are no cells.
        let is_padded = legend.claims(' ') || legend.empty.is_some();
        let per_line = if is_padded { place.columns.into() } else { usize::MAX };
        successors(line_at(place.rows.start), move |line| line_at(line.next))
            .filter(|&line| input.classify(line).class != Class::Comment)
            .flat_map(move |Line { start, to, end, .. }| {
                let cells = marks(&text[start..if legend.claims('/') { end } else { to }], legend);
                cells.take(per_line).map(move |(_, span)| start + span.start..start + span.end)
            })
    }

    /// Where the T in the header of the last level is written, if it has a header.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let mut pack = Pack::new("1 2 1\nS D");
    /// pack.next().unwrap()?;
    /// assert_eq!(pack.steps_span(), Some(4..5));
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn steps_span(&self) -> Option<Range<usize>> {
        self.0.place.header.as_ref().map(|header| header.steps_at.clone())
    }
}

impl<'a> Iterator for Pack<'a> {
    type Item = Result<Level<Maze, (), &'a str>, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// A [`Pack`] that reads bytes as they come, in any encoding that [`decode`](fn@crate::decode) knows.
/// Needs the `alloc` feature.
///
/// Its memory does not grow with the input, and it takes no byte past the line that ends a level.
/// The exception is a level with no header, whose end only the lines after it can tell.
///
/// ```
/// # use const_maze_core::*;
/// let mut reader = PackReader::new(*b"# Entr\xE9e\r\n1 2 1\r\nSD\r\n1 2 1\r\nS?\r\n");
/// assert_eq!(reader.next().unwrap()?.as_deref().name(), "Entrée");
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(reader.quote(&error), "S?");
/// # Ok::<(), ReadError>(())
/// ```
#[cfg(feature = "alloc")]
pub struct PackReader<'a, I>(Reader<'a, Stream<I>>);

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> PackReader<'_, I> {
    /// Starts to read.
    pub fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        Self(Reader::new(Stream::new(bytes.into_iter())))
    }
}

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> Iterator for PackReader<'_, I> {
    type Item = Result<Level<Maze, (), alloc::string::String>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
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

            /// Gives each level the door time that [fills](Maze::fill) it. Levels then need no
            /// header, and a header with another T is an error.
            ///
            /// ```
            /// # use const_maze_core::*;
            /// let steps = Pack::new("# Porch\nS.\nD.\n\nSD").fill().map(|level| level.unwrap().steps());
            /// assert!(steps.eq([3, 1]));
            /// ```
            #[must_use]
            pub fn fill(mut self) -> Self {
                self.0.steps = Steps::Fill;
                self
            }

            /// Gives this door time to levels without a header. Those with one keep their own.
            ///
            /// ```
            /// # use const_maze_core::*;
            /// let mut pack = Pack::new("S.\nD.").steps(1);
            /// assert_eq!(pack.next().unwrap()?.steps(), 1);
            /// assert!(!pack.has_header());
            /// # Ok::<(), ReadError>(())
            /// ```
            #[must_use]
            pub fn steps(mut self, steps: u32) -> Self {
                self.0.steps = Steps::Given(steps);
                self
            }

            /// Whether the last level has a header.
            pub fn has_header(&self) -> bool {
                self.0.place.header.is_some()
            }

            /// Ends at the first `0 0 0`, as the judge and `pack:` do.
            #[must_use]
            pub fn until_terminator(mut self) -> Self {
                self.0.stops_at_terminator = true;
                self
            }

            /// The line, from 1, on which the last level starts: its header, or else its first row.
            pub fn line(&self) -> u64 {
                self.0.place.line
            }

            /// The lines above the last level that were skipped as a title, if any were.
            ///
            /// ```
            /// # use const_maze_core::*;
            /// let mut pack = Pack::new("Sample Input\nby Ann\n\n1 2 1\nSD");
            /// pack.next().unwrap()?;
            /// assert_eq!(pack.title_lines(), Some(1..=2));
            /// # Ok::<(), ReadError>(())
            /// ```
            pub fn title_lines(&self) -> Option<RangeInclusive<u64>> {
                self.0.place.title.map(|(first, last)| first..=last)
            }

            /// Once it has [ended at `0 0 0`](Self::until_terminator), reads on and gives the line of
            /// the next well-formed case. It fails only if the zeros look like the top of a grid.
            #[inline]
            pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
                self.0.unread_case()
            }

            /// The line that this reader's error points at. A reader fails only once, and keeps only
            /// that line, so the error of another reader gets no line of its own.
            pub fn quote(&self, _error: &ReadError) -> &str {
                &self.0.input.source.text()[self.0.quoted.clone()]
            }
        }

        impl<'a $(, $Bytes: Iterator<Item = u8>)?> FusedIterator for $Reader<'a $(, $Bytes)?> {}

        impl<'a $(, $Bytes)?> fmt::Debug for $Reader<'a $(, $Bytes)?> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let line = self.0.line.number;
                f.debug_struct(stringify!($Reader)).field("line", &line).finish_non_exhaustive()
            }
        }
    };
}

reader!(Pack);
#[cfg(feature = "alloc")]
reader!(PackReader, I);
