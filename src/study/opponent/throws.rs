//! A round as the opponent remembers it.

/// A round's two moves, at [`OTHER`] and [`OWN`].
pub(super) type Throws = [usize; 2];
pub(super) const OTHER: usize = 0;
pub(super) const OWN: usize = 1;
