//! What holds for every hand game and every match.

use proptest::collection::vec;
use proptest::prelude::*;
use referee::hand::{Match, Reader, Rules};
use referee::{IllegalMove, Verdict};

use crate::naive;
use crate::random::{self, Table, seeded};
use crate::read::{self, Judged};

fn any_targets() -> impl Strategy<Value = Option<[u64; 2]>> {
    proptest::option::of([1..12u64, 1..12u64])
}

fn judge(reader: Reader<'_, &[u8]>, targets: Option<[u64; 2]>) -> Judged {
    let reader = match targets {
        Some(targets) => reader.first_to(random::targets(targets)),
        None => reader,
    };
    read::only(read::matches(reader)).unwrap()
}

fn judge_table(rules: &Rules, table: &Table, targets: Option<[u64; 2]>) -> Judged {
    judge(Reader::new(rules, table.record().as_bytes()), targets)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn prvok_agrees_with_the_naive_scorer_however_it_is_typed(
        records in vec(random::prvok_record(), 1..5),
        typist in random::typist(),
    ) {
        let naive = Vec::from_iter(records.iter().map(|record| {
            let letters = Vec::from_iter(record.chars());
            let rounds = Vec::from_iter(letters.chunks(2).map(|pair| (pair[0], pair[1])));
            naive::hand(naive::prvok_beats, &rounds, None)
        }));
        let typed = typist.file(&Vec::from_iter(records.iter().map(|line| typist.letters(line))));
        for text in [records.join("\n"), typed] {
            let judged = read::prvok(&text).into_iter().map(|outcome| outcome.unwrap().tally());
            prop_assert_eq!(&Vec::from_iter(judged), &naive, "{:?}", text);
        }
    }

    #[test]
    fn any_table_agrees_with_the_naive_scorer_in_every_notation(
        table in random::table(),
        targets in any_targets(),
        typist in random::typist(),
    ) {
        let rules = table.rules();
        let naive = naive::hand(|winner, loser| table.beats(winner, loser), &table.rounds, targets);
        let clean = judge_table(&rules, &table, targets);
        prop_assert_eq!(&clean.tally(), &naive);
        prop_assert_eq!(
            clean.verdict == Verdict::InProgress,
            targets.is_some() && naive.winner == 0
        );

        let by_round = table.record_by_round().to_uppercase();
        let reader = Reader::new(&rules, by_round.as_bytes()).by_round();
        prop_assert_eq!(&judge(reader, targets).tally(), &naive);

        if table.letters.is_some() {
            let typed = typist.file(&[typist.letters(&table.record())]);
            let reader = Reader::new(&rules, typed.as_bytes());
            prop_assert_eq!(&judge(reader, targets).tally(), &naive, "{:?}", typed);
        }
    }

    #[test]
    fn swapping_the_sides_swaps_the_verdict(mut table in random::table(), targets in any_targets()) {
        let rules = table.rules();
        let straight = judge_table(&rules, &table, targets);
        for round in &mut table.rounds {
            *round = (round.1, round.0);
        }
        let swapped = judge_table(&rules, &table, targets.map(|[first, second]| [second, first]));
        prop_assert_eq!(swapped.score, [straight.score[1], straight.score[0]]);
        prop_assert_eq!(swapped.verdict, match straight.verdict {
            Verdict::Won(side) => Verdict::Won(side.other()),
            level => level,
        });
    }

    #[test]
    fn a_finished_match_never_changes(table in random::table(), targets in [1..4u64, 1..4u64]) {
        let rules = table.rules();
        let throws = Vec::from_iter(rules.throws());
        let mut played = Match::new(&rules).first_to(random::targets(targets));
        let state = |played: &Match| (played.score(), played.rounds(), played.verdict());
        for &(first, second) in &table.rounds {
            let before = state(&played);
            let result = played.play(throws[first], throws[second]);
            if before.2.winner().is_some() {
                prop_assert_eq!(result, Err(IllegalMove::GameOver));
                prop_assert_eq!(state(&played), before);
            } else {
                prop_assert_eq!(played.rounds(), before.1 + 1);
            }
        }
    }
}
