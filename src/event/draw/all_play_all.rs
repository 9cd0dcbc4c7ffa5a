use super::lawns::{Pair, fit};
use super::{BadDraw, Entrant, Fixture, Lawns, MATCH_LIMIT, check_players};
use crate::PerSide;

/// Each block's seeds, dealt in snake order: A, B, B, A, A…
pub fn deal(players: usize, blocks: usize) -> Result<Vec<Vec<usize>>, BadDraw> {
    check_players(players)?;
    if blocks == 0 || blocks > players / 2 {
        return Err(BadDraw::TooManyBlocks);
    }
    let mut dealt = vec![Vec::new(); blocks];
    for (seed, block) in (0..players).zip((0..blocks).chain((0..blocks).rev()).cycle()) {
        dealt[block].push(seed);
    }
    Ok(dealt)
}

/// Blocks in which everyone meets everyone once, in the fewest rounds that the lawns allow.
/// Each block's top two seeds meet in its last round.
pub fn all_play_all(
    players: usize,
    blocks: usize,
    lawns: Option<Lawns>,
) -> Result<Vec<Fixture>, BadDraw> {
    all_play_all_in(&deal(players, blocks)?, lawns)
}

/// The same for blocks of at least two, which between them have each seed once and in order.
pub(crate) fn all_play_all_in(
    dealt: &[Vec<usize>],
    lawns: Option<Lawns>,
) -> Result<Vec<Fixture>, BadDraw> {
    let (players, blocks) = (dealt.iter().map(Vec::len).sum(), dealt.len());
    if dealt.iter().map(|seeds| seeds.len() * (seeds.len() - 1) / 2).sum::<usize>() > MATCH_LIMIT {
        return Err(BadDraw::TooManyMatches);
    }
    let mut block_of = vec![0; players];
    // Each match with its place in its own block's round.
    let mut rounds: Vec<Vec<(usize, Pair)>> = Vec::new();
    for (block, seeds) in dealt.iter().enumerate() {
        seeds.iter().for_each(|&seed| block_of[seed] = block);
        for (round, pairs) in circle(seeds).enumerate() {
            rounds.resize(rounds.len().max(round + 1), Vec::new());
            rounds[round].extend(pairs.into_iter().enumerate());
        }
    }
    if lawns.is_some() {
        // The blocks take turns, so none is left waiting for lawns.
        rounds.iter_mut().for_each(|pairs| pairs.sort_by_key(|&(place, _)| place));
    }
    let rounds = rounds.into_iter().map(|pairs| pairs.into_iter().map(|(_, pair)| pair).collect());
    let mut rounds = fit(rounds.collect(), lawns.map_or(usize::MAX, Lawns::games), players);
    let seed_at = top_seeds_last(dealt, &block_of, &rounds);

    let mut fixtures = Vec::new();
    for (round, pairs) in rounds.iter_mut().enumerate() {
        if fixtures.len() < blocks {
            // Standings list the blocks as a sheet first names them.
            pairs.sort_by_key(|pair| block_of[pair[0]]);
        } else if lawns.is_some() {
            // Otherwise the top seed would have lawn 1 all day.
            let turn = round % pairs.len().max(1);
            pairs.rotate_right(turn);
        }
        for (slot, pair) in pairs.iter().enumerate() {
            let block = block_of[pair[0]];
            let (lawn, second_colours) = lawns.map(|lawns| lawns.place(slot)).unzip();
            fixtures.push(Fixture {
                id: fixtures.len() + 1,
                block: Some(block),
                round: round + 1,
                lawn,
                second_colours: second_colours.unwrap_or(false),
                sides: take_turns_first(pair.map(|position| seed_at[position]), &dealt[block])
                    .map(Entrant::Seed),
            });
        }
    }
    Ok(fixtures)
}

/// The circle method: in each round, those whose positions add up to the same number meet, and
/// whoever that leaves alone meets the last player, or rests if the count is odd.
fn circle(seeds: &[usize]) -> impl Iterator<Item = Vec<Pair>> {
    let turning = seeds.len().next_multiple_of(2) - 1;
    // The sum 1, which pairs the top two, comes last.
    (1..=turning).rev().map(move |sum| {
        let pair = |first: usize| {
            let second = Some((sum + turning - first) % turning)
                .filter(|&second| second != first)
                .unwrap_or(turning);
            (first < second).then_some([seeds[first], *seeds.get(second)?])
        };
        (0..turning).filter_map(pair).collect()
    })
}

/// Fitting lawns moves matches about. But everyone in a block meets everyone, so any pair in its
/// last round can be called its top two. This gives the seed that takes each position.
fn top_seeds_last(dealt: &[Vec<usize>], block_of: &[usize], rounds: &[Vec<Pair>]) -> Vec<usize> {
    let mut last = vec![[0; 2]; dealt.len()];
    for pair in rounds.iter().flat_map(|pairs| pairs.iter().rev()) {
        last[block_of[pair[0]]] = *pair;
    }
    let mut seed_at = vec![0; block_of.len()];
    for (seeds, pair) in dealt.iter().zip(last) {
        let others = seeds.iter().copied().filter(|position| !pair.contains(position));
        pair.into_iter()
            .chain(others)
            .zip(seeds)
            .for_each(|(position, &seed)| seed_at[position] = seed);
    }
    seed_at
}

/// Orders a pair so that everyone is the first side in about half of their matches.
fn take_turns_first([a, b]: Pair, block: &[usize]) -> PerSide<usize> {
    let better_first = PerSide::new(a.min(b), a.max(b));
    let [rank_of_a, rank_of_b] = [a, b].map(|seed| block.partition_point(|&own| own < seed));
    if (rank_of_a + rank_of_b) % 2 == 1 { better_first } else { better_first.swapped() }
}
