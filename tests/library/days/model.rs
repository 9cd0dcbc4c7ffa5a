//! The results of a day, kept from what people did and from the manual's rules. It takes from the
//! engine only the draw: which matches there are, and who or what fills their sides.

use std::collections::{BTreeMap, BTreeSet};

use referee::tournament::{EntrantId, Match, MatchId, PlayedResults, Slot, Tournament};

use super::Shape;
use super::steps::Act;
use super::tables::{self, Level};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Score {
    Hoops([i64; 2]),
    /// The winner's side, 0 or 1.
    Walkover(usize),
}

impl Score {
    /// A walkover is the greatest win of a 7-point game.
    pub fn hoops(self) -> [i64; 2] {
        match self {
            Score::Hoops(hoops) => hoops,
            Score::Walkover(winner) => [0, 1].map(|side| if side == winner { 4 } else { 0 }),
        }
    }

    pub fn winner(self) -> Option<usize> {
        let [first, second] = self.hoops();
        (first != second).then_some(usize::from(second > first))
    }
}

/// No score is a void.
pub type Ended = Option<Score>;
/// A side that is not known yet is `None`, and one that nobody fills is `Some(None)`.
type Sides = [Option<Option<EntrantId>>; 2];

#[derive(Default, Clone)]
struct Record {
    sides: Sides,
    has_begun: bool,
    tapped: Option<Score>,
    typed: Option<Ended>,
    by_absence: Option<Ended>,
}

pub struct Model {
    pub shape: Shape,
    pub away: BTreeSet<EntrantId>,
    pub voided: BTreeSet<EntrantId>,
    /// Those who were away at the knockout's draw, or came back after it had begun.
    pub missed_the_draw: BTreeSet<EntrantId>,
    pub have_blocks_ended: bool,
    pub rulings: Vec<Level>,
    records: BTreeMap<MatchId, Record>,
}

pub fn is_knockout(fixture: &Match) -> bool {
    fixture.pairing.stage.is_some() && fixture.pairing.block.is_none()
}

impl Model {
    pub fn new(shape: Shape) -> Model {
        let (away, voided, missed_the_draw, rulings, records) = Default::default();
        Model { shape, away, voided, missed_the_draw, have_blocks_ended: false, rulings, records }
    }

    pub fn ended(&self, fixture: &Match) -> Option<Ended> {
        let mut named = fixture.pairing.slots.iter().filter_map(|slot| slot.entrant());
        if fixture.pairing.block.is_some() && named.any(|own| self.voided.contains(&own)) {
            return Some(None);
        }
        let record = self.records.get(&fixture.id)?;
        record.typed.or(record.by_absence).or(record.tapped.map(Some))
    }

    pub fn sides(&self, draw: &Tournament, fixture: &Match) -> Sides {
        fixture.pairing.slots.map(|slot| match slot {
            Slot::WinnerOf(id) => match self.ended(&draw[id])?.and_then(Score::winner) {
                Some(winner) => self.sides(draw, &draw[id])[winner],
                None => Some(None),
            },
            named => Some(named.entrant()),
        })
    }

    fn record(&mut self, id: MatchId) -> &mut Record {
        self.records.entry(id).or_default()
    }

    fn has_seen_play(&self, fixture: &Match) -> bool {
        self.records.get(&fixture.id).is_some_and(|own| own.has_begun || own.typed.is_some())
    }

    /// Takes in an act that the engine accepted.
    pub fn follow(&mut self, act: &Act, before: &Tournament, draw: &Tournament) {
        match *act {
            Act::Begin(id) => self.record(id).has_begun = true,
            Act::Finish(id, score) => {
                // A level score is a game that goes on.
                self.record(id).tapped = Some(score).filter(|score| score.winner().is_some());
                self.record(id).has_begun = true;
            }
            Act::Undo(id, had_ended) => {
                (self.record(id).tapped, self.record(id).has_begun) = (None, had_ended)
            }
            Act::Type(id, score) => {
                (self.record(id).typed, self.record(id).by_absence) = (Some(Some(score)), None)
            }
            Act::Void(id) => {
                (self.record(id).typed, self.record(id).by_absence) = (Some(None), None)
            }
            Act::Reopen(id) => (self.record(id).typed, self.record(id).by_absence) = (None, None),
            Act::Withdraw(entrant, results) => {
                let has_matches_left = self
                    .open_in_blocks(before)
                    .iter()
                    .any(|&id| before[id].pairing.slots.contains(&Slot::Entrant(entrant)));
                self.voided.extend(
                    (has_matches_left && results == PlayedResults::Void).then_some(entrant),
                );
                self.away.insert(entrant);
            }
            Act::Reinstate(entrant) => self.reinstate(entrant, before),
            Act::Rule(ref order) => self.rulings.push(tables::tie_of(self, before, order)),
            Act::Advance => {
                self.have_blocks_ended = true;
                self.missed_the_draw = self.away.clone();
                self.void_open_block_matches(before);
            }
            _ => {}
        }
        let mut matches = Vec::from_iter(draw.matches());
        matches.sort_by_key(|fixture| fixture.pairing.round);
        matches.into_iter().for_each(|fixture| self.settle(draw, fixture));
    }

    fn open_in_blocks(&self, draw: &Tournament) -> Vec<MatchId> {
        let in_blocks = draw.matches().iter().filter(|own| own.pairing.block.is_some());
        in_blocks.filter(|own| self.ended(own).is_none()).map(|own| own.id).collect()
    }

    fn void_open_block_matches(&mut self, draw: &Tournament) {
        self.open_in_blocks(draw).into_iter().for_each(|id| self.record(id).typed = Some(None));
    }

    fn reinstate(&mut self, entrant: EntrantId, draw: &Tournament) {
        for set in [&mut self.away, &mut self.voided, &mut self.missed_the_draw] {
            set.remove(&entrant);
        }
        let missed = draw.matches().iter().filter(|fixture| self.gets_back(entrant, draw, fixture));
        for id in Vec::from_iter(missed.map(|fixture| fixture.id)) {
            self.record(id).by_absence = None;
        }
        if self.have_blocks_ended {
            self.void_open_block_matches(draw);
            let has_begun =
                draw.matches().iter().any(|own| is_knockout(own) && self.has_seen_play(own));
            let has_claim = tables::claims(self, draw)
                .iter()
                .any(|block| block.sure.contains(&entrant) || block.tied.contains(&entrant));
            let drawn = tables::in_knockout(draw);
            if has_claim && !drawn.contains(&entrant) {
                let gone = drawn.iter().copied().filter(|own| self.away.contains(own));
                self.missed_the_draw.extend(if has_begun { vec![entrant] } else { gone.collect() });
            }
        }
    }

    fn gets_back(&self, entrant: EntrantId, draw: &Tournament, fixture: &Match) -> bool {
        let Some(Record { by_absence: Some(ended), sides, .. }) = self.records.get(&fixture.id)
        else {
            return false;
        };
        let winner = ended.and_then(Score::winner).and_then(|side| sides[side].flatten());
        let mut later = fixture;
        while let Some(next) =
            draw.matches().iter().find(|own| own.pairing.slots.contains(&Slot::WinnerOf(later.id)))
        {
            if self.has_seen_play(next) {
                return false;
            }
            later = next;
        }
        let is_here = |side: &Option<Option<EntrantId>>| {
            side.flatten().is_some_and(|own| !self.away.contains(&own))
        };
        let is_lost_in_knockout = winner != Some(entrant) && fixture.pairing.block.is_none();
        sides.contains(&Some(Some(entrant)))
            && (winner.is_none() || is_lost_in_knockout || sides.iter().all(is_here))
            && !(self.have_blocks_ended && fixture.pairing.block.is_some())
    }

    /// A match starts afresh with other entrants, and is a walkover if one of them is not there.
    fn settle(&mut self, draw: &Tournament, fixture: &Match) {
        let sides = self.sides(draw, fixture);
        let record = self.record(fixture.id);
        if (0..2).any(|side| record.sides[side].is_some() && record.sides[side] != sides[side]) {
            *record = Record::default();
        }
        record.sides = sides;
        if self.ended(fixture).is_none() && !sides.contains(&None) {
            let present =
                sides.map(|side| side.flatten().is_some_and(|own| !self.away.contains(&own)));
            if present != [true, true] {
                let winner = present.iter().position(|&is_present| is_present);
                self.record(fixture.id).by_absence = Some(winner.map(Score::Walkover));
            }
        }
    }
}
