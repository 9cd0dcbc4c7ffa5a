//! Fits rounds of matches onto too few lawns, in the fewest rounds possible.

pub(super) type Pair = [usize; 2];

/// How many games can be played at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lawns {
    count: usize,
    shared: bool,
}

impl Lawns {
    /// This many lawns with one game each, unless it is 0.
    pub fn new(count: usize) -> Option<Lawns> {
        (count > 0).then_some(Lawns { count, shared: false })
    }

    /// Puts a second game, in second colours, on a lawn when every lawn has one.
    #[must_use]
    pub fn with_second_colours(self) -> Lawns {
        Lawns { shared: true, ..self }
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.count
    }

    /// Whether each takes a second game.
    pub fn has_second_colours(self) -> bool {
        self.shared
    }

    /// How many games they take at once.
    pub fn games(self) -> usize {
        self.count.saturating_mul(1 + usize::from(self.shared))
    }

    /// The lawn of a round's game with this number, and whether it is the second there.
    /// A game that finds them all taken follows an earlier one.
    pub(crate) fn place(self, slot: usize) -> (usize, bool) {
        (slot % self.count + 1, slot % self.games() >= self.count)
    }
}

/// Spreads `rounds` out until none has more than `games` matches. No player is twice in a round.
///
/// A round that is too full can always give a match to one with room (see [`shift`]), so no more
/// rounds are needed than the matches fill.
pub(super) fn fit(rounds: Vec<Vec<Pair>>, games: usize, players: usize) -> Vec<Vec<Pair>> {
    let (given, matches) = (rounds.len(), rounds.iter().map(Vec::len).sum::<usize>());
    let count = given.max(matches.div_ceil(games));
    let mut fitted = vec![Vec::new(); count];
    for (index, pairs) in rounds.into_iter().enumerate() {
        fitted[index * count / given] = pairs;
    }
    for full in 0..count {
        // The nearest rounds with room, so that everyone's matches stay spread over the day.
        let nearby =
            (1..count).flat_map(|distance| [full.checked_sub(distance), Some(full + distance)]);
        for roomy in nearby.flatten().filter(|&round| round < count) {
            let excess = fitted[full].len().saturating_sub(games);
            if excess == 0 {
                break;
            }
            let moves = excess.min(games.saturating_sub(fitted[roomy].len()));
            if moves > 0 {
                let [from, to] =
                    fitted.get_disjoint_mut([full, roomy]).expect("the distance is not 0");
                shift(from, to, moves, games, players);
            }
        }
    }
    fitted
}

/// Makes `from` shorter and `to` longer by `moves` matches, sparing the first `kept` if it can.
///
/// Matches that share players form chains that alternate between the two rounds. Exchanging a
/// whole chain's rounds keeps both valid, and a longer round has at least as many chains that start
/// and end in it as it has matches to spare.
fn shift(from: &mut Vec<Pair>, to: &mut Vec<Pair>, moves: usize, kept: usize, players: usize) {
    let opponents = |round: &[Pair]| {
        let mut opponents = vec![None; players];
        for &[a, b] in round {
            (opponents[a], opponents[b]) = (Some(b), Some(a));
        }
        opponents
    };
    let opponents = [opponents(from), opponents(to)];
    let chain_from = |start: usize| {
        let mut chain = vec![start];
        while let Some(next) = opponents[(chain.len() - 1) % 2][chain[chain.len() - 1]] {
            chain.push(next);
        }
        chain
    };
    let starts = from[kept..]
        .iter()
        .chain(&from[..kept])
        .flatten()
        .copied()
        .filter(|&player| opponents[1][player].is_none());
    // Each chain is met from both ends, and is taken from its lower one.
    let chains = starts
        .map(chain_from)
        .filter(|chain| chain.len() % 2 == 0 && chain[0] < chain[chain.len() - 1]);
    let mut is_moved = vec![false; players];
    chains.take(moves).flatten().for_each(|player| is_moved[player] = true);

    let leaving: Vec<Pair> = from.extract_if(.., |pair| is_moved[pair[0]]).collect();
    from.extend(to.extract_if(.., |pair| is_moved[pair[0]]));
    to.extend(leaving);
}
