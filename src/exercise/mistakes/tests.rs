use super::*;
use crate::contest::Rulebook;
use crate::croquet::Settings;
use crate::hand::Rules;

fn games() -> [Rulebook; 3] {
    let hand = |key| Rulebook::hand(key, Rules::built_in(key).unwrap());
    [Rulebook::Croquet(Settings::default()), hand("prvok"), hand("rps7")]
}

/// What a program with these mistakes answers to the edge cases alone.
fn answers(exercise: &Exercise<'_>, mistakes: &[Mistake]) -> Vec<Answered> {
    let answer = |case: crate::exercise::Case| {
        let record = exercise.read(&case.input).unwrap();
        let output = exercise.mistaken_answer(&record, mistakes);
        let (clues, is_right) = (exercise.clues(&case.input), output == case.answer);
        Answered { record, clues, output: Squeezed::new(&output), is_right }
    };
    exercise.cases(0, 0).into_iter().map(answer).collect()
}

#[test]
fn with_no_mistake_the_pupils_scorer_is_the_librarys() {
    for game in games() {
        let (exercise, mut chance) =
            (Exercise::new(&game, true).unwrap(), ChaCha8Rng::seed_from_u64(1));
        for length in (1..40).cycle().take(2000) {
            let record = exercise.eventful(length, &mut chance);
            assert_eq!(exercise.mistaken_answer(&record, &[]), exercise.answer(&record));
        }
    }
}

#[test]
fn the_edge_cases_catch_each_mistake_and_tell_it_from_all_others() {
    for game in &games()[..2] {
        let exercise = Exercise::new(game, true).unwrap();
        for mistake in exercise.catalogue() {
            let wording = exercise.word(&mistake, Language::English);
            let (name, answers) = (
                wording.message(Language::English),
                answers(&exercise, std::slice::from_ref(&mistake)),
            );
            wording.check();
            let found = exercise.diagnose(&answers).unwrap_or_else(|| panic!("missed: {name}"));
            assert!(
                matches!(&found.certain[..], [own] if own.is_like(&mistake)),
                "not told apart: {name}"
            );
        }
    }
}

#[test]
fn two_mistakes_are_never_taken_for_a_third() {
    for game in &games()[..2] {
        let exercise = Exercise::new(game, true).unwrap();
        let (catalogue, mut chance, mut named) =
            (exercise.catalogue(), ChaCha8Rng::seed_from_u64(2), 0);
        for _ in 0..60 {
            let made: [Mistake; 2] =
                rand::seq::IndexedRandom::sample_array(&catalogue[..], &mut chance).unwrap();
            let Some(found) = made[0]
                .goes_with(&made[1])
                .then(|| exercise.diagnose(&answers(&exercise, &made)))
                .flatten()
            else {
                continue;
            };
            named += found.certain.len();
            // Two mistakes may add up to a third, which then gives the same answer to anything.
            let is_same = |length| {
                let record = exercise.eventful(length, &mut chance);
                exercise.mistaken_answer(&record, &made)
                    == exercise.mistaken_answer(&record, &found.mistakes)
            };
            let were_made =
                found.certain.iter().all(|own| made.iter().any(|other| other.is_like(own)));
            let names = made
                .each_ref()
                .map(|own| exercise.word(own, Language::English).message(Language::English));
            assert!(were_made || (1..30).cycle().take(300).all(is_same), "{names:?}");
        }
        assert!(named > 50, "{named}");
    }
}

#[test]
fn each_wrong_pair_is_read_off_the_answers_and_proved_in_one_round() {
    let game = &games()[1];
    let exercise = Exercise::new(game, true).unwrap();
    let Exercise::Hand(own) = &exercise else { panic!() };
    for pair in own.pairs() {
        for winner in [None, Some(crate::Side::First), Some(crate::Side::Second)] {
            let made = [Mistake::Hand(hand::Mistake::Pairs([(pair, winner)].into()))];
            let answers = answers(&exercise, &made);
            let found = exercise.diagnose(&answers);
            assert_eq!(found.is_none(), winner == own.round(pair).winner());
            let Some(found) = found else { continue };
            assert!(found.certain == made);
            let failed = Vec::from_iter(answers.iter().map(|answered| &answered.record));
            assert_eq!(exercise.proof_of(&made[0], &made, &failed).unwrap().letters, pair);
        }
    }
}
