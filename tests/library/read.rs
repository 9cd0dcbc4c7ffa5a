//! Drives a reader to the end of its input, and gives what it said as plain values.

use std::io::Read;

use referee::croquet::{self, Settings};
use referee::hand::{self, Rules};
use referee::{Cause, ReadError, Side, Surplus, Unreadable, Verdict};

use crate::naive::Tally;

/// One judged record of either game.
#[derive(Debug, PartialEq)]
pub struct Judged {
    pub line: u64,
    pub names: Option<[String; 2]>,
    pub score: [u64; 2],
    pub verdict: Verdict,
    pub takers: Vec<u8>,
    pub surplus: Option<Surplus>,
}

impl Judged {
    pub fn tally(&self) -> Tally {
        Tally {
            score: self.score,
            winner: number(self.verdict.winner()),
            takers: self.takers.clone(),
            surplus: self.surplus.map_or(0, |surplus| surplus.count),
        }
    }
}

pub type Outcome = Result<Judged, Unreadable>;

/// A good record's line and score, or a bad one's cause, line and column.
pub type Brief = Result<(u64, [u64; 2]), (Cause, u64, u64)>;

pub fn number(side: Option<Side>) -> u8 {
    side.map_or(0, Side::number)
}

pub fn built_in(key: &str) -> Rules {
    Rules::built_in(key).unwrap()
}

pub fn matches(mut reader: hand::Reader<'_, impl Read>) -> Vec<Outcome> {
    drain(|| {
        let mut takers = Vec::new();
        let record = reader.read_rounds(|rounds| {
            takers.extend(rounds.iter().map(|round| number(round.winner())))
        })?;
        Ok(record.map(|record| Judged {
            line: record.line,
            names: None,
            score: record.played.score().into_array(),
            verdict: record.played.verdict(),
            takers,
            surplus: record.surplus,
        }))
    })
}

pub fn games(reader: croquet::Reader<impl Read>) -> Vec<Outcome> {
    let mut reader = reader.keep_points(u64::MAX);
    drain(|| {
        Ok(reader.read()?.map(|record| Judged {
            line: record.line,
            names: Some(record.names.map(str::to_owned).into_array()),
            score: record.game.score().into_array(),
            verdict: record.game.verdict(),
            takers: record.points.iter().map(|point| point.side.number()).collect(),
            surplus: record.surplus,
        }))
    })
}

pub fn prvok(input: impl AsRef<[u8]>) -> Vec<Outcome> {
    matches(hand::Reader::new(&built_in("prvok"), input.as_ref()))
}

pub fn croquet(input: impl AsRef<[u8]>) -> Vec<Outcome> {
    games(croquet::Reader::new(Settings::default(), input.as_ref()))
}

fn drain(mut next: impl FnMut() -> Result<Option<Judged>, ReadError>) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    loop {
        match next() {
            Ok(Some(judged)) => outcomes.push(Ok(judged)),
            Ok(None) => return outcomes,
            Err(ReadError::Unreadable(fault)) => outcomes.push(Err(fault)),
            Err(ReadError::Io(error)) => panic!("{error}"),
        }
        assert!(outcomes.len() < 10_000, "the reader makes no progress");
    }
}

pub fn brief(outcomes: &[Outcome]) -> Vec<Brief> {
    outcomes
        .iter()
        .map(|outcome| match outcome {
            Ok(judged) => Ok((judged.line, judged.score)),
            Err(fault) => Err((fault.cause(), fault.place().line, fault.place().column)),
        })
        .collect()
}

#[track_caller]
pub fn only(mut outcomes: Vec<Outcome>) -> Outcome {
    assert_eq!(outcomes.len(), 1, "{outcomes:?}");
    outcomes.remove(0)
}
