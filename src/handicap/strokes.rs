//! The extra strokes of handicap play.

use crate::croquet::Length;
use crate::{PerSide, Side};

/// The most extra strokes that the manager can give a player.
pub(crate) const STROKE_LIMIT: u32 = 99;

/// One player's extra strokes in each game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strokes {
    /// How many there are.
    pub count: u32,
    /// The handicap of the opponent whom this player is compared with.
    pub against: i8,
}

/// The strokes of each player, in the order of their handicaps. There is a rule only for one against
/// one and for two against two.
pub fn extra_strokes(handicaps: PerSide<&[i8]>, length: Length) -> Option<PerSide<Vec<Strokes>>> {
    let players = handicaps[Side::First].len();
    if !(1..=2).contains(&players) || handicaps[Side::Second].len() != players {
        return None;
    }
    Some(PerSide::from_fn(|side| {
        let (own, opponents) = (handicaps[side], handicaps[side.other()]);
        let strokes = own.iter().enumerate().map(|(player, &handicap)| {
            let against = compared_with(own, player, opponents);
            let difference = (i32::from(handicap) - i32::from(against)).max(0) as u32;
            Strokes { count: scaled(difference, length, players as u32), against }
        });
        strokes.collect()
    }))
}

/// A side's lower handicap is compared with the other's higher. Of two equal partners, the one who is
/// named first counts as the lower.
fn compared_with(own: &[i8], player: usize, opponents: &[i8]) -> i8 {
    let is_lower = own.iter().enumerate().all(|(at, &other)| (own[player], player) <= (other, at));
    let opponents = opponents.iter().copied();
    if is_lower { opponents.max() } else { opponents.min() }.unwrap_or_default()
}

/// The whole difference is for a 13-point game of singles. Halves are rounded up.
fn scaled(difference: u32, length: Length, players: u32) -> u32 {
    let whole = Length::ThirteenPoint.points() as u32 * players;
    (2 * difference * length.points() as u32 + whole) / (2 * whole)
}
