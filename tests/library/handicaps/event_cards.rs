//! The cards that an event keeps.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use referee::event::PlayKind;
use referee::handicap::{Card, Counting, Lack};
use referee::tournament::{Club, Command, PlayedResults, Refusal};

use super::club::{HELD, NOT_HELD, club, member, table, typed};
use crate::lettered::Day;

fn changes(day: &Day) -> [i32; 4] {
    [0, 1, 2, 3].map(|at| day.0.cards().unwrap().change(at))
}

/// B is a 6 who is one win from 5.
fn with_b_on_the_brink(counting: Counting) -> Day {
    let mut day = Day::in_one_block("ABCD", PlayKind::Handicap, club(Some(counting)));
    day.run(Command::Handicaps(vec![member("B", 6, Some(1490))]));
    day
}

#[test]
fn a_handicap_that_is_not_held_gives_the_next_match_its_strokes() {
    for (counting, strokes) in [(HELD, 4), (NOT_HELD, 5)] {
        let mut day = with_b_on_the_brink(counting);
        day.play("BC");
        assert_eq!([day.figures("BC"), day.figures("BD")], [[0, 2], [0, strokes]]);
        assert_eq!(day.0.cards().unwrap().next_list()[1], member("B", 5, Some(1500)));
        day.play("CB");
        assert_eq!(day.figures("BD"), [0, 4]);
    }
}

#[test]
fn a_match_waits_if_a_result_takes_a_handicap_out_of_the_table() {
    let targets = table(&[([4, 6], [7, 7]), ([4, 8], [7, 7]), ([6, 8], [7, 7])]);
    let club = Club { targets: Some(targets.into()), ..club(Some(NOT_HELD)) };
    let mut day = Day::in_one_block("ABC", PlayKind::Advantage, club);
    day.run(Command::Handicaps(vec![member("B", 6, Some(1490))]));
    day.play("BC");
    assert_eq!(Vec::from_iter(day.0.lacking_allowances().map(|own| own.0)), [day.match_of("AB")]);
}

#[test]
fn games_that_a_withdrawal_voids_stay_on_the_cards_and_those_that_the_manager_voids_do_not() {
    let mut day = with_b_on_the_brink(HELD);
    day.play("AD BC");
    day.withdraw('D', PlayedResults::Void);
    assert!(day.0.is_voided(&day.0[day.match_of("AD")]));
    assert_eq!(changes(&day), [10, 10, -10, -10]);
    day.run(Command::Void(day.match_of("BC"), None));
    assert_eq!(changes(&day), [10, 0, 0, -10]);
}

#[test]
fn the_walkovers_of_a_withdrawal_move_no_index() {
    let mut day = with_b_on_the_brink(HELD);
    day.play("DA");
    day.withdraw('D', PlayedResults::Keep);
    assert_eq!(changes(&day), [-10, 0, 0, 10]);
}

#[test]
fn an_index_is_kept_only_with_its_handicap_which_the_scheme_must_have() {
    let mut day = with_b_on_the_brink(HELD);
    for (handicap, index) in [(6, 1490), (7, 1350)] {
        day.run(Command::Handicaps(vec![member("b", handicap, None)]));
        assert_eq!(day.0.cards().unwrap().next_list()[1], member("B", handicap, Some(index)));
    }
    let refusal = day.refusal(Command::Handicaps(vec![member("B", 13, None)]));
    assert_eq!(refusal, Refusal::Lacks(Lack::NotInScheme { name: "B".into(), handicap: 13 }));
}

#[test]
fn corrections_give_the_cards_of_a_day_that_was_right_from_the_start() {
    let cards = |day: &Day| -> Vec<Card> {
        (0..6).map(|at| day.0.cards().unwrap().card(at).clone()).collect()
    };
    for seed in 0..24 {
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let play = [PlayKind::Level, PlayKind::Handicap][seed as usize % 2];
        let start = || {
            Day::in_one_block(
                "ABCDEF",
                play,
                club(Some([HELD, NOT_HELD, NOT_HELD][seed as usize % 3])),
            )
        };
        let on_the_brink =
            || Command::Handicaps(vec![member("B", 6, Some(1495)), member("C", 8, Some(1255))]);
        let mut score = || ["7-3", "3-7", "5-4t", "4-4t", "w/o"][chance.random_range(0..5)];
        let (mut right, mut corrected) = (start(), start());
        let mut results = Vec::from_iter(right.0.matches().iter().map(|own| (own.id, score())));
        right.run(on_the_brink());
        for &(id, text) in &results {
            right.run(typed(id, text));
            corrected.run(typed(id, score()));
        }
        assert_ne!(cards(&corrected), cards(&right));
        results.shuffle(chance);
        for (id, text) in results {
            corrected.carry_out(typed(id, text), true);
            cards(&corrected);
        }
        corrected.run(on_the_brink());
        assert_eq!(cards(&corrected), cards(&right), "seed {seed}");
    }
}
