//! Seeded seasons, whose cards are compared with the naive ones.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use referee::contest::Rulebook;
use referee::croquet::Settings;
use referee::event::{Concession, GameScore, MatchFormat, MatchResult, PlayKind, Scoreline};
use referee::handicap::{Cards, Counting, Members, Played, Scheme};
use referee::{PerSide, Side, Targets, Verdict};

use super::club::member;
use super::naive::{self, TRIGGERS};

const PLAYERS: usize = 6;

/// A match is made up from who won each game, so nothing of the library's says what the naive cards count.
struct Meeting {
    sides: PerSide<Vec<usize>>,
    format: MatchFormat,
    result: MatchResult,
    winners: Vec<Side>,
}

struct Season {
    list: Vec<(String, i32, i32)>,
    meetings: Vec<Meeting>,
    counting: Counting,
}

fn any_side(chance: &mut ChaCha8Rng) -> Side {
    Side::BOTH[chance.random_range(0..2)]
}

/// In Advantage play the loser may have more hoops.
fn won_game(winner: Side, targets: PerSide<u32>, chance: &mut ChaCha8Rng) -> GameScore {
    let mut points = targets;
    points[winner.other()] = chance.random_range(0..targets[winner.other()]);
    GameScore::from_points(points[Side::First], points[Side::Second])
}

fn played(
    format: &MatchFormat,
    targets: PerSide<u32>,
    chance: &mut ChaCha8Rng,
) -> (MatchResult, Vec<Side>) {
    let (side, other) = (any_side(chance), any_side(chance));
    let mut games = |winners: &[Side]| {
        Vec::from_iter(winners.iter().map(|&own| won_game(own, targets, chance)))
    };
    let result = |games, concession, stated: Option<Side>| {
        format.result(Scoreline::new(games).conceded(concession), stated.map(Verdict::Won)).unwrap()
    };
    let (one, two) = (games(&[other]), games(&[other, other.other()]));
    let (last, unfinished) = (games(&[side]), vec![GameScore::from_points(2, 1)]);
    match (chance.random_range(0..10), format.most_games()) {
        (0, _) => (MatchResult::walkover(side), vec![]),
        (1, Some(1)) => {
            (result(vec![GameScore::from_points(0, 0).on_time(true)], None, None), vec![])
        }
        (2, Some(1)) => (MatchResult::unscored(Some(side)), vec![side]),
        (3, Some(1)) => (result(unfinished, Some(Concession::InGame), Some(side)), vec![side]),
        (_, Some(1)) => (result(last, None, None), vec![side]),
        (1, _) => (result(one, Some(Concession::BetweenGames), Some(side)), vec![other]),
        (2, _) => (
            result([one, unfinished].concat(), Some(Concession::InGame), Some(side)),
            vec![other, side],
        ),
        (3..6, _) if side == other => (result([one, last].concat(), None, None), vec![side, side]),
        _ => (result([two, last].concat(), None, None), vec![other, other.other(), side]),
    }
}

fn meeting(chance: &mut ChaCha8Rng) -> Meeting {
    let size = if chance.random_bool(0.3) { 2 } else { 1 };
    let mut players = (0..PLAYERS).sample(chance, 2 * size);
    players.shuffle(chance);
    let play = *PlayKind::ALL.choose(chance).unwrap();
    let mut format = MatchFormat::new(Rulebook::Croquet(Settings::default()))
        .best_of(*[1, 1, 3].choose(chance).unwrap())
        .in_play(play);
    let mut targets = PerSide::new(7, 7);
    if play == PlayKind::Advantage {
        targets = PerSide::new(chance.random_range(4..10), chance.random_range(4..10));
        format =
            format.with_targets(Targets::new(targets[Side::First], targets[Side::Second]).unwrap());
    }
    let (result, winners) = played(&format, targets, chance);
    Meeting {
        sides: PerSide::new(players[..size].to_vec(), players[size..].to_vec()),
        format,
        result,
        winners,
    }
}

fn seasons() -> impl Iterator<Item = Season> {
    (0..120).map(|seed| {
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let list = (0..PLAYERS).map(|number| {
            let &(handicap, trigger) = TRIGGERS.choose(chance).unwrap();
            (format!("P{number}"), handicap, trigger + chance.random_range(-49..50))
        });
        Season {
            list: list.collect(),
            meetings: (0..150).map(|_| meeting(chance)).collect(),
            counting: Counting { holds: seed % 2 == 0, counts_doubles: seed % 4 < 2 },
        }
    })
}

impl Season {
    /// The library's cards, when each match is written with `first` on the left.
    fn cards(&self, first: Side) -> Cards {
        let members = self
            .list
            .iter()
            .map(|(name, handicap, index)| member(name, *handicap as i8, Some(*index)));
        let mut cards = Cards::new(
            Members::from_iter(members).into(),
            Scheme::built_in().into(),
            self.counting,
        )
        .unwrap();
        for Meeting { sides, format, result, .. } in &self.meetings {
            let sides = PerSide::new(&sides[first][..], &sides[first.other()]);
            let (format, result) = (&format.seen_by(first), &result.seen_by(first));
            cards.record(Played { sides, format, result, date: None }).unwrap();
        }
        cards
    }

    fn games(&self) -> Vec<naive::Game> {
        let names = |players: &[usize]| players.iter().map(|&at| self.list[at].0.clone()).collect();
        let games = self.meetings.iter().flat_map(|own| {
            own.winners.iter().map(|&winner| naive::Game {
                winners: names(&own.sides[winner]),
                losers: names(&own.sides[winner.other()]),
                level: own.format.play() == PlayKind::Level,
            })
        });
        games.collect()
    }
}

#[test]
fn cards_agree_with_the_naive_ones() {
    let mut moves = 0;
    for (seed, season) in seasons().enumerate() {
        let Counting { holds, counts_doubles } = season.counting;
        let naive = naive::cards(&season.list, &season.games(), holds, counts_doubles);
        let cards = season.cards(Side::First);
        for (at, (name, ..)) in season.list.iter().enumerate() {
            let lines = cards
                .card(at)
                .lines
                .iter()
                .map(|own| (own.change, own.after.index, own.after.handicap.into()));
            let end = cards.end(at).unwrap();
            let card = naive::Card {
                handicap: end.handicap.into(),
                index: end.index,
                lines: lines.collect(),
            };
            assert_eq!(card, naive[name], "{name} in season {seed}");
            moves += cards.moves(at).len();
        }
    }
    assert!(moves > 300, "only {moves} handicaps changed");
}

#[test]
fn what_the_winners_gain_the_losers_lose() {
    for season in seasons() {
        let cards = season.cards(Side::First);
        let gains =
            season.list.iter().enumerate().map(|(at, own)| cards.end(at).unwrap().index - own.2);
        assert!(gains.clone().eq((0..PLAYERS).map(|at| cards.change(at))));
        assert_eq!(gains.sum::<i32>(), 0);
    }
}

#[test]
fn swapping_the_sides_changes_no_card() {
    for season in seasons() {
        let [cards, swapped] = Side::BOTH.map(|first| season.cards(first));
        (0..PLAYERS).for_each(|at| assert_eq!(cards.card(at), swapped.card(at)));
    }
}
