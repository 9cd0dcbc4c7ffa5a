use crate::croquet::{Ball, Stroke};
use crate::hand::Throw;
use crate::{Score, Side};

/// One thing that a scorer notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<'r> {
    /// Croquet: this side took the hoop.
    Point(Side),
    /// Croquet: the next ball's stroke.
    Stroke(Stroke),
    /// Croquet: this side takes an extra stroke, which cannot score for it.
    Extra(Side, Stroke),
    /// Croquet: the same in doubles, where the strokes belong to the side's player at this place, 0 or 1.
    ExtraBy(Side, usize, Stroke),
    /// Croquet: scoring starts at this score, perhaps with the ball that is next.
    Join(Score, Option<Ball>),
    /// Hand games: the first side's throw and the second's.
    Round(Throw<'r>, Throw<'r>),
    /// Play has stopped, and the leader wins this game.
    Time,
    /// This side gives up the whole match.
    Concede(Side),
    /// The next game begins. In croquet the loser starts it, with this ball if one is given.
    Next(Option<Ball>),
}
