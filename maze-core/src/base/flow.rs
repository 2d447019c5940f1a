//! The control flow that a `const fn` lacks, as it cannot call traits.

/// `for $index in $from..$to`.
macro_rules! each {
    ($index:pat in $from:expr, $to:expr => $body:expr) => {{
        let (mut next, end) = ($from, $to);
        while next < end {
            let $index = next;
            next += 1;
            $body;
        }
    }};
}

/// `for` over the places of the bits that are set in a number, lowest first.
macro_rules! each_bit {
    ($place:ident in $bits:expr => $body:expr) => {{
        let mut bits = $bits;
        while bits != 0 {
            let $place = bits.trailing_zeros();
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
