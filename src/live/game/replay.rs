//! A game's log, and how the game stands when that is played through the rules.

use serde::{Deserialize, Serialize};

use super::{Action, Conditions, LoneThrow, Setup};
use crate::contest::{self, Contest, Play};
use crate::croquet::Point;
use crate::event::{MatchResult, Scoreline};
use crate::hand::Round;
use crate::live::refusal::Answer;
use crate::report::outcome::Outcome;
use crate::tournament::Taps;
use crate::{PerSide, Verdict};

/// How many actions a phone can undo with no signal and still show the score.
const TRAIL: usize = 30;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// Seconds since 1970.
    pub at: i64,
    pub action: Action,
    /// The phone that made it. A downloaded log leaves this out.
    #[serde(skip)]
    pub device: Option<String>,
}

/// One match that is scored live. The API calls it a game, whatever its number of games.
#[derive(Debug, Clone)]
pub struct GameLog {
    pub setup: Setup,
    pub conditions: Conditions,
    pub created: i64,
    pub log: Vec<Entry>,
    pub overruling: Option<Overruling>,
    pub lone_throw: Option<LoneThrow>,
}

/// What counts in place of a match's taps. With no result, the match is void.
#[derive(Debug, Clone, PartialEq)]
pub struct Overruling {
    pub by: OverruledBy,
    pub result: Option<MatchResult>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OverruledBy {
    /// The manager typed the result, or made the match void.
    Manager,
    Withdrawal,
    /// A change to an earlier match put other entrants in this one.
    Correction,
}

pub struct Replay<'g> {
    pub game: &'g GameLog,
    /// The actions that no undo has taken out, each with how things stood before it.
    pub standing: Vec<(&'g Action, Position<'g>)>,
    pub now: Position<'g>,
    /// Each game of the match so far, the current one last.
    pub games: Vec<ScoredGame<'g>>,
}

#[derive(Clone)]
pub struct Position<'g> {
    pub contest: Contest<'g>,
    /// Whether the current game has had a stroke.
    pub has_strokes: bool,
}

/// The hoops or rounds of one game, and how it stands after them.
pub struct ScoredGame<'g> {
    pub points: Vec<Point>,
    pub rounds: Vec<Round<'g>>,
    pub contest: Contest<'g>,
}

impl GameLog {
    /// Past this many actions a log takes only what [brings its match to an end](Replay::is_ending).
    pub const ACTION_LIMIT: usize = 5000;
    /// Those are at most time, a deciding hoop and the next game, in each of five games.
    pub const LONGEST: usize = Self::ACTION_LIMIT + 15;

    pub fn names(&self) -> PerSide<&str> {
        PerSide::from(self.setup.names.each_ref().map(String::as_str))
    }

    pub fn last(&self) -> Option<&str> {
        self.log.last().map(|entry| entry.id.as_str())
    }

    /// Fails at the first action that the rules forbid, and gives its position in the log.
    pub fn replay_located(&self) -> Result<Replay<'_>, (usize, crate::live::refusal::Refusal)> {
        let mut now = Position::opening(&self.conditions);
        let mut standing: Vec<(&Action, Position<'_>)> = Vec::new();
        let mut moves = Vec::new();
        for (index, Entry { action, .. }) in self.log.iter().enumerate() {
            let mut step = || -> Answer<()> {
                if let Some(meaning) = action.meaning(self.conditions.rulebook.hand_rules())? {
                    let before = now.clone();
                    moves.push((meaning, now.apply(meaning)?));
                    standing.push((action, before));
                } else {
                    now = standing.pop().ok_or_else(|| refuse!("nothing-to-undo"))?.1;
                    moves.pop();
                }
                Ok(())
            };
            step().map_err(|refusal| (index, refusal))?;
        }

        let (mut games, mut points, mut rounds) = (Vec::new(), Vec::new(), Vec::new());
        for ((meaning, won), (_, before)) in moves.into_iter().zip(&standing) {
            points.extend(won);
            match meaning {
                contest::Action::Round(first, second) => rounds.push(Round::new(first, second)),
                contest::Action::Next(_) => {
                    let (points, rounds) =
                        (std::mem::take(&mut points), std::mem::take(&mut rounds));
                    games.push(ScoredGame { points, rounds, contest: before.contest.clone() });
                }
                _ => {}
            }
        }
        games.push(ScoredGame { points, rounds, contest: now.contest.clone() });
        Ok(Replay { game: self, standing, now, games })
    }

    pub fn replay(&self) -> Answer<Replay<'_>> {
        self.replay_located().map_err(|(_, refusal)| refusal)
    }
}

impl<'g> Position<'g> {
    pub fn opening(conditions: &'g Conditions) -> Self {
        Position { contest: conditions.contest(), has_strokes: false }
    }

    /// Where an action leads, if the rules allow it.
    pub fn after(&self, action: contest::Action<'g>) -> Option<Self> {
        let mut after = self.clone();
        after.apply(action).ok().map(|_| after)
    }

    pub fn apply(&mut self, action: contest::Action<'g>) -> Result<Vec<Point>, crate::IllegalMove> {
        let points = self.contest.apply(action)?;
        match action {
            contest::Action::Stroke(_) => self.has_strokes = true,
            contest::Action::Next(_) => self.has_strokes = false,
            _ => {}
        }
        Ok(points)
    }

    /// How a game of croquet is being scored, once that is known.
    pub fn scoring(&self) -> Option<&'static str> {
        match self.contest.current() {
            Play::Croquet(game) if game.is_by_hoops() => Some("hoops"),
            _ => self.has_strokes.then_some("strokes"),
        }
    }
}

impl<'g> Replay<'g> {
    pub fn current(&self) -> &ScoredGame<'g> {
        &self.games[self.games.len() - 1]
    }

    /// Whether the log's last action is a step towards the end of the match that cannot be repeated.
    pub fn is_ending(&self) -> bool {
        match self.game.log.last().map(|entry| &entry.action) {
            None | Some(Action::Undo {}) => false,
            Some(Action::Time {} | Action::Next { .. }) => true,
            Some(_) => self.now.contest.is_game_over(),
        }
    }

    /// The last of the actions that stand, oldest first.
    pub fn trail(&self) -> &[(&'g Action, Position<'g>)] {
        &self.standing[self.standing.len().saturating_sub(TRAIL)..]
    }

    /// How the match stands by its taps, as an event needs it.
    pub fn taps(&self) -> Taps {
        let contest = &self.now.contest;
        Taps {
            actions: self.game.log.len(),
            score: (!self.standing.is_empty()).then(|| Scoreline::of_contest(contest)),
            result: self.game.conditions.format.tapped(contest),
        }
    }

    /// The current game's score, with the whole match's verdict.
    pub fn outcome(&self) -> Outcome<'g> {
        Outcome {
            verdict: self.now.contest.verdict(),
            ..game_outcome(&self.now.contest, self.game.names())
        }
    }
}

/// How the contest's current game stands.
pub fn game_outcome<'a>(contest: &Contest<'_>, names: PerSide<&'a str>) -> Outcome<'a> {
    let outcome = match contest.current() {
        Play::Hand(played) => Outcome::of_hand(&played, Some(names)),
        Play::Croquet(game) => Outcome::of_croquet(&game, names),
    };
    match contest.finished().last().filter(|_| contest.is_game_over()) {
        Some(finished) => Outcome {
            verdict: Verdict::ended(finished.winner),
            next: outcome.next.map(|_| (None, None)),
            ..outcome
        },
        None => Outcome { verdict: Verdict::InProgress, ..outcome },
    }
}
