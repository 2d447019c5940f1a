//! Lines, which end in LF, CR LF or CR, and their comments.

use super::layout::Layout;
use super::legend::Legend;
use super::scan::part;

/// A line of some text, which spans `start..end`, and how much of it has been read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    pub start: usize,
    /// Where the unread part starts.
    pub from: usize,
    /// Where the comment starts, or else the end.
    pub to: usize,
    pub end: usize,
    /// Where the next line starts. After the last line, that is past the text.
    pub next: usize,
}

impl Line {
    /// The line of `text` that starts at `start`, without any byte-order mark.
    #[inline]
    pub const fn at(text: &[u8], mut start: usize, legend: &Legend) -> Self {
        if let [0xEF, 0xBB, 0xBF, ..] = text.split_at(start).1 {
            start += 3;
        }
        // Only a line with a slash need be searched for a comment.
        let mut slash = start;
        while slash < text.len() && !matches!(text[slash], b'\n' | b'\r' | b'/') {
            slash += 1;
        }
        let mut end = slash;
        while end < text.len() && !matches!(text[end], b'\n' | b'\r') {
            end += 1;
        }
        let next = end + if let [b'\r', b'\n', ..] = text.split_at(end).1 { 2 } else { 1 };
        let to = match part(text, start, end) {
            // Excel's way to name the separator of a file.
            [b's', b'e', b'p', b'=', _] | [b'"', b's', b'e', b'p', b'=', _, b'"'] => start,
            line if slash < end => start + comment_start(line, legend),
            _ => end,
        };
        Self { start, from: start, to, end, next }
    }

    pub const fn has_comment(&self) -> bool {
        self.to < self.end
    }

    /// Whether none of it has been read.
    pub const fn is_whole(&self) -> bool {
        self.from == self.start
    }
}

/// Where a comment starts in a line, or else its length. The `://` of an address starts none.
const fn comment_start(line: &[u8], legend: &Legend) -> usize {
    each!(0..line.len(), |at| match line.split_at(at) {
        ([.., b':'], _) => {}
        // Where slashes are cells, it takes something that is no cell to make a comment.
        (_, [b'/', b'/', ..]) if legend.claims('/') && Layout::of(line, legend).strangers == 0 =>
            break,
        (_, [b'/', b'/', ..]) => return at,
        _ => {}
    });
    line.len()
}
