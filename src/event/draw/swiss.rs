//! One round of a Swiss, after Croquet Australia's tournament regulations of 2015.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::matching::Matching;
use crate::PerSide;
use crate::event::Block;

/// Who meets whom in one round of a Swiss, by their numbers in its block.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SwissRound {
    /// The matches, in the order that they were paired.
    pub pairs: Vec<PerSide<usize>>,
    /// Who has the bye, if the players are odd in number.
    pub bye: Option<usize>,
    /// Those of the pairs who have met before. No other round has fewer.
    pub repeats: Vec<PerSide<usize>>,
}

/// The next round for those of a block's players who are `present`.
///
/// They are listed by wins, and then in order of entry, which is their order in `present`. The lowest
/// of those with the fewest byes has any bye. Then the top player meets the nearest one not yet met,
/// the bottom player likewise, and so on in turn. A choice is passed over if it would force a repeat
/// on the rest.
///
/// ```
/// use referee::event::{Block, MatchResult, draw};
///
/// let mut block = Block::default();
/// let [ada, bea, cyr, dov] = ["Ada", "Bea", "Cyr", "Dov"].map(|name| block.enter(name));
/// for pair in [[ada, bea], [cyr, dov]] {
///     block.record(pair.into(), MatchResult::from_score("7-4".parse()?))?;
/// }
/// let round = draw::swiss_round(&block, &[ada, bea, cyr, dov]);
/// assert_eq!(round.pairs, [[ada, cyr].into(), [dov, bea].into()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn swiss_round(block: &Block, present: &[usize]) -> SwissRound {
    let totals = block.totals();
    let mut listed = Vec::from_iter(present.iter().copied().filter(|&own| own < totals.len()));
    listed.sort_by_key(|&player| Reverse(totals[player].half_wins()));

    // From here on a player is a line of that list.
    let mut matching = Matching::new(not_yet_met(block, &listed));
    let (mut round, mut waiting) = (SwissRound::default(), VecDeque::from_iter(0..listed.len()));
    if listed.len() % 2 == 1 {
        let line = take_bye(block, &listed, &mut matching);
        waiting.remove(line);
        round.bye = Some(listed[line]);
    }
    while waiting.len() > 1 {
        let mut nearest_first = Vec::from_iter(waiting.iter().copied());
        if round.pairs.len() % 2 == 1 {
            nearest_first.reverse();
        }
        let chooser = nearest_first.remove(0);
        let opponent = take_pair(chooser, &nearest_first, &mut matching);
        waiting.retain(|&line| line != chooser && line != opponent);
        let pair = PerSide::new(listed[chooser], listed[opponent]);
        round.repeats.extend((!matching.can_pair(chooser, opponent)).then_some(pair));
        round.pairs.push(pair);
    }
    round
}

/// For each line of the list, the lines of those whom its player has not met.
fn not_yet_met(block: &Block, listed: &[usize]) -> Vec<Vec<u32>> {
    let mut last_met_by = vec![None; block.players().len()];
    let mut lines = Vec::new();
    for &player in listed {
        let opponents = block.matches_of(player).map(|(opponent, ..)| opponent);
        opponents.chain([player]).for_each(|met| last_met_by[met] = Some(player));
        let unmet = (0..).zip(listed).filter(|&(_, &other)| last_met_by[other] != Some(player));
        lines.push(unmet.map(|(line, _)| line).collect());
    }
    lines
}

fn take_bye(block: &Block, listed: &[usize], matching: &mut Matching) -> usize {
    let mut byes = vec![0; block.players().len()];
    block.counted_byes().for_each(|&(player, _)| byes[player] += 1);
    let mut lowest_first = Vec::from_iter((0..listed.len()).rev());
    lowest_first.sort_by_key(|&line| byes[listed[line]]);
    matching.take_first_spare(&lowest_first)
}

/// Takes `chooser` out with the nearest opponent that costs the rest no repeat.
fn take_pair(chooser: usize, nearest_first: &[usize], matching: &mut Matching) -> usize {
    let mut unmet = nearest_first.to_vec();
    unmet.retain(|&line| matching.can_pair(chooser, line));
    let was_needed = !matching.take(chooser);
    match unmet.first() {
        // The rest have lost a pair already, so the opponent must be one whom they can do without.
        Some(_) if was_needed => matching.take_first_spare(&unmet),
        Some(&nearest) => {
            matching.take(nearest);
            nearest
        }
        None => matching.take_first_spare(nearest_first),
    }
}
