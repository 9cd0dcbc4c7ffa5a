//! Random stages, and what people do in them.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use referee::contest::Rulebook;
use referee::croquet::{Length, Settings};
use referee::event::draw::Lawns;
use referee::event::{Criterion, MatchFormat, Scoreline};
use referee::tournament::{
    Blocks, Command, Intake, Kind, Knockout, LawnId, Match, Newcomer, Open, Outcome, Placement,
    PlayedResults, QueueEnd, Round, Stage, StageId, Swiss, Taps, Teams, Tournament, TypedResult,
};

use super::Day;
use super::club::{self, Entries};

const SCORES: [&str; 6] = ["4-1", "1-4", "4-3", "3-4", "2-2t", "w/o"];

fn format(length: Length) -> MatchFormat {
    MatchFormat::new(Rulebook::Croquet(Settings::new(length))).best_of(1)
}

fn kind(chance: &mut ChaCha8Rng) -> Kind {
    let some = |chance: &mut ChaCha8Rng| chance.random_bool(0.7).then(|| chance.random_range(1..4));
    match chance.random_range(0..10) {
        0..2 => Kind::Blocks(Blocks {
            count: chance.random_range(1..4),
            placed: Vec::new(),
            is_twice: chance.random_bool(0.1),
        }),
        2..5 => Kind::Knockout(Knockout { has_third_place: chance.random() }),
        5..7 => Kind::Swiss(Swiss { rounds: some(chance) }),
        7..9 => Kind::Open(Open { is_manual: chance.random_bool(0.1), games: some(chance) }),
        _ => Kind::Teams(Teams::default()),
    }
}

/// A stage that may be fed by one of those that are `earlier`.
fn stage<'s>(
    earlier: impl Iterator<Item = (StageId, &'s Stage)>,
    chance: &mut ChaCha8Rng,
) -> Stage {
    let intake = match earlier.choose(chance).filter(|_| chance.random_bool(0.9)) {
        None => Intake::Everyone,
        Some((of, source)) if source.kind.has_tables() => {
            let first = [1, 1, 2, 3][chance.random_range(0..4)];
            Intake::Places { of, first, last: first + chance.random_range(0..4) }
        }
        Some((of, _)) => Intake::Losers {
            of,
            rounds: [&[1][..], &[1, 2], &[2]][chance.random_range(0..3)].to_vec(),
        },
    };
    let mut stage = Stage::new(kind(chance), format(Length::SevenPoint)).taking(intake);
    if chance.random_bool(0.3) {
        stage.order = Criterion::ALL.iter().copied().sample(chance, 2);
    }
    if chance.random_bool(0.2) {
        stage.by_round = vec![(Round::Numbered(1), format(Length::ThirteenPoint))];
    }
    stage
}

pub fn chain(chance: &mut ChaCha8Rng) -> Vec<Stage> {
    let mut stages = Vec::new();
    for _ in 0..[1, 2, 2, 2, 3, 3, 3, 4][chance.random_range(0..8)] {
        let next = stage((0..).map(StageId).zip(&stages), chance);
        stages.push(next);
    }
    stages
}

fn lawns(chance: &mut ChaCha8Rng) -> Option<Lawns> {
    let lawns = Lawns::new(chance.random_range(1..4)).filter(|_| chance.random_bool(0.95))?;
    Some(if chance.random_bool(0.3) { lawns.with_second_colours() } else { lawns })
}

/// Unless all are to be singles, every seventh is a pair of two who are in other entries too.
fn newcomer(entries: Option<Entries>, number: usize) -> Newcomer {
    let name = match entries {
        Some(Entries::Singles) => format!("P{number}"),
        _ if number % 7 == 6 => format!("P{} & P{}", number - 2, number - 4),
        Some(Entries::Doubles) => format!("Q{number} & P{number}"),
        _ => format!("P{number}"),
    };
    Newcomer { name, team: Some(["North", "South"][number % 2].to_owned()) }
}

pub fn start(entries: Option<Entries>, chance: &mut ChaCha8Rng) -> Command {
    Command::Start {
        entrants: (0..chance.random_range(4..12)).map(|own| newcomer(entries, own)).collect(),
        lawns: lawns(chance),
    }
}

fn new_setup(day: &mut Day, changed: Option<StageId>, chance: &mut ChaCha8Rng) -> Command {
    let tournament = &day.tournament;
    let earlier = tournament.stages().filter(|&own| changed.is_none_or(|changed| own < changed));
    let mut setup = stage(earlier.map(|own| (own, &tournament[own])), chance);
    if let Some(old) = changed.filter(|_| chance.random()).map(|own| &tournament[own]) {
        (setup.intake, setup.kind) = (
            old.intake.clone(),
            if setup.kind.key() == old.kind.key() { setup.kind } else { old.kind.clone() },
        );
    }
    if day.entries.is_some() {
        club::choose_play(&mut setup, chance);
    }
    day.later_setups.push(setup.clone());
    Command::SetUp(changed, day.tournament.add_setup(setup))
}

fn tap(tournament: &Tournament, fixture: &Match, chance: &mut ChaCha8Rng) -> Command {
    let score = SCORES[chance.random_range(0..4)].parse::<Scoreline>().unwrap();
    let result = (fixture.tapped() == Outcome::Open && chance.random_bool(0.7))
        .then(|| tournament.format(fixture).result(score.clone(), None).ok())
        .flatten();
    let is_undone = result.is_none() && fixture.has_begun() && chance.random();
    let actions = fixture.taps().map_or(0, |taps| taps.actions) + 1;
    Command::Tap(fixture.id, Taps { actions, score: Some(score).filter(|_| !is_undone), result })
}

fn any_match<'t>(
    tournament: &'t Tournament,
    chance: &mut ChaCha8Rng,
    wanted: impl Fn(&Match) -> bool,
) -> Option<&'t Match> {
    tournament.matches().iter().filter(|own| wanted(own)).choose(chance)
}

pub(super) fn command(day: &mut Day, chance: &mut ChaCha8Rng) -> Option<Command> {
    let tournament = &day.tournament;
    if day.entries.is_some() && chance.random_bool(0.15) {
        return club::command(tournament, chance);
    }
    let is_open =
        |own: &Match| tournament.outcome(own) == Outcome::Open && tournament.pair(own).is_some();
    let (stage, open) =
        (tournament.stages().choose(chance)?, any_match(tournament, chance, is_open));
    let pair: [_; 2] = tournament.entrants().map(|own| own.0).sample(chance, 2).try_into().ok()?;
    let typed = TypedResult::of_score(SCORES.iter().choose(chance)?.parse().unwrap());
    Some(match chance.random_range(0..100) {
        0..36 => Command::Result(open?.id, typed),
        36..44 => Command::Result(any_match(tournament, chance, |own| !is_open(own))?.id, typed),
        44..56 => tap(tournament, any_match(tournament, chance, |own| own.seat.is_some())?, chance),
        56..59 => tap(tournament, any_match(tournament, chance, Match::has_begun)?, chance),
        59..70 => {
            Command::Advance(Some(tournament.stages().find(|&own| tournament.is_step_due(own))?))
        }
        70..75 => {
            let mut tie = tournament
                .shared_places(&tournament.tables(stage))
                .into_iter()
                .max_by_key(|own| own.is_across_line)?;
            tie.entrants.shuffle(chance);
            Command::Ruling(Some(stage), tie.entrants)
        }
        75 => Command::Advance(Some(stage).filter(|_| chance.random())),
        76 => Command::End(Some(stage).filter(|_| chance.random())?),
        77 => Command::Void(any_match(tournament, chance, |_| true)?.id, None),
        78 => Command::Reopen(any_match(tournament, chance, |own| own.entered().is_some())?.id),
        79..81 => Command::Enter(
            newcomer(day.entries, chance.random_range(4..18)),
            Placement { stage: Some(stage).filter(|_| chance.random()), block: None },
        ),
        81..83 => Command::Withdraw(
            pair[0],
            *[PlayedResults::Usual, PlayedResults::Void, PlayedResults::Keep]
                .iter()
                .choose(chance)?,
        ),
        83..85 => Command::Reinstate(tournament.entrants().find(|own| own.1.has_withdrawn)?.0),
        85 => Command::Pause(pair[0]),
        86..88 => Command::Resume(tournament.entrants().find(|own| own.1.is_paused)?.0),
        88 => Command::AddMatch(pair.into()),
        89..91 => Command::Swap(pair),
        91 => Command::MoveToLawn(open?.id, LawnId::at(chance.random_range(0..3))),
        92 => Command::MoveInQueue(
            open?.id,
            if chance.random() { QueueEnd::Next } else { QueueEnd::Last },
        ),
        93 => Command::Lawns(lawns(chance)),
        94 => Command::Drop(Some(stage).filter(|_| chance.random())?),
        95 => Command::Rename(pair[0], format!("Renamed {}", chance.random_range(0..99))),
        96..98 => new_setup(day, None, chance),
        _ => new_setup(day, Some(stage), chance),
    })
}
