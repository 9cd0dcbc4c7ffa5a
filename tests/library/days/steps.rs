//! What people do during a day.

use proptest::prelude::*;
use proptest::sample::Index;
use referee::Side;
use referee::contest::Action;
use referee::event::Scoreline;
use referee::event::draw::Lawns;
use referee::tournament::{
    Command, EntrantId, LawnId, Match, MatchId, Outcome, Placement, PlayedResults, QueueEnd,
    StageId, Taps, Tournament, TypedResult,
};

use super::model::Score;

/// One random step. It picks from the tournament as it then is, so it still means something once
/// shrinking has taken earlier steps out.
#[derive(Debug, Clone)]
pub struct Step {
    pub choice: Choice,
    pub would_confirm: bool,
}

#[derive(Debug, Clone)]
pub struct Choice(u8, Index, Index);

pub fn step() -> impl Strategy<Value = Step> {
    (0..48u8, any::<Index>(), any::<Index>(), prop::bool::weighted(0.8)).prop_map(
        |(kind, first, second, would_confirm)| Step {
            choice: Choice(kind, first, second),
            would_confirm,
        },
    )
}

#[derive(Debug, Clone)]
pub enum Act {
    /// The first hoop of a match.
    Begin(MatchId),
    Finish(MatchId, Score),
    /// Takes back the last hoop of a finished match, or the only one of another.
    Undo(MatchId, bool),
    Type(MatchId, Score),
    Void(MatchId),
    Reopen(MatchId),
    Enter(usize),
    Withdraw(EntrantId, PlayedResults),
    Reinstate(EntrantId),
    Rename(EntrantId, usize),
    Add([EntrantId; 2]),
    Move(MatchId, LawnId),
    Queue(MatchId, QueueEnd),
    Lawns(usize),
    Rule(Vec<EntrantId>),
    Advance,
}

/// Few and close, so that ties are common.
const SCORES: [Score; 8] = [
    Score::Hoops([4, 1]),
    Score::Hoops([1, 4]),
    Score::Hoops([4, 1]),
    Score::Hoops([1, 4]),
    Score::Hoops([4, 3]),
    Score::Hoops([2, 2]),
    Score::Walkover(0),
    Score::Walkover(1),
];

fn pick<T: Clone>(index: Index, items: impl IntoIterator<Item = T>) -> Option<T> {
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| index.get(&items).clone())
}

impl Choice {
    pub fn act(&self, tournament: &Tournament) -> Option<Act> {
        let &Choice(kind, first, second) = self;
        let matches = |wanted: &dyn Fn(&Match) -> bool| {
            pick(first, tournament.matches().iter().filter(|own| wanted(own)).map(|own| own.id))
        };
        let open = matches(&|own| {
            tournament.outcome(own) == Outcome::Open && tournament.pair(own).is_some()
        });
        let entrant = |index, is_away| {
            pick(
                index,
                tournament.entrants().filter(|own| own.1.has_withdrawn == is_away).map(|own| own.0),
            )
        };
        let score = *second.get(&SCORES);
        Some(match kind {
            0..=12 => Act::Type(open?, score),
            13..=17 => Act::Type(matches(&|own| tournament.outcome(own) != Outcome::Open)?, score),
            18..=19 => Act::Begin(matches(&|own| own.seat.is_some() && !own.has_begun())?),
            20..=25 => Act::Finish(
                matches(&|own| own.last_seat.is_some() && own.tapped() == Outcome::Open)?,
                score,
            ),
            26..=28 => {
                let id = matches(&Match::has_begun)?;
                Act::Undo(id, tournament[id].tapped() != Outcome::Open)
            }
            29 => Act::Void(matches(&|_| true)?),
            30 => Act::Reopen(matches(&|own| own.entered().is_some())?),
            31 => Act::Enter(first.index(14)),
            32..=33 => Act::Withdraw(
                entrant(first, false)?,
                *second.get(&[PlayedResults::Void, PlayedResults::Keep]),
            ),
            34..=35 => Act::Reinstate(entrant(first, true)?),
            36 => Act::Rename(entrant(first, false)?, second.index(99)),
            37 => Act::Add([entrant(first, false)?, entrant(second, false)?]),
            38 => Act::Move(open?, LawnId::at(second.index(3))),
            39 => Act::Queue(open?, *second.get(&[QueueEnd::Next, QueueEnd::Last])),
            40 => Act::Lawns(1 + first.index(3)),
            41..=43 => {
                let mut order =
                    pick(first, tournament.shared_places(&tournament.tables(StageId(0))))?.entrants;
                let turn = second.index(order.len());
                order.rotate_left(turn);
                Act::Rule(order)
            }
            _ => (tournament[StageId(0)].kind.has_tables()
                && tournament.unplayed(StageId(0)).count() < 3)
                .then_some(Act::Advance)?,
        })
    }
}

fn taps(actions: &[Action<'static>]) -> Taps {
    let format = super::format();
    let mut contest = format.contest().unwrap();
    for &action in actions {
        contest.apply(action).unwrap();
    }
    let score = (!actions.is_empty()).then(|| Scoreline::of_contest(&contest));
    Taps { actions: actions.len(), score, result: format.tapped(&contest) }
}

impl Act {
    pub const KINDS: [&str; 17] = [
        "begin",
        "finish",
        "undo",
        "type",
        "void",
        "reopen",
        "enter",
        "withdraw and void",
        "withdraw and keep",
        "reinstate",
        "rename",
        "add",
        "move",
        "queue",
        "lawns",
        "rule",
        "advance",
    ];

    pub fn kind(&self) -> &'static str {
        Act::KINDS[match self {
            Act::Begin(_) => 0,
            Act::Finish(..) => 1,
            Act::Undo(..) => 2,
            Act::Type(..) => 3,
            Act::Void(_) => 4,
            Act::Reopen(_) => 5,
            Act::Enter(_) => 6,
            Act::Withdraw(_, PlayedResults::Void) => 7,
            Act::Withdraw(_, _) => 8,
            Act::Reinstate(_) => 9,
            Act::Rename(..) => 10,
            Act::Add(_) => 11,
            Act::Move(..) => 12,
            Act::Queue(..) => 13,
            Act::Lawns(_) => 14,
            Act::Rule(_) => 15,
            Act::Advance => 16,
        }]
    }

    pub fn command(&self) -> Command {
        match *self {
            Act::Begin(id) | Act::Undo(id, true) => {
                Command::Tap(id, taps(&[Action::Point(Side::First)]))
            }
            Act::Undo(id, false) => Command::Tap(id, taps(&[])),
            Act::Finish(id, Score::Hoops(hoops)) => {
                Command::Tap(id, taps(&[Action::Join(hoops.map(|own| own as u64).into(), None)]))
            }
            Act::Finish(id, Score::Walkover(winner)) => {
                Command::Tap(id, taps(&[Action::Concede(Side::BOTH[1 - winner])]))
            }
            Act::Type(id, Score::Hoops([first, second])) => Command::Result(
                id,
                TypedResult::of_score(format!("{first}-{second}").parse().unwrap()),
            ),
            Act::Type(id, Score::Walkover(winner)) => {
                let typed = TypedResult::of_score(Scoreline::new([]));
                Command::Result(id, TypedResult { winner: Some(Side::BOTH[winner]), ..typed })
            }
            Act::Void(id) => Command::Void(id, None),
            Act::Reopen(id) => Command::Reopen(id),
            Act::Enter(number) => {
                Command::Enter(format!("Player {number}").into(), Placement::default())
            }
            Act::Withdraw(entrant, results) => Command::Withdraw(entrant, results),
            Act::Reinstate(entrant) => Command::Reinstate(entrant),
            Act::Rename(entrant, number) => Command::Rename(entrant, format!("Player {number}")),
            Act::Add(pair) => Command::AddMatch(pair.into()),
            Act::Move(id, lawn) => Command::MoveToLawn(id, lawn),
            Act::Queue(id, end) => Command::MoveInQueue(id, end),
            Act::Lawns(count) => Command::Lawns(Lawns::new(count)),
            Act::Rule(ref order) => Command::Ruling(None, order.clone()),
            Act::Advance => Command::Advance(Some(StageId(0))),
        }
    }
}
