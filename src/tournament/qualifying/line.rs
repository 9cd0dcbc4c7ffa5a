//! Who is above the qualifying line of each table.

use std::collections::HashSet;

use crate::event::Totals;
use crate::tournament::{BlockId, EntrantId, Intake, Slot, StageId, Table, Tournament};

/// One stage that sends its leaders on to another.
#[derive(Clone, Copy)]
pub(in crate::tournament) struct Feed {
    pub source: StageId,
    pub fed: StageId,
    /// How many go on from each table.
    pub count: usize,
}

/// Who should go on from one table.
pub(in crate::tournament) struct Line {
    /// Those who go on whatever is ruled, best first.
    pub sure: Vec<(EntrantId, Totals)>,
    /// Those whose tie lies across the line, and has no ruling.
    pub tied: Vec<(EntrantId, Totals)>,
    /// Those of the table who are in the next stage now, best first.
    pub drawn: Vec<EntrantId>,
    /// All who have a claim to go on, wherever they stand.
    eligible: HashSet<EntrantId>,
}

/// Entrants whom no criterion separates.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedPlace {
    /// Their block.
    pub block: BlockId,
    /// The best of the places that are at stake.
    pub place: usize,
    /// The entrants, in the order of any ruling.
    pub entrants: Vec<EntrantId>,
    /// Whether a ruling holds for them.
    pub is_ruled: bool,
    /// Whether their order decides who goes on.
    pub is_across_line: bool,
}

pub(in crate::tournament) fn feeds(tournament: &Tournament) -> impl Iterator<Item = Feed> {
    tournament.stages().filter_map(|fed| match tournament[fed].intake {
        Intake::Leaders { of, count } if of < fed => Some(Feed { source: of, fed, count }),
        _ => None,
    })
}

/// The feeds whose next stage has been drawn.
pub(in crate::tournament) fn drawn_feeds(tournament: &Tournament) -> impl Iterator<Item = Feed> {
    feeds(tournament).filter(|feed| tournament.has_ended(feed.source))
}

impl Feed {
    pub fn lines(self, tournament: &Tournament) -> Vec<Line> {
        self.lines_of(tournament, &tournament.tables(self.source))
    }

    fn lines_of(self, tournament: &Tournament, tables: &[Table]) -> Vec<Line> {
        let slots = tournament.matches_in(Some(self.fed)).flat_map(|drawn| drawn.pairing.slots);
        let drawn: HashSet<EntrantId> = slots.filter_map(Slot::entrant).collect();
        tables.iter().map(|table| Line::new(tournament, table, self.count, &drawn)).collect()
    }

    pub fn has_begun(self, tournament: &Tournament) -> bool {
        tournament.matches_in(Some(self.fed)).any(|fixture| fixture.has_seen_play())
    }
}

/// Whoever has withdrawn gives way to the next in line. But one who left after being drawn keeps
/// that place, and gives a walkover in it.
fn is_eligible(tournament: &Tournament, entrant: EntrantId, is_drawn: bool) -> bool {
    !tournament[entrant].is_passed_over && (is_drawn || !tournament[entrant].has_withdrawn)
}

impl Line {
    fn new(
        tournament: &Tournament,
        table: &Table,
        count: usize,
        drawn: &HashSet<EntrantId>,
    ) -> Line {
        let eligible: Vec<_> = table
            .placed()
            .filter(|&(entrant, ..)| is_eligible(tournament, entrant, drawn.contains(&entrant)))
            .collect();
        let (mut sure, mut tied) = (Vec::new(), Vec::new());
        for level in eligible.chunk_by(|a, b| a.1 == b.1) {
            let entrants = level.iter().map(|&(entrant, _, totals)| (entrant, totals));
            if sure.len() + level.len() > count {
                tied.extend(entrants.filter(|_| sure.len() < count));
                break;
            }
            sure.extend(entrants);
        }
        Line {
            sure,
            tied,
            drawn: table.placed().map(|row| row.0).filter(|own| drawn.contains(own)).collect(),
            eligible: eligible.into_iter().map(|(entrant, ..)| entrant).collect(),
        }
    }

    pub fn is_sure(&self, entrant: EntrantId) -> bool {
        self.sure.iter().any(|&(sure, _)| sure == entrant)
    }

    /// Whether an entrant goes on, or would after some ruling.
    pub fn is_contender(&self, entrant: EntrantId) -> bool {
        self.is_sure(entrant) || self.tied.iter().any(|&(tied, _)| tied == entrant)
    }

    /// Whether the same entrants go on, and the same are tied, in whatever order.
    pub fn agrees_with(&self, other: &Line) -> bool {
        let names =
            |list: &[(EntrantId, Totals)]| HashSet::<_>::from_iter(list.iter().map(|row| row.0));
        names(&self.sure) == names(&other.sure) && names(&self.tied) == names(&other.tied)
    }

    /// Those who are in the next stage and should not be.
    pub fn wrongly_in(&self) -> impl Iterator<Item = EntrantId> {
        self.drawn.iter().copied().filter(|&entrant| !self.is_contender(entrant))
    }

    /// Those who should be in the next stage and are not.
    pub fn wrongly_out(&self) -> impl Iterator<Item = EntrantId> {
        self.sure.iter().map(|row| row.0).filter(|entrant| !self.drawn.contains(entrant))
    }

    fn is_crossed_by(&self, tied: &[EntrantId]) -> bool {
        let mut eligible = tied.iter().copied().filter(|entrant| self.eligible.contains(entrant));
        eligible.clone().any(|entrant| self.is_contender(entrant))
            && eligible.any(|entrant| !self.is_sure(entrant))
    }
}

impl Tournament {
    /// The ties in these [tables](Tournament::tables) of one stage that only a ruling can settle.
    pub fn shared_places(&self, tables: &[Table]) -> Vec<SharedPlace> {
        let lines = self.lines_under(tables);
        let mut shared = Vec::new();
        for (index, table) in tables.iter().enumerate() {
            for tie in table.unbroken_ties() {
                let entrants = table.entrants_of(tie);
                shared.push(SharedPlace {
                    block: table.id,
                    place: tie.place,
                    is_ruled: tie.broken_by.is_some(),
                    is_across_line: lines
                        .get(index)
                        .is_some_and(|line| line.is_crossed_by(&entrants)),
                    entrants,
                });
            }
        }
        shared
    }

    /// Who goes on from each of these tables as they stand, best first. It leaves out those who are
    /// tied across the line.
    pub fn qualifiers(&self, tables: &[Table]) -> Vec<Vec<EntrantId>> {
        let mut qualifiers = vec![Vec::new(); tables.len()];
        for (entrants, line) in qualifiers.iter_mut().zip(self.lines_under(tables)) {
            entrants.extend(line.sure.iter().map(|&(entrant, _)| entrant));
        }
        qualifiers
    }

    /// The line under each table, or none at all if their stage feeds no other.
    fn lines_under(&self, tables: &[Table]) -> Vec<Line> {
        let stage = tables.first().map(|table| table.stage);
        let feed = feeds(self).find(|feed| Some(feed.source) == stage);
        feed.map(|feed| feed.lines_of(self, tables)).unwrap_or_default()
    }
}
