//! The macro's own `Vec`, lent to the core; see there for why.

use const_maze_core::__private::Heap;

pub struct HostHeap;

impl Heap for HostHeap {
    type List<T> = Vec<T>;

    fn clear<T>(list: &mut Vec<T>) {
        list.clear();
    }
}
