//! The macro's own `Vec`, lent to the core. The docs of the core's `heap` module say why.

use const_maze_core::__private::Heap;

pub struct HostHeap;

impl Heap for HostHeap {
    type List<T> = Vec<T>;

    fn filled<T: Clone>(value: T, len: usize) -> Vec<T> {
        vec![value; len]
    }
}
