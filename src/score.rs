//! What every two-sided game has: sides, a score and a verdict.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the two players or teams, in the order that the record names them. It serialises as its
/// [number](Side::number).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2"))]
pub enum Side {
    /// The side named first.
    First,
    /// The side named second.
    Second,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// Its opponent.
    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// 1 or 2, as records and results write it.
    #[inline]
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The side that is written as `number`.
    pub fn from_number(number: u8) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.number() == number)
    }
}

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Side::from_number(u8::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a side is 1 or 2"))
    }
}

/// One value for each side, which a [`Side`] indexes.
///
/// ```
/// use referee::{PerSide, Side};
///
/// let names = PerSide::new("Ada", "Bea");
/// assert_eq!(names[Side::Second], "Bea");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PerSide<T>([T; 2]);

impl<T> PerSide<T> {
    /// The first side's value and the second's.
    pub const fn new(first: T, second: T) -> Self {
        PerSide([first, second])
    }

    /// Works out each side's value.
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        PerSide([value(Side::First), value(Side::Second)])
    }

    /// Changes both values alike.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> PerSide<U> {
        PerSide(self.0.map(change))
    }

    /// Borrows both values.
    pub fn each_ref(&self) -> PerSide<&T> {
        PerSide(self.0.each_ref())
    }

    /// The same values with the sides exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        let [first, second] = self.0;
        PerSide([second, first])
    }

    /// Both values, the first side's first.
    pub fn into_array(self) -> [T; 2] {
        self.0
    }
}

impl<T: Ord> PerSide<T> {
    /// The side with the greater value, unless they are level.
    pub fn ahead(&self) -> Option<Side> {
        match self.0[0].cmp(&self.0[1]) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }
}

impl<T> From<[T; 2]> for PerSide<T> {
    fn from(values: [T; 2]) -> Self {
        PerSide(values)
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// The rounds or hoops that each side has won.
pub type Score = PerSide<u64>;

impl Score {
    #[inline(always)]
    pub(crate) fn plus(self, more: Score) -> Score {
        PerSide([self.0[0] + more.0[0], self.0[1] + more.0[1]])
    }
}

/// How a game stands. An unfinished game is not a drawn one, even when it is level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It is over and this side won.
    Won(Side),
    /// It is over and nobody won.
    Drawn,
    /// It is not over.
    InProgress,
}

impl Verdict {
    /// The verdict on a game that ends now, with `leader` ahead or with nobody ahead.
    #[inline]
    pub fn ended(leader: Option<Side>) -> Verdict {
        leader.map_or(Verdict::Drawn, Verdict::Won)
    }

    /// The side that won, if one has.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::Won(side) => Some(side),
            Verdict::Drawn | Verdict::InProgress => None,
        }
    }
}

/// The score that each side needs to win. Unequal targets are a handicap.
///
/// ```
/// use referee::{PerSide, Side, Targets};
///
/// let advantage = Targets::new(6, 8).unwrap();
/// assert_eq!(advantage.leader(PerSide::new(5, 6)), Some(Side::First));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Targets(pub(crate) Score);

impl Targets {
    /// The first side's target and the second's, unless one is 0.
    pub fn new(first: u32, second: u32) -> Option<Targets> {
        (first > 0 && second > 0).then(|| Targets(PerSide::new(first.into(), second.into())))
    }

    /// What each side needs.
    pub fn score(self) -> Score {
        self.0
    }

    /// The side that has the greater share of its target, unless the shares are equal.
    #[inline]
    pub fn leader(self, score: Score) -> Option<Side> {
        PerSide::from_fn(|side| u128::from(score[side]) * u128::from(self.0[side.other()])).ahead()
    }

    /// Each side's score in whole percents of its target, with halves rounded up.
    pub fn percents(self, score: Score) -> Score {
        PerSide::from_fn(|side| {
            let (points, target) = (u128::from(score[side]), u128::from(self.0[side]));
            ((200 * points + target) / (2 * target)).try_into().unwrap_or(u64::MAX)
        })
    }

    /// The same targets with the sides exchanged.
    #[must_use]
    pub fn swapped(self) -> Targets {
        Targets(self.0.swapped())
    }

    #[inline]
    pub(crate) fn reached_by(self, score: Score) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| score[side] >= self.0[side])
    }
}
