use super::{Ball, Hoop};
use crate::{PerSide, Score, Side, Targets, Verdict};

/// How long a game is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Length {
    /// First to 4.
    SevenPoint,
    /// First to 7, the usual game.
    #[default]
    ThirteenPoint,
    /// First to 10.
    NineteenPoint,
}

impl Length {
    /// Every length, shortest first.
    pub const ALL: &[Length] = &[Length::SevenPoint, Length::ThirteenPoint, Length::NineteenPoint];

    /// The length that displays as `name`, such as `13-point`, in either case.
    pub fn from_name(name: &str) -> Option<Length> {
        Self::ALL.iter().copied().find(|length| length.to_string().eq_ignore_ascii_case(name))
    }

    /// The most hoops that it takes: 7, 13 or 19.
    pub fn points(self) -> u64 {
        2 * self.target() - 1
    }

    /// The hoops that a side needs.
    pub fn target(self) -> u64 {
        match self {
            Length::SevenPoint => 4,
            Length::ThirteenPoint => 7,
            Length::NineteenPoint => 10,
        }
    }

    /// Its hoops, in the order that they are contested.
    pub fn hoops(self) -> impl Iterator<Item = Hoop> {
        (0..self.points()).map(move |scored| Hoop::after(scored, self))
    }
}

impl std::fmt::Display for Length {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}-point", self.points())
    }
}

/// How a game starts and ends. The default is a 13-point game that blue starts.
///
/// ```
/// use referee::croquet::{Ball, Length, Settings};
///
/// let settings = Settings::new(Length::NineteenPoint).starts(Ball::Red).win_by_two().unwrap();
/// assert_eq!(settings.targets().score().into_array(), [10, 10]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settings {
    length: Length,
    targets: Targets,
    by_two: bool,
    is_advantage: bool,
    starts: Ball,
}

impl Default for Settings {
    fn default() -> Self {
        Settings::new(Length::default())
    }
}

impl Settings {
    /// A level game of this length, which blue starts.
    pub fn new(length: Length) -> Self {
        let targets = Targets(PerSide::new(length.target(), length.target()));
        Settings { length, targets, by_two: false, is_advantage: false, starts: Ball::default() }
    }

    /// A game from whichever of its length and its targets are given. First to 4 with no length is
    /// the 7-point game, whose hoops go in an order of their own.
    pub fn with_targets(length: Option<Length>, targets: Option<Targets>) -> Self {
        let is_implied = |length: &Length| Some(Settings::new(*length).targets) == targets;
        let settings = Settings::new(
            length.or(Length::ALL.iter().copied().find(is_implied)).unwrap_or_default(),
        );
        targets.map_or(settings, |targets| settings.first_to(targets))
    }

    /// Ends the game as soon as a side has its own target.
    ///
    /// The length still gives the order of the hoops. Unequal targets replace an earlier `win_by_two`.
    #[must_use]
    pub fn first_to(self, targets: Targets) -> Self {
        Settings { targets, by_two: self.by_two && targets.score().ahead().is_none(), ..self }
    }

    /// The same as a game of Advantage play, in which shares are compared in whole percents and there is
    /// no two-hoop ending.
    #[must_use]
    pub fn advantage(self, targets: Targets) -> Self {
        Settings { targets, by_two: false, is_advantage: true, ..self }
    }

    /// Whether it is a game of [Advantage play](Settings::advantage).
    pub fn is_advantage(&self) -> bool {
        self.is_advantage
    }

    /// The side that has the greater share of its target, unless the shares are equal.
    #[inline]
    pub fn leader(&self, score: Score) -> Option<Side> {
        if self.is_advantage {
            self.targets.percents(score).ahead()
        } else {
            self.targets.leader(score)
        }
    }

    /// Uses the two-hoop advantage ending, unless the targets differ, for which there is no rule.
    #[must_use]
    pub fn win_by_two(self) -> Option<Self> {
        self.targets.score().ahead().is_none().then_some(Settings { by_two: true, ..self })
    }

    /// Gives the first stroke to `ball`.
    #[must_use]
    pub fn starts(self, ball: Ball) -> Self {
        Settings { starts: ball, ..self }
    }

    /// The length, which gives the order of the hoops.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The hoops that each side needs.
    #[inline]
    pub fn targets(&self) -> Targets {
        self.targets
    }

    /// Whether the game has the two-hoop advantage ending.
    pub fn is_win_by_two(&self) -> bool {
        self.by_two
    }

    /// The ball that plays first.
    #[inline]
    pub fn first_ball(&self) -> Ball {
        self.starts
    }

    /// How a game stands at `score`, unless no game with these settings can get there.
    pub fn verdict_at(&self, score: Score) -> Option<Verdict> {
        let Some(side) = self.winner(score) else { return Some(Verdict::InProgress) };
        let mut before = score;
        before[side] -= 1;
        self.winner(before).is_none().then_some(Verdict::Won(side))
    }

    /// The side that has won when the score becomes `score`.
    #[inline]
    pub(super) fn winner(&self, score: Score) -> Option<Side> {
        if !self.by_two {
            return self.targets.reached_by(score);
        }
        // Play goes on for at most six more hoops, so three past the target wins by any margin.
        Side::BOTH.into_iter().find(|&side| {
            let target = self.targets.score()[side];
            score[side] >= target + 3
                || score[side] >= target.max(score[side.other()].saturating_add(2))
        })
    }
}
