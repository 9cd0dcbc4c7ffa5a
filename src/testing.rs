//! What the tests of both games' kernels share.

use std::io::{self, Read};

use fearless_simd::{Level, Simd, dispatch};

use crate::{ReadError, Unreadable};

#[path = "../tests/library/naive.rs"]
#[allow(dead_code)]
pub mod naive;

/// Each instruction-set level that this machine has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ]
        .into_iter()
        .flatten(),
    );
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    levels.extend((!best.is_fallback()).then_some(best));
    levels
}

#[test]
fn dispatch_runs_the_level_asked_for_up_to_the_best() {
    fn token<S: Simd>(_: S) -> &'static str {
        std::any::type_name::<S>().rsplit("::").next().unwrap()
    }
    let name = |level: Level| format!("{level:?}").split('(').next().unwrap().to_owned();
    let run =
        Vec::from_iter(levels().into_iter().map(|level| dispatch!(level, simd => token(simd))));
    println!("levels: {run:?}");
    // A build for one processor leaves out the levels below it.
    if !cfg!(target_feature = "sse4.2") {
        assert_eq!(run, Vec::from_iter(levels().into_iter().map(name)));
    }
    assert_eq!(*run.last().unwrap(), name(Level::new()));
}

/// Numbers that are the same on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn text(&mut self, letters: &str, length: usize) -> String {
        (0..length).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
    }
}

/// Gives at most `size` bytes a read, and leaves `stale` ones after them, as an earlier read might.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub bytes: &'a [u8],
    pub size: usize,
    pub stale: &'a [u8],
}

impl<'a> Input<'a> {
    pub fn whole(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Input { bytes: bytes.as_ref(), size: usize::MAX, stale: b"" }
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.by_ref().take(self.size as u64).read(buffer)?;
        for (byte, stale) in buffer[count..].iter_mut().zip(self.stale.iter().cycle()).take(200) {
            *byte = *stale;
        }
        Ok(count)
    }
}

pub fn fault(error: ReadError) -> Unreadable {
    match error {
        ReadError::Unreadable(fault) => fault,
        ReadError::Io(error) => panic!("{error}"),
    }
}

/// Shows only the first difference, since the lists are long.
#[track_caller]
pub fn assert_same<T: PartialEq + std::fmt::Debug>(found: &[T], expected: &[T], context: &str) {
    for (number, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!(found, expected, "record {number}, {context}");
    }
    assert_eq!(found.len(), expected.len(), "{context}");
}
