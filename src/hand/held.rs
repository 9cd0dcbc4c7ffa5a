//! Rounds that wait to be shown.

use crate::text::alphabet::BLOCK;

/// Rounds are held back until there are this many. That takes at least 64 KiB of input, so a
/// shorter record shows no round unless all of it is good.
const BATCH: usize = 32 * 1024;

#[derive(Default)]
pub(super) struct Held {
    /// Empty until it is needed; then a batch, and a block for the kernel to write past it.
    indexes: Vec<[u8; 2]>,
    count: usize,
}

impl Held {
    /// How many more rounds make a batch.
    #[inline]
    pub fn room(&self) -> usize {
        BATCH - self.count
    }

    /// Where the next rounds go, to be kept with [`Held::keep`].
    #[inline]
    pub fn spare(&mut self) -> &mut [[u8; 2]] {
        if self.indexes.is_empty() {
            self.indexes = vec![[0; 2]; BATCH + BLOCK];
        }
        &mut self.indexes[self.count..]
    }

    #[inline]
    pub fn keep(&mut self, rounds: usize) {
        self.count += rounds;
    }

    #[inline]
    pub fn take(&mut self) -> &[[u8; 2]] {
        &self.indexes[..std::mem::take(&mut self.count)]
    }
}
