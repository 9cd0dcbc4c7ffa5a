use std::cmp::Reverse;

use super::{Block, Criterion, Figure, Totals, head_to_head};

/// Head-to-head can take one player at a time off a long ladder. Keeping each step would take
/// memory by the square of the players, and nobody would read it.
const REPEAT_LIMIT: usize = 100;

/// A block's ranking, and how each tie in it went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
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
        let totals = self.totals();
        let (withdrawn, players): (Vec<usize>, _) =
            self.players().partition(|&player| self.is_withdrawn(player));
        let mut standings = Standings::default();
        // The best group is on top, so rows come out in order.
        let mut groups = vec![Group { players, next: 0, level_on: Vec::new(), split_by: None }];
        while let Some(mut group) = groups.pop() {
            let Some(criterion) = group.next_criterion(self, order) else {
                standings.place(group, &totals);
                continue;
            };
            match criterion.measure(self, &totals, &group.players) {
                Some(figures) if figures.iter().any(|&figure| figure != figures[0]) => {
                    let parts = if group.is_long_repeat(criterion) {
                        group.separate_by_head_to_head(self)
                    } else {
                        standings.split(group, criterion, figures)
                    };
                    groups.extend(parts.into_iter().rev());
                }
                figures => {
                    note(&mut group.level_on, criterion, figures.map(|figures| figures[0]));
                    groups.push(Group { next: group.next + 1, ..group });
                }
            }
        }
        for player in withdrawn {
            let totals = totals[player];
            standings.rows.push(Row { player, place: None, totals, decided_by: None });
        }
        standings
    }
}

impl Standings {
    /// Gives the next place to a group that nothing separates any further.
    fn place(&mut self, group: Group, totals: &[Totals]) {
        let (place, is_shared) = (self.rows.len() + 1, group.players.len() > 1);
        let decided_by = group.split_by.filter(|_| !is_shared);
        for &player in &group.players {
            self.rows.push(Row { player, place: Some(place), totals: totals[player], decided_by });
        }
        if is_shared {
            let Group { players, level_on, .. } = group;
            self.ties.push(Tie { place, players, level_on, broken_by: None });
        }
    }

    /// Parts a group by its figures, best first, and notes the tie that they broke.
    fn split(&mut self, group: Group, criterion: Criterion, figures: Vec<Figure>) -> Vec<Group> {
        let mut ranked: Vec<(usize, Figure)> = group.players.iter().copied().zip(figures).collect();
        ranked.sort_by_key(|&(_, figure)| Reverse(figure));
        let parts = ranked
            .chunk_by(|a, b| a.1 == b.1)
            .map(|level| group.part(criterion, level[0].1, level.iter().map(|&(own, _)| own)))
            .collect();
        if !group.level_on.is_empty() {
            let (players, figures) = ranked.into_iter().unzip();
            let (place, broken_by) = (self.rows.len() + 1, Some((criterion, figures)));
            self.ties.push(Tie { place, players, level_on: group.level_on, broken_by });
        }
        parts
    }
}

impl Group {
    fn next_criterion(&self, block: &Block, order: &[Criterion]) -> Option<Criterion> {
        if self.players.len() < 2 {
            return None;
        }
        let in_order = order.get(self.next).copied();
        in_order.or_else(|| block.ruling_on(&self.players).map(|_| Criterion::Ruling))
    }

    fn is_long_repeat(&self, criterion: Criterion) -> bool {
        criterion == Criterion::HeadToHead
            && self.split_by == Some(criterion)
            && self.players.len() > REPEAT_LIMIT
    }

    fn separate_by_head_to_head(&self, block: &Block) -> Vec<Group> {
        let parts = head_to_head::separate(block, &self.players, REPEAT_LIMIT).into_iter();
        parts
            .map(|part| {
                self.part(Criterion::HeadToHead, Figure::new(part.half_wins, 2), part.players)
            })
            .collect()
    }

    /// Those of its players whom `criterion` leaves level on `figure`.
    fn part(
        &self,
        criterion: Criterion,
        figure: Figure,
        players: impl IntoIterator<Item = usize>,
    ) -> Group {
        let mut level_on = self.level_on.clone();
        note(&mut level_on, criterion, Some(figure));
        Group {
            players: players.into_iter().collect(),
            // Among fewer players, head-to-head counts other matches.
            next: self.next + usize::from(!criterion.is_among_level()),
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
