//! A club whose members are letters, and a day of theirs.

use referee::event::{PlayKind, Scoreline};
use referee::handicap::{Aid, Counting, Member, Members, Scheme, TargetRow, TargetTable};
use referee::tournament::{
    Club, Command, Indexing, Kind, MatchId, Refusal, Stage, Taps, Tournament, TypedResult,
};

use crate::lettered::{Day, stage, start};

pub const HELD: Counting = Counting { holds: true, counts_doubles: false };
pub const NOT_HELD: Counting = Counting { holds: false, counts_doubles: false };

pub fn member(name: &str, handicap: i8, index: Option<i32>) -> Member {
    Member { name: name.into(), team: None, handicap: Some(handicap), index }
}

/// A is a 4, and each later letter is two higher.
pub fn club(counting: Option<Counting>) -> Club {
    let members = ('A'..='F').zip((4..).step_by(2));
    let members = members.map(|(letter, handicap)| member(&letter.to_string(), handicap, None));
    let index = |counting| Indexing { scheme: Scheme::built_in().into(), counting, day: None };
    Club { members: Members::from_iter(members).into(), targets: None, index: counting.map(index) }
}

pub fn table(rows: &[([i8; 2], [u32; 2])]) -> TargetTable {
    let mut table = TargetTable::default();
    for &(handicaps, targets) in rows {
        table.add(TargetRow { handicaps, targets }).unwrap();
    }
    table
}

pub fn in_play(kind: Kind, play: PlayKind) -> Stage {
    let mut stage = stage(kind);
    stage.format = stage.format.in_play(play);
    stage
}

pub fn score(text: &str) -> Scoreline {
    text.parse().unwrap()
}

pub fn typed(id: MatchId, text: &str) -> Command {
    Command::Result(id, TypedResult::of_score(score(text)))
}

impl Day {
    pub fn unstarted(play: PlayKind, club: Club) -> Day {
        Day(Tournament::new(vec![in_play(Kind::blocks(1), play)]).with_club(club))
    }

    #[track_caller]
    pub fn in_one_block(entrants: &str, play: PlayKind, club: Club) -> Day {
        let mut day = Day::unstarted(play, club);
        day.run(start(entrants));
        day
    }

    #[track_caller]
    pub fn refusal(&self, command: Command) -> Refusal {
        self.0.decide(command, true).unwrap_err()
    }

    pub fn match_of(&self, pair: &str) -> MatchId {
        let Command::Result(id, _) = self.result(pair) else { unreachable!() };
        id
    }

    #[track_caller]
    pub fn begin(&mut self, id: MatchId) {
        let taps = Taps { actions: 1, score: Some(score("1-0")), result: None };
        let decisions = self.0.decide(Command::Tap(id, taps.clone()), false).unwrap();
        self.0.note_taps(id, taps).unwrap();
        decisions.iter().for_each(|decision| self.0.apply(decision).unwrap());
    }

    pub fn aid(&self, id: MatchId) -> Option<Aid> {
        self.0.allowance(&self.0[id]).unwrap().map(|own| own.aid)
    }

    /// The strokes or the targets of a singles match, in the order of the letters in `pair`.
    #[track_caller]
    pub fn figures(&self, pair: &str) -> [u32; 2] {
        let id = self.match_of(pair);
        let [first, second] = match self.aid(id).unwrap() {
            Aid::Strokes(strokes) => strokes.map(|own| own[0]),
            Aid::Targets(targets) => targets,
        };
        if self.letters(&self.0[id]) == pair { [first, second] } else { [second, first] }
    }
}
