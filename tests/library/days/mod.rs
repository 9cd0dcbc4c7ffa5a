//! Whole days of random taps, undos, corrections, entries and withdrawals, each step checked against
//! a naive model. A failure shrinks to the fewest steps that show it.

mod checks;
mod model;
mod steps;
mod tables;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use referee::contest::Rulebook;
use referee::croquet::{Length, Settings};
use referee::event::draw::Lawns;
use referee::event::{Criterion, MatchFormat};
use referee::tournament::{
    Command, Decision, Intake, Kind, MatchId, Refusal, Stage, StageId, Taps, Tournament,
};

use crate::random::seeded;
use model::Model;
use steps::{Act, Step};

#[derive(Debug, Clone, Copy)]
struct Shape {
    entrants: usize,
    blocks: usize,
    qualify: usize,
    lawns: usize,
    order: &'static [Criterion],
}

fn shapes() -> impl Strategy<Value = Shape> {
    let sizes = [(7, 2, 2), (4, 2, 2), (7, 3, 1), (4, 1, 2), (5, 1, 0), (6, 0, 0), (11, 0, 0)];
    let orders: [&[Criterion]; 3] =
        [Criterion::DEFAULT_ORDER, &[Criterion::Wins, Criterion::HeadToHead], &[Criterion::Wins]];
    (proptest::sample::select(sizes.to_vec()), 1..4usize, 0..orders.len()).prop_map(
        move |((entrants, blocks, qualify), lawns, order)| Shape {
            entrants,
            blocks,
            qualify,
            lawns,
            order: orders[order],
        },
    )
}

fn format() -> MatchFormat {
    MatchFormat::new(Rulebook::Croquet(Settings::new(Length::SevenPoint))).best_of(1)
}

impl Shape {
    fn stages(self) -> Vec<Stage> {
        let mut blocks = Stage::new(Kind::blocks(self.blocks), format());
        blocks.order = self.order.to_vec();
        let mut knockout = Stage::new(Kind::KNOCKOUT, format());
        match (self.blocks, self.qualify) {
            (0, _) => vec![knockout],
            (_, 0) => vec![blocks],
            (_, count) => {
                knockout.intake = Intake::Places { of: StageId(0), first: 1, last: count };
                vec![blocks, knockout]
            }
        }
    }
}

/// A tournament, with all that a server would have stored of it.
struct Day {
    shape: Shape,
    tournament: Tournament,
    log: Vec<Decision>,
    taps: HashMap<MatchId, Taps>,
    model: Model,
}

impl Day {
    fn start(shape: Shape) -> Day {
        let (tournament, model) = (Tournament::new(shape.stages()), Model::new(shape));
        let mut day = Day { shape, tournament, log: Vec::new(), taps: HashMap::new(), model };
        let entrants =
            (0..shape.entrants).map(|number| format!("Player {number}").into()).collect();
        let start = Command::Start { entrants, lawns: Lawns::new(shape.lawns) };
        day.apply(day.tournament.decide(start, false).unwrap());
        day
    }

    fn apply(&mut self, decisions: Vec<Decision>) {
        for decision in &decisions {
            self.tournament.apply(decision).unwrap();
            if let Decision::SetAside { id } = decision {
                self.taps.remove(id);
            }
        }
        self.log.extend(decisions);
    }

    /// Says whether the act was accepted. The manager confirms only after being asked.
    fn try_act(&mut self, act: &Act, would_confirm: bool) -> bool {
        let (before, command) = (self.tournament.clone(), act.command());
        let (decisions, told_of) = match before.decide(command.clone(), false) {
            Ok(decisions) => (decisions, Vec::new()),
            Err(Refusal::Ask(question)) if would_confirm => {
                match before.decide(command.clone(), true) {
                    Ok(decisions) => (decisions, question.affected),
                    Err(_) => return false,
                }
            }
            Err(_) => return false,
        };
        if let Command::Tap(id, taps) = command {
            self.tournament.note_taps(id, taps.clone()).unwrap();
            self.taps.insert(id, taps);
        }
        self.apply(decisions);
        self.model.follow(act, &before, &self.tournament);
        checks::played_results_stand(&before, &self.tournament, act, &told_of);
        true
    }
}

/// How many acts of each kind the days must have accepted for each hundred days, so that refusing
/// everything cannot pass.
const FLOOR: usize = 15;

/// `REFEREE_DAYS=5000` tries that many days.
#[test]
fn random_days_agree_with_a_naive_model() {
    let days = std::env::var("REFEREE_DAYS").map_or(150, |days| days.parse().unwrap());
    let accepted = RefCell::new(BTreeMap::<&str, usize>::new());
    let outcome = TestRunner::new(seeded(days)).run(
        &(shapes(), vec(steps::step(), 1..90)),
        |(shape, steps)| {
            let mut day = Day::start(shape);
            for Step { choice, would_confirm } in steps {
                let Some(act) = choice.act(&day.tournament) else { continue };
                if day.try_act(&act, would_confirm) {
                    *accepted.borrow_mut().entry(act.kind()).or_default() += 1;
                    checks::after_each_step(&day);
                }
            }
            Ok(())
        },
    );
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    let accepted = accepted.into_inner();
    println!("{} steps: {accepted:?}", accepted.values().sum::<usize>());
    for kind in Act::KINDS {
        let count = accepted.get(kind).copied().unwrap_or(0);
        assert!(count * 100 >= FLOOR * days as usize, "too few of {kind}: {accepted:?}");
    }
}
