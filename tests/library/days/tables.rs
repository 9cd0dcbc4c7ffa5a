//! The model's tables, and who has a claim to go on from them.

use std::collections::BTreeSet;

use referee::event::Criterion;
use referee::tournament::{EntrantId, StageId, Tournament};

use super::model::{Model, is_knockout};

/// Entrants who share a place, and all that they are level on.
#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    pub entrants: Vec<EntrantId>,
    figures: Vec<(Criterion, i64)>,
    played: usize,
}

/// An entrant's matches that count: the opponent, and the hoops for and against.
pub fn results(model: &Model, draw: &Tournament, entrant: EntrantId) -> Vec<(EntrantId, [i64; 2])> {
    let mut results = Vec::new();
    for fixture in draw.matches().iter().filter(|own| own.pairing.block.is_some()) {
        let pair = fixture.pairing.slots.map(|slot| slot.entrant().unwrap());
        if let Some(own) = pair.iter().position(|&side| side == entrant)
            && let Some(score) = model.ended(fixture).flatten()
        {
            results.push((pair[1 - own], [score.hoops()[own], score.hoops()[1 - own]]));
        }
    }
    results
}

fn figure(results: &[(EntrantId, [i64; 2])], criterion: Criterion, level: &[EntrantId]) -> i64 {
    let each = results.iter().map(|(opponent, [own, other])| match criterion {
        Criterion::HeadToHead if !level.contains(opponent) => 0,
        Criterion::Wins | Criterion::HeadToHead => (own - other).signum() + 1,
        Criterion::NetGames => (own - other).signum(),
        Criterion::NetPoints => own - other,
        _ => *own,
    });
    each.sum()
}

fn separate(model: &Model, draw: &Tournament, level: Level, order: &[Criterion]) -> Vec<Level> {
    let Some(&criterion) = order.first().filter(|_| level.entrants.len() > 1) else {
        let played = level.entrants.iter().map(|&own| results(model, draw, own).len()).sum();
        return vec![Level { played, ..level }];
    };
    let figures = Vec::from_iter(
        level
            .entrants
            .iter()
            .map(|&own| figure(&results(model, draw, own), criterion, &level.entrants)),
    );
    let mut parts = Vec::new();
    for &shared in BTreeSet::from_iter(&figures).into_iter().rev() {
        let having = level.entrants.iter().zip(&figures).filter(|own| *own.1 == shared);
        let mut part = Level { entrants: having.map(|own| *own.0).collect(), ..level.clone() };
        let goes_again = criterion == Criterion::HeadToHead && part.entrants != level.entrants;
        part.figures.extend((!goes_again).then_some((criterion, shared)));
        parts.extend(separate(model, draw, part, &order[usize::from(!goes_again)..]));
    }
    parts
}

/// Each block's entrants from the top down, before any ruling.
fn levels(model: &Model, draw: &Tournament) -> Vec<Vec<Level>> {
    let blocks = draw.blocks(StageId(0)).iter().map(|block| {
        let entrants = block.iter().copied().filter(|own| !model.voided.contains(own)).collect();
        separate(model, draw, Level { entrants, figures: Vec::new(), played: 0 }, model.shape.order)
    });
    blocks.collect()
}

fn is_same_tie(first: &Level, second: &Level) -> bool {
    BTreeSet::from_iter(&first.entrants) == BTreeSet::from_iter(&second.entrants)
        && (&first.figures, first.played) == (&second.figures, second.played)
}

/// The tie that a ruling was made on, in the ruling's order.
pub fn tie_of(model: &Model, draw: &Tournament, order: &[EntrantId]) -> Level {
    let tie = levels(model, draw)
        .into_iter()
        .flatten()
        .find(|own| own.entrants.contains(&order[0]))
        .unwrap();
    let ruled = Level { entrants: order.to_vec(), ..tie.clone() };
    assert!(is_same_tie(&tie, &ruled), "a ruling was taken on no tie");
    ruled
}

/// For each block, those who share each place.
pub fn places(model: &Model, draw: &Tournament) -> Vec<Vec<Vec<EntrantId>>> {
    let blocks = levels(model, draw).into_iter().map(|block| {
        let places = block.into_iter().flat_map(|level| {
            match model.rulings.iter().rfind(|ruling| is_same_tie(ruling, &level)) {
                Some(ruling) => ruling.entrants.iter().map(|&own| vec![own]).collect(),
                None => vec![level.entrants],
            }
        });
        places.filter(|shared| !shared.is_empty()).collect()
    });
    blocks.collect()
}

pub fn in_knockout(draw: &Tournament) -> BTreeSet<EntrantId> {
    let slots =
        draw.matches().iter().filter(|own| is_knockout(own)).flat_map(|own| own.pairing.slots);
    slots.filter_map(|slot| slot.entrant()).collect()
}

/// Who goes on from one block, and who is tied for its last places.
#[derive(Default)]
pub struct Claims {
    pub sure: BTreeSet<EntrantId>,
    pub tied: BTreeSet<EntrantId>,
}

pub fn claims(model: &Model, draw: &Tournament) -> Vec<Claims> {
    let drawn = in_knockout(draw);
    let blocks = places(model, draw).into_iter().map(|block| {
        let (mut claims, mut above) = (Claims::default(), 0);
        for mut shared in block {
            shared.retain(|own| !model.missed_the_draw.contains(own));
            shared.retain(|own| !model.away.contains(own) || drawn.contains(own));
            if above + shared.len() <= model.shape.qualify {
                claims.sure.extend(&shared);
            } else if above < model.shape.qualify {
                claims.tied.extend(&shared);
            }
            above += shared.len();
        }
        claims
    });
    blocks.collect()
}
