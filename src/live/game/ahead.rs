//! The positions that taps can lead to, so that a page needs no rules to show an unsent tap.

use std::collections::{HashSet, VecDeque};

use serde_json::{Map, Value, json};

use super::Replay;
use super::replay::{Position, game_outcome};
use crate::contest::{Action, Play};
use crate::croquet::{Ball, Hoop, Stroke};
use crate::hand::Round;
use crate::report::outcome::status;
use crate::{PerSide, Side};

const NODE_LIMIT: usize = 1200;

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
    let stage = match (contest.is_game_over(), contest.finished().last()) {
        (true, Some(last)) => format!(
            "over{}{}",
            last.winner.map_or(0, Side::number),
            contest.verdict().winner().map_or(0, Side::number)
        ),
        _ => if contest.is_in_decider() { "decider" } else { "" }.to_owned(),
    };
    format!("{won_first}-{won_second}/{first}-{second}/{turn}/{stage}")
}

/// Each tap that a page can make, by its name in the table.
fn taps<'g>(replay: &Replay<'g>, with_strokes: bool) -> Vec<(String, Action<'g>)> {
    let mut taps = vec![("next".to_owned(), Action::Next(None))];
    let Some(rules) = replay.game.conditions.rulebook.hand_rules() else {
        taps.extend(
            Side::BOTH.map(|side| (format!("point:{}", side.number()), Action::Point(side))),
        );
        let strokes = Stroke::ALL.iter().filter(|_| with_strokes);
        taps.extend(
            strokes.map(|&stroke| (format!("stroke:{}", stroke.letter()), Action::Stroke(stroke))),
        );
        return taps;
    };
    // Only a round's winner matters to the score, so any one pair of throws stands for each.
    for winner in [None, Some(Side::First), Some(Side::Second)] {
        let mut pairs =
            rules.throws().flat_map(|first| rules.throws().map(move |second| (first, second)));
        let pair = pairs.find(|&(first, second)| Round::new(first, second).winner() == winner);
        taps.extend(pair.map(|(first, second)| {
            (format!("round:{}", winner.map_or(0, Side::number)), Action::Round(first, second))
        }));
    }
    taps
}

/// The nearest positions first, from the current one and from those that an undo returns to.
pub fn table(replay: &Replay<'_>, with_strokes: bool) -> Value {
    let taps = taps(replay, with_strokes);
    let earlier = replay.trail().iter().rev().map(|(_, before)| before);
    let mut seen = HashSet::new();
    let mut queue: VecDeque<Position<'_>> = [&replay.now]
        .into_iter()
        .chain(earlier)
        .filter(|start| seen.insert(key(start)))
        .cloned()
        .collect();
    let mut nodes = Map::new();
    while let Some(position) = queue.pop_front().filter(|_| nodes.len() < NODE_LIMIT) {
        let mut next = Map::new();
        for (name, action) in &taps {
            let mut after = position.clone();
            if after.apply(*action).is_ok() {
                next.insert(name.clone(), key(&after).into());
                queue.extend(seen.insert(key(&after)).then_some(after));
            }
        }
        nodes.insert(key(&position), node(&position, next));
    }
    json!({ "nodes": nodes })
}

fn node(position: &Position<'_>, next: Map<String, Value>) -> Value {
    let contest = &position.contest;
    let (hoop, ball) = game_outcome(contest, PerSide::new("", "")).next.unwrap_or_default();
    let played = match contest.current() {
        Play::Hand(played) => Some(played.rounds()),
        _ => None,
    };
    json!({
        "score": contest.score().into_array(),
        "games_won": contest.games_won().into_array(),
        "game_over": contest.is_game_over(),
        "status": status(contest.verdict()),
        "winner": contest.verdict().winner().map(Side::number),
        "leader": contest.leader().map(Side::number),
        "decider": contest.is_in_decider(),
        "next_hoop": hoop.map(Hoop::number),
        "next_ball": ball.map(Ball::colour),
        "scoring": position.scoring(),
        "played": played,
        "next": next,
    })
}
