//! A tournament that a test can run in a few words.

use referee::contest::Rulebook;
use referee::croquet::Settings;
use referee::event::MatchFormat;
use referee::event::draw::Lawns;
use referee::tournament::{
    Command, EntrantId, Intake, Kind, Match, PlayedResults, Question, Refusal, Stage, StageId,
    Tournament, TypedResult,
};

pub fn stage(kind: Kind) -> Stage {
    Stage::new(kind, MatchFormat::new(Rulebook::Croquet(Settings::default())).best_of(1))
}

pub fn places(of: u32, first: usize, last: usize) -> Intake {
    Intake::Places { of: StageId(of), first, last }
}

pub fn start(entrants: &str) -> Command {
    Command::Start { entrants: entrants.chars().map(Into::into).collect(), lawns: Lawns::new(2) }
}

/// Entrants are letters, and the earlier letter is the better seed.
pub struct Day(pub Tournament);

impl Day {
    pub fn start(entrants: &str, blocks: usize, qualify: usize) -> Day {
        Day::of(
            entrants,
            match blocks {
                0 => vec![stage(Kind::KNOCKOUT)],
                _ => vec![
                    stage(Kind::blocks(blocks)),
                    stage(Kind::KNOCKOUT).taking(places(0, 1, qualify)),
                ],
            },
        )
    }

    #[track_caller]
    pub fn of(entrants: &str, stages: Vec<Stage>) -> Day {
        let mut day = Day(Tournament::new(stages));
        day.run(start(entrants));
        day
    }

    #[track_caller]
    pub fn carry_out(&mut self, command: Command, is_confirmed: bool) {
        for decision in self.0.decide(command, is_confirmed).unwrap() {
            self.0.apply(&decision).unwrap();
        }
    }

    #[track_caller]
    pub fn run(&mut self, command: Command) {
        self.carry_out(command, false);
    }

    /// Runs a command that must be asked about, and gives the question.
    #[track_caller]
    pub fn confirm(&mut self, command: Command) -> Question {
        let Err(Refusal::Ask(question)) = self.0.decide(command.clone(), false) else { panic!() };
        self.carry_out(command, true);
        *question
    }

    pub fn id(&self, letter: char) -> EntrantId {
        self.0.find_entrant(&letter.to_string()).unwrap()
    }

    pub fn letters(&self, fixture: &Match) -> String {
        let sides = self.0.sides(fixture).into_array();
        sides.map(|who| who.entrant().map_or("?", |own| self.0.name(own))).concat()
    }

    /// `pair` is the winner and the loser of their latest match, as in "AB".
    pub fn result(&self, pair: &str) -> Command {
        let theirs = |own: &&Match| pair.chars().all(|letter| self.letters(own).contains(letter));
        let fixture = self.0.matches().iter().rfind(theirs).unwrap();
        let score = if self.letters(fixture) == pair { "7-3" } else { "3-7" };
        Command::Result(fixture.id, TypedResult::of_score(score.parse().unwrap()))
    }

    #[track_caller]
    pub fn play(&mut self, pairs: &str) {
        pairs.split(' ').for_each(|pair| self.run(self.result(pair)));
    }

    pub fn withdraw(&mut self, letter: char, results: PlayedResults) {
        self.run(Command::Withdraw(self.id(letter), results));
    }

    /// Gives each match to the better seed, and takes each step that is due, until nothing is left.
    pub fn play_out(&mut self) {
        loop {
            let open = self.0.seated().next().map(|(_, own)| (own.id, self.0.pair(own).unwrap()));
            match (open, self.0.stages().find(|&own| self.0.is_step_due(own))) {
                (Some((id, pair)), _) => {
                    let score = if pair.is_sorted() { "7-3" } else { "3-7" };
                    self.run(Command::Result(id, TypedResult::of_score(score.parse().unwrap())));
                }
                (None, Some(stage)) => self.run(Command::Advance(Some(stage))),
                (None, None) => return,
            }
        }
    }

    pub fn knockout(&self) -> String {
        self.matches_of(self.0.stages().next_back().unwrap().0)
    }

    pub fn matches_of(&self, stage: u32) -> String {
        let matches = self.0.matches_in(Some(StageId(stage)));
        matches.map(|fixture| self.letters(fixture)).collect::<Vec<_>>().join(" ")
    }

    /// As in "1A 2B 3C 3D".
    pub fn placings(&self) -> String {
        Vec::from_iter(self.0.placings().iter().map(|own| format!("{}{}", own.place, own.name)))
            .join(" ")
    }

    /// The first block's entrants, each with their matches played and net points.
    pub fn table(&self) -> String {
        let table = &self.0.tables(StageId(0))[0];
        let rows = table.standings.rows.iter().map(|row| {
            format!(
                "{}{}{:+}",
                table.block.name(row.player),
                row.totals.played,
                row.totals.net_points
            )
        });
        rows.collect::<Vec<_>>().join(" ")
    }
}
