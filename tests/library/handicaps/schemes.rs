//! A club's own scheme.

use referee::Language;
use referee::event::PlayKind;
use referee::handicap::{BadScheme, Scheme};

fn changed(from: &str, to: &str) -> Result<Scheme, BadScheme> {
    assert!(Scheme::BUILT_IN.contains(from));
    Scheme::parse(&Scheme::BUILT_IN.replace(from, to))
}

fn with_exceptions(list: &str) -> Result<Scheme, BadScheme> {
    changed("exceptions = []", &format!("exceptions = [{list}]"))
}

#[track_caller]
fn assert_names(found: Result<Scheme, BadScheme>, words: &[&str]) {
    let message = found.unwrap_err().to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn the_built_in_scheme_names_its_source_and_says_how_well_its_formula_fits() {
    for language in Language::ALL.iter().copied() {
        let source = Scheme::built_in().source(language).to_owned();
        assert!(["Croquet Australia", "503", "506"].iter().all(|word| source.contains(word)));
    }
}

#[test]
fn its_figures_replace_the_built_in_ones() {
    let scheme = changed("\n14 = 1050", "\n13 = 1075").unwrap();
    assert_eq!((scheme.handicap_at(12, 1075), scheme.trigger(14)), (13, None));
    let scheme = changed("handicap = 10", "handicap = 12").unwrap();
    assert_eq!(scheme.exchange(PlayKind::Advantage, &[4], &[6]).unwrap().points(), 12);
}

#[test]
fn an_exception_holds_for_one_winner_over_one_loser_in_level_play() {
    let scheme = with_exceptions("{ winner = 4, loser = 6, points = 7 }").unwrap();
    let games = [(PlayKind::Level, 4, 6), (PlayKind::Level, 6, 4), (PlayKind::Handicap, 4, 6)];
    let worth = games
        .map(|(play, winner, loser)| scheme.exchange(play, &[winner], &[loser]).unwrap().points());
    assert_eq!(worth, [7, 14, 10]);
}

#[test]
fn an_exception_is_listed_once_and_for_handicaps_of_the_scheme() {
    assert_names(with_exceptions("{ winner = 13, loser = 6, points = 7 }"), &["13", "6"]);
    assert_names(with_exceptions(&"{ winner = 4, loser = 6, points = 7 },".repeat(2)), &["4", "6"]);
}

#[test]
fn triggers_that_are_out_of_order_are_named() {
    assert_names(changed("7 = 1350", "7 = 1450"), &["6", "7", "1400", "1450"]);
    assert_names(changed("7 = 1350", "7 = 1400"), &["6", "7", "1400"]);
}

#[test]
fn a_trigger_is_for_one_handicap_in_range() {
    for key in ["21", "seven", "07"] {
        assert_names(
            changed("7 = 1350", &format!("7 = 1350\n{key} = 1340")),
            &[key.trim_start_matches('0')],
        );
    }
}

#[test]
fn figures_that_give_no_exchange_are_refused() {
    for (from, to) in [
        ("scale = 500", "scale = 0"),
        ("least = 1", "least = 20"),
        ("gap = 0", "gap = 1"),
        ("gap = 8", "gap = 4"),
    ] {
        assert!(changed(from, to).is_err(), "{to}");
    }
}

#[test]
fn text_that_is_no_scheme_is_refused_at_its_line() {
    let line = 1 + Scheme::BUILT_IN.lines().position(|own| own == "handicap = 10").unwrap();
    for to in ["handicap = ten", "handicap = -10", "handycap = 10"] {
        assert_names(changed("handicap = 10", to), &[&format!("ine {line}")]);
    }
    assert!(Scheme::parse("").is_err());
    assert!(
        changed("[doubles]", &format!("{}[doubles]", "\n".repeat(Scheme::FILE_LIMIT))).is_err()
    );
    assert_eq!(Scheme::parse(&format!("\u{feff}{}", Scheme::BUILT_IN)), Ok(Scheme::built_in()));
}
