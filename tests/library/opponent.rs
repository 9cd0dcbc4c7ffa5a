//! The computer player against people with simple habits.

use proptest::collection::vec;
use proptest::prelude::*;
use referee::hand::{Round, Rules, Throw};
use referee::study::Opponent;
use referee::{IllegalMove, Side};

use crate::random::seeded;
use crate::solving::games::{ring, with_wins};

/// The index of a person's next throw, from the rounds so far. The person is the first side.
type Habit = fn(&[Round<'_>]) -> usize;

fn last(rounds: &[Round<'_>], side: Side) -> usize {
    rounds.last().map_or(0, |round| round.throws()[side].index())
}

const HABITS: [(&str, Habit); 4] = [
    ("constant", |_| 1),
    ("cycling", |rounds| rounds.len()),
    ("copying", |rounds| last(rounds, Side::Second)),
    ("win-stay", |rounds| {
        let has_won = rounds.last().is_some_and(|round| round.winner() == Some(Side::First));
        last(rounds, Side::First) + usize::from(!has_won)
    }),
];

fn play<'r>(
    rules: &'r Rules,
    seed: u64,
    length: usize,
    habit: impl Fn(&[Round<'_>]) -> usize,
) -> Vec<Round<'r>> {
    let (throws, mut opponent) = (Vec::from_iter(rules.throws()), Opponent::new(rules, seed));
    let mut rounds = Vec::new();
    for _ in 0..length {
        let (choice, thrown) = (opponent.choose(), throws[habit(&rounds) % throws.len()]);
        rounds.push(Round::new(thrown, choice.throw()));
        choice.meet(thrown).unwrap();
    }
    rounds
}

fn margin(rounds: &[Round<'_>]) -> isize {
    let won = |side| rounds.iter().filter(|round| round.winner() == Some(side)).count() as isize;
    won(Side::Second) - won(Side::First)
}

fn computer<'r>(rounds: &[Round<'r>]) -> Vec<Throw<'r>> {
    rounds.iter().map(|round| round.throws()[Side::Second]).collect()
}

#[test]
fn it_punishes_each_habit_within_sixteen_rounds() {
    for key in Rules::built_in_keys() {
        let rules = Rules::built_in(key).unwrap();
        for (name, habit) in HABITS {
            let margins = [1, 2, 3].map(|seed| margin(&play(&rules, seed, 16, habit)));
            assert!(margins.iter().all(|&margin| margin >= 6), "{key}, {name}: {margins:?}");
        }
    }
}

#[test]
fn a_misleading_start_does_not_hide_a_plain_habit() {
    let rps = Rules::built_in("rps").unwrap();
    for start in 0..27 {
        let opening = [start / 9, start / 3, start];
        let rounds =
            play(&rps, start as u64, 16, |rounds| *opening.get(rounds.len()).unwrap_or(&2));
        assert!(margin(&rounds[3..]) >= 6, "{start}: {}", margin(&rounds[3..]));
    }
}

#[test]
fn from_the_start_it_expects_people_to_go_round_the_moves() {
    let rps = Rules::built_in("rps").unwrap();
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let rounds = play(&rps, 1, 3, |rounds| order[rounds.len()]);
        assert!(margin(&rounds[1..2]) >= 0 && margin(&rounds[2..]) == 1, "{rounds:?}");
    }
    let firsts = Vec::from_iter((0..20).map(|seed| computer(&play(&rps, seed, 1, |_| 0))[0]));
    assert!(rps.throws().all(|throw| firsts.contains(&throw)));
}

#[test]
fn it_comes_to_win_nearly_every_round() {
    for key in ["prvok", "rps", "rpsls"] {
        let rules = Rules::built_in(key).unwrap();
        for (name, habit) in HABITS {
            let late = margin(&play(&rules, 4, 60, habit)[40..]);
            assert!(late >= 18, "{key}, {name}: {late}");
        }
    }
}

#[test]
fn it_learns_a_game_of_101_moves_from_the_table() {
    let rules = ring(101, 50);
    for (name, habit) in HABITS {
        let margin = margin(&play(&rules, 1, 16, habit));
        assert!(margin >= 8, "{name}: {margin}");
    }
}

#[test]
fn it_follows_a_change_of_habit() {
    let rps = Rules::built_in("rps").unwrap();
    let rounds = play(&rps, 1, 80, |rounds| if rounds.len() < 50 { 0 } else { rounds.len() });
    assert!(margin(&rounds[65..]) >= 13, "{}", margin(&rounds[65..]));
}

#[test]
fn it_never_throws_kov() {
    let prvok = Rules::built_in("prvok").unwrap();
    // Kov beats Pôda, but so does Oheň.
    let thrown = computer(&play(&prvok, 1, 40, |_| 0));
    assert!(!thrown.contains(&prvok.find("Kov").unwrap()));
}

#[test]
fn degenerate_games_are_played_without_loss() {
    for rules in [with_wins(1, &[]), with_wins(3, &[]), with_wins(3, &[(1, 0), (1, 2), (0, 2)])] {
        let rounds = play(&rules, 1, 12, |rounds| rounds.len());
        assert!(rounds.iter().all(|round| round.winner() != Some(Side::First)));
    }
}

#[test]
fn a_seed_gives_the_same_match_and_another_seed_another() {
    let rps = Rules::built_in("rps").unwrap();
    let thrown = |seed| computer(&play(&rps, seed, 20, |rounds| rounds.len().pow(3) / 7));
    assert_eq!(thrown(1), thrown(1));
    assert!((2..6).any(|seed| thrown(seed) != thrown(1)));
}

#[test]
fn asking_again_or_a_foreign_throw_changes_nothing() {
    let [rps, other] = ["rps", "well"].map(|key| Rules::built_in(key).unwrap());
    let mut opponent = Opponent::new(&rps, 3);
    let first = opponent.choose().throw();
    for throw in other.throws().cycle().take(12) {
        assert_eq!(opponent.choose().meet(throw), Err(IllegalMove::ForeignThrow));
        assert_eq!(opponent.choose().throw(), first);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn its_choice_never_depends_on_the_throw_that_it_answers(
        earlier in vec(0..4usize, 0..12),
        seed: u64,
    ) {
        let prvok = Rules::built_in("prvok").unwrap();
        let thrown = |answered| {
            let habit = |rounds: &[Round<'_>]| *earlier.get(rounds.len()).unwrap_or(&answered);
            computer(&play(&prvok, seed, earlier.len() + 1, habit))
        };
        prop_assert!((1..4).all(|answered| thrown(answered) == thrown(0)));
    }
}
