//! The pictures of a game's rules, and of its players' habits.

use referee::hand::Rules;

use crate::picture::{MARKUP, words};
use crate::run::{assert_has, referee};

fn ring(moves: usize, name: impl Fn(usize) -> String) -> String {
    let rule = |own: usize| {
        let beats = Vec::from_iter((1..=(moves - 1) / 2).map(|step| name((own + step) % moves)));
        format!("[[moves]]\nname = {:?}\nbeats = {beats:?}\n", name(own))
    };
    format!("name = {MARKUP:?}\n") + &String::from_iter((0..moves).map(rule))
}

#[test]
fn every_built_in_game_has_an_icon_a_name_and_a_share_for_each_move_and_an_arrow_for_each_win() {
    for key in Rules::built_in_keys() {
        let rules = Rules::built_in(key).unwrap();
        let svg = referee(&format!("rules {key} --format svg")).prints();
        let wins =
            rules.throws().flat_map(|own| rules.throws().filter(move |&other| own.beats(other)));
        assert_eq!(svg.matches(" rotate(").count(), wins.count(), "{key}");
        assert_eq!(svg.matches("evenodd").count(), rules.throws().len(), "{key}");
        for solved in referee::study::solve(&rules).moves() {
            assert_has(&words(&svg), &[format!("{}\n{}\n", solved.throw(), solved.share())]);
        }
    }
    assert_has(&words(&referee("rules prvok --format svg").prints()), &["Oheň vysuší Pôdu."]);
    assert_has(
        &words(&referee("rules croquet --format svg --lang sk").prints()),
        &["\n12\n", "žltá"],
    );
    assert_has(&referee("rules --format svg").fails(2), &["a picture is of one game"]);
}

#[test]
fn a_large_game_gets_a_grid_and_any_name_stays_text() {
    for (moves, key) in [(1, "An arrow"), (9, "An arrow"), (10, "A square"), (128, "A square")] {
        let rules = ring(moves, |own| format!("{own}<&>"));
        let svg = referee("rules game.toml --format svg").file("game.toml", rules).prints();
        assert_has(&words(&svg), &[MARKUP, key, "0<&>"]);
    }
}

#[test]
fn a_slide_of_habits_shows_a_few_players_or_else_the_clearest() {
    let slide = |players: usize| {
        let rounds =
            |own: usize| format!("{own},<b>{own},Bea,move {},move 0\n", own % 3).repeat(9 + own);
        let log = String::from_iter((1..players).map(rounds));
        let run = referee("habits game.toml --format svg --moves x,y --who a,b --match g");
        let run = run.file("game.toml", ring(11, |own| format!("move {own}")));
        words(&run.stdin(format!("g,a,b,x,y\n{log}")).prints())
    };
    assert_has(&slide(2), &[MARKUP, "<b>1", "Favours move 1: 10 of 10", "others", "+100"]);
    let crowd = slide(9);
    assert_has(
        &crowd,
        &["All players", "9 of 9 have a clear habit", "The 5 clearest of 9", "<b>8"],
    );
    assert!(!crowd.contains("<b>1"), "{crowd}");
}
