//! Extra strokes and cards, written from the regulations alone and sharing nothing with the library.

use std::collections::BTreeMap;

pub const TRIGGERS: [(i32, i32); 23] = [
    (-6, 2800),
    (-5, 2650),
    (-4, 2500),
    (-3, 2350),
    (-2, 2200),
    (-1, 2100),
    (0, 2000),
    (1, 1900),
    (2, 1800),
    (3, 1700),
    (4, 1600),
    (5, 1500),
    (6, 1400),
    (7, 1350),
    (8, 1300),
    (9, 1250),
    (10, 1200),
    (11, 1150),
    (12, 1100),
    (14, 1050),
    (16, 1000),
    (18, 950),
    (20, 900),
];

pub fn trigger(handicap: i32) -> i32 {
    TRIGGERS.iter().find(|row| row.0 == handicap).unwrap().1
}

/// Each player's extra strokes, in the order in which the handicaps are given.
pub fn strokes(sides: [&[i32]; 2], length: u32) -> [Vec<u32>; 2] {
    let share = |difference: i32, of: f64| {
        (f64::from(difference.max(0)) * f64::from(length) / of + 0.5).floor() as u32
    };
    [0, 1].map(|side| match (sides[side], sides[1 - side]) {
        (&[own], &[other]) => vec![share(own - other, 13.0)],
        (&[a, b], &[c, d]) => {
            let lower = share(a.min(b) - c.max(d), 26.0);
            let higher = share(a.max(b) - c.min(d), 26.0);
            if a <= b { vec![lower, higher] } else { vec![higher, lower] }
        }
        _ => panic!("singles or doubles"),
    })
}

/// One game that somebody won.
#[derive(Debug, Clone)]
pub struct Game {
    pub winners: Vec<String>,
    pub losers: Vec<String>,
    pub level: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    pub handicap: i32,
    pub index: i32,
    /// The change, and then the index and the handicap after it.
    pub lines: Vec<(i32, i32, i32)>,
}

/// The furthest other handicap whose trigger the index has reached.
fn reached(handicap: i32, index: i32) -> i32 {
    let better = TRIGGERS.iter().find(|&&(other, at)| other < handicap && index >= at);
    let worse = TRIGGERS.iter().rfind(|&&(other, at)| other > handicap && index <= at);
    better.or(worse).map_or(handicap, |row| row.0)
}

fn exchange(winners: &[i32], losers: &[i32], level: bool) -> i32 {
    match (winners, losers, level) {
        ([_], [_], false) => 10,
        (&[winner], &[loser], true) => {
            let gap = f64::from(trigger(winner) - trigger(loser));
            ((20.0 / (1.0 + 10f64.powf(gap / 500.0))).round() as i32).clamp(1, 19)
        }
        (_, _, false) => 5,
        _ => {
            let gap = winners.iter().sum::<i32>() - losers.iter().sum::<i32>();
            let band = (gap.abs() / 4).min(4) as usize;
            if gap < 0 { [5, 4, 3, 2, 1][band] } else { [5, 6, 7, 8, 9][band] }
        }
    }
}

/// The cards of players who are listed by name, handicap and index.
pub fn cards(
    list: &[(String, i32, i32)],
    games: &[Game],
    hold: bool,
    doubles: bool,
) -> BTreeMap<String, Card> {
    let mut cards = BTreeMap::new();
    for (name, handicap, index) in list.iter().cloned() {
        cards.insert(name, Card { handicap, index, lines: Vec::new() });
    }
    for game in games.iter().filter(|game| doubles || game.winners.len() == 1) {
        let handicaps = |names: &[String]| -> Vec<i32> {
            names.iter().map(|name| cards[name].handicap).collect()
        };
        let points = exchange(&handicaps(&game.winners), &handicaps(&game.losers), game.level);
        for (names, change) in [(&game.winners, points), (&game.losers, -points)] {
            for name in names {
                let card = cards.get_mut(name).unwrap();
                card.index += change;
                if !hold {
                    card.handicap = reached(card.handicap, card.index);
                }
                card.lines.push((change, card.index, card.handicap));
            }
        }
    }
    if hold {
        for card in cards.values_mut() {
            card.handicap = reached(card.handicap, card.index);
        }
    }
    cards
}
