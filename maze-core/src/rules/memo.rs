//! **Memo.** What lies ahead of a walker depends only on its cell, the door, the region and the
//! steps left, not on how it came there. So a position that failed once fails again.
//!
//! ```text
//! >>v.      v>v.     two walks from the top left corner
//! v<<.  or  v^v.     that cover the same cells
//! >>@D      >^@D
//! ```
//!
//! A slot holds the whole position and not a hash of it, so a collision only forgets.

use super::region::Region;
use crate::base::hash::MIXER;

/// Positions with no route, in slots of `W + 1` words. It must start zeroed, and serve one maze.
pub(crate) struct Memo<'a>(pub &'a mut [u64]);

impl Memo<'_> {
    pub const fn holds<const W: usize>(&mut self, region: &Region<W>, steps: u16) -> bool {
        let tag = tag(region, steps);
        let Some((cells, stored_tag)) = self.slot(region, tag) else { return false };
        *stored_tag == tag && !any!(cells ^ region.cells)
    }

    pub const fn insert<const W: usize>(&mut self, region: &Region<W>, steps: u16) {
        let tag = tag(region, steps);
        if let Some((cells, stored_tag)) = self.slot(region, tag) {
            (*cells, *stored_tag) = (region.cells, tag);
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    const fn slot<const W: usize>(
        &mut self,
        region: &Region<W>,
        tag: u64,
    ) -> Option<(&mut [u64; W], &mut u64)> {
        let mut hash = tag;
        for_words!(i => hash = (hash ^ hash >> 32 ^ region.cells[i]).wrapping_mul(MIXER));
        let slots = (self.0.len() / (W + 1)) as u64;
        let slot = (((hash >> 32) * slots) >> 32) as usize;
        match self.0.split_at_mut_checked(slot * (W + 1)) {
            Some((_, [tag, rest @ ..])) => match rest.first_chunk_mut() {
                Some(cells) => Some((cells, tag)),
                None => None,
            },
            _ => None,
        }
    }
}

/// Never zero, as an empty slot's is, because the walker is not on the door.
const fn tag<const W: usize>(region: &Region<W>, steps: u16) -> u64 {
    region.walker as u64 | (region.door as u64) << 16 | (steps as u64) << 32
}
