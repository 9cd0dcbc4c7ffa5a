//! A pupil's golf croquet scorer, with a switch for each way of getting it wrong.

use crate::exercise::Record;
use crate::exercise::croquet::{CroquetExercise, LONGEST_NAME, MOST_STROKES, teams};
use crate::report::outcome::Outcome;
use crate::{Score, Side, Verdict};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mistake {
    DoubleOnSix(OnSix),
    DoubleScoresOne,
    DoubleAgainstSixScoresOne,
    O(OGoes),
    PlaysOn(Overrun),
    /// With a team that is called the leader of a level game.
    LevelHasALeader(Side),
    SixAllHasALeader,
    SixAllEndsTheGame,
    NeedsToBeTwoAhead,
    Sentence(Says),
    Turns(Turns),
    Loses(Lost),
    ReadsNamesAsWords,
    NameBufferIsOneShort,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OnSix {
    Eight,
    /// Play stops only on exactly seven. Eight may still be called a win at the end.
    EightAndPlayGoesOn {
        is_win: bool,
    },
    /// Play stops, but only exactly seven is called a win.
    EightAndNoWin,
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OGoes {
    ToTheStriker,
    To(Side),
    Nowhere,
    OffTheStriker,
}

/// How a program goes on after the winning stroke.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Overrun {
    looks: Looks,
    /// What an H and a D give a team that has seven.
    gains: [i64; 2],
    winner: Winner,
}

/// When a program looks whether the game is over.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Looks {
    Never,
    AtTheStriker,
    AtAStrikerWhoScored,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Winner {
    FirstToSeven,
    FirstTeamWithSeven,
    HigherWithSeven,
    OnExactlySeven,
    WhoeverStoppedIt,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Says {
    LeaderHasWon,
    WinnerIsWinning,
    OtherTeamLeads,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Turns {
    TwoStrokesEach,
    SecondTeamStarts,
    ScorerPlaysAgain,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lost {
    First,
    Last,
    LastOfTheLongest,
}

pub fn catalogue() -> Vec<Mistake> {
    use Mistake::*;
    let goes_on = [true, false].map(|is_win| OnSix::EightAndPlayGoesOn { is_win });
    let mut all = vec![DoubleScoresOne, SixAllHasALeader, SixAllEndsTheGame, NeedsToBeTwoAhead];
    all.extend([DoubleAgainstSixScoresOne, ReadsNamesAsWords, NameBufferIsOneShort]);
    all.extend(
        [OnSix::Eight, OnSix::EightAndNoWin, OnSix::Nothing]
            .into_iter()
            .chain(goes_on)
            .map(DoubleOnSix),
    );
    all.extend([OGoes::ToTheStriker, OGoes::Nowhere, OGoes::OffTheStriker].map(O));
    all.extend(Side::BOTH.into_iter().flat_map(|side| [O(OGoes::To(side)), LevelHasALeader(side)]));
    all.extend([Says::LeaderHasWon, Says::WinnerIsWinning, Says::OtherTeamLeads].map(Sentence));
    all.extend(
        [self::Turns::TwoStrokesEach, self::Turns::SecondTeamStarts, self::Turns::ScorerPlaysAgain]
            .map(Turns),
    );
    all.extend([Lost::First, Lost::Last, Lost::LastOfTheLongest].map(Loses));
    for looks in [Looks::Never, Looks::AtTheStriker, Looks::AtAStrikerWhoScored] {
        let winners: &[Winner] = match looks {
            Looks::Never => &[
                Winner::FirstToSeven,
                Winner::FirstTeamWithSeven,
                Winner::HigherWithSeven,
                Winner::OnExactlySeven,
            ],
            _ => &[Winner::FirstTeamWithSeven, Winner::OnExactlySeven, Winner::WhoeverStoppedIt],
        };
        for gains in [[0, 0], [1, 0], [1, 1], [1, 2]] {
            all.extend(winners.iter().map(|&winner| PlaysOn(Overrun { looks, gains, winner })));
        }
    }
    all
}

impl Mistake {
    pub fn phrase(self) -> &'static str {
        use Mistake::*;
        match self {
            DoubleOnSix(OnSix::Nothing) => "mistake-double-on-six-is-nothing",
            DoubleOnSix(_) => "mistake-double-on-six-makes-eight",
            DoubleScoresOne => "mistake-double-scores-one",
            DoubleAgainstSixScoresOne => "mistake-double-against-six",
            O(OGoes::ToTheStriker) => "mistake-o-for-striker",
            O(OGoes::To(Side::First)) => "mistake-o-for-first-team",
            O(OGoes::To(Side::Second)) => "mistake-o-for-second-team",
            O(OGoes::Nowhere) => "mistake-o-for-nobody",
            O(OGoes::OffTheStriker) => "mistake-o-takes-a-hoop",
            PlaysOn(Overrun { looks: Looks::Never, .. }) => "mistake-plays-on",
            PlaysOn(Overrun { winner: Winner::WhoeverStoppedIt, .. }) => "mistake-misses-win-by-o",
            PlaysOn(_) => "mistake-plays-on-after-o",
            LevelHasALeader(_) => "mistake-level-has-leader",
            SixAllHasALeader => "mistake-six-all-has-leader",
            SixAllEndsTheGame => "mistake-six-all-ends",
            NeedsToBeTwoAhead => "mistake-two-ahead",
            Sentence(Says::LeaderHasWon) => "mistake-leader-has-won",
            Sentence(Says::WinnerIsWinning) => "mistake-winner-is-winning",
            Sentence(Says::OtherTeamLeads) => "mistake-other-team-leads",
            Turns(self::Turns::TwoStrokesEach) => "mistake-two-strokes-each",
            Turns(self::Turns::SecondTeamStarts) => "mistake-second-team-starts",
            Turns(self::Turns::ScorerPlaysAgain) => "mistake-scorer-plays-again",
            Loses(Lost::First) => "mistake-first-stroke-lost",
            Loses(Lost::Last) => "mistake-last-stroke-lost",
            Loses(Lost::LastOfTheLongest) => "mistake-short-stroke-buffer",
            ReadsNamesAsWords => "mistake-names-as-words",
            NameBufferIsOneShort => "mistake-short-name-buffer",
        }
    }
}

/// One game as such a program scores it.
#[derive(Default)]
struct Scorer {
    mistakes: Vec<Mistake>,
    on_six: Option<OnSix>,
    o_goes: Option<OGoes>,
    overrun: Option<Overrun>,
    score: crate::PerSide<i64>,
    first_to_seven: Option<Side>,
    stopped_by: Option<Side>,
}

impl Scorer {
    fn new(mistakes: &[super::Mistake]) -> Scorer {
        let mut scorer = Scorer::default();
        for mistake in mistakes {
            let super::Mistake::Croquet(mistake) = *mistake else { continue };
            scorer.mistakes.push(mistake);
            match mistake {
                Mistake::DoubleOnSix(own) => scorer.on_six = Some(own),
                Mistake::O(own) => scorer.o_goes = Some(own),
                Mistake::PlaysOn(own) => scorer.overrun = Some(own),
                _ => {}
            }
        }
        scorer
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// The team that a stroke scores for, and its hoops.
    fn gain(&self, stroke: char, striker: Side) -> (Side, i64) {
        let is_against_six = self.score[striker.other()] == 6;
        let (team, hoops) = match (stroke, self.o_goes) {
            ('H', _) | ('O', Some(OGoes::ToTheStriker)) => (striker, 1),
            ('D', _) if is_against_six && self.makes(Mistake::DoubleAgainstSixScoresOne) => {
                (striker, 1)
            }
            ('D', _) => (striker, if self.makes(Mistake::DoubleScoresOne) { 1 } else { 2 }),
            ('O', None) => (striker.other(), 1),
            ('O', Some(OGoes::To(side))) => (side, 1),
            ('O', Some(OGoes::OffTheStriker)) => return (striker, -1),
            _ => return (striker, 0),
        };
        let is_extended = self.makes(Mistake::NeedsToBeTwoAhead) && self.score[team.other()] >= 6;
        let counted = match (self.score[team], hoops, self.on_six, self.overrun) {
            (7.., _, _, Some(overrun)) => overrun.gains[hoops as usize - 1],
            (6, 2, Some(OnSix::Nothing), _) => 0,
            (6, 2, None, _) if !is_extended => 1,
            _ => hoops,
        };
        (team, counted)
    }

    fn has_won(&self, side: Side) -> bool {
        let (own, other) = (self.score[side], self.score[side.other()]);
        own >= 7 && (!self.makes(Mistake::NeedsToBeTwoAhead) || own >= other + 2)
    }

    /// The team whose score makes it stop after this stroke.
    fn stopper(&self, stroke: char, striker: Side) -> Option<Side> {
        let misses_eight = matches!(self.on_six, Some(OnSix::EightAndPlayGoesOn { .. }));
        let is_looked_at = |side: Side| match self.overrun.map(|own| own.looks) {
            None => true,
            Some(Looks::Never) => false,
            Some(Looks::AtTheStriker) => side == striker,
            Some(Looks::AtAStrikerWhoScored) => side == striker && "HD".contains(stroke),
        };
        let stops = |&side: &Side| self.has_won(side) && !(misses_eight && self.score[side] > 7);
        Side::BOTH.into_iter().filter(|&side| is_looked_at(side)).find(stops)
    }

    fn play(&mut self, mut strokes: &[char]) {
        if self.makes(Mistake::Loses(Lost::LastOfTheLongest)) {
            strokes = &strokes[..strokes.len().min(MOST_STROKES - 1)];
        } else if self.makes(Mistake::Loses(Lost::Last)) {
            strokes = &strokes[..strokes.len() - 1];
        }
        let mut turn = usize::from(self.makes(Mistake::Turns(Turns::SecondTeamStarts)));
        let strokes_each = 1 + usize::from(self.makes(Mistake::Turns(Turns::TwoStrokesEach)));
        for (number, &stroke) in strokes.iter().enumerate() {
            let stroke =
                if number == 0 && self.makes(Mistake::Loses(Lost::First)) { 'S' } else { stroke };
            let striker = Side::BOTH[turn / strokes_each % 2];
            let (team, hoops) = self.gain(stroke, striker);
            self.score[team] += hoops;
            self.first_to_seven = self.first_to_seven.or(self.has_won(team).then_some(team));
            self.stopped_by = self.stopper(stroke, striker);
            let is_six_all = self.score.into_array() == [6, 6];
            if self.stopped_by.is_some() || (is_six_all && self.makes(Mistake::SixAllEndsTheGame)) {
                return;
            }
            let plays_again =
                "HD".contains(stroke) && self.makes(Mistake::Turns(Turns::ScorerPlaysAgain));
            turn += usize::from(!plays_again);
        }
    }

    fn winner(&self) -> Option<Side> {
        let wants_seven = matches!(
            self.on_six,
            Some(OnSix::EightAndNoWin | OnSix::EightAndPlayGoesOn { is_win: false })
        );
        let usual = if wants_seven { Winner::OnExactlySeven } else { Winner::FirstTeamWithSeven };
        let mut with_seven = Side::BOTH.into_iter().filter(|&side| self.has_won(side));
        match self.overrun.map_or(usual, |own| own.winner) {
            Winner::FirstToSeven => self.first_to_seven,
            Winner::FirstTeamWithSeven => with_seven.next(),
            Winner::HigherWithSeven => with_seven.find(|&side| self.score.ahead() == Some(side)),
            Winner::OnExactlySeven => with_seven.find(|&side| self.score[side] == 7),
            Winner::WhoeverStoppedIt => self.stopped_by,
        }
    }

    fn leader(&self) -> Option<Side> {
        let is_six_all = self.score.into_array() == [6, 6] && self.makes(Mistake::SixAllHasALeader);
        let favourite =
            Side::BOTH.into_iter().find(|&side| self.makes(Mistake::LevelHasALeader(side)));
        let leader = self.score.ahead().or(favourite).or(is_six_all.then_some(Side::First));
        if self.makes(Mistake::Sentence(Says::OtherTeamLeads)) {
            leader.map(Side::other)
        } else {
            leader
        }
    }
}

pub fn answer(exercise: &CroquetExercise, record: &Record, mistakes: &[super::Mistake]) -> String {
    let mut scorer = Scorer::new(mistakes);
    scorer.play(&record.letters);
    let mut names = teams(record);
    if scorer.makes(Mistake::ReadsNamesAsWords) {
        names = names.map(|name| name.split(' ').next().unwrap_or(name));
    }
    if scorer.makes(Mistake::NameBufferIsOneShort) {
        names = names.map(|name| &name[..name.floor_char_boundary(LONGEST_NAME - 1)]);
    }
    let winner = match scorer.winner() {
        _ if scorer.makes(Mistake::Sentence(Says::WinnerIsWinning)) => None,
        None if scorer.makes(Mistake::Sentence(Says::LeaderHasWon)) => scorer.leader(),
        winner => winner,
    };
    let verdict = winner.map_or(Verdict::InProgress, Verdict::Won);
    // The exercise's own line has no room for a score below zero.
    let outcome = Outcome {
        names: Some(names),
        score: Score::default(),
        verdict,
        leader: scorer.leader(),
        next: None,
    };
    let ([first, second], [one, other]) = (names.into_array(), scorer.score.into_array());
    format!("{first} {one} {second} {other}. {}\n", exercise.sentence(&outcome))
}
