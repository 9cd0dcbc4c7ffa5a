//! The game log with `replay`, and the plain record with `judge`.

use serde_json::{Value, json};

use crate::harness::{Scorer, Server, assert_has, output, run};

fn log(game: &Scorer) -> Vec<u8> {
    game.client.get(&game.at("log.json")).body
}

#[test]
fn replay_prints_what_judge_does_for_the_plain_record() {
    let server = Server::new();
    for (key, fields, taps) in [
        ("croquet", json!({}), ""),
        ("croquet", json!({}), "1 2 undo 1 1 2 1 1 1 1"),
        ("croquet", json!({}), "S h D O undo S H"),
        ("croquet", json!({}), "D S D S D S D"),
        ("croquet", json!({ "names": ["# 1", "7"] }), "2"),
        ("croquet", json!({ "names": ["Žofia", "HH"] }), "S H"),
        ("rps", json!({ "game": "rps", "rounds": 3 }), "R/S rock/paper undo P/P S/P"),
        ("prvok", json!({ "game": "prvok", "rounds": 2 }), "V/P K/O"),
    ] {
        let mut game = server.start(fields);
        game.play(taps);
        let (record, log) = (server.get(&game.at("record.txt")), log(&game));
        assert_eq!((record.status, &game.state()["has_record"]), (200, &json!(true)));
        let both = |flags: &str| {
            let judged = output(&format!("judge {key} - {flags}"), &record.body);
            (judged, output(&format!("replay {flags}"), &log))
        };
        // A hand game's record has no names, which the other formats show.
        let named = ["--format csv", "--format table", "--format svg", "--format table --summary"];
        let named = named.into_iter().filter(|_| key == "croquet");
        for flags in ["", "--summary", "--lang sk --plain-space"].into_iter().chain(named) {
            let (judged, replayed) = both(flags);
            assert_eq!(judged, replayed, "{taps} {flags}");
        }
        let (judged, replayed) = both("--format json");
        let mut judged: Value = serde_json::from_str(&judged).unwrap();
        let fields = judged.as_object_mut().unwrap();
        fields.retain(|name, value| !value.is_null() && name != "file" && name != "line");
        assert_has(&serde_json::from_str(&replayed).unwrap(), judged.clone());
        assert_has(&game.state(), judged);
    }
}

#[test]
fn no_plain_record_is_offered_that_would_lose_something() {
    let server = Server::new();
    for (fields, taps) in [
        (json!({}), "1 time"),
        (json!({}), "H 1"),
        (json!({ "first_to": [6, 8] }), "1"),
        (json!({ "starts": "red" }), "H"),
        (json!({ "best_of": 3 }), "1"),
        (json!({ "game": "rps" }), "R/S"),
        (json!({ "game": "rps" }), "R/S time"),
        (json!({ "game": "rps", "first_to": 1 }), "R/S"),
    ] {
        let mut game = server.start(fields);
        assert_eq!(game.play(taps)["has_record"], false);
        server.get(&game.at("record.txt")).refused(422, "no-plain-record");
    }
}

#[test]
fn a_match_replays_game_by_game_and_is_one_result() {
    let server = Server::new();
    let mut game = server.start(json!({ "best_of": 3, "first_to": 2 }));
    game.play("1 1 next 2 time next 2 1 2");
    let log = log(&game);
    let text = output("replay", &log);
    assert_eq!(text.matches("has won.").count(), 4, "{text}");
    assert!(text.ends_with("In games: Ada 1 Bea 2. Bea has won.\n"), "{text}");
    assert!(output("replay --format table", &log).ends_with("Bea has won.\n"));
    roxmltree::Document::parse(&output("replay --format svg", &log)).unwrap();
    let fields = serde_json::from_str(&output("replay --format json", &log)).unwrap();
    assert_has(&fields, json!({ "games": [[2, 0], [0, 1], [1, 2]], "winner": 2 }));
}

#[test]
fn standings_give_a_conceded_game_to_the_side_that_was_behind() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.play("1 1");
    game.act(json!({ "type": "concede", "side": 1 }));
    let row = output("replay --format csv", &log(&game));
    let table = output("standings - --format csv", row.as_bytes());
    assert!(table.lines().nth(1).unwrap().contains("Bea"), "{row}{table}");
}

#[test]
fn a_bad_or_newer_log_is_refused_with_the_reason() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.play("1 2");
    let good = String::from_utf8(log(&game)).unwrap();
    for (bad, reason) in [
        (String::new(), "not a game log"),
        ("Ada\nBea\n1\nH\n".to_owned(), ":1:1: this is not a game log"),
        (good[..good.len() / 2].to_owned(), "not a game log"),
        (game.state().to_string(), "download one"),
        (good.replace("\"version\": 1", "\"version\": 2"), "has no result"),
        (good.replace("\"version\": 1", "\"version\": 4"), "newer release"),
        (good.replace("\"side\": 2", "\"side\": 3"), "action 2: "),
        (good.replace("Bea", "Ada"), "twice"),
        (good.replace("\"point\"", "\"\\u001b[2J\\n\""), "not a game log"),
    ] {
        let (code, output, message) = run("replay", bad.as_bytes());
        assert_eq!((code, &output[..]), (1, ""), "{message}");
        assert!(message.contains(reason), "{message}");
        assert!(!message.trim_end().contains(char::is_control), "{message:?}");
    }
}
