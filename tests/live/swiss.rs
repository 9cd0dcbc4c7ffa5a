//! A Swiss, round by round.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, tap};
use crate::manager::{Manager, NAMES, confirmed, each, is_open, list, numbered};

fn swiss(server: &Server, names: Value, rounds: u32) -> Manager {
    let stages = json!([{ "name": "Swiss", "kind": "swiss", "rounds": rounds }]);
    Manager::start(server, json!({ "names": names, "stages": stages }))
}

fn round(state: &Value, round: u32) -> Value {
    let matches = list(&state["matches"]).iter().filter(|own| own["round"] == round);
    matches.map(|own| own["names"].clone()).collect()
}

fn advance() -> Value {
    json!({ "type": "advance", "stage": "Swiss" })
}

#[test]
fn thirteen_play_five_rounds_while_one_leaves_and_one_arrives() {
    let server = Server::new();
    let mut event = swiss(&server, json!(numbered(13)), 5);
    assert_eq!(event.state()["stages"][0]["byes"], json!([{ "round": 1, "name": "P13" }]));
    event.0.cannot(advance(), "unplayed");
    for played in 1..5 {
        let state = event.play_all();
        let due = json!({ "round": played, "rounds": 5, "step": "round", "is_due": true });
        assert_has(&state["stages"][0], due);
        event.assert_csv_agrees(&state, "comma");
        if played == 2 {
            event.act(json!({ "type": "withdraw", "name": "P05", "results": "keep" }));
        } else if played == 3 {
            event.act(json!({ "type": "enter", "name": "Zoe", "stage": "Swiss" }));
        }
        event.act(advance());
    }
    let state = event.play_all();
    assert_has(&state, json!({ "champion": "P01", "stage": "finished" }));
    let has = |name| [1, 2, 3, 4, 5].map(|own| round(&state, own).to_string().contains(name));
    assert_eq!(has("P05"), [true, true, false, false, false]);
    assert!(has("Zoe")[..3] == [false; 3] && has("Zoe").contains(&true));

    let mut met = HashSet::new();
    for fixture in list(&state["matches"]) {
        let [one, other] = [0, 1].map(|side| fixture["names"][side].as_str().unwrap());
        assert!(met.insert((one.min(other), one.max(other))), "{fixture}");
    }
    let byes = each(&state["stages"][0]["byes"], "name");
    assert_eq!(HashSet::<_>::from_iter(list(&byes)).len(), 4, "{byes}");
    event.assert_csv_agrees(&state, "semicolon");
    assert!(event.printout("results.html").contains("Champion: P01"));
    assert!(event.printout("draw.html").contains("Round 1: P13 has the bye"));
    event.restart(server);
}

#[test]
fn a_correction_changes_the_table_and_not_the_round_that_is_drawn() {
    let server = Server::new();
    let mut event = swiss(&server, json!(numbered(8)), 3);
    event.play_all();
    let second = json!([["P01", "P03"], ["P08", "P06"], ["P05", "P07"], ["P04", "P02"]]);
    assert_eq!(round(&event.act(advance()), 2), second);
    let state = event.act(event.beats("P02", "P01", 0));
    assert_eq!((round(&state, 2), &state["blocks"][0]["rows"][0]["name"]), (second, &json!("P02")));
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn an_undone_last_hoop_holds_the_next_round_up() {
    let server = Server::new();
    let mut event = swiss(&server, json!(NAMES[..4]), 2);
    let mut phone = event.phone(1);
    phone.play("1 1 1 1 1 1 1");
    assert_eq!(event.play_all()["stages"][0]["is_due"], true);
    phone.act(tap("undo"));
    assert_has(&event.state()["stages"][0], json!({ "is_due": false, "unplayed": 1 }));
    event.0.cannot(advance(), "unplayed");
}

#[test]
fn two_players_swap_until_a_match_of_theirs_has_begun() {
    let server = Server::new();
    let mut event = swiss(&server, json!(NAMES[..5]), 3);
    let swap = |one: &str, other: &str| json!({ "type": "swap", "names": [one, other] });
    event.0.cannot(swap("Ada", "Bea"), "no-swap");
    let state = event.act(swap("Bea", "Eva"));
    assert_eq!(state["stages"][0]["byes"], json!([{ "round": 1, "name": "Bea" }]));
    assert_eq!(event.phone(1).play("1")["names"], json!(["Ada", "Eva"]));
    event.0.cannot(swap("Ada", "Cyr"), "too-late-to-swap");
    event.assert_csv_agrees(&event.state(), "comma");
    event.restart(server);
}

#[test]
fn a_paused_player_sits_a_round_out() {
    let server = Server::new();
    let mut event = swiss(&server, json!(NAMES[..5]), 3);
    event.play_all();
    let state = event.act(json!({ "type": "pause", "name": "bea" }));
    assert_eq!(each(&state["players"], "paused"), json!([false, true, false, false, false]));
    assert!(!round(&event.act(advance()), 2).to_string().contains("Bea"));
    event.play_all();
    for name in ["Ada", "Cyr", "Dov"] {
        event.act(json!({ "type": "pause", "name": name }));
    }
    event.0.cannot(advance(), "too-few-for-round");
    event.act(json!({ "type": "resume", "name": "Bea" }));
    let third = round(&event.act(advance()), 3);
    assert!(list(&third).len() == 1 && third.to_string().contains("Bea"), "{third}");
}

#[test]
fn a_round_with_a_repeat_is_asked_about() {
    let server = Server::new();
    let mut event = swiss(&server, json!(NAMES[..2]), 2);
    event.play_all();
    let question = event.0.try_act(advance()).refused(422, "repeats");
    assert_eq!(question["repeats"], json!([["Ada", "Bea"]]));
    event.act(confirmed(advance()));
    assert_eq!(event.play_all()["champion"], "Ada");
}

#[test]
fn rain_ends_it_early_and_it_still_names_its_winner() {
    let server = Server::new();
    let mut event = swiss(&server, json!(NAMES[..4]), 3);
    event.play_all();
    event.act(advance());
    event.act(event.beats("Ada", "Cyr", 2));
    let end = json!({ "type": "advance", "stage": "Swiss", "end": true });
    event.0.cannot(end.clone(), "unplayed");
    let state = event.act(confirmed(end));
    assert_has(&state, json!({ "champion": "Ada", "stage": "finished" }));
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn a_hand_game_is_played_as_a_swiss_at_its_desks() {
    let server = Server::new();
    let stages = json!([{ "name": "Swiss", "kind": "swiss", "rounds": 2 }]);
    let fields = json!({ "game": "rps", "first_to": 2, "names": NAMES[..5], "stages": stages });
    let mut event = Manager::start(&server, fields);
    for number in 1..=2 {
        for desk in 1..=2 {
            assert_eq!(event.phone(desk).play("P/R P/R")["winner"], 1);
        }
        if number == 1 {
            event.act(advance());
        }
    }
    let state = event.state();
    assert!(!list(&state["matches"]).iter().any(is_open));
    assert_has(&state, json!({ "venue": "desk", "stage": "finished", "walkover": "2-0" }));
    assert_has(&state["blocks"][0]["rows"][0], json!({ "name": "Ada", "wins": 2 }));
    event.assert_csv_agrees(&state, "comma");
}
