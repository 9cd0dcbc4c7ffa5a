//! What some short texts were found to mean. A log spells its few moves millions of times.

use rustc_hash::FxHashMap;

/// Enough for every pair of 64 moves. Beyond it, texts are worked out each time.
const KEPT: usize = 4096;
const LONGEST: usize = 128;

pub(crate) struct Memo<T>(FxHashMap<Box<[u8]>, T>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Memo(FxHashMap::default())
    }

    #[inline]
    pub fn get(&self, text: &[u8]) -> Option<T> {
        self.0.get(text).copied()
    }

    pub fn note(&mut self, text: &[u8], meaning: T) {
        if self.0.len() < KEPT && text.len() <= LONGEST {
            self.0.insert(text.into(), meaning);
        }
    }
}
