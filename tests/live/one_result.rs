//! A match has one result, whether it is tapped, typed, or read back from its CSV or its log.

use serde_json::{Value, json};

use crate::club::roster;
use crate::harness::{Dice, Scorer, Server, assert_has, output, tap};
use crate::manager::{Manager, list};

fn two_players(server: &Server, mut fields: Value) -> Manager {
    fields["names"] = json!(["Ada", "Bea"]);
    Manager::start(server, fields)
}

fn download(game: &Scorer, file: &str) -> String {
    game.client.get(&game.at(file)).text()
}

fn replay(game: &Scorer, flags: &str) -> String {
    output(&format!("replay {flags}"), download(game, "log.json").as_bytes())
}

fn standings(csv: &str, flags: &str) -> Value {
    let ranked = output(&format!("standings --format json {flags}"), csv.as_bytes());
    serde_json::from_str::<Value>(&ranked).unwrap()["blocks"][0]["rows"].take()
}

fn concede(side: usize) -> Value {
    json!({ "type": "concede", "side": side })
}

fn random_settings(dice: &mut Dice) -> Value {
    let games =
        ["croquet", "croquet", "croquet", "prvok", "rps", "rpsls", "rps7", "well", "fire-water"];
    let mut settings = json!({ "game": games[dice.below(games.len())] });
    let targets = json!([1 + dice.below(3), 1 + dice.below(4)]);
    let rounds = 1 + dice.below(5);
    let endings = match settings["game"] == "croquet" {
        true => [json!({ "length": "7-point" }), json!({ "first_to": 2, "win_by_two": true })],
        false => [json!({ "rounds": rounds }), json!({ "rounds": rounds, "first_to": targets })],
    };
    let ending = endings.get(dice.below(3)).cloned().unwrap_or(json!({ "first_to": targets }));
    settings.as_object_mut().unwrap().extend(ending.as_object().unwrap().clone());
    settings["best_of"] = json!([1, 1, 3, 5][dice.below(4)]);
    settings["allow_draw"] = json!(settings["best_of"] == 1 && dice.below(2) == 0);
    settings
}

/// Croquet off handicaps, with a table of targets for them if it is Advantage play.
fn random_handicaps(dice: &mut Dice) -> Value {
    let handicaps = [dice.below(5), 5 + dice.below(8)];
    let lower = dice.below(2);
    let roster = roster(&[("Ada", handicaps[lower] as i8), ("Bea", handicaps[1 - lower] as i8)]);
    let best_of = [1, 1, 3][dice.below(3)];
    let allow_draw = best_of == 1 && dice.below(2) == 0;
    let mut settings = json!({ "roster": roster, "best_of": best_of, "allow_draw": allow_draw });
    let more = match dice.below(3) {
        0 => json!({ "play": "handicap", "length": "7-point" }),
        _ => {
            let row = json!({ "handicaps": handicaps, "targets": [3 + dice.below(3), 1 + dice.below(3)] });
            json!({ "play": "advantage", "targets": [row], "order": ["wins", "net-share"] })
        }
    };
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    settings
}

/// Taps at random until the match is over. The rules refuse some of the taps.
fn play_out(dice: &mut Dice, phone: &mut Scorer) -> Value {
    let guide = phone.client.get(&phone.at("guide")).expect(200);
    let mut state = phone.state();
    while state["status"] == "in_progress" {
        let action = match (dice.below(16), guide["moves"].as_array()) {
            (0, _) => concede(1 + dice.below(2)),
            (1..=4, _) if state["game_over"] == true => concede(1 + dice.below(2)),
            _ if state["game_over"] == true => tap("next"),
            (1 | 2, _) => tap("time"),
            (3, None) if state["allowance"].is_object() => {
                json!({ "type": "extra", "side": 1 + dice.below(2) })
            }
            (_, None) => tap(["1", "2"][dice.below(2)]),
            (_, Some(moves)) => {
                let moves = [(); 2].map(|()| &moves[dice.below(moves.len())]["name"]);
                json!({ "type": "round", "moves": moves })
            }
        };
        phone.try_act(action);
        state = phone.state();
    }
    state
}

#[test]
fn tapped_typed_and_read_back_a_match_gives_the_same_table() {
    let (server, mut dice) = (Server::new(), Dice(13));
    let (mut conceded, mut timed, mut drawn) = (0, 0, 0);
    let mut won_from_behind = 0;
    for at in 0..148 {
        let is_level = at < 120;
        let settings =
            if is_level { random_settings(&mut dice) } else { random_handicaps(&mut dice) };
        let tapped = two_players(&server, settings.clone());
        let mut phone = tapped.phone(1);
        let game = play_out(&mut dice, &mut phone);
        let state = tapped.state();
        let (fixture, rows) = (&state["matches"][0], &state["blocks"][0]["rows"]);
        let context = format!("{settings} {fixture}");
        assert_eq!(fixture["winner"], game["winner"], "{context}");
        if fixture["score"] != "w/o" {
            let won = [0, 1].map(|side| game["games_won"][side].as_i64().unwrap());
            let first = usize::from(rows[0]["name"] != fixture["names"][0]);
            assert_eq!(rows[first]["net_games"], won[0] - won[1], "{context}");
        }

        // A whole score needs no winner beside it, and none of these is asked about.
        let mut typed = two_players(&server, settings);
        let mut action = json!({ "type": "result", "match": 1, "score": fixture["score"] });
        if let Some(fields) = fixture["as_typed"].as_object() {
            action.as_object_mut().unwrap().extend(fields.clone());
        }
        assert_eq!(typed.act(action)["blocks"], state["blocks"], "{context}");
        tapped.assert_csv_agrees(&state, "comma");
        if !is_level {
            assert_eq!(typed.cards(), tapped.cards(), "{context}");
            tapped.assert_cards_agree("--hold");
        }

        let order =
            Vec::from_iter(list(&state["order"]).iter().filter_map(Value::as_str)).join(",");
        let walkover = state["walkover"].as_str().unwrap().replace(' ', "");
        let flags = format!("--walkover {walkover} --order {order}");
        let mut read = standings(&replay(&phone, "--format csv"), &flags);
        // A single row does not say which of two drawn players entered first.
        if read[0]["name"] != rows[0]["name"] && game["status"] == "drawn" && read[1]["place"] == 1
        {
            read.as_array_mut().unwrap().reverse();
        }
        assert_eq!(&read, rows, "{context}");
        conceded += usize::from(game["ended_by"] == "concession");
        timed += usize::from(fixture["score"].as_str().unwrap().contains('t'));
        drawn += usize::from(game["status"] == "drawn");
        let is_behind = rows[0]["wins"] == 1 && rows[0]["net_points"].as_i64() <= Some(0);
        won_from_behind += usize::from(!is_level && is_behind && game["ended_by"] != "concession");
    }
    assert!(won_from_behind >= 3, "{won_from_behind}");
    assert!(conceded >= 15 && timed >= 15 && drawn >= 3, "{conceded} {timed} {drawn}");
}

#[test]
fn every_format_says_who_conceded_between_games_and_who_won() {
    let server = Server::new();
    let mut game = server.start(json!({ "best_of": 3, "first_to": 2 }));
    game.play("1 2 1");
    game.act(concede(1));
    let pictures = [download(&game, "scorecard.svg"), replay(&game, "--format svg")];
    for told in [replay(&game, ""), replay(&game, "--format table")].iter().chain(&pictures) {
        assert!(
            told.contains("Ada conceded the match.") && told.contains("Bea has won."),
            "{told}"
        );
    }
    assert!(pictures.iter().all(|picture| !picture.contains("Ada has won")));
    let fields = serde_json::from_str(&replay(&game, "--format json")).unwrap();
    assert_has(&fields, json!({ "winner": 2, "conceded_by": 1, "games_won": [1, 0] }));
    let csv = replay(&game, "--format csv");
    assert!(csv.contains(",Bea,won,") && csv.contains("\"2–1, conceded\",,,Ada,"), "{csv}");
}

#[test]
fn a_corrected_games_downloads_give_the_typed_result_and_say_so() {
    let server = Server::new();
    let mut event = two_players(&server, json!({}));
    let mut game = event.phone(1);
    game.play("1 1 1 1 1 1 1");
    event.act(json!({ "type": "result", "match": 1, "score": "0-7" }));

    let log = server.get(&game.at("log.json")).expect(200);
    assert_has(
        &log,
        json!({ "version": 2, "result": { "typed": true, "winner": 2, "score": "0-7" } }),
    );
    let formats = ["", "--format table", "--format svg"].map(|flags| replay(&game, flags));
    for told in formats.iter().chain([&download(&game, "scorecard.svg")]) {
        assert!(told.contains("typed this result: 0-7") && told.contains("Bea has won"), "{told}");
        assert!(!told.contains("Ada has won"), "{told}");
    }
    let fields = serde_json::from_str(&replay(&game, "--format json")).unwrap();
    assert_has(
        &fields,
        json!({ "score": [0, 7], "winner": 2, "typed": true, "tapped": { "winner": 1 } }),
    );
    let csv = replay(&game, "--format csv");
    assert!(csv.trim_end().ends_with(",typed"), "{csv}");
    assert_eq!(standings(&csv, ""), event.state()["blocks"][0]["rows"]);
    server.get(&game.at("record.txt")).refused(422, "no-plain-record");

    event.act(json!({ "type": "void", "match": 1 }));
    assert!(replay(&game, "").ends_with("The match is void.\n"));
    event.act(json!({ "type": "reopen", "match": 1 }));
    assert_eq!(replay(&game, ""), "Ada 7 Bea 0. Ada has won.\n");
}

#[test]
fn a_best_of_three_keeps_each_games_hoops_and_its_t() {
    let server = Server::new();
    let event = two_players(&server, json!({ "blocks": 0, "best_of": 3, "first_to": 3 }));
    let mut game = event.phone(1);
    let state = game.play("1 2 1 time next 1 2 1 1");
    assert_eq!(state["game_scores"], json!(["2-1t", "3-1"]));
    for flags in ["", "--format table", "--format svg", "--format json"] {
        assert!(replay(&game, flags).contains("2-1t"), "{flags}");
    }
    let csv = replay(&game, "--format csv");
    assert!(csv.contains("2–1t, 3–1"), "{csv}");
    assert_has(
        &standings(&csv, "")[0],
        json!({ "net_games": 2, "net_points": 3, "points_for": 5 }),
    );
    assert!(server.get(&event.0.at("results.html")).text().contains("2t 3"));
}

#[test]
fn a_scorecard_names_the_balls_that_were_played() {
    let server = Server::new();
    let mut game = server.start(json!({ "second_colours": true }));
    game.play("H S");
    for card in [download(&game, "scorecard.svg"), replay(&game, "--format table")] {
        for words in ["green and brown", "pink and white", "green scores", "brown to play"] {
            assert!(card.contains(words) && !card.contains("blue"), "{card}");
        }
    }
    assert!(replay(&game, "--format table --lang sk").contains("ružová a biela"));
}
