//! The mistakes that pupils make, each as the answers that it leads to. One is named only if a program
//! gave those answers on every case that it finished.

mod croquet;
mod hand;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Clues, Exercise, Likeness, Record, Squeezed};
use crate::Language;
use crate::words::Wording;

/// With fewer answers than this, a mistake could fit them by chance.
const FEWEST_ANSWERS: usize = 8;

#[derive(Clone, PartialEq)]
pub enum Mistake {
    Hand(hand::Mistake),
    Croquet(croquet::Mistake),
}

/// What a program printed for a record, in a run that ended cleanly.
pub struct Answered {
    pub record: Record,
    pub clues: Clues,
    pub output: Squeezed,
    pub is_right: bool,
}

/// A set of mistakes that gives all of a program's answers.
pub struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    /// Those of them that every other such set has too. Only they are certain.
    pub certain: Vec<Mistake>,
}

impl Exercise<'_> {
    pub fn word(&self, mistake: &Mistake, language: Language) -> Wording {
        match (self, mistake) {
            (Exercise::Hand(own), Mistake::Hand(mistake)) => mistake.wording(own, language),
            (_, Mistake::Croquet(mistake)) => Wording::new(mistake.phrase()),
            (Exercise::Croquet(_), Mistake::Hand(_)) => {
                unreachable!("each game has its own mistakes")
            }
        }
    }

    /// What a program with these mistakes, and no others, prints.
    pub fn mistaken_answer(&self, record: &Record, mistakes: &[Mistake]) -> String {
        match self {
            Exercise::Hand(own) => hand::answer(own, record, mistakes),
            Exercise::Croquet(own) => croquet::answer(own, record, mistakes),
        }
    }

    fn catalogue(&self) -> Vec<Mistake> {
        match self {
            Exercise::Hand(_) => hand::catalogue().into_iter().map(Mistake::Hand).collect(),
            Exercise::Croquet(_) => {
                croquet::catalogue().into_iter().map(Mistake::Croquet).collect()
            }
        }
    }

    fn explains(&self, mistakes: &[Mistake], answered: &Answered) -> bool {
        let answer = Squeezed::new(&self.mistaken_answer(&answered.record, mistakes));
        answered.clues.compare(&answer, &answered.output) != Likeness::Different
    }

    /// The smallest sets of mistakes that give all these answers: a hand game's wrong pairs, which can be
    /// read off its answers, and up to two from the catalogue.
    fn explanations(&self, answers: &[&Answered]) -> Vec<Vec<Mistake>> {
        let pairs = match self {
            Exercise::Hand(own) => hand::wrong_pairs(own, answers),
            Exercise::Croquet(_) => Vec::new(),
        };
        let catalogue = self.catalogue();
        let ones = Vec::from_iter(catalogue.iter().map(|one| vec![one.clone()]));
        let mut twos = Vec::new();
        for (at, one) in catalogue.iter().enumerate() {
            let others = catalogue[..at].iter().filter(|other| other.goes_with(one));
            twos.extend(others.map(|other| vec![other.clone(), one.clone()]));
        }
        for sets in [vec![Vec::new()], ones, twos] {
            // What was read as wrong pairs may only be another mistake's work.
            for known in [&[][..], &pairs].into_iter().take(1 + usize::from(!pairs.is_empty())) {
                let mut fitting = Vec::from_iter(sets.iter().map(|set| [known, set].concat()));
                fitting.retain(|set| answers.iter().all(|answered| self.explains(set, answered)));
                if !fitting.is_empty() {
                    return fitting;
                }
            }
        }
        Vec::new()
    }

    pub fn diagnose(&self, answers: &[Answered]) -> Option<Diagnosis> {
        let mut answers = Vec::from_iter(answers);
        // Most sets are ruled out by the first wrong answer.
        answers.sort_by_key(|answered| (answered.is_right, answered.record.letters.len()));
        if answers.len() < FEWEST_ANSWERS || answers[0].is_right {
            return None;
        }
        let explanations = self.explanations(&answers);
        let mistakes = explanations.first()?.clone();
        let mut certain = mistakes.clone();
        certain.retain(|own| {
            explanations.iter().all(|set| set.iter().any(|other| other.is_like(own)))
        });
        Some(Diagnosis { mistakes, certain })
    }

    /// The shortest record found whose answer this one of a program's `mistakes` spoils. The search starts
    /// from short random records, and from those that the program `failed`.
    pub fn proof_of(
        &self,
        one: &Mistake,
        mistakes: &[Mistake],
        failed: &[&Record],
    ) -> Option<Record> {
        const LONGEST_RANDOM: usize = 12;
        const TRIES: usize = 400;
        let others = Vec::from_iter(mistakes.iter().filter(|&other| other != one).cloned());
        let is_proof = |record: &Record| {
            let given = self.mistaken_answer(record, mistakes);
            given != self.answer(record) && given != self.mistaken_answer(record, &others)
        };
        let known = failed.iter().copied().filter(|&record| is_proof(record));
        let known = known.min_by_key(|record| record.letters.len())?.clone();
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        let lengths = (1..=LONGEST_RANDOM).flat_map(|length| [length; TRIES]);
        let random = lengths.map(|length| self.eventful(length, &mut chance));
        let shorter =
            random.take_while(|record| record.letters.len() < known.letters.len()).find(is_proof);
        shorter.unwrap_or(known).shrunk(TRIES, &mut |record| Ok::<_, ()>(is_proof(record))).ok()
    }
}

impl Mistake {
    /// Whether the two have one name, though they may differ in some detail.
    fn is_like(&self, other: &Mistake) -> bool {
        match (self, other) {
            (Mistake::Croquet(own), Mistake::Croquet(other)) => own.phrase() == other.phrase(),
            _ => self == other,
        }
    }

    /// Whether one program can make both.
    fn goes_with(&self, other: &Mistake) -> bool {
        match (self, other) {
            (Mistake::Croquet(own), Mistake::Croquet(other)) => {
                std::mem::discriminant(own) != std::mem::discriminant(other)
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests;
