//! What holds for the standings of every block.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use referee::event::{Block, Criterion, GameScore, MatchFormat, MatchResult, Scoreline, Walkover};
use referee::{Side, Targets};

use crate::random::seeded;

const PLAYERS: usize = 7;

/// A match with no games is a walkover for its first side.
#[derive(Debug, Clone)]
struct Played {
    sides: [usize; 2],
    games: Vec<[i64; 2]>,
    margins_only: bool,
    /// Those of Advantage play.
    targets: Option<[i64; 2]>,
}

/// Scores are few and close, so that ties go deep.
fn matches() -> impl Strategy<Value = Vec<Played>> {
    let game = || select(vec![[2, 1], [1, 2], [1, 0], [0, 1], [1, 1]]);
    let games = prop_oneof![6 => vec(game(), 1), 1 => vec(game(), 0..4)];
    let targets = select(vec![[2, 2], [2, 4], [4, 2], [3, 8], [8, 2]]);
    let played = (0..PLAYERS, 1..PLAYERS, games, prop::bool::weighted(0.05), targets, 0..20);
    // A block is all level, all Advantage play, or has a few level matches among the others.
    (vec(played, 0..22), select(vec![0, 0, 18, 20])).prop_map(|(rows, with_targets)| {
        let rows =
            rows.into_iter().map(|(first, step, games, margins_only, targets, lot)| Played {
                sides: [first, (first + step) % PLAYERS],
                games,
                margins_only: margins_only && lot >= with_targets,
                targets: Some(targets).filter(|_| lot < with_targets),
            });
        rows.collect()
    })
}

fn orders() -> impl Strategy<Value = Vec<Criterion>> {
    subsequence(Criterion::ALL, 1..=Criterion::ALL.len()).prop_shuffle()
}

fn result(played: &Played) -> MatchResult {
    let game = |&[a, b]: &[i64; 2]| match played.margins_only {
        true => GameScore::from_margin((a - b) as i32),
        false => GameScore::from_points(a as u32, b as u32),
    };
    let score = Scoreline::new(played.games.iter().map(game));
    let Some([first, second]) = played.targets else { return MatchResult::from_score(score) };
    let targets = Targets::new(first as u32, second as u32).unwrap();
    MatchFormat::default().with_targets(targets).result(score, None).unwrap()
}

/// A block in which player `n` is named and numbered `numbers[n]`.
fn block(matches: &[Played], numbers: &[usize], swapped: impl Fn(usize) -> bool) -> Block {
    let mut block = Block::default();
    block.count_walkovers_as(Walkover::Nothing);
    for number in 0..PLAYERS {
        block.enter(&format!("Player {number}"));
    }
    for (row, played) in matches.iter().enumerate() {
        let ([a, b], result) = (played.sides.map(|side| numbers[side]), result(played));
        let (sides, result) = if swapped(row) {
            ([b, a], result.seen_by(referee::Side::Second))
        } else {
            ([a, b], result)
        };
        block.record(sides.into(), result).unwrap();
    }
    block
}

fn plain_block(matches: &[Played]) -> Block {
    block(matches, &Vec::from_iter(0..PLAYERS), |_| false)
}

type Placing = (Option<usize>, Option<Criterion>);

fn placings(block: &Block, order: &[Criterion]) -> Vec<Placing> {
    let mut rows = block.standings(order).rows;
    rows.sort_by_key(|row| row.player);
    rows.iter().map(|row| (row.place, row.decided_by)).collect()
}

/// How far a side is ahead in each game: in points, or in Advantage play in percents of the targets.
fn leads(played: &Played, own: usize) -> impl Iterator<Item = i64> {
    let figure = |game: &[i64; 2], side: usize| match played.targets {
        Some(targets) => (100.0 * game[side] as f64 / targets[side] as f64).round() as i64,
        None => game[side],
    };
    played.games.iter().map(move |game| figure(game, own) - figure(game, 1 - own))
}

/// The winner and the loser, unless it was drawn.
fn decided(played: &Played) -> Option<[usize; 2]> {
    let net_games: i64 = leads(played, 0).map(i64::signum).sum();
    let [first, second] = played.sides;
    (played.games.is_empty() || net_games != 0).then_some(if net_games < 0 {
        [second, first]
    } else {
        [first, second]
    })
}

fn has_met_enough(matches: &[Played], level: &[usize]) -> bool {
    let wins = |pair| matches.iter().filter(|own| decided(own) == Some(pair)).count();
    let have_met = |a, b| matches.iter().any(|own| own.sides == [a, b] || own.sides == [b, a]);
    level.iter().all(|&a| level.iter().all(|&b| a == b || have_met(a, b)))
        || level.iter().any(|&a| level.iter().all(|&b| a == b || wins([a, b]) > wins([b, a])))
}

fn naive_ratings(matches: &[Played]) -> [f64; PLAYERS] {
    let mut ratings = [100.0f64; PLAYERS];
    for [winner, loser] in matches.iter().filter_map(decided) {
        let stakes = match (ratings[winner] - ratings[loser]).abs() as u32 {
            0..=5 => [5.0, 5.0],
            6..=16 => [4.0, 6.0],
            17..=27 => [3.0, 7.0],
            28..=38 => [2.0, 8.0],
            _ => [1.0, 9.0],
        };
        let stake = stakes[usize::from(ratings[winner] < ratings[loser])];
        ratings[winner] += stake;
        ratings[loser] -= stake;
    }
    ratings
}

fn naive_figure(
    matches: &[Played],
    criterion: Criterion,
    player: usize,
    level: &[usize],
) -> Option<f64> {
    match criterion {
        Criterion::Met if !has_met_enough(matches, level) => return None,
        Criterion::Rating => return Some(naive_ratings(matches)[player]),
        _ => {}
    }
    let (mut sum, mut count) = (0.0, 0.0f64);
    for played in matches {
        let Some(own) = played.sides.iter().position(|&side| side == player) else { continue };
        let margins = played.games.iter().map(|game| game[own] - game[1 - own]);
        let net_games: i64 = leads(played, own).map(i64::signum).sum();
        let win = match played.games.len() {
            0 => (1 - own) as f64,
            _ => (net_games.signum() + 1) as f64 / 2.0,
        };
        let opponents = |criterion| naive_figure(matches, criterion, played.sides[1 - own], level);
        count += 1.0;
        sum += match criterion {
            Criterion::Opponents => opponents(Criterion::Wins)?,
            // In whole parts of a number that any count of matches divides, equal sums are equal.
            Criterion::Beaten => {
                (opponents(Criterion::Share)? * win.floor() * 465_585_120.0).round()
            }
            Criterion::HeadToHead | Criterion::Met if !level.contains(&played.sides[1 - own]) => {
                0.0
            }
            Criterion::NetGames => net_games as f64,
            Criterion::NetPoints => margins.sum::<i64>() as f64,
            Criterion::NetShare if played.games.is_empty() => 100.0 * net_games as f64,
            Criterion::NetShare => {
                played.targets.map(|_| leads(played, own).sum::<i64>() as f64)?
            }
            Criterion::Points if played.margins_only && !played.games.is_empty() => return None,
            Criterion::Points => played.games.iter().map(|game| game[own]).sum::<i64>() as f64,
            _ => win,
        };
    }
    Some(if criterion == Criterion::Share { sum / count.max(1.0) } else { sum })
}

/// Follows one player through the criteria, counting those who get ahead.
fn naive_placing(
    matches: &[Played],
    order: &[Criterion],
    player: usize,
    mut level: Vec<usize>,
) -> Placing {
    let mut place = 1;
    for &criterion in order {
        loop {
            let before = level.clone();
            let figure = |other| naive_figure(matches, criterion, other, &before);
            if before.iter().all(|&other| figure(other).is_some()) {
                place += before.iter().filter(|&&other| figure(other) > figure(player)).count();
                level.retain(|&other| figure(other) == figure(player));
            }
            if level.len() == 1 {
                return (Some(place), Some(criterion));
            }
            if ![Criterion::HeadToHead, Criterion::Met].contains(&criterion) || level == before {
                break;
            }
        }
    }
    (Some(place), None)
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn places_agree_with_the_naive_ranker(
        matches in matches(),
        order in orders(),
        withdrawn in subsequence(Vec::from_iter(0..PLAYERS), 0..3),
    ) {
        let mut block = plain_block(&matches);
        withdrawn.iter().for_each(|&player| block.withdraw(player));
        let stays = |player: &usize| !withdrawn.contains(player);
        let counted = Vec::from_iter(matches.into_iter().filter(|played| played.sides.iter().all(stays)));
        let naive = (0..PLAYERS).map(|player| match stays(&player) {
            true => naive_placing(&counted, &order, player, (0..PLAYERS).filter(stays).collect()),
            false => (None, None),
        });
        prop_assert_eq!(placings(&block, &order), Vec::from_iter(naive));
    }

    #[test]
    fn shuffling_swapping_and_renaming_move_nobody(
        (matches, shuffled) in matches().prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
        swaps in any::<u32>(),
        numbers in Just(Vec::from_iter(0..PLAYERS)).prop_shuffle(),
        order in orders(),
    ) {
        // A rating depends on the order of the results.
        let order = Vec::from_iter(order.into_iter().filter(|&own| own != Criterion::Rating));
        let moved = placings(&block(&shuffled, &numbers, |row| (swaps >> row) & 1 == 1), &order);
        let moved = Vec::from_iter(numbers.iter().map(|&number| moved[number]));
        prop_assert_eq!(placings(&plain_block(&matches), &order), moved);
    }

    #[test]
    fn wins_equal_losses_and_net_figures_cancel(matches in matches()) {
        let rows = plain_block(&matches).standings(Criterion::DEFAULT_ORDER).rows;
        let totals = || rows.iter().map(|row| row.totals);
        let decided = matches.iter().filter(|played| result(played).winner().is_some()).count() as u64;
        prop_assert_eq!(totals().map(|own| own.wins).sum::<u64>(), decided);
        prop_assert_eq!(totals().map(|own| own.losses).sum::<u64>(), decided);
        prop_assert_eq!(totals().map(|own| own.draws).sum::<u64>(), 2 * (matches.len() as u64 - decided));
        prop_assert_eq!(totals().map(|own| own.net_games).sum::<i64>(), 0);
        prop_assert_eq!(totals().map(|own| own.net_points).sum::<i64>(), 0);
    }
}

#[test]
fn a_long_ladder_is_ranked_without_keeping_every_step() {
    let mut block = Block::default();
    for rung in 0..499 {
        let sides = [rung, rung + 1].map(|rung| block.enter(&rung.to_string()));
        block.record(sides.into(), MatchResult::unscored(Some(Side::First))).unwrap();
    }
    let standings = block.standings(Criterion::DEFAULT_ORDER);
    assert!(standings.rows.iter().all(|row| row.place == Some(row.player + 1)));
    let sizes = Vec::from_iter(standings.ties.iter().map(|tie| tie.players.len()));
    assert_eq!(sizes, Vec::from_iter([499].into_iter().chain((2..=100).rev())));
}

/// Each match goes to a near neighbour above, but for a few upsets and draws.
fn ladders() -> impl Strategy<Value = Vec<Played>> {
    let game = prop_oneof![40 => Just([1, 0]), 1 => Just([0, 1]), 1 => Just([1, 1])];
    let rungs = vec((game, prop_oneof![30 => Just(1usize), 1 => 2..5usize]), 130..160);
    rungs.prop_map(|rungs| {
        let rungs = rungs.into_iter().enumerate().map(|(rung, (game, step))| Played {
            sides: [rung, rung + step],
            games: vec![game],
            margins_only: false,
            targets: None,
        });
        rungs.collect()
    })
}

/// Applies head-to-head afresh to every group that it leaves.
fn naive_groups(matches: &[Played], level: Vec<usize>) -> Vec<Vec<usize>> {
    let wins = |&player: &usize| {
        let wins = naive_figure(matches, Criterion::HeadToHead, player, &level).unwrap();
        (-2.0 * wins) as i64
    };
    let mut ranked: Vec<(i64, usize)> = level.iter().map(|own| (wins(own), *own)).collect();
    ranked.sort_unstable();
    if ranked[0].0 == ranked[ranked.len() - 1].0 {
        return vec![level];
    }
    let parts = ranked.chunk_by(|a, b| a.0 == b.0);
    parts.flat_map(|part| naive_groups(matches, part.iter().map(|own| own.1).collect())).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn head_to_head_among_many_agrees_with_counting_afresh(matches in ladders()) {
        let mut block = Block::default();
        let players = Vec::from_iter((0..matches.len() + 4).map(|own| block.enter(&own.to_string())));
        for played in &matches {
            block.record(played.sides.into(), result(played)).unwrap();
        }
        let rows = block.standings(&[Criterion::HeadToHead]).rows;
        let groups = rows.chunk_by(|a, b| a.place == b.place);
        let groups = Vec::from_iter(groups.map(|rows| Vec::from_iter(rows.iter().map(|row| row.player))));
        prop_assert_eq!(groups, naive_groups(&matches, players));
    }
}

#[test]
fn staying_away_is_no_better_than_any_loss_in_the_block() {
    let mut block = Block::default();
    for (first, second, score) in
        [("Ada", "Bea", "7-6, 7-6"), ("Cyr", "Dov", "7-0, 6-7, 7-0"), ("Eva", "Fil", "w/o")]
    {
        let players = [block.enter(first), block.enter(second)];
        block.record(players.into(), MatchResult::from_score(score.parse().unwrap())).unwrap();
    }
    let last = block.standings(Criterion::DEFAULT_ORDER).rows[5];
    assert_eq!(
        (block.name(last.player), last.totals.net_games, last.totals.net_points),
        ("Fil", -2, -13)
    );
}
