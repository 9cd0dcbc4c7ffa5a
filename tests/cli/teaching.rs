//! `referee rules`

use crate::run::{assert_fits, assert_has, referee};

const GAMES: [&str; 7] = ["prvok", "rps", "well", "rpsls", "fire-water", "rps7", "croquet"];

#[test]
fn every_game_is_listed_and_taught_in_both_languages_in_80_columns() {
    for language in ["en", "sk"] {
        let list = referee("rules --lang").arg(language).prints();
        assert_fits(&list);
        assert_has(&list, &GAMES.map(|game| format!("\n{game} ")));
    }
    for game in GAMES {
        let lessons = ["en", "sk"].map(|code| referee("rules --lang").arg(code).arg(game).prints());
        assert_fits(&lessons.concat());
        assert_ne!(lessons[0], lessons[1], "{game}");
        assert_eq!(referee("rules").arg(game).prints(), lessons[usize::from(game == "prvok")]);
    }
}

#[test]
fn prvok_is_taught_in_correct_slovak() {
    assert_has(
        &referee("rules prvok").prints(),
        &[
            "Pôda vsiakne Vodu",
            "Voda zahasí Oheň",
            "Voda skoroduje Kov",
            "Oheň roztaví Kov",
            "Oheň vysuší Pôdu",
            "Kov rozryje Pôdu",
            "päsť",
        ],
    );
}

#[test]
fn prvok_is_taught_in_english() {
    assert_has(
        &referee("rules prvok --lang en").prints(),
        &[
            "Earth soaks up water",
            "Water puts out fire",
            "Water corrodes metal",
            "Fire melts metal",
            "Fire dries out earth",
            "Metal ploughs up earth",
            "a fist, turned upward",
        ],
    );
}

#[test]
fn croquet_is_taught_with_its_letters_balls_and_hoops() {
    for (language, balls) in
        [("en", "blue, red, black, yellow"), ("sk", "modrá, červená, čierna, žltá")]
    {
        let lesson = referee("rules croquet --lang").arg(language).prints();
        assert_has(&lesson, &[balls, "\nS ", "\nH ", "\nD ", "\nO ", "2013"]);
        assert_has(&lesson, &[" 1 2 3 4 5 6 1\n", " 10 11 12 3\n", " 12 3 4 1 2 11 12 3\n"]);
    }
}

#[test]
fn a_rules_file_with_no_verbs_or_letters_is_taught_too() {
    let rules =
        "name = 'Pond'\nmoves = [{ name = 'frog', beats = ['fly'] }, { name = 'fly', beats = [] }]";
    let lesson = referee("rules pond.toml").file("pond.toml", rules).prints();
    assert_has(&lesson, &["Pond", "Frog beats fly", "--by-round"]);
}
