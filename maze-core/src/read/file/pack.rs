//! The public readers of packs.

use core::fmt;
use core::iter::FusedIterator;

use super::cases::Cases;
use super::decode::without_mark;
use super::error::ReadError;
use super::lines::Str;
#[cfg(feature = "alloc")]
use super::lines::{Source, Stream};
use crate::{Legend, Level, Maze};

/// The levels in the text of a pack, as `maze!` reads them for `levels:`. It needs no heap.
///
/// It ends at the first error. To write a level back, display it.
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
pub struct Pack<'a>(Cases<'a, Str<'a>>);

impl<'a> Pack<'a> {
    /// Starts to read. For a file that may not be UTF-8, see [`decode`](fn@crate::decode).
    pub fn new(text: &'a str) -> Self {
        Self(Cases::new(Str::new(without_mark(text))))
    }
}

impl<'a> Iterator for Pack<'a> {
    type Item = Result<Level<Maze, (), &'a str>, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let case = self.0.next()?;
        Some(case.map(|(maze, steps)| Level::new(self.0.input.lines.source.name, maze, steps)))
    }
}

/// A [`Pack`] that reads bytes as they come, in any encoding that [`decode`](fn@crate::decode) knows.
/// Needs the `alloc` feature.
///
/// Its memory does not grow with the input, and it takes no byte past the line that ends a level.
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
pub struct PackReader<'a, I>(Cases<'a, Stream<I>>);

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> PackReader<'_, I> {
    /// Starts to read.
    pub fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        Self(Cases::new(Stream::new(bytes.into_iter())))
    }
}

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> Iterator for PackReader<'_, I> {
    type Item = Result<Level<Maze, (), alloc::string::String>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let case = self.0.next()?;
        Some(
            case.map(|(maze, steps)| {
                Level::new(self.0.input.lines.source.name().into(), maze, steps)
            }),
        )
    }
}

macro_rules! reader {
    ($Reader:ident $(, $Bytes:ident)?) => {
        impl<'a $(, $Bytes: Iterator<Item = u8>)?> $Reader<'a $(, $Bytes)?> {
            /// Reads the cells by this legend.
            #[must_use]
            pub fn legend(mut self, legend: &Legend<'a>) -> Self {
                self.0.legend = *legend;
                self
            }

            /// Ends at the first `0 0 0`, as the judge and `pack:` do.
            #[must_use]
            pub fn until_terminator(mut self) -> Self {
                self.0.stops_at_terminator = true;
                self
            }

            /// The line, from 1, on which the header of the last level starts.
            pub fn line(&self) -> u64 {
                self.0.input.marked_line
            }

            /// Once it has [ended at `0 0 0`](Self::until_terminator), reads on and gives the line of
            /// the next well-formed case. It fails only if the zeros look like the top of a grid.
            #[inline]
            pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
                self.0.unread_case()
            }

            /// The line that an error of this reader points at.
            pub fn quote(&self, error: &ReadError) -> &str {
                self.0.input.line_text(error.line())
            }
        }

        impl<'a $(, $Bytes: Iterator<Item = u8>)?> FusedIterator for $Reader<'a $(, $Bytes)?> {}

        impl<'a $(, $Bytes)?> fmt::Debug for $Reader<'a $(, $Bytes)?> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let line = self.0.input.lines.number;
                f.debug_struct(stringify!($Reader)).field("line", &line).finish_non_exhaustive()
            }
        }
    };
}

reader!(Pack);
#[cfg(feature = "alloc")]
reader!(PackReader, I);
