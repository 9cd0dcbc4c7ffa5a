//! What a person should look at again before a result counts.

use super::MatchFormat;
use crate::event::{GameScore, Scoreline};
use crate::{Side, Verdict};

/// Something in a result that can happen, but is more often a slip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// It is a draw, and the format has none.
    Draw,
    /// It has more games than the match takes, or fewer.
    NumberOfGames,
    /// The score gives the match to the other side than the stated winner, and no game ended on
    /// time.
    WinnerIsBehind,
    /// A stated draw has a score that is not level.
    DrawIsNotLevel,
    /// The sides won as many games each, in a match of unknown length.
    LevelGames,
    /// A game is short of its target, and did not end on time.
    ShortGame,
    /// The sides won more rounds than a game has.
    TooManyRounds,
}

impl MatchFormat {
    /// What is doubtful about the [result](MatchFormat::result) of this score and verdict.
    pub fn doubt(&self, score: &Scoreline, stated: Option<Verdict>) -> Option<Doubt> {
        let games = score.games();
        let (_, earlier) = games.split_last().filter(|_| self.can_judge(score))?;
        if score.concession().is_some() {
            let left_unfinished = self.last_game_goes_with_match(score);
            let whole = if left_unfinished { earlier } else { games };
            let was_over = self.is_over_after(whole).then_some(Doubt::NumberOfGames);
            return was_over.or(self.doubt_about_games(whole));
        }
        let by_score = self.games_won(games).ahead();
        if stated.map_or(by_score, Verdict::winner).is_none() && !self.can_end_level() {
            return Some(Doubt::Draw);
        }
        if !self.is_whole_match(games) {
            return Some(Doubt::NumberOfGames);
        }
        // On time a club may have rules of its own for who wins.
        let is_timed = games.iter().any(|game| game.is_timed());
        match stated {
            Some(Verdict::Won(side)) if !is_timed && by_score == Some(side.other()) => {
                Some(Doubt::WinnerIsBehind)
            }
            Some(Verdict::Drawn) if !is_timed && by_score.is_some() => Some(Doubt::DrawIsNotLevel),
            None if by_score.is_none() && games.len() > 1 && self.best_of.is_none() => {
                Some(Doubt::LevelGames)
            }
            _ => self.doubt_about_games(games),
        }
    }

    fn doubt_about_games(&self, games: &[GameScore]) -> Option<Doubt> {
        games.iter().find_map(|&game| {
            let is_short = self.is_short(game).then_some(Doubt::ShortGame);
            is_short.or(self.has_too_many_rounds(game).then_some(Doubt::TooManyRounds))
        })
    }

    fn can_end_level(&self) -> bool {
        match self.best_of {
            None | Some(1) => !self.forbids_draw,
            Some(games) => games.is_multiple_of(2),
        }
    }

    /// Whether the match ends with the last of these games, and no sooner.
    fn is_whole_match(&self, games: &[GameScore]) -> bool {
        let Some(best_of) = self.best_of else { return true };
        let has_level_game = games.iter().any(|&game| self.game_winner(game).is_none());
        self.is_over_after(games)
            && !self.is_over_after(&games[..games.len() - 1])
            && (best_of == 1 || !has_level_game)
    }

    fn is_over_after(&self, games: &[GameScore]) -> bool {
        let won = self.games_won(games);
        self.best_of.is_some_and(|best_of| {
            games.len() >= best_of.into() || won[Side::First].max(won[Side::Second]) > best_of / 2
        })
    }
}
