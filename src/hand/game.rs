use std::fmt;

use super::{Round, Rules, Throw};
use crate::{IllegalMove, PerSide, Score, Side, Targets, Verdict};

/// A match of a hand game, fed one round at a time.
///
/// ```
/// use referee::hand::{Match, Rules};
/// use referee::{IllegalMove, Side, Targets, Verdict};
///
/// let rps = Rules::built_in("rps").unwrap();
/// let (rock, paper) = (rps.find("rock").unwrap(), rps.find("paper").unwrap());
/// let mut played = Match::new(&rps).first_to(Targets::new(2, 2).unwrap());
/// played.play(rock, paper)?;
/// assert_eq!(played.verdict(), Verdict::InProgress);
/// played.play(rock, paper)?;
/// assert_eq!(played.verdict(), Verdict::Won(Side::Second));
/// assert_eq!(played.play(rock, rock), Err(IllegalMove::GameOver));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy)]
pub struct Match<'r> {
    rules: &'r Rules,
    targets: Option<Targets>,
    score: Score,
    rounds: u64,
}

impl<'r> Match<'r> {
    /// A match that is as long as its record: its verdict is the one it has if no round follows.
    pub fn new(rules: &'r Rules) -> Self {
        Match { rules, targets: None, score: Score::default(), rounds: 0 }
    }

    /// Makes it a match that is in progress until a side has won its target of rounds.
    #[must_use]
    pub fn first_to(self, targets: Targets) -> Self {
        Match { targets: Some(targets), ..self }
    }

    /// Plays one round.
    #[inline]
    pub fn play(&mut self, first: Throw<'r>, second: Throw<'r>) -> Result<Round<'r>, IllegalMove> {
        if !first.belongs_to(self.rules) || !second.belongs_to(self.rules) {
            return Err(IllegalMove::ForeignThrow);
        }
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let round = Round::new(first, second);
        let winner = round.winner();
        for side in Side::BOTH {
            self.score[side] += u64::from(winner == Some(side));
        }
        self.rounds += 1;
        Ok(round)
    }

    /// How many more rounds are sure to count, whoever wins them.
    #[inline]
    pub(super) fn sure_rounds(&self) -> u64 {
        let needed = |targets: Targets| {
            Side::BOTH.map(|side| targets.score()[side].saturating_sub(self.score[side]))
        };
        self.targets.map(needed).map_or(u64::MAX, |[first, second]| first.min(second))
    }

    /// Plays many rounds at once. More than [`Match::sure_rounds`] may take it past its end.
    #[inline]
    pub(super) fn play_many(&mut self, rounds: u64, won: Score) {
        self.score = self.score.plus(won);
        self.rounds += rounds;
    }

    /// Whether it was still going on before `last`, which is the last round that it counts.
    #[inline(always)]
    pub(super) fn went_on_until(&self, last: Round<'_>) -> bool {
        let before =
            PerSide::from_fn(|side| self.score[side] - u64::from(last.winner() == Some(side)));
        self.targets.is_none_or(|targets| targets.reached_by(before).is_none())
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.targets.is_some_and(|targets| targets.reached_by(self.score).is_some())
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &'r Rules {
        self.rules
    }

    /// The rounds that each side needs, if it is played to a target.
    pub fn targets(&self) -> Option<Targets> {
        self.targets
    }

    /// The rounds that each side has won.
    #[inline]
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many rounds have been played, the drawn ones too.
    #[inline]
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The side that is ahead; with targets, the one that has the greater share of its own.
    #[inline]
    pub fn leader(&self) -> Option<Side> {
        self.targets.map_or(self.score.ahead(), |targets| targets.leader(self.score))
    }

    /// How the match stands.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        if self.targets.is_some() && !self.is_over() {
            Verdict::InProgress
        } else {
            Verdict::ended(self.leader())
        }
    }
}

impl fmt::Debug for Match<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Match")
            .field("rules", &self.rules.name())
            .field("targets", &self.targets)
            .field("score", &self.score)
            .field("rounds", &self.rounds)
            .finish()
    }
}
