//! Seeding a knockout from blocks.

use referee::event::draw::{bracket_order, seed_qualifiers};
use referee::event::{Block, Criterion, MatchResult, Totals};

/// The totals of a player who has won each of these games.
fn totals(scores: &[&str]) -> Totals {
    let mut block = Block::default();
    let players = [block.enter("A"), block.enter("B")];
    for score in scores {
        block.record(players.into(), MatchResult::from_score(score.parse().unwrap())).unwrap();
    }
    block
        .standings(Criterion::DEFAULT_ORDER)
        .rows
        .into_iter()
        .find(|row| row.player == 0)
        .unwrap()
        .totals
}

#[test]
fn winners_go_by_share_and_then_net_points_a_match() {
    let winners =
        [totals(&["7-0", "7-0", "0-7"]), totals(&["7-4", "7-4", "7-4"]), totals(&["7-3"])];
    assert_eq!(seed_qualifiers(&winners.map(|winner| vec![winner])), [(2, 0), (1, 0), (0, 0)]);
}

#[test]
fn a_blocks_top_two_are_in_opposite_halves() {
    for (count, places, twist) in (1..=9).flat_map(|count| {
        (2..=4).flat_map(move |places| (1..6).map(move |twist| (count, places, twist)))
    }) {
        let own = |block: usize| {
            (0..places)
                .map(|place| {
                    totals(&[&format!("7-{}", (block * twist + place * (block + twist)) % 7)])
                })
                .collect()
        };
        let seeds = seed_qualifiers(&(0..count).map(own).collect::<Vec<_>>());
        assert!(seeds.len() == count * places && seeds.is_sorted_by_key(|&(_, place)| place));
        let lines: Vec<Option<&(usize, usize)>> =
            bracket_order(seeds.len()).into_iter().map(|seed| seeds.get(seed)).collect();
        let is_in_top_half = |qualifier| lines[..lines.len() / 2].contains(&Some(&qualifier));
        assert!(
            (0..count).all(|block| is_in_top_half((block, 0)) != is_in_top_half((block, 1))),
            "{seeds:?}"
        );
        if places == 2 && count.is_power_of_two() {
            assert!(lines.chunks(2).all(|pair| pair[0].unwrap().1 != pair[1].unwrap().1));
        }
    }
}
