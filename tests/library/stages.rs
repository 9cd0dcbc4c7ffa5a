//! Each kind of stage, and the ways that one feeds another.

use referee::contest::Rulebook;
use referee::croquet::{Length, Settings};
use referee::event::MatchFormat;
use referee::event::draw::Lawns;
use referee::tournament::{
    Blocks, Command, Elsewhere, Flaw, Intake, Kind, Knockout, MatchId, Newcomer, Open, Placement,
    PlayedResults, Refusal, Round, Stage, StageId, Status, Swiss, Teams, Tournament, TypedResult,
};

use crate::lettered::{Day, places, stage, start};

const WITH_THIRD: Kind = Kind::Knockout(Knockout { has_third_place: true });
const OPEN: Kind = Kind::Open(Open { is_manual: false, games: None });

fn swiss(rounds: u32) -> Stage {
    stage(Kind::Swiss(Swiss { rounds: Some(rounds) }))
}

fn losers(rounds: &[u32]) -> Intake {
    Intake::Losers { of: StageId::FIRST, rounds: rounds.to_vec() }
}

fn enter(name: &str) -> Command {
    Command::Enter(name.into(), Placement::default())
}

fn cup_and_plate(plate: Stage) -> Vec<Stage> {
    vec![
        stage(Kind::blocks(2)),
        stage(WITH_THIRD).taking(places(0, 1, 2)),
        plate.taking(places(0, 3, 4)),
    ]
}

fn on_lawns(day: &Day) -> String {
    Vec::from_iter(day.0.seated().map(|(_, own)| day.letters(own))).join(" ")
}

#[test]
fn a_cup_and_a_plate_place_everyone() {
    let mut day = Day::of("ABCDEFGH", cup_and_plate(stage(Kind::KNOCKOUT)));
    assert_eq!(day.placings(), "");
    day.play_out();
    assert_eq!([1, 2].map(|own| day.matches_of(own)), ["AC BD AB CD", "EG FH EF"]);
    assert_eq!(day.placings(), "1A 2B 3C 4D 5E 6F 7G 7H");
    assert_eq!([0, 1, 2].map(|own| day.0.stage_winner(StageId(own))), [None, Some("A"), Some("E")]);
}

#[test]
fn a_correction_moves_one_player_up_to_the_cup_and_another_down_to_a_swiss() {
    let mut day = Day::of("ABCDEFGH", cup_and_plate(swiss(3)));
    day.play_out();
    let wrong =
        day.0.matches().iter().find(|own| ["DE", "ED"].contains(&&*day.letters(own))).unwrap();
    let score = if day.letters(wrong) == "ED" { "7-3" } else { "3-7" };
    let correction = Command::Result(wrong.id, TypedResult::of_score(score.parse().unwrap()));
    let question = day.confirm(correction);
    let named = |list: &[_]| String::from_iter(list.iter().map(|&own| day.0.name(own)));
    let told = question
        .exchanges
        .iter()
        .map(|own| (own.stage.0, named(&own.going_out), named(&own.coming_in)));
    let told = Vec::from_iter(told);
    assert!(told.contains(&(2, "E".into(), "D".into())) && told[0].2 == "E", "{told:?}");
    assert_eq!(day.0.champion(), None);
    day.play_out();
    assert_eq!(day.placings(), "1A 2B 3C 4E 5D 6F 7G 8H");
}

#[test]
fn a_plate_for_losers_is_drawn_with_its_knockout_and_takes_a_late_entrys_loser() {
    let mut day = Day::of(
        "ABCDEFGH",
        vec![stage(Kind::KNOCKOUT), stage(Kind::KNOCKOUT).taking(losers(&[1]))],
    );
    assert_eq!(
        (day.0.status(StageId(1)), day.matches_of(1).as_str()),
        (Status::Playing, "?? ?? ??")
    );
    day.run(enter("I"));
    day.play_out();
    assert_eq!(day.matches_of(0), "AH DE BG CF AD BC AB HI");
    assert_eq!((day.0.matches_in(Some(StageId(1))).count(), day.0.placings().len()), (4, 9));
    assert_eq!(day.0.decide(enter("J"), true), Err(Refusal::NoBye));
}

#[test]
fn a_table_for_losers_starts_once_they_are_known() {
    let mut day = Day::of(
        "ABCDEFGH",
        vec![stage(Kind::KNOCKOUT), stage(Kind::blocks(1)).taking(losers(&[1]))],
    );
    let (stage, awaited) = (StageId(1), StageId::FIRST);
    assert_eq!(
        day.0.decide(Command::Advance(Some(stage)), true),
        Err(Refusal::WaitsFor { stage, awaited })
    );
    day.play("AH DE BG CF");
    assert_eq!(day.0.check_takes_taps(MatchId(5)), Ok(()));
    day.play_out();
    assert_eq!(day.placings(), "1A 2B 3D 3C 5E 6F 7G 8H");
}

#[test]
fn an_event_that_cannot_work_is_refused_with_its_flaw() {
    let [blocks, knockout] = [Kind::blocks(2), Kind::KNOCKOUT].map(stage);
    let taking = |intake| knockout.clone().taking(intake);
    let by_hand = |placed: &[&str]| {
        let placed = placed.iter().map(|block| block.chars().map(String::from).collect()).collect();
        stage(Kind::Blocks(Blocks { count: 0, placed, is_twice: false }))
    };
    let best_of_two = Stage::new(Kind::KNOCKOUT, MatchFormat::default().best_of(2));
    for (stages, flaw) in [
        (vec![taking(places(1, 1, 2)), blocks.clone()], Flaw::FedByLater),
        (vec![blocks.clone(), taking(places(0, 3, 5))], Flaw::NoSuchPlaces { largest: 4 }),
        (vec![blocks.clone(), taking(places(0, 2, 1))], Flaw::NoSuchPlaces { largest: 4 }),
        (
            vec![blocks.clone(), taking(places(0, 1, 2)), taking(places(0, 2, 4))],
            Flaw::SentTwice(StageId(2)),
        ),
        (vec![knockout.clone(), taking(places(0, 1, 2))], Flaw::NoPlaces),
        (vec![blocks.clone(), taking(losers(&[1]))], Flaw::NoLosers),
        (vec![knockout.clone(), taking(losers(&[3]))], Flaw::NoSuchRounds { last: 2 }),
        (vec![stage(WITH_THIRD), taking(losers(&[2]))], Flaw::SentToThirdPlace),
        (vec![swiss(6)], Flaw::Rounds { least: 1, most: 5, entrants: 8 }),
        (vec![swiss(3), taking(places(0, 1, 1))], Flaw::TooFewEntrants),
        (vec![by_hand(&["ABC", "DEFG"])], Flaw::NotPlaced("H".into())),
        (vec![by_hand(&["ABCD", "DEFGH"])], Flaw::PlacedTwice("D".into())),
        (vec![best_of_two], Flaw::CanEndLevel),
        (vec![stage(Kind::Teams(Teams::default()))], Flaw::NoTeam("A".into())),
    ] {
        let refusal = Tournament::new(stages).decide(start("ABCDEFGH"), true).unwrap_err();
        assert!(matches!(&refusal, Refusal::Unworkable(_, found) if *found == flaw), "{refusal:?}");
    }
}

#[test]
fn the_forecast_is_what_a_quiet_day_comes_to() {
    let twice = Kind::Blocks(Blocks { count: 2, placed: Vec::new(), is_twice: true });
    for (entrants, stages) in [
        ("ABCDEFGH", cup_and_plate(stage(Kind::KNOCKOUT))),
        ("ABCDEFGHIJK", vec![stage(Kind::KNOCKOUT), stage(Kind::KNOCKOUT).taking(losers(&[1, 2]))]),
        ("ABCDEFG", vec![swiss(4)]),
        ("ABCDEFG", vec![stage(twice)]),
    ] {
        let mut day = Day::of(entrants, stages);
        let forecast = day.0.forecast().unwrap();
        day.play_out();
        let played = Vec::from_iter(day.0.matches().iter().map(|own| day.letters(own))).concat();
        assert_eq!(played.len(), 2 * forecast.matches);
        let games = Vec::from_iter(entrants.chars().map(|own| played.matches(own).count()));
        let (fewest, most) = (*games.iter().min().unwrap(), *games.iter().max().unwrap());
        assert!(
            fewest == forecast.games[0] && most <= forecast.games[1],
            "{games:?}: {forecast:?}"
        );
        assert!(forecast.turns >= Some(forecast.matches.div_ceil(2)));
    }
}

#[test]
fn in_a_swiss_players_enter_sit_out_swap_and_leave_and_a_correction_redraws_nothing() {
    let mut day = Day::of("ABCDE", vec![swiss(3)]);
    day.run(Command::Swap([day.id('D'), day.id('E')]));
    assert_eq!(
        (day.matches_of(0).as_str(), day.0.byes(StageId::FIRST)[0].entrant),
        ("AB EC", day.id('D'))
    );
    day.play("AB CE");
    assert_eq!(
        day.0.decide(Command::Swap([day.id('A'), day.id('C')]), true),
        Err(Refusal::TooLateToSwap(MatchId(1)))
    );
    day.run(enter("F"));
    day.run(Command::Pause(day.id('B')));
    day.withdraw('E', PlayedResults::Usual);
    day.run(Command::Advance(None));
    day.play("BA");
    assert_eq!(day.matches_of(0), "AB EC AC FD");
    assert_eq!(day.table(), "D1+7 B1+4 C1+4 F0+0 A1-4 E1-4");
}

#[test]
fn an_open_stage_repeats_no_match_and_leaves_nobody_far_behind() {
    for (entrants, lawns) in [("ABCDEFGHIJ", 4), ("ABCDEFGHIJKLMNOPQRST", 2), ("ABCDEFG", 3)] {
        let mut day = Day::of(entrants, vec![stage(OPEN)]);
        day.run(Command::Lawns(Lawns::new(lawns)));
        let all = entrants.len() * (entrants.len() - 1) / 2;
        for count in 0..all {
            let seated = Vec::from_iter(day.0.seated().map(|(_, own)| day.letters(own)));
            day.play(&seated[count * 7 % seated.len()]);
            let drawn = day.matches_of(0);
            let games = Vec::from_iter(entrants.chars().map(|own| drawn.matches(own).count()));
            let spread = games.iter().max().unwrap() - games.iter().min().unwrap();
            assert!(spread <= 3, "{games:?}");
        }
        assert_eq!((day.0.matches().len(), day.0.current_stage()), (all, None));
    }
}

#[test]
fn whoever_has_waited_longest_meets_the_nearest_and_a_pause_frees_their_opponent() {
    let mut day = Day::of("ABCDEF", vec![stage(OPEN)]);
    day.play("BA");
    assert_eq!(on_lawns(&day), "CD EF");
    day.play("CD");
    assert_eq!(on_lawns(&day), "EF AD");
    day.run(Command::Pause(day.id('D')));
    assert_eq!(on_lawns(&day), "EF AC");
}

#[test]
fn teams_play_singles_and_doubles_and_nobody_is_on_two_lawns() {
    let names = [
        ("A", "North"),
        ("B", "North"),
        ("C", "South"),
        ("D", "South"),
        ("A&B", "North"),
        ("C&D", "South"),
    ];
    let entrants =
        names.map(|(name, team)| Newcomer { name: name.into(), team: Some(team.into()) }).into();
    let mut day = Day(Tournament::new(vec![stage(Kind::Teams(Teams::default()))]));
    day.run(Command::Start { entrants, lawns: Lawns::new(3) });
    assert_eq!(
        (day.matches_of(0).as_str(), on_lawns(&day).as_str()),
        ("AC BD AD BC A&BC&D", "AC BD")
    );
    for (id, score) in (1..).zip(["7-3", "3-7", "7-3", "3-7", "6-7"]) {
        day.run(Command::Result(MatchId(id), TypedResult::of_score(score.parse().unwrap())));
    }
    assert_eq!((day.placings().as_str(), day.0.champion()), ("1South 2North", Some("South")));
}

#[test]
fn a_late_entrys_matches_are_spread_through_the_queue() {
    let mut day = Day::of("ABCDEF", vec![stage(Kind::blocks(1))]);
    day.run(enter("G"));
    let queue = day
        .0
        .queue()
        .into_iter()
        .map(|id| if day.letters(&day.0[id]).contains('G') { 'G' } else { '.' });
    assert_eq!(String::from_iter(queue), "G..G..G..G..G..G...");
}

#[test]
fn a_new_format_reaches_only_the_matches_that_have_not_begun() {
    let mut day = Day::of("ABCD", vec![stage(Kind::KNOCKOUT)]);
    day.play("AD");
    let short = MatchFormat::new(Rulebook::Croquet(Settings::new(Length::SevenPoint))).best_of(1);
    let mut changed = Stage::new(WITH_THIRD, short.clone());
    changed.by_round = vec![(Round::BeforeFinal(0), short.best_of(3))];
    let setup = day.0.add_setup(changed);
    day.run(Command::SetUp(Some(StageId::FIRST), setup));
    let formats = day.0.matches().iter().map(|own| day.0.format(own).walkover().to_string());
    assert_eq!(Vec::from_iter(formats), ["7-0", "4-0", "4-0, 4-0", "4-0"]);

    let setup = day.0.add_setup(swiss(2));
    assert_eq!(
        day.0.decide(Command::SetUp(Some(StageId::FIRST), setup), true),
        Err(Refusal::StageBegun(StageId::FIRST))
    );
}

#[test]
fn a_stage_that_has_not_begun_can_be_drawn_another_way_or_dropped() {
    let mut day = Day::of("ABCDEFGH", cup_and_plate(stage(Kind::KNOCKOUT)));
    let (stage_0, fed) = (StageId::FIRST, StageId(1));
    assert_eq!(
        day.0.decide(Command::Drop(stage_0), true),
        Err(Refusal::StillFeeds { stage: stage_0, fed })
    );
    day.run(Command::Drop(StageId(2)));
    let setup = day.0.add_setup(swiss(3));
    day.run(Command::SetUp(Some(stage_0), setup));
    assert_eq!((day.matches_of(0).as_str(), on_lawns(&day).as_str()), ("AB HG CD FE", "AB HG"));
    assert_eq!(day.0.matches().iter().filter(|own| own.is_cancelled).count(), 8);
}

#[test]
fn two_games_share_a_lawn_and_another_event_keeps_clear_of_both() {
    let mut first = Day::of("ABCDEF", vec![swiss(2)]);
    first.run(Command::Lawns(Lawns::new(2).map(Lawns::with_second_colours)));
    let seats =
        Vec::from_iter(first.0.seated().map(|(seat, _)| (seat.lawn.0, seat.second_colours)));
    assert_eq!(seats, [(1, false), (2, false), (1, true)]);

    let (mut second, mut elsewhere) = (Day(Tournament::new(vec![swiss(2)])), Elsewhere::default());
    elsewhere.add(&first.0, true);
    second.0.note_elsewhere(elsewhere);
    second.run(Command::Start {
        entrants: ["A", "X", "Y", "Z"].map(Into::into).into(),
        lawns: Lawns::new(4),
    });
    assert_eq!((on_lawns(&second).as_str(), second.0[MatchId(2)].seat.unwrap().lawn.0), ("ZY", 3));
}

#[test]
fn a_player_whom_nobody_can_replace_in_the_plate_still_gets_the_cup_once_the_manager_is_told() {
    let plate = stage(Kind::blocks(1)).taking(places(0, 3, 5));
    let mut day = Day::of("ABCDE", vec![stage(Kind::blocks(1)), plate]);
    day.play("AB AC AD AE BC BD BE CD CE DE");
    day.withdraw('B', PlayedResults::Keep);
    day.run(Command::Advance(None));
    day.play("CD");
    let theirs = |own: &&referee::tournament::Match| ["BC", "CB"].contains(&&*day.letters(own));
    let wrong = day.0.matches().iter().find(theirs).unwrap();
    let score = if day.letters(wrong) == "CB" { "7-3" } else { "3-7" };
    day.run(Command::Result(wrong.id, TypedResult::of_score(score.parse().unwrap())));

    let cup = day.0.add_setup(stage(Kind::KNOCKOUT).taking(places(0, 1, 2)));
    day.run(Command::SetUp(None, cup));
    let question = day.confirm(Command::Advance(Some(StageId(2))));
    assert_eq!(question.in_two_stages, [(day.id('C'), [StageId(1), StageId(2)])]);
    day.play_out();
    assert_eq!(day.placings(), "1A 2C 3D 4E 5B");
}

#[test]
fn a_stage_that_was_called_off_is_not_drawn_from_a_table_that_is_still_being_played() {
    let mut day = Day::start("ABCD", 1, 2);
    day.run(Command::End(StageId(1)));
    day.play("AB");
    day.withdraw('A', PlayedResults::Void);
    day.run(Command::Reinstate(day.id('A')));
    assert_eq!((day.knockout().as_str(), day.0.notices()), ("", vec![]));
}

#[test]
fn a_late_entry_to_the_cup_stays_out_of_blocks_that_are_drawn_again() {
    let mut day = Day::start("ABCD", 1, 2);
    day.run(Command::Enter("Z".into(), Placement { stage: Some(StageId(1)), block: None }));
    let setup = day.0.add_setup(swiss(3));
    day.run(Command::SetUp(Some(StageId::FIRST), setup));
    day.play_out();
    assert_eq!(day.0.block_of(day.id('Z'), StageId::FIRST), None);
    assert!(day.0.members(StageId(1)).contains(&day.id('Z')));
}
