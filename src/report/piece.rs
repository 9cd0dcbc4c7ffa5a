//! Short text that is written millions of times.

/// Copying a fixed size and cutting it back needs no call and no branch on the length.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Piece {
    padded: [u8; Piece::SIZE],
    length: u8,
}

impl Piece {
    const SIZE: usize = 48;
    pub const EMPTY: Piece = Piece { padded: [0; Piece::SIZE], length: 0 };

    /// `None` if `text` is too long.
    pub fn new(text: &[u8]) -> Option<Piece> {
        let mut padded = [0; Piece::SIZE];
        padded.get_mut(..text.len())?.copy_from_slice(text);
        Some(Piece { padded, length: text.len() as u8 })
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub fn push(&self, out: &mut Vec<u8>) {
        let end = out.len() + usize::from(self.length);
        out.extend_from_slice(&self.padded);
        out.truncate(end);
    }
}
