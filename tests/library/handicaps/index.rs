//! What the built-in scheme does to an index and a handicap.

use referee::PerSide;
use referee::event::{MatchFormat, MatchResult, PlayKind};
use referee::handicap::{Cards, Counting, Lack, Member, Members, Played, Scheme};

use super::club::{HELD, NOT_HELD, member, score};
use super::naive::TRIGGERS;

fn empty_cards(list: &[Member], counting: Counting) -> Result<Cards, Lack> {
    Cards::new(Members::from_iter(list.iter().cloned()).into(), Scheme::built_in().into(), counting)
}

fn record(cards: &mut Cards, sides: [&[usize]; 2], text: &str) -> Result<(), Lack> {
    let format = &MatchFormat::default().in_play(PlayKind::Handicap);
    let result = &MatchResult::from_score(score(text));
    cards.record(Played { sides: PerSide::from(sides), format, result, date: None })
}

#[test]
fn the_triggers_are_those_of_the_regulations() {
    let scheme = Scheme::built_in();
    let triggers = (-7..22).filter_map(|own| Some((own.into(), scheme.trigger(own)?)));
    assert_eq!(Vec::from_iter(triggers), TRIGGERS);
}

#[test]
fn a_seven_stays_a_seven_from_1301_to_1399() {
    let scheme = Scheme::built_in();
    let reached =
        [0, 1250, 1300, 1301, 1399, 1400, 1500, 9000].map(|index| scheme.handicap_at(7, index));
    assert_eq!(reached, [20, 9, 8, 7, 7, 6, 5, -6]);
}

#[test]
fn a_level_game_is_worth_more_the_less_it_was_expected() {
    let scheme = Scheme::built_in();
    let worth = |winners: &[i8], losers: &[i8]| {
        scheme.exchange(PlayKind::Level, winners, losers).unwrap().points()
    };
    let singles = [[4, 4], [4, 6], [6, 4], [-6, 20], [20, -6]];
    assert_eq!(singles.map(|[winner, loser]| worth(&[winner], &[loser])), [10, 6, 14, 1, 19]);
    let gaps = [0, 3, 4, 7, 8, 11, 12, 15, 16, 20];
    assert_eq!(gaps.map(|gap| worth(&[1, 0], &[1, gap])), [5, 5, 4, 4, 3, 3, 2, 2, 1, 1]);
    assert_eq!(gaps.map(|gap| worth(&[1, gap], &[1, 0])), [5, 5, 6, 6, 7, 7, 8, 8, 9, 9]);
}

#[test]
fn a_held_handicap_goes_by_the_last_index_alone() {
    for (counting, handicap, moves) in [(NOT_HELD, 6, 1), (HELD, 7, 0)] {
        let list = [member("Ada", 7, Some(1390)), member("Bea", 4, None)];
        let mut cards = empty_cards(&list, counting).unwrap();
        record(&mut cards, [&[0], &[1]], "7-4, 2-7").unwrap();
        assert_eq!(
            cards.next_list(),
            [member("Ada", handicap, Some(1390)), member("Bea", 4, Some(1600))]
        );
        assert_eq!(cards.moves(0).len(), moves);
        let lines = cards
            .card(1)
            .lines
            .iter()
            .map(|own| (own.score.unwrap().to_string(), own.opponents[0]));
        assert_eq!(Vec::from_iter(lines), [("4-7".into(), (0, 7)), ("7-2".into(), (0, handicap))]);
    }
}

#[test]
fn doubles_that_count_for_nothing_have_no_line() {
    let list = ["Ada", "Bea", "Cyr", "Dov"].map(|name| member(name, 8, None));
    for (counts_doubles, expected) in [(false, (0, 0, 1)), (true, (-5, 1, 0))] {
        let mut cards = empty_cards(&list, Counting { holds: false, counts_doubles }).unwrap();
        record(&mut cards, [&[0, 1], &[2, 3]], "7-4").unwrap();
        assert_eq!(
            (cards.change(3), cards.card(3).lines.len(), cards.card(3).uncounted_doubles),
            expected
        );
    }
}

#[test]
fn nobody_has_a_line_for_a_game_with_one_player_on_both_sides() {
    let list = ["Ada", "Bea", "Cyr"].map(|name| member(name, 8, None));
    let mut cards = empty_cards(&list, Counting { holds: false, counts_doubles: true }).unwrap();
    record(&mut cards, [&[0, 1], &[2, 0]], "7-4").unwrap();
    assert!((0..3).all(|at| cards.card(at).lines.is_empty()));
}

#[test]
fn a_listed_index_may_be_four_triggers_from_its_handicap_and_no_more() {
    let lack = |index| empty_cards(&[member("Ada", 7, Some(index))], HELD).err();
    assert_eq!([1101, 1799].map(lack), [None, None]);
    for index in [1100, 1800] {
        assert_eq!(lack(index), Some(Lack::FarIndex { name: "Ada".into(), handicap: 7, index }));
    }
}

#[test]
fn a_game_against_someone_with_no_handicap_names_them_and_changes_no_card() {
    let list = [member("Ada", 7, None), Member { name: "Bea".into(), ..Member::default() }];
    let mut cards = empty_cards(&list, HELD).unwrap();
    assert_eq!(
        record(&mut cards, [&[0], &[1]], "7-4"),
        Err(Lack::NoHandicap { name: "Bea".into() })
    );
    assert_eq!(cards.next_list(), [member("Ada", 7, Some(1350)), list[1].clone()]);
}

#[test]
fn a_pair_is_found_by_its_players_and_a_stranger_is_given_the_nearest_name() {
    let members = Members::from_iter([member("Ada Novak", 7, None), member("Bea Smith", 4, None)]);
    assert_eq!(members.handicaps_in("bea  SMITH and Ada Novak"), Ok(vec![4, 7]));
    let lack = Lack::NotListed { name: "Bea Smyth".into(), meant: Some("Bea Smith".into()) };
    assert_eq!(members.players_in("Ada Novak & Bea Smyth"), Err(lack));
}
