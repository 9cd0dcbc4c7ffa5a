//! How many extra strokes each player gets, and how a match counts them.

use referee::contest::{Action, Contest, Rulebook};
use referee::croquet::{Length, Settings, Stroke};
use referee::handicap::extra_strokes;
use referee::{IllegalMove, PerSide, Side};

use super::naive;

fn counts(sides: [&[i8]; 2], length: Length) -> Option<[Vec<u32>; 2]> {
    let strokes = extra_strokes(sides.into(), length)?;
    Some(strokes.map(|side| side.iter().map(|own| own.count).collect()).into_array())
}

#[test]
fn the_difference_is_scaled_to_the_game_and_halved_in_doubles() {
    let lengths = [Length::SevenPoint, Length::ThirteenPoint, Length::NineteenPoint];
    assert_eq!(
        lengths.map(|own| counts([&[4], &[10]], own).unwrap().concat()),
        [[0, 3], [0, 6], [0, 9]]
    );
    assert_eq!(counts([&[4, 9], &[10, 6]], Length::ThirteenPoint), Some([vec![0, 2], vec![3, 0]]));
}

#[test]
fn only_singles_and_doubles_have_a_rule() {
    for sides in [[&[4][..], &[10, 6]], [&[], &[]], [&[1, 2, 3], &[4, 5, 6]]] {
        assert_eq!(counts(sides, Length::ThirteenPoint), None);
    }
}

#[test]
fn strokes_agree_with_the_naive_ones_from_either_side() {
    let singles = Vec::from_iter((-6..=20).map(|own| vec![own]));
    let some = [-6, -1, 0, 4, 7, 12, 20];
    let pairs = Vec::from_iter(some.iter().flat_map(|&own| some.map(|partner| vec![own, partner])));
    for (length, points) in
        [(Length::SevenPoint, 7), (Length::ThirteenPoint, 13), (Length::NineteenPoint, 19)]
    {
        for sides in [&singles, &pairs] {
            for (first, second) in
                sides.iter().flat_map(|own| sides.iter().map(move |other| (own, other)))
            {
                let wide =
                    [first, second].map(|own| Vec::from_iter(own.iter().copied().map(i32::from)));
                let naive = naive::strokes([&wide[0], &wide[1]], points);
                assert_eq!(counts([first, second], length), Some(naive), "{wide:?}");
            }
        }
    }
}

fn doubles(rulebook: &Rulebook) -> Contest<'_> {
    rulebook.contest().best_of(3).extra_strokes_by_player(PerSide::new([1, 2], [0, 1]))
}

#[test]
fn a_player_cannot_take_their_partners_strokes() {
    let rulebook = Rulebook::Croquet(Settings::default());
    let mut contest = doubles(&rulebook);
    let by = |player| Action::ExtraBy(Side::First, player, Stroke::Miss);
    contest.apply(by(0)).unwrap();
    for player in [0, 2] {
        assert_eq!(contest.apply(by(player)).err(), Some(IllegalMove::NoExtraStroke));
    }
    assert_eq!(contest.extra_strokes_left_by_player(), PerSide::new([0, 2], [0, 1]));
    assert_eq!(contest.extra_strokes_left(), PerSide::new(2, 1));
}

#[test]
fn a_stroke_names_its_player_unless_only_one_of_the_side_was_given_any() {
    let rulebook = Rulebook::Croquet(Settings::default());
    let mut contest = doubles(&rulebook);
    let refused = contest.apply(Action::Extra(Side::First, Stroke::Miss));
    assert_eq!(refused.err(), Some(IllegalMove::WhoseExtraStroke));
    contest.apply(Action::Stroke(Stroke::Miss)).unwrap();
    contest.apply(Action::Stroke(Stroke::Miss)).unwrap();
    contest.apply(Action::Extra(Side::Second, Stroke::Miss)).unwrap();
    assert_eq!(contest.extra_strokes_left_by_player(), PerSide::new([1, 2], [0, 0]));
}

#[test]
fn each_game_starts_with_every_players_strokes() {
    let rulebook = Rulebook::Croquet(Settings::default());
    let mut contest = doubles(&rulebook);
    contest.apply(Action::ExtraBy(Side::First, 1, Stroke::Miss)).unwrap();
    while !contest.is_game_over() {
        contest.apply(Action::Stroke(Stroke::Hoop)).unwrap();
    }
    contest.apply(Action::Next(None)).unwrap();
    assert_eq!(contest.extra_strokes_left_by_player(), PerSide::new([1, 2], [0, 1]));
}
