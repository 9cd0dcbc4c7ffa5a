//! Programs that play each other.

use serde_json::{Value, json};

use crate::room::{Room, assert_has, c, list, named};

/// A player of rock, paper, scissors that does `deed` before it throws `own` in each `round`.
fn player(own: &str, deed: &str) -> String {
    c(&format!(
        r#"char last[99] = "R";
        for (int round = 1;; round++) {{
            {deed};
            printf("%c\n", {own}); fflush(stdout);
            if (!fgets(last, 99, stdin)) break;
        }}"#
    ))
}

#[test]
fn each_sees_the_others_move_only_afterwards_and_the_records_give_the_same_scores() {
    let room = Room::new();
    room.file("class/rock.c", player("'R'", ""));
    room.file("class/answer.c", player("round == 1 ? 'S' : *last == 'R' ? 'P' : 'R'", ""));
    let result = room.json("arena rps class --rounds 20 --matches 2 --records all.txt");
    let matches = json!([
        { "names": ["answer.c", "rock.c"], "score": [19, 1], "winner": 1, "forfeit": null },
        { "names": ["rock.c", "answer.c"], "score": [1, 19], "winner": 2, "forfeit": null },
    ]);
    assert_eq!(result["matches"], matches);
    let best = &result["players"][0];
    assert_eq!(
        json!([best["name"], best["place"], best["margin"], best["error"], best["close_to_next"]]),
        json!(["answer.c", 1, 18.0, 0.0, false])
    );
    assert_eq!(
        room.prints("judge rps all.txt --summary"),
        "19 : 1. Player 1 won the match.\n1 : 19. Player 2 won the match.\n"
    );
}

#[test]
fn a_program_that_misbehaves_forfeits_with_the_round_and_the_reason() {
    let programs = [
        ("late", player("'R'", "if (round == 7) pause()"), 7, "timeout"),
        ("stops", player("'R'", "if (round == 3) return 0"), 3, "stopped"),
        ("crashes", player("'R'", "if (round == 5) abort()"), 5, "crash"),
        ("chatters", player("'R'", r#"if (round == 2) puts("My move:")"#), 2, "no-move"),
        ("floods", c("for (;;) putchar('R')"), 1, "no-move"),
        ("half-a-line", c(r#"write(1, "R\nR", 3); pause()"#), 2, "timeout"),
        ("unfinished", "int main(".to_owned(), 1, "no-build"),
    ];
    let room = Room::new();
    for (name, source, round, reason) in programs {
        room.file(&format!("{name}.c"), source);
        let result = room.json(&format!(
            "arena rps house:cycle {name}.c --rounds 10 --matches 1 --move-time 0.3"
        ));
        let (played, forfeit) = (&result["matches"][0], &result["matches"][0]["forfeit"]);
        assert_eq!(
            json!([played["winner"], forfeit["side"], forfeit["round"], forfeit["reason"]]),
            json!([2, 1, round, reason]),
            "{name}"
        );
        let last = &result["players"][1];
        assert_eq!(json!([last["place"], last["forfeits"], last["margin"]]), json!([2, 1, null]));
    }
    let both = room.json("arena rps stops.c stops.c --matches 1");
    assert_eq!(
        json!([both["matches"][0]["winner"], both["matches"][0]["second_forfeit"]["side"]]),
        json!([null, 2])
    );
    assert_has(
        &room.prints("arena rps stops.c house:random --lang sk"),
        &["kontumačne 10-krát", "3. kole"],
    );
}

#[test]
fn the_first_move_has_extra_time_and_one_side_is_not_charged_for_the_other() {
    let room = Room::new();
    room.file("class/slow.c", player("'P'", "if (round == 1) sleep(1)"))
        .file("class/quick.c", player("'R'", ""));
    // Neither reading nor ending is asked of a program.
    room.file("class/deaf.c", c(r#"for (;;) puts("S")"#));
    let result = room.json("arena rps class --rounds 5 --matches 1 --move-time 0.3");
    assert!(list(&result["matches"]).iter().all(|played| played["forfeit"].is_null()), "{result}");
}

#[test]
#[cfg_attr(windows, ignore = "only Linux can look into a pipe that is not being read")]
fn the_second_side_gains_no_time_from_a_slow_first() {
    let room = Room::new();
    room.file("ada.c", player("'R'", "usleep(1400000)"))
        .file("bea.c", player("'R'", "usleep(3200000)"));
    let forfeit = &room.json("arena rps ada.c bea.c --rounds 2 --matches 1 --move-time 2")["matches"]
        [0]["forfeit"];
    assert_eq!(json!([forfeit["side"], forfeit["round"]]), json!([2, 2]));
}

#[test]
fn one_that_is_always_late_is_not_waited_for_in_every_match() {
    let room = Room::new();
    room.file("late.c", player("'R'", "if (round == 2) pause()"));
    let result = room.json("arena rps late.c house:cycle --matches 500 --move-time 0.1");
    let waited =
        list(&result["matches"]).iter().filter(|played| played["forfeit"]["played"] == true);
    assert!((5..100).contains(&waited.count()));
    assert_eq!(named(&result["players"], "late.c")["forfeits"], 500);
}

#[test]
fn the_house_plays_as_its_names_say_and_a_seed_repeats_it() {
    let room = Room::new();
    let command = "arena prvok house:cycle house:random house:solved house:learner house:random --rounds 200 --matches 4 --seed";
    let result = room.json(&format!("{command} 1"));
    assert_eq!(result, room.json(&format!("{command} 1")));
    assert_ne!(result, room.json(&format!("{command} 2")));
    let margin = |name| named(&result["players"], name)["margin"].as_f64().unwrap();
    assert!(
        margin("house:learner") > 40.0
            && margin("house:solved") > 0.0
            && margin("house:cycle") < -30.0,
        "{}",
        result["players"]
    );
    let page = room.prints(&format!("{command} 1 --format html"));
    assert_has(&page, &["<polyline", "class=\"cross", "house:random (2)"]);
}

#[test]
fn what_cannot_be_played_is_refused() {
    let room = Room::new();
    room.file("ada.c", player("'R'", ""));
    for (arguments, message) in [
        ("croquet house:cycle house:random", "hand game"),
        ("rps ada.c", "two programs"),
        ("rps ada.c house:clever", "house:learner"),
        ("rps --starter cobol", "pascal"),
        ("rps ada.c house:cycle --records ada.c", "ada.c"),
        ("rps ada.c house:cycle --records a --out a", "a file each"),
        ("rps ada.c house:cycle --records a --rounds 1000000 --matches 99", "at most"),
        ("rps ada.c ada.c ada.c ada.c --matches 50000", "at most 200000"),
    ] {
        assert_has(&room.refuses(&format!("arena {arguments}"), 2), &[message]);
    }
}

/// Its moves have no letters, and names that a careless starter would trip over.
const AWKWARD: &str = r#"name = "Awkward"
moves = [{ name = "it's \"ž\"", beats = ['a\u{count} %s'] }, { name = 'a\u{count} %s', beats = [] }]"#;

fn assert_starters_play(endings: &[&str]) {
    let room = Room::new();
    room.file("own.toml", AWKWARD);
    for (game, folder, language) in [("prvok", "prvok", "sk"), ("own.toml", "own", "en")] {
        for ending in endings {
            let starter =
                room.prints(&format!("arena {game} --starter {ending} --lang {language}"));
            room.file(&format!("{folder}/ada.{ending}"), starter);
        }
        let result = room.json(&format!(
            "arena {game} {folder} house:cycle --rounds 50 --matches 1 --records all.txt"
        ));
        assert_eq!(list(&result["players"]).len(), endings.len() + 1);
        assert!(
            list(&result["matches"]).iter().all(|played| played["forfeit"].is_null()),
            "{result}"
        );
        // Programs that start in one second must not play alike.
        let twins = room.json(&format!("arena {game} {folder} {folder} --rounds 200 --matches 1"));
        assert!(list(&twins["matches"]).iter().all(|played| played["score"] != json!([0, 0])));
        let flag = if game == "prvok" { "" } else { "--by-round" };
        let judged = room.prints(&format!("judge {game} all.txt {flag} --format json"));
        let scores = judged
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["score"].clone());
        assert!(scores.eq(list(&result["matches"]).iter().map(|played| played["score"].clone())));
    }
}

#[test]
fn the_starter_in_c_works_as_printed() {
    assert_starters_play(&["c"]);
}

#[test]
#[ignore = "needs Python"]
fn so_does_the_one_in_python() {
    assert_starters_play(&["py"]);
}

#[test]
#[ignore = "needs every language's tools"]
fn so_do_all_the_others() {
    assert_starters_play(&["cpp", "py", "java", "js", "rs", "pas"]);
}
