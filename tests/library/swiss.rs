//! Swiss rounds against a search that tries every way of pairing the rest.

use std::collections::{BTreeSet, HashMap};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use referee::event::draw::Lawns;
use referee::event::{Block, MatchFormat, MatchResult, draw};
use referee::tournament::{
    Command, Decision, Kind, Refusal, Stage, StageId, Swiss, Tournament, TypedResult,
};

/// A Swiss as a clerk would keep it. Players are numbers, in order of entry.
#[derive(Default)]
struct Ledger {
    half_wins: Vec<usize>,
    byes: Vec<usize>,
    met: BTreeSet<[usize; 2]>,
}

#[derive(Debug, PartialEq)]
struct Round {
    pairs: Vec<[usize; 2]>,
    bye: Option<usize>,
}

fn without(players: &[usize], out: &[usize]) -> Vec<usize> {
    players.iter().copied().filter(|own| !out.contains(own)).collect()
}

impl Ledger {
    fn new(players: usize) -> Ledger {
        Ledger { half_wins: vec![0; players], byes: vec![0; players], met: BTreeSet::new() }
    }

    fn repeats(&self, [a, b]: [usize; 2]) -> usize {
        usize::from(self.met.contains(&[a.min(b), a.max(b)]))
    }

    fn fewest_repeats(&self, players: &[usize], known: &mut HashMap<Vec<usize>, usize>) -> usize {
        let Some((&first, rest)) = players.split_first() else { return 0 };
        if let Some(&fewest) = known.get(players) {
            return fewest;
        }
        let each = rest.iter().map(|&other| {
            self.repeats([first, other]) + self.fewest_repeats(&without(rest, &[other]), known)
        });
        let fewest = each.min().unwrap();
        known.insert(players.to_vec(), fewest);
        fewest
    }

    fn next_round(&self, present: &[usize]) -> Round {
        let (mut list, known) = (present.to_vec(), &mut HashMap::new());
        list.sort_by_key(|&own| (usize::MAX - self.half_wins[own], own));
        let mut round = Round { pairs: Vec::new(), bye: None };
        if list.len() % 2 == 1 {
            let cost = |&own: &usize| {
                (self.fewest_repeats(&without(&list, &[own]), known), self.byes[own])
            };
            round.bye = list.iter().rev().copied().min_by_key(cost);
            list.retain(|&own| Some(own) != round.bye);
        }
        while !list.is_empty() {
            let mut from_its_end = list.clone();
            if round.pairs.len() % 2 == 1 {
                from_its_end.reverse();
            }
            let pair = from_its_end[1..].iter().map(|&other| [from_its_end[0], other]).min_by_key(
                |&pair| {
                    (
                        self.repeats(pair) + self.fewest_repeats(&without(&list, &pair), known),
                        self.repeats(pair),
                    )
                },
            );
            list = without(&list, &pair.unwrap());
            round.pairs.extend(pair);
        }
        round
    }

    /// Notes a random result, and gives its score.
    fn play(&mut self, [a, b]: [usize; 2], chance: &mut ChaCha8Rng) -> &'static str {
        let (score, first) =
            [("7-4", 2), ("7-4", 2), ("4-7", 0), ("4-7", 0), ("6-6", 1)][chance.random_range(0..5)];
        self.half_wins[a] += first;
        self.half_wins[b] += 2 - first;
        self.met.insert([a.min(b), a.max(b)]);
        score
    }
}

fn run(tournament: &mut Tournament, command: Command) {
    for decision in tournament.decide(command, true).unwrap() {
        tournament.apply(&decision).unwrap();
    }
}

fn latest_round(tournament: &Tournament) -> Round {
    let number = tournament.last_round(StageId::FIRST);
    let matches = tournament.matches().iter().filter(|own| own.pairing.round == number);
    Round {
        pairs: matches
            .map(|own| tournament.pair(own).unwrap().map(|entrant| entrant.index()))
            .collect(),
        bye: tournament
            .byes(StageId::FIRST)
            .iter()
            .find(|bye| bye.round == number)
            .map(|bye| bye.entrant.index()),
    }
}

/// The limit on rounds would stop a Swiss long before its pairings are hard, so it is set aside here as a
/// stored decision could.
#[test]
fn every_small_swiss_is_paired_as_the_search_pairs_it_until_no_round_is_left() {
    let (mut with_repeats, mut second_byes) = (0, 0);
    for (players, seed) in (2..=12).flat_map(|players| (0..12).map(move |seed| (players, seed))) {
        let (mut ledger, mut chance) = (Ledger::new(players), ChaCha8Rng::seed_from_u64(seed));
        let swiss = |rounds| Stage::new(Kind::Swiss(Swiss { rounds }), MatchFormat::default());
        let mut tournament = Tournament::new(vec![swiss(None)]);
        let entrants = (0..players).map(|number| format!("Player {number}").into()).collect();
        run(&mut tournament, Command::Start { entrants, lawns: Lawns::new(2) });
        let setup = tournament.add_setup(swiss(Some(99)));
        tournament.apply(&Decision::SetUp { stage: StageId::FIRST, setup }).unwrap();

        let everyone = Vec::from_iter(0..players);
        for _ in 0..=players {
            let round = ledger.next_round(&everyone);
            assert_eq!(latest_round(&tournament), round, "{players} players, seed {seed}");
            if let Some(bye) = round.bye {
                second_byes += ledger.byes[bye].min(1);
                (ledger.byes[bye], ledger.half_wins[bye]) =
                    (ledger.byes[bye] + 1, ledger.half_wins[bye] + 2);
            }
            let ids = Vec::from_iter(tournament.unplayed(StageId::FIRST).map(|own| own.id));
            for (id, pair) in ids.into_iter().zip(round.pairs) {
                let score = ledger.play(pair, &mut chance).parse().unwrap();
                run(&mut tournament, Command::Result(id, TypedResult::of_score(score)));
            }
            let repeats: usize =
                ledger.next_round(&everyone).pairs.iter().map(|&own| ledger.repeats(own)).sum();
            match tournament.decide(Command::Advance(None), false) {
                Err(Refusal::Ask(question)) => assert_eq!(question.repeats.len(), repeats.max(1)),
                drawn => assert_eq!((drawn.is_ok(), repeats), (true, 0)),
            }
            with_repeats += repeats.min(1);
            run(&mut tournament, Command::Advance(None));
        }
    }
    assert!(with_repeats > 100 && second_byes > 10, "{with_repeats}, {second_byes}");
}

/// Late entries, absences and added matches can leave any pattern of who has met whom.
#[test]
fn so_is_any_pattern_of_meetings_among_any_of_the_players() {
    let mut chance = ChaCha8Rng::seed_from_u64(2017);
    for _ in 0..1500 {
        let (players, density) = (chance.random_range(2..=12), chance.random_range(0.4..0.9));
        let (mut ledger, mut block) = (Ledger::new(players), Block::default());
        for second in 0..players {
            block.enter(&format!("Player {second}"));
            for first in 0..second {
                if chance.random_bool(density) {
                    let score = ledger.play([first, second], &mut chance).parse().unwrap();
                    block.record([first, second].into(), MatchResult::from_score(score)).unwrap();
                }
            }
        }
        let present = Vec::from_iter((0..players).filter(|_| chance.random_bool(0.9)));
        let drawn = draw::swiss_round(&block, &present);
        let pairs = drawn.pairs.iter().map(|pair| pair.into_array()).collect();
        assert_eq!(
            Round { pairs, bye: drawn.bye },
            ledger.next_round(&present),
            "{:?}",
            ledger.met
        );
    }
}

#[test]
fn the_usual_rounds_are_two_more_than_a_knockout_within_the_limit() {
    assert_eq!(
        [2, 3, 4, 6, 8, 13, 16, 17, 1000].map(Swiss::usual_rounds),
        [1, 3, 3, 4, 5, 6, 6, 7, 12]
    );
    assert_eq!([4, 13, 1000].map(Swiss::most_rounds), [3, 8, 501]);
}
