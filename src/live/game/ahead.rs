//! The positions that taps can lead to, so that a page needs no rules to show an unsent tap.

use std::collections::{HashSet, VecDeque};

use serde::Serialize;

use super::replay::{Position, game_outcome};
use super::verdict::stop_word;
use super::{Conditions, Replay};
use crate::contest::{Action, Play, Stop};
use crate::croquet::{Ball, Hoop, Stroke};
use crate::event::GameScore;
use crate::hand::{Round, Rules};
use crate::live::json::Named;
use crate::report::outcome::status;
use crate::{PerSide, Score, Side, Verdict};

/// How many positions of a match in play a table holds. The endings that they lead to come besides.
const NODE_LIMIT: usize = 1200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ahead {
    nodes: Named<AheadNode>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AheadNode {
    #[serde(flatten)]
    outlook: Outlook,
    /// The key that each tap leads to.
    next: Named<String>,
}

/// All that a page shows of one position.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outlook {
    score: [u64; 2],
    games_won: [u64; 2],
    game_over: bool,
    status: &'static str,
    winner: Option<Side>,
    leader: Option<Side>,
    decider: bool,
    /// `game` or `match`, if either side would win that by the next hoop or round.
    decides: Option<&'static str>,
    ended_by: Option<&'static str>,
    conceded_by: Option<Side>,
    /// The current game's score as it is written, once that game is over.
    game_score: Option<String>,
    next_hoop: Option<u8>,
    next_ball: Option<&'static str>,
    scoring: Option<&'static str>,
    /// A hand game's rounds so far.
    played: Option<u64>,
    can_join: bool,
    /// The balls that may start the next game, the usual one first.
    starters: Vec<&'static str>,
}

impl Outlook {
    pub(super) fn new<'g>(position: &Position<'g>, conditions: &'g Conditions) -> Outlook {
        let contest = &position.contest;
        let (hoop, ball) = game_outcome(contest, PerSide::new("", "")).next.unwrap_or_default();
        let finished = contest.finished().last().filter(|_| contest.is_game_over());
        let may_start = |ball: &Ball| position.after(Action::Next(Some(*ball))).is_some();
        Outlook {
            score: contest.score().into_array(),
            games_won: contest.games_won().into_array(),
            game_over: contest.is_game_over(),
            status: status(contest.verdict()),
            winner: contest.verdict().winner(),
            leader: contest.leader(),
            decider: contest.is_in_decider(),
            decides: what_is_decided(position, conditions.rulebook.hand_rules()),
            ended_by: contest.stopped_by().map(stop_word),
            conceded_by: contest.conceded_by(),
            game_score: finished.map(|game| GameScore::of_finished(game).to_string()),
            next_hoop: hoop.map(Hoop::number),
            next_ball: ball.map(Ball::colour),
            scoring: position.scoring(),
            played: match contest.current() {
                Play::Hand(played) => Some(played.rounds()),
                Play::Croquet(_) => None,
            },
            can_join: can_join(position),
            starters: Ball::ORDER.into_iter().filter(may_start).map(Ball::colour).collect(),
        }
    }
}

fn can_join(position: &Position<'_>) -> bool {
    position.after(Action::Join(Score::default(), None)).is_some()
}

fn what_is_decided<'g>(position: &Position<'g>, rules: Option<&'g Rules>) -> Option<&'static str> {
    let mut is_match = true;
    for side in Side::BOTH {
        let point = match rules {
            Some(rules) => round_won_by(Some(side), rules)?,
            None => Action::Point(side),
        };
        let after = position.after(point)?.contest;
        if !after.is_game_over() || after.finished().last()?.winner != Some(side) {
            return None;
        }
        is_match &= after.verdict() != Verdict::InProgress;
    }
    Some(if is_match { "match" } else { "game" })
}

/// Only a round's winner matters to the score, so any one pair of throws stands for all.
fn round_won_by(winner: Option<Side>, rules: &Rules) -> Option<Action<'_>> {
    let mut pairs =
        rules.throws().flat_map(|first| rules.throws().map(move |second| (first, second)));
    let (first, second) =
        pairs.find(|&(first, second)| Round::new(first, second).winner() == winner)?;
    Some(Action::Round(first, second))
}

/// The same for two positions of one game only if they show the same and lead to the same.
pub fn key(position: &Position<'_>) -> String {
    let contest = &position.contest;
    let ([first, second], [won_first, won_second]) =
        (contest.score().into_array(), contest.games_won().into_array());
    let turn = match contest.current() {
        Play::Hand(played) => played.rounds().to_string(),
        Play::Croquet(game) => format!(
            "{}{}",
            game.next_ball().map_or("", Ball::colour),
            position.scoring().map_or("", |mode| &mode[..1])
        ),
    };
    let stage = match contest.finished().last().filter(|_| contest.is_game_over()) {
        Some(last) => format!(
            "over{}{}{}{}",
            last.winner.map_or(0, Side::number),
            contest.verdict().winner().map_or(0, Side::number),
            if last.stop == Some(Stop::Time) { "t" } else { "" },
            if contest.conceded_by().is_some() { "c" } else { "" },
        ),
        None if contest.is_in_decider() => "decider".to_owned(),
        None if can_join(position) => "new".to_owned(),
        None => String::new(),
    };
    format!("{won_first}-{won_second}/{first}-{second}/{turn}/{stage}")
}

/// Each tap that a page can make, by its name in the table.
fn taps(conditions: &Conditions, with_strokes: bool) -> Vec<(String, Action<'_>)> {
    let mut taps = vec![("next".to_owned(), Action::Next(None)), ("time".to_owned(), Action::Time)];
    for side in Side::BOTH {
        taps.push((format!("concede:{}", side.number()), Action::Concede(side)));
    }
    if let Some(rules) = conditions.rulebook.hand_rules() {
        for winner in [None, Some(Side::First), Some(Side::Second)] {
            let name = format!("round:{}", winner.map_or(0, Side::number));
            taps.extend(round_won_by(winner, rules).map(|round| (name, round)));
        }
        return taps;
    }
    for side in Side::BOTH {
        taps.push((format!("point:{}", side.number()), Action::Point(side)));
    }
    if with_strokes {
        for &stroke in Stroke::ALL {
            taps.push((format!("stroke:{}", stroke.letter()), Action::Stroke(stroke)));
        }
        for ball in Ball::ORDER {
            taps.push((format!("next:{}", ball.colour()), Action::Next(Some(ball))));
        }
    }
    taps
}

/// The nearest positions first: from the current one, from those that an undo returns to, and from
/// the opening, where the lawn's next match starts.
pub fn table(replay: &Replay<'_>, with_strokes: bool) -> Ahead {
    let conditions = &replay.game.conditions;
    let (taps, opening) = (taps(conditions, with_strokes), Position::opening(conditions));
    let earlier = replay.trail().iter().rev().map(|(_, before)| before);
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::new());
    for start in [&replay.now].into_iter().chain(earlier).chain([&opening]) {
        queue.extend(seen.insert(key(start)).then(|| start.clone()));
    }
    let (mut nodes, mut in_play) = (Named::default(), 0);
    while let Some(position) = queue.pop_front() {
        if position.contest.verdict() == Verdict::InProgress {
            in_play += 1;
            if in_play > NODE_LIMIT {
                continue;
            }
        }
        let mut next = Named::default();
        for (name, action) in &taps {
            let Some(after) = position.after(*action) else { continue };
            let key = key(&after);
            queue.extend(seen.insert(key.clone()).then_some(after));
            next.add(name, key);
        }
        nodes.add(key(&position), AheadNode { outlook: Outlook::new(&position, conditions), next });
    }
    Ahead { nodes }
}
