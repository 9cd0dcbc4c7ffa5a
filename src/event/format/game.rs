//! What a format says of one game's score.

use super::MatchFormat;
use crate::contest::Rulebook;
use crate::event::GameScore;
use crate::{PerSide, Score, Side, Targets, Verdict};

impl MatchFormat {
    /// The side that a game's score favours: the higher one, or with targets, the one that has the
    /// greater share of its own.
    pub(super) fn game_winner(&self, game: GameScore) -> Option<Side> {
        match (&self.rulebook, self.targets().zip(game.points())) {
            (Some(Rulebook::Croquet(settings)), Some((_, points))) => settings.leader(points),
            (_, Some((targets, points))) => targets.leader(points),
            (_, None) => PerSide::new(game.margin(), 0).ahead(),
        }
    }

    pub(super) fn can_happen(&self, game: GameScore) -> bool {
        match game.points() {
            Some(points) => self.verdict_at(points).is_some(),
            None => self
                .widest_margin(self.game_winner(game).unwrap_or(Side::First))
                .is_none_or(|widest| game.margin().unsigned_abs() <= widest),
        }
    }

    /// Whether the score shows that the game ended, on time or at a target.
    pub(super) fn is_finished(&self, game: GameScore) -> bool {
        let verdict = game.points().and_then(|points| self.verdict_at(points));
        game.is_timed() || verdict.and_then(Verdict::winner).is_some()
    }

    /// Whether the score shows that the game did not end. Drawn rounds are in no score, so a game
    /// of so many rounds never shows that.
    pub(super) fn is_short(&self, game: GameScore) -> bool {
        let needs_target = self.targets().is_some() && self.rounds().is_none();
        needs_target && game.points().is_some() && !self.is_finished(game)
    }

    /// Whether the sides won more rounds than a game has, allowing for one to decide a level game.
    pub(super) fn has_too_many_rounds(&self, game: GameScore) -> bool {
        let Some((rounds, mut points)) = self.rounds().zip(game.points()) else { return false };
        let plays_decider = self.forbids_draw || self.best_of > Some(1);
        if let Some(winner) = self.game_winner(game).filter(|_| plays_decider) {
            let mut before = points;
            before[winner] -= 1;
            if self.targets().map_or(before.ahead(), |targets| targets.leader(before)).is_none() {
                points = before;
            }
        }
        points[Side::First] + points[Side::Second] > rounds
    }

    /// The widest win in one game, if the rules set a limit.
    pub(super) fn greatest_game(&self) -> Option<GameScore> {
        let widest = self.widest_margin(Side::First).max(self.widest_margin(Side::Second))?;
        Some(GameScore::from_points(widest.try_into().ok()?, 0))
    }

    /// How a game stands at this score by its targets alone, unless it cannot get there.
    fn verdict_at(&self, points: Score) -> Option<Verdict> {
        if let Some(Rulebook::Croquet(settings)) = &self.rulebook {
            return settings.verdict_at(points);
        }
        let fits = |side| self.widest_margin(side).is_none_or(|most| points[side] <= most);
        let reached = PerSide::from_fn(|side| {
            self.targets().is_some_and(|targets| points[side] == targets.score()[side])
        });
        let is_possible = Side::BOTH.into_iter().all(fits) && reached != PerSide::new(true, true);
        is_possible.then(|| reached.ahead().map_or(Verdict::InProgress, Verdict::Won))
    }

    fn widest_margin(&self, winner: Side) -> Option<u64> {
        let target = self.targets().map(|targets| targets.score()[winner]);
        match &self.rulebook {
            Some(Rulebook::Croquet(settings)) if settings.is_win_by_two() => target.max(Some(2)),
            _ => [target, self.rounds()].into_iter().flatten().min(),
        }
    }

    fn targets(&self) -> Option<Targets> {
        self.rulebook.as_ref()?.targets()
    }

    fn rounds(&self) -> Option<u64> {
        match self.rulebook {
            Some(Rulebook::Hand { rounds, .. }) => rounds,
            _ => None,
        }
    }
}
