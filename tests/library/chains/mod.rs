//! Random days of random chains of stages, with stages changed along the way. `days` has a whole model of
//! blocks and a knockout. Here each step is held to what must be so of any event.

mod checks;
mod choices;
mod club;
mod club_checks;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use referee::tournament::{
    Club, Command, Decision, EntrantId, MatchId, Outcome, Placement, Refusal, Stage, StageId, Taps,
    Tournament,
};

use self::club::Entries;

/// A tournament, with all that a server would have stored of it.
struct Day {
    tournament: Tournament,
    first_stages: Vec<Stage>,
    first_club: Club,
    /// Who enters, if the day is played off handicaps.
    entries: Option<Entries>,
    later_setups: Vec<Stage>,
    log: Vec<Decision>,
    taps: BTreeMap<MatchId, Taps>,
    guests: Vec<(EntrantId, StageId)>,
    /// Those whom the manager agreed to have in two stages of one source.
    told_in_two: Vec<EntrantId>,
    /// Whether the manager has made or allowed a match that a stage would not have drawn by itself.
    may_have_repeats: bool,
}

impl Day {
    /// Most random chains cannot work, so it tries until one can.
    fn start(entries: Option<Entries>, chance: &mut ChaCha8Rng) -> Day {
        loop {
            let (mut first_stages, mut first_club) = (choices::chain(chance), Club::default());
            if let Some(entries) = entries {
                first_stages.iter_mut().for_each(|stage| club::choose_play(stage, chance));
                first_club = club::club(entries, chance);
            }
            let (later_setups, log, taps, guests, told_in_two) = Default::default();
            let tournament = Tournament::new(first_stages.clone()).with_club(first_club.clone());
            let mut day = Day {
                tournament,
                first_stages,
                first_club,
                entries,
                later_setups,
                log,
                taps,
                guests,
                told_in_two,
                may_have_repeats: false,
            };
            let wanted = day.first_stages.len();
            for _ in 0..wanted * 3 {
                if day.try_command(choices::start(entries, chance)) {
                    return day;
                }
            }
        }
    }

    /// Says whether the command was accepted. The manager confirms, but only after being asked.
    fn try_command(&mut self, command: Command) -> bool {
        let before = self.tournament.clone();
        let (decided, question) = match before.decide(command.clone(), false) {
            Err(Refusal::Ask(question)) => (before.decide(command.clone(), true), *question),
            decided => (decided, Default::default()),
        };
        let Ok(decisions) = decided else { return false };
        if let Command::Tap(id, taps) = &command {
            self.tournament.note_taps(*id, taps.clone()).unwrap();
            self.taps.insert(*id, taps.clone());
        }
        for decision in &decisions {
            self.tournament.apply(decision).unwrap();
            if let Decision::SetAside { id } = decision {
                self.taps.remove(id);
            }
        }
        if let Command::Enter(_, Placement { stage: Some(stage), .. }) = command {
            self.guests.push((EntrantId::at(before.entrants().len()), stage));
        }
        self.told_in_two.extend(question.in_two_stages.iter().map(|own| own.0));
        self.log.extend(decisions);
        let is_own_choice = matches!(
            command,
            Command::AddMatch(_) | Command::Result(..) | Command::Reopen(_) | Command::Reinstate(_)
        );
        // A void match also starts afresh when a correction gives it another entrant, which is asked about.
        let revives = self.tournament.matches().iter().zip(before.matches()).any(|(now, was)| {
            (is_own_choice || question.affected.contains(&was.id))
                && before.outcome(was) == Outcome::Void
                && self.tournament.outcome(now) != Outcome::Void
        });
        self.may_have_repeats |=
            !question.repeats.is_empty() || revives || matches!(command, Command::AddMatch(_));
        checks::played_results_stand(&before, &self.tournament, &command, &question.affected);
        club_checks::begun_matches_keep_their_allowances(&before, &self.tournament, &command);
        true
    }
}

#[test]
fn random_chains_of_stages_stay_sound_and_can_always_be_finished() {
    // These are 20 commands, and 13 pairs of a kind and an intake.
    run_days(200, &[None], 33);
}

#[test]
fn random_days_of_handicap_and_advantage_play_stay_sound_too() {
    // There are three more commands, and five things that `club_checks` looks out for.
    run_days(120, &[Entries::Singles, Entries::Doubles, Entries::Mixed].map(Some), 41);
}

/// `REFEREE_DAYS=5000` tries that many days. Refusing everything must not pass, so it is told how many
/// different things must happen.
fn run_days(usual: u64, entries: &[Option<Entries>], things: usize) {
    let days: u64 = std::env::var("REFEREE_DAYS").map_or(usual, |days| days.parse().unwrap());
    let mut seen = BTreeMap::<String, u64>::new();
    for seed in 0..days {
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut day = Day::start(entries[seed as usize % entries.len()], chance);
        println!(
            "day {seed}: {:?}",
            Vec::from_iter(day.first_stages.iter().map(|own| (&own.kind, &own.intake)))
        );
        for step in 0..120 {
            let Some(command) = choices::command(&mut day, chance) else { continue };
            let shown = format!("{command:?}");
            if day.try_command(command) {
                println!("  {shown}");
                *seen.entry(shown.split(['(', ' ']).next().unwrap().to_owned()).or_default() += 1;
                checks::after_each_step(&day);
                for sight in club_checks::sights(&day.tournament) {
                    *seen.entry(sight.to_owned()).or_default() += 1;
                }
            }
            if step % 20 == 19 {
                checks::can_be_finished(day.tournament.clone());
            }
        }
        for stage in day.tournament.stages().filter(|&own| day.tournament.has_begun(own)) {
            let setup = &day.tournament[stage];
            let intake = format!("{:?}", setup.intake);
            *seen
                .entry(format!("{} of {}", setup.kind.key(), intake.split(' ').next().unwrap()))
                .or_default() += 1;
        }
    }
    assert!(seen.len() == things && seen.values().all(|&count| count * 100 >= days), "{seen:?}");
}
