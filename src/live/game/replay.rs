//! A game's log, and how the game stands when that is played through the rules.

use serde::{Deserialize, Serialize};

use super::{Action, Format, Setup};
use crate::contest::{self, Contest, Play};
use crate::croquet::Point;
use crate::hand::Round;
use crate::live::refusal::Answer;
use crate::report::card::Card;
use crate::report::outcome::Outcome;
use crate::{Language, PerSide, Verdict};

/// How many actions a phone can undo with no signal and still show the score.
const TRAIL: usize = 30;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// Seconds since 1970.
    pub at: i64,
    pub action: Action,
}

#[derive(Debug, Clone)]
pub struct Game {
    pub setup: Setup,
    pub format: Format,
    pub created: i64,
    pub log: Vec<Entry>,
}

pub struct Replay<'g> {
    pub game: &'g Game,
    /// The actions that no undo has taken out, each with how things stood before it.
    pub standing: Vec<(&'g Action, Position<'g>)>,
    pub now: Position<'g>,
    /// Each game of the match so far, the current one last.
    pub sheets: Vec<Sheet<'g>>,
}

#[derive(Clone)]
pub struct Position<'g> {
    pub contest: Contest<'g>,
    /// Whether the current game has had a stroke.
    pub has_strokes: bool,
}

/// The hoops or rounds of one game, and how it stands after them.
pub struct Sheet<'g> {
    pub points: Vec<Point>,
    pub rounds: Vec<Round<'g>>,
    pub contest: Contest<'g>,
}

impl Game {
    pub const ACTION_LIMIT: usize = 5000;

    pub fn names(&self) -> PerSide<&str> {
        PerSide::from(self.setup.names.each_ref().map(String::as_str))
    }

    pub fn last(&self) -> Option<&str> {
        self.log.last().map(|entry| entry.id.as_str())
    }

    /// Fails at the first action that the rules forbid, and gives its position in the log.
    pub fn replay_located(&self) -> Result<Replay<'_>, (usize, crate::live::refusal::Refusal)> {
        let mut now = Position { contest: self.format.contest(), has_strokes: false };
        let mut standing: Vec<(&Action, Position<'_>)> = Vec::new();
        let mut moves = Vec::new();
        for (index, Entry { action, .. }) in self.log.iter().enumerate() {
            let mut step = || -> Answer<()> {
                if let Some(meaning) = action.meaning(self.format.rules.as_ref())? {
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

        let (mut sheets, mut points, mut rounds) = (Vec::new(), Vec::new(), Vec::new());
        for ((meaning, won), (_, before)) in moves.into_iter().zip(&standing) {
            points.extend(won);
            match meaning {
                contest::Action::Round(first, second) => rounds.push(Round::new(first, second)),
                contest::Action::Next(_) => {
                    let (points, rounds) =
                        (std::mem::take(&mut points), std::mem::take(&mut rounds));
                    sheets.push(Sheet { points, rounds, contest: before.contest.clone() });
                }
                _ => {}
            }
        }
        sheets.push(Sheet { points, rounds, contest: now.contest.clone() });
        Ok(Replay { game: self, standing, now, sheets })
    }

    pub fn replay(&self) -> Answer<Replay<'_>> {
        self.replay_located().map_err(|(_, refusal)| refusal)
    }
}

impl<'g> Position<'g> {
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
    pub fn current(&self) -> &Sheet<'g> {
        &self.sheets[self.sheets.len() - 1]
    }

    /// The last of the actions that stand, oldest first.
    pub fn trail(&self) -> &[(&'g Action, Position<'g>)] {
        &self.standing[self.standing.len().saturating_sub(TRAIL)..]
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

impl<'g> Sheet<'g> {
    pub fn outcome(&self, names: PerSide<&'g str>) -> Outcome<'g> {
        game_outcome(&self.contest, names)
    }

    pub fn card(&self, names: PerSide<&'g str>, language: Language) -> Card<'g> {
        let outcome = self.outcome(names);
        let mut card = match self.contest.current() {
            Play::Hand(played) => {
                Card { outcome, ..Card::of_hand(&played, &self.rounds, Some(names), language) }
            }
            Play::Croquet(game) => {
                Card::of_croquet(game.settings(), &self.points, &outcome, language)
            }
        };
        if let Some(stop) = self.contest.stopped_by() {
            let id = if stop == contest::Stop::Time { "card-on-time" } else { "card-conceded" };
            card.subtitle = format!("{}, {}", card.subtitle, say!(language, id));
        }
        card
    }
}
