//! A pupil's judge of a hand game, with a switch for each way of getting it wrong.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::Answered;
use crate::exercise::Record;
use crate::exercise::hand::{HandExercise, USUAL_ROUNDS};
use crate::words::Wording;
use crate::{Language, Score, Side, Verdict};

/// More wrong pairs than this are named as one mistake.
const PAIRS_NAMED: usize = 3;

type Winners = BTreeMap<[char; 2], Option<Side>>;

#[derive(Debug, Clone, PartialEq)]
pub enum Mistake {
    /// The winners that it gives to some pairs, in place of the right ones.
    Pairs(Winners),
    /// A match that is the first's is said to be the second's. `None` is a draw.
    Sentence(Option<Side>, Option<Side>),
    WinnersSwapped,
    ScoresSwapped,
    /// `None` stands for both.
    DrawsCountFor(Option<Side>),
    ComparesScoresAsText,
    AlwaysSixteenRounds,
    LastRoundIsLost,
    RoundsOverlap,
}

const RESULTS: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

fn number(winner: Option<Side>) -> u64 {
    winner.map_or(0, Side::number).into()
}

pub fn catalogue() -> Vec<Mistake> {
    use Mistake::*;
    let mut all = vec![WinnersSwapped, ScoresSwapped, ComparesScoresAsText];
    all.extend([AlwaysSixteenRounds, LastRoundIsLost, RoundsOverlap]);
    for right in RESULTS {
        all.push(DrawsCountFor(right));
        all.extend(
            RESULTS.into_iter().filter(|&said| said != right).map(|said| Sentence(right, said)),
        );
    }
    all
}

/// The winner that an output gives to each round, if it has a digit after a colon for all of them. The
/// last such digit is the score's.
fn winners_in(answered: &Answered) -> Option<Vec<Option<Side>>> {
    let after_colons = answered.output.letters.windows(2).filter(|two| two[0] == ':');
    let digits = Vec::from_iter(after_colons.filter_map(|two| two[1].to_digit(10)));
    let start = digits.len().checked_sub(answered.record.letters.len() / 2 + 1)?;
    digits[start..digits.len() - 1]
        .iter()
        .map(|&digit| RESULTS.get(digit as usize).copied())
        .collect()
}

/// The pairs to which these answers give a wrong winner. A pair and its mirror image are one mistake.
pub fn wrong_pairs(exercise: &HandExercise<'_>, answers: &[&Answered]) -> Vec<super::Mistake> {
    let mut given = Winners::new();
    for answered in answers {
        let pairs = answered.record.letters.as_chunks().0.iter().copied();
        given.extend(pairs.zip(winners_in(answered).unwrap_or_default()));
    }
    given.retain(|&pair, winner| exercise.round(pair).winner() != *winner);
    let mut groups: Vec<Winners> = Vec::new();
    for (&[first, second], &winner) in &given {
        let is_mirrored = given.get(&[second, first]) == Some(&winner.map(Side::other));
        if !is_mirrored {
            groups.push([([first, second], winner)].into());
        } else if first < second {
            groups.push(
                [([first, second], winner), ([second, first], winner.map(Side::other))].into(),
            );
        }
    }
    let groups = if groups.len() > PAIRS_NAMED { vec![given] } else { groups };
    groups.into_iter().map(|group| super::Mistake::Hand(Mistake::Pairs(group))).collect()
}

fn word_pairs(exercise: &HandExercise<'_>, given: &Winners, language: Language) -> Wording {
    let right = |pair| exercise.round(pair).winner();
    let (&pair, &winner) = given.first_key_value().expect("a mistake has a pair");
    let names = exercise.round(pair).throws().map(|throw| throw.name_in(language).to_owned());
    let is_turned = |own| *given.get(&own).unwrap_or(&right(own)) == right(own).map(Side::other);
    if given.len() > 2 && exercise.pairs().into_iter().all(is_turned) {
        Wording::new("mistake-players-swapped")
    } else if given.keys().all(|own| own[0] == own[1]) && given.len() == exercise.letters.len() {
        Wording::new("mistake-draws-have-winners")
    } else if given.len() > 2 {
        let some = Vec::from_iter(given.keys().take(6).map(String::from_iter)).join(", ");
        Wording::new("mistake-many-pairs").with("count", given.len()).with("some", some)
    } else if given.len() == 1 {
        let wording = Wording::new("mistake-pair").with("pair", String::from_iter(pair));
        wording.with("given", number(winner)).with("right", number(right(pair)))
    } else {
        let [one, other] =
            if winner == Some(Side::Second) { names.swapped() } else { names }.into_array();
        let id = if winner.is_some() { "mistake-pair-won" } else { "mistake-pair-drawn" };
        Wording::new(id).with("one", one).with("other", other)
    }
}

impl Mistake {
    pub fn wording(&self, exercise: &HandExercise<'_>, language: Language) -> Wording {
        match self {
            Mistake::Pairs(given) => word_pairs(exercise, given, language),
            &Mistake::Sentence(right, said) => Wording::new("mistake-sentence")
                .with("right", number(right))
                .with("said", number(said)),
            Mistake::WinnersSwapped => Wording::new("mistake-winners-swapped"),
            Mistake::ScoresSwapped => Wording::new("mistake-scores-swapped"),
            &Mistake::DrawsCountFor(side) => {
                Wording::new("mistake-draws-count").with("side", number(side))
            }
            Mistake::ComparesScoresAsText => Wording::new("mistake-scores-as-text"),
            Mistake::AlwaysSixteenRounds => Wording::new("mistake-sixteen-rounds"),
            Mistake::LastRoundIsLost => Wording::new("mistake-last-round-lost"),
            Mistake::RoundsOverlap => Wording::new("mistake-rounds-overlap"),
        }
    }
}

fn winner_of(exercise: &HandExercise<'_>, pair: [char; 2], mistakes: &[&Mistake]) -> Option<Side> {
    let given = mistakes.iter().find_map(|mistake| match mistake {
        Mistake::Pairs(given) => given.get(&pair).copied(),
        _ => None,
    });
    given.unwrap_or_else(|| exercise.round(pair).winner())
}

fn verdict_of(score: Score, mistakes: &[&Mistake]) -> Verdict {
    let makes = |mistake| mistakes.contains(&&mistake);
    let is_by_text = makes(Mistake::ComparesScoresAsText);
    let leader = if is_by_text { score.map(|own| own.to_string()).ahead() } else { score.ahead() };
    let leader = if makes(Mistake::WinnersSwapped) { leader.map(Side::other) } else { leader };
    let said = RESULTS.into_iter().find(|&said| makes(Mistake::Sentence(leader, said)));
    Verdict::ended(said.unwrap_or(leader))
}

pub fn answer(exercise: &HandExercise<'_>, record: &Record, mistakes: &[super::Mistake]) -> String {
    let mistakes = Vec::from_iter(mistakes.iter().filter_map(|mistake| match mistake {
        super::Mistake::Hand(own) => Some(own),
        super::Mistake::Croquet(_) => None,
    }));
    let makes = |mistake| mistakes.contains(&&mistake);
    let step = if makes(Mistake::RoundsOverlap) { 1 } else { 2 };
    let mut pairs =
        Vec::from_iter(record.letters.windows(2).step_by(step).map(|two| [two[0], two[1]]));
    if makes(Mistake::AlwaysSixteenRounds) {
        pairs.truncate(USUAL_ROUNDS);
    }
    if makes(Mistake::LastRoundIsLost) {
        pairs.pop();
    }
    let (mut text, mut score) = (String::new(), Score::default());
    for pair in pairs {
        let winner = winner_of(exercise, pair, &mistakes);
        let _ = write!(text, "{}{}: {}\t", pair[0], pair[1], number(winner));
        for side in Side::BOTH {
            let gets_draws =
                makes(Mistake::DrawsCountFor(None)) || makes(Mistake::DrawsCountFor(Some(side)));
            score[side] += u64::from(winner.map_or(gets_draws, |winner| winner == side));
        }
    }
    let shown = if makes(Mistake::ScoresSwapped) { score.swapped() } else { score };
    text + "\n" + &exercise.last_line(shown, verdict_of(score, &mistakes))
}
