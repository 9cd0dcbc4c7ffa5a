//! What a player is told is next.

use referee::event::PlayKind;
use referee::event::draw::Lawns;
use referee::tournament::{
    Command, Hold, Intake, Kind, MatchId, Open, Outcome, PlayedResults, Prospect, StageId, Swiss,
    Taps, Tournament, TypedResult,
};

use crate::lettered::{Day, places, stage};

impl Day {
    fn next(&self, player: &str) -> Prospect {
        self.0.prospect(player).unwrap()
    }

    fn on_lawns(entrants: &[&str], kind: Kind, lawns: usize) -> Day {
        let mut day = Day(Tournament::new(vec![stage(kind)]));
        let entrants = entrants.iter().map(|&name| name.into()).collect();
        day.run(Command::Start { entrants, lawns: Lawns::new(lawns) });
        day
    }
}

/// What a prospect says of the matches must be so, whatever has happened in the event.
pub fn are_true(tournament: &Tournament) {
    let coming = Vec::from_iter(tournament.coming());
    for player in tournament.player_names() {
        let (entrants, prospect) =
            (tournament.entrants_with(&player), tournament.prospect(&player).unwrap());
        let is_theirs = |id: MatchId| tournament.side_of(&tournament[id], &entrants).is_some();
        let seated = tournament.seated().find(|(_, own)| is_theirs(own.id));
        let queued = coming.iter().position(|&id| is_theirs(id));
        match (seated, queued) {
            (Some((seat, own)), _) => assert_eq!(prospect, Prospect::On(own.id, seat)),
            (None, Some(ahead)) => {
                assert_eq!(prospect, Prospect::Queued { id: coming[ahead], ahead })
            }
            (None, None) => {
                assert!(!matches!(prospect, Prospect::On(..) | Prospect::Queued { .. }))
            }
        }
        let mut open =
            tournament.matches().iter().filter(|own| tournament.outcome(own) == Outcome::Open);
        if prospect == Prospect::Over {
            assert_eq!(open.next(), None);
        }
    }
}

#[test]
fn a_knockout_goes_from_the_queue_to_the_end() {
    let mut day = Day::on_lawns(&["A", "B", "C", "D"], Kind::KNOCKOUT, 1);
    assert!(matches!(day.next("a"), Prospect::On(MatchId(1), seat) if seat.lawn.0 == 1));
    assert_eq!(day.next("B"), Prospect::Queued { id: MatchId(2), ahead: 0 });
    assert_eq!(day.0.prospect("Z"), None);
    day.play("AD");
    assert_eq!([day.next("A"), day.next("D")], [Prospect::Opponent(MatchId(3)), Prospect::Done]);
    day.play("BC AB");
    assert_eq!([day.next("A"), day.next("D")], [Prospect::Over; 2]);
}

#[test]
fn a_paused_players_match_is_ahead_of_nobody() {
    let mut day = Day::on_lawns(&["A", "B", "C", "D", "E", "F", "G", "H"], Kind::KNOCKOUT, 1);
    assert_eq!(day.knockout(), "AH DE BG CF ?? ?? ??");
    assert_eq!(day.next("C"), Prospect::Queued { id: MatchId(4), ahead: 2 });
    day.run(Command::Pause(day.id('D')));
    assert_eq!(day.next("C"), Prospect::Queued { id: MatchId(4), ahead: 1 });
    assert_eq!(day.next("D"), Prospect::Paused);
    assert_eq!(day.next("E"), Prospect::Held(MatchId(2), Hold::Pause(day.id('D'))));
    day.withdraw('D', PlayedResults::Keep);
    assert_eq!(
        [day.next("D"), day.next("E")],
        [Prospect::Withdrawn, Prospect::Opponent(MatchId(5))]
    );
}

#[test]
fn a_match_that_has_begun_is_on_through_a_pause() {
    let mut day = Day::start("AB", 0, 0);
    let taps = Taps { actions: 1, score: Some("1-0".parse().unwrap()), result: None };
    day.run(Command::Tap(MatchId(1), taps.clone()));
    day.0.note_taps(MatchId(1), taps).unwrap();
    day.run(Command::Pause(day.id('A')));
    assert!(matches!(day.next("A"), Prospect::On(..)));
}

#[test]
fn a_player_in_a_pair_has_the_pairs_matches() {
    let day = Day::on_lawns(&["Ada & Bea", "Cyr and Dov"], Kind::blocks(1), 1);
    assert_eq!(day.0.player_names(), ["Ada", "Bea", "Cyr", "Dov"]);
    assert!(matches!(day.next("dov"), Prospect::On(MatchId(1), _)));
}

#[test]
fn nobody_is_told_that_they_go_on_until_their_block_is_played() {
    let mut day = Day::start("ABCDEF", 2, 1);
    day.play("AD AE");
    assert_eq!(day.next("A"), Prospect::Undecided);
    day.play("DE");
    assert_eq!([day.next("A"), day.next("D")], [Prospect::Draw(StageId(1)), Prospect::Done]);
    day.play("BC CF FB");
    assert_eq!(day.next("B"), Prospect::Undecided);
}

#[test]
fn those_who_miss_the_cup_wait_for_the_plate() {
    let knockout = |first, last| stage(Kind::KNOCKOUT).taking(places(0, first, last));
    let mut day = Day::of("ABCD", vec![stage(Kind::blocks(2)), knockout(1, 1), knockout(2, 2)]);
    day.play("AD");
    assert_eq!(day.next("D"), Prospect::Draw(StageId(2)));

    let plate = stage(Kind::blocks(1)).taking(Intake::Losers { of: StageId(0), rounds: vec![1] });
    let mut day = Day::of("ABCD", vec![stage(Kind::KNOCKOUT), plate]);
    day.play("AD");
    assert_eq!(day.next("D"), Prospect::Draw(StageId(1)));
}

#[test]
fn a_tie_that_a_correction_makes_holds_the_match_that_it_decides() {
    let mut day = Day::start("ABCDEF", 2, 1);
    day.play("AD AE DE BC BF CF");
    day.run(Command::Advance(None));
    day.carry_out(day.result("EA"), true);
    assert_eq!(day.next("B"), Prospect::Held(MatchId(7), Hold::Ruling));
}

#[test]
fn a_swiss_tells_of_a_bye_and_of_a_round_that_is_not_drawn() {
    let mut day = Day::of("ABCDE", vec![stage(Kind::Swiss(Swiss { rounds: Some(2) }))]);
    assert_eq!(day.next("E"), Prospect::Bye(1));
    let [first, second] = [1, 2].map(|id| day.letters(&day.0[MatchId(id)]));
    day.play(&first);
    assert_eq!([day.next(&first[..1]), day.next("E")], [Prospect::Round(2), Prospect::Bye(1)]);
    day.play(&second);
    assert_eq!(day.next("E"), Prospect::Round(2));
    day.run(Command::Advance(None));
    let last = day.letters(&day.0[MatchId(3)]);
    day.play(&last);
    assert_eq!(day.next(&last[..1]), Prospect::Done);
}

#[test]
fn an_open_stage_pairs_only_those_who_want_another_game() {
    let open = Kind::Open(Open { is_manual: false, games: Some(1) });
    let mut day = Day::on_lawns(&["A", "B", "C", "D"], open, 1);
    assert_eq!(day.next("D"), Prospect::Pairing);
    day.play("AB");
    assert_eq!(day.next("A"), Prospect::Done);
}

#[test]
fn with_no_lawns_there_is_no_queue_to_have_a_place_in() {
    let season = Day::on_lawns(&["A", "B"], Kind::Open(Open::default()), 0);
    assert_eq!(season.next("A"), Prospect::Unpaired);
    let mut league = Day::on_lawns(&["A", "B"], Kind::blocks(1), 0);
    assert_eq!((league.next("A"), league.0.coming().count()), (Prospect::Uncalled(MatchId(1)), 0));
    league.run(Command::Result(MatchId(1), TypedResult::of_score("7-1".parse().unwrap())));
    assert_eq!(league.next("A"), Prospect::Over);
}

#[test]
fn a_match_with_no_targets_waits_for_them() {
    let mut advantage = stage(Kind::blocks(1));
    advantage.format = advantage.format.in_play(PlayKind::Advantage);
    let day = Day::of("AB", vec![advantage]);
    assert_eq!(day.next("A"), Prospect::Held(MatchId(1), Hold::Allowance));
}
