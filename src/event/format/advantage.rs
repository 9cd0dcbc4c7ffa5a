//! What a format says of a match that is played off handicaps.

use super::MatchFormat;
use crate::contest::Rulebook;
use crate::croquet::{Length, Settings};
use crate::event::{BadScore, PlayKind, Scoreline};
use crate::{Side, Targets};

impl MatchFormat {
    /// Says how its games are evened out. Advantage play then needs [targets](MatchFormat::with_targets)
    /// for each match, or else a stated winner.
    #[must_use]
    pub fn in_play(self, play: PlayKind) -> Self {
        MatchFormat { play, ..self }
    }

    /// How its games are evened out.
    pub fn play(&self) -> PlayKind {
        self.play
    }

    /// The format of one match of Advantage croquet, with each side's own target.
    #[must_use]
    pub fn with_targets(&self, targets: Targets) -> Self {
        let rulebook = Some(Rulebook::Croquet(self.croquet().advantage(targets)));
        MatchFormat { rulebook, play: PlayKind::Advantage, ..*self }
    }

    /// The targets that it was [given](MatchFormat::with_targets), if any.
    pub fn own_targets(&self) -> Option<Targets> {
        Some(self.croquet()).filter(Settings::is_advantage).map(|settings| settings.targets())
    }

    /// The same with `side` named first, which matters only if it has targets of its own.
    #[must_use]
    pub fn seen_by(&self, side: Side) -> Self {
        match self.own_targets() {
            Some(targets) if side == Side::Second => self.with_targets(targets.swapped()),
            _ => self.clone(),
        }
    }

    /// The length that extra strokes are worked out for.
    pub fn length(&self) -> Length {
        self.croquet().length()
    }

    fn croquet(&self) -> Settings {
        if let Some(Rulebook::Croquet(settings)) = self.rulebook {
            settings
        } else {
            Settings::default()
        }
    }

    /// Whether it can tell from a score who won each game. In Advantage play that takes the points, and
    /// targets that they fit: the greater score may be the loser's.
    pub fn can_judge(&self, score: &Scoreline) -> bool {
        let fits = |&game| {
            self.own_targets().is_some() && self.can_happen(game) && game.points().is_some()
        };
        self.play != PlayKind::Advantage || score.games().iter().all(fits)
    }

    /// Refuses a score of several games unless it can tell who won each, as a card must. A stated
    /// winner says that only of a match of one.
    pub fn check_each_game(&self, score: &Scoreline) -> Result<(), BadScore> {
        if score.games().len() > 1 { self.check(score) } else { Ok(()) }
    }

    /// The first side's percents of its target less the second's, over all the games.
    pub(super) fn net_share(&self, score: &Scoreline) -> Option<i16> {
        let targets = self.own_targets().filter(|_| self.can_judge(score))?;
        let percents =
            score.games().iter().filter_map(|game| Some(targets.percents(game.points()?)));
        Some(percents.map(|own| own[Side::First] as i16 - own[Side::Second] as i16).sum())
    }
}
