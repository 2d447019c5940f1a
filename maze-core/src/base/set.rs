//! Sets of cells, one bit a cell, in as many words as the board needs.
//!
//! The operations are macros because a `const fn` cannot use operator traits, and because const
//! evaluation charges for every call and every turn of a loop, while operators are free. On a
//! one-word set each of these macros is a plain `u64` expression, which costs nothing there and
//! stays quick in an unoptimised procedural macro.
//!
//! They expect the number of words to be in scope as `W`.

/// The number of a cell: `row * columns + column`.
pub(crate) type Index = u16;

/// Holds the cell with [`Index`] `i` if bit `i` is set.
pub(crate) type Set<const W: usize> = [u64; W];

/// Holds `n` if bit `n` is set: numbers of steps, of which a board has no more than it has cells.
pub(crate) type Lengths<const W: usize> = [u64; W];

/// One value for each cell that a [`Set`] can hold. Index it with `slot!`.
pub(crate) type PerCell<T, const W: usize> = [[T; 64]; W];

/// Word `$i` of an expression over sets: `a & !b.c` becomes `a[$i] & !b.c[$i]`.
macro_rules! word {
    ($i:ident [$($done:tt)*]) => { $($done)* };
    ($i:ident [$($done:tt)*] $owner:ident . $($rest:tt)+) => {
        word!($i [$($done)* $owner.] $($rest)+)
    };
    ($i:ident [$($done:tt)*] $set:ident $($rest:tt)*) => {
        word!($i [$($done)* $set[$i]] $($rest)*)
    };
    ($i:ident [$($done:tt)*] ($($group:tt)+) $($rest:tt)*) => {
        word!($i [$($done)* (word!($i [] $($group)+))] $($rest)*)
    };
    ($i:ident [$($done:tt)*] $operator:tt $($rest:tt)*) => {
        word!($i [$($done)* $operator] $($rest)*)
    };
}

/// Runs `$body` for each word. The test comes last, so one word takes no turn of the loop.
macro_rules! for_words {
    ($i:ident => $body:expr) => {{
        let mut $i = 0;
        loop {
            $body;
            if W == 1 || $i == W - 1 {
                break;
            }
            $i += 1;
        }
    }};
}

/// The value of an expression over sets, such as `set!(open & !visited)`.
macro_rules! set {
    ($($expression:tt)+) => {{
        let mut set = [0; W];
        for_words!(i => set[i] = word!(i [] $($expression)+));
        set
    }};
}

/// Whether an expression over sets holds any cell.
macro_rules! any {
    ($($expression:tt)+) => {{
        let mut union = 0;
        for_words!(i => union |= word!(i [] $($expression)+));
        union != 0
    }};
}

/// Word `$i` of an expression over sets, with every index raised by `$by`, from 1 to 63.
macro_rules! raised_word {
    ($i:ident, $by:expr, $($expression:tt)+) => {{
        let carry = if $i > 0 {
            let below = $i - 1;
            (word!(below [] $($expression)+)) >> (64 - $by)
        } else {
            0
        };
        (word!($i [] $($expression)+)) << $by | carry
    }};
}

/// Word `$i` of a set, with every index lowered by `$by`, from 1 to 63.
macro_rules! lowered_word {
    ($i:ident, $by:expr, $set:expr) => {
        ($set[$i] >> $by | if $i + 1 < W { $set[$i + 1] << (64 - $by) } else { 0 })
    };
}

// The `% W` below changes no index in use. It lets the compiler drop the bounds checks, and with
// them the panic and formatting code that they would bring into firmware.

/// Whether a set holds a cell.
macro_rules! has {
    ($set:expr, $cell:expr) => {
        $set[$cell as usize / 64 % W] >> ($cell % 64) & 1 == 1
    };
}

/// Adds a cell to a set.
macro_rules! insert {
    ($set:expr, $cell:expr) => {
        $set[$cell as usize / 64 % W] |= 1 << ($cell % 64)
    };
}

/// Takes a cell out of a set.
macro_rules! remove {
    ($set:expr, $cell:expr) => {
        $set[$cell as usize / 64 % W] &= !(1 << ($cell % 64))
    };
}

/// Adds a cell that a set lacks, or removes one that it holds.
macro_rules! flip {
    ($set:expr, $cell:expr) => {
        $set[$cell as usize / 64 % W] ^= 1 << ($cell % 64)
    };
}

/// The place of one value in a [`PerCell`].
macro_rules! slot {
    ($values:expr, $index:expr) => {
        $values[$index as usize / 64 % W][$index as usize % 64]
    };
}

/// The set of one cell.
pub(crate) const fn only<const W: usize>(cell: Index) -> Set<W> {
    let mut set = [0; W];
    insert!(set, cell);
    set
}

/// The same set in `V` words, less any cells that do not fit.
pub(crate) const fn resized<const W: usize, const V: usize>(set: &Set<W>) -> Set<V> {
    let mut resized = [0; V];
    let mut i = 0;
    while i < W && i < V {
        resized[i] = set[i];
        i += 1;
    }
    resized
}

/// The set with every index raised by `by`, from 1 to 63.
pub(crate) const fn raised<const W: usize>(set: &Set<W>, by: u8) -> Set<W> {
    let mut raised = [0; W];
    for_words!(i => raised[i] = raised_word!(i, by, set));
    raised
}

/// The lowest cell of a set that is not empty.
pub(crate) const fn first<const W: usize>(set: &Set<W>) -> Index {
    let mut i = 0;
    while i < W - 1 && set[i] == 0 {
        i += 1;
    }
    i as Index * 64 + set[i].trailing_zeros() as Index
}

/// The number of cells in a set.
// Out of line, since few microcontrollers have an instruction for it.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) const fn count<const W: usize>(set: Set<W>) -> u16 {
    let mut count = 0;
    for_words!(i => count += set[i].count_ones() as u16);
    count
}
