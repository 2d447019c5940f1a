//! The macro's own `Vec`, lent to the core; see there for why.

use const_maze_core::__private::Heap;

pub struct HostHeap;

impl Heap for HostHeap {
    type List<T> = Vec<T>;

    fn filled<T: Clone>(value: T, len: usize) -> Vec<T> {
        vec![value; len]
    }
}
