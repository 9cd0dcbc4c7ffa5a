use std::cmp::Reverse;

use super::{Block, Criterion, Figure, Totals};

/// Head-to-head can take one player at a time off a long ladder. Keeping each step would take
/// memory by the square of the players, and nobody would read it.
const REPEAT_LIMIT: usize = 100;

/// A block's ranking, and how each tie in it went.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standings {
    /// Best first. Those who share a place are in order of entry, and the withdrawn come last.
    pub rows: Vec<Row>,
    /// From the top of the table down, and a larger group before the smaller ones that it leaves.
    /// Where head-to-head is applied again to more than 100 players, that step is left out.
    pub ties: Vec<Tie>,
}

/// One player's line in the standings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The player's number in the block.
    pub player: usize,
    /// From 1, and the same for all who share it (1, 1, 1, 4). A withdrawn player has none.
    pub place: Option<usize>,
    /// What the player's matches add up to.
    pub totals: Totals,
    /// The criterion that finally set the row apart, unless its place is shared.
    pub decided_by: Option<Criterion>,
}

/// Some players who were level on at least one criterion.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tie {
    /// The best of the places that were at stake.
    pub place: usize,
    /// The players, best first.
    pub players: Vec<usize>,
    /// Each criterion that left them level, with their common figure, or none if it was passed over.
    pub level_on: Vec<(Criterion, Option<Figure>)>,
    /// The criterion that told at least some of them apart, with each player's figure, if any did.
    pub broken_by: Option<(Criterion, Vec<Figure>)>,
}

/// Players who are still to be told apart.
struct Group {
    players: Vec<usize>,
    /// The position in the order of the criterion to try next.
    next: usize,
    level_on: Vec<(Criterion, Option<Figure>)>,
    split_by: Option<Criterion>,
}

impl Block {
    /// Ranks the players by each criterion of `order` in turn, and then by any ruling. Nothing
    /// else decides a place.
    pub fn standings(&self, order: &[Criterion]) -> Standings {
        let totals: Vec<Totals> =
            self.players().map(|player| self.totals(player, |_| true)).collect();
        let row =
            |player, place, decided_by| Row { player, place, totals: totals[player], decided_by };
        let (withdrawn, players): (Vec<usize>, _) =
            self.players().partition(|&player| self.is_withdrawn(player));
        let (mut rows, mut ties) = (Vec::new(), Vec::new());
        // The best group is on top, so rows come out in order.
        let mut groups = vec![Group { players, next: 0, level_on: Vec::new(), split_by: None }];
        while let Some(mut group) = groups.pop() {
            let place = rows.len() + 1;
            let is_tie = group.players.len() > 1;
            let ruling = || self.ruling_on(&group.players).map(|_| Criterion::Ruling);
            let Some(criterion) =
                is_tie.then(|| order.get(group.next).copied().or_else(ruling)).flatten()
            else {
                let decided_by = group.split_by.filter(|_| !is_tie);
                rows.extend(
                    group.players.iter().map(|&player| row(player, Some(place), decided_by)),
                );
                ties.extend(is_tie.then_some(Tie {
                    place,
                    players: group.players,
                    level_on: group.level_on,
                    broken_by: None,
                }));
                continue;
            };
            match criterion.measure(self, &totals, &group.players) {
                Some(figures) if figures.iter().any(|&figure| figure != figures[0]) => {
                    let mut ranked: Vec<(usize, Figure)> =
                        group.players.iter().copied().zip(figures).collect();
                    ranked.sort_by_key(|&(_, figure)| Reverse(figure));
                    groups.extend(
                        ranked
                            .chunk_by(|a, b| a.1 == b.1)
                            .rev()
                            .map(|level| group.part(criterion, level)),
                    );
                    let is_long_repeat =
                        group.split_by == Some(criterion) && ranked.len() > REPEAT_LIMIT;
                    if !group.level_on.is_empty() && !is_long_repeat {
                        let (players, figures) = ranked.into_iter().unzip();
                        ties.push(Tie {
                            place,
                            players,
                            level_on: group.level_on,
                            broken_by: Some((criterion, figures)),
                        });
                    }
                }
                figures => {
                    note(&mut group.level_on, criterion, figures.map(|figures| figures[0]));
                    groups.push(Group { next: group.next + 1, ..group });
                }
            }
        }
        rows.extend(withdrawn.into_iter().map(|player| row(player, None, None)));
        Standings { rows, ties }
    }
}

impl Group {
    /// Those of its players whom `criterion` leaves `level`.
    fn part(&self, criterion: Criterion, level: &[(usize, Figure)]) -> Group {
        let mut level_on = self.level_on.clone();
        note(&mut level_on, criterion, Some(level[0].1));
        Group {
            players: level.iter().map(|&(player, _)| player).collect(),
            // Among fewer players, head-to-head counts other matches.
            next: self.next + usize::from(criterion != Criterion::HeadToHead),
            level_on,
            split_by: Some(criterion),
        }
    }
}

/// Head-to-head may be applied many times, and only its latest figure is kept.
fn note(
    level_on: &mut Vec<(Criterion, Option<Figure>)>,
    criterion: Criterion,
    figure: Option<Figure>,
) {
    level_on.pop_if(|(last, _)| *last == criterion);
    level_on.push((criterion, figure));
}
