//! The control flow that a `const fn` lacks, as it cannot call traits.

/// A `for` loop over a range: `each!(0..len, |index| { ... })`.
///
/// The body is written as a closure only so that rustfmt formats it. It is the body of a loop, in
/// which `break`, `continue` and `return` work as usual.
macro_rules! each {
    ($range:expr, |$index:pat_param| $body:expr) => {{
        let core::ops::Range { start: mut next, end } = $range;
        while next < end {
            let $index = next;
            next += 1;
            $body;
        }
    }};
}

/// The same over the positions of the bits that are set in a number, lowest first.
macro_rules! each_bit {
    ($bits:expr, |$position:ident| $body:expr) => {{
        let mut bits = $bits;
        while bits != 0 {
            let $position = bits.trailing_zeros();
            bits &= bits - 1;
            $body;
        }
    }};
}

/// The `?` operator, for a `Result`.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

macro_rules! min {
    ($one:expr, $other:expr) => {{
        let (one, other) = ($one, $other);
        if one < other { one } else { other }
    }};
}

macro_rules! max {
    ($one:expr, $other:expr) => {{
        let (one, other) = ($one, $other);
        if one > other { one } else { other }
    }};
}
