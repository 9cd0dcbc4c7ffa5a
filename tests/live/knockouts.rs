//! From blocks to a champion, with all that goes wrong on the way.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, tap};
use crate::manager::{Manager, NAMES, confirmed, list};

fn pairs(event: &Manager) -> Value {
    event.knockout().iter().map(|fixture| fixture["names"].clone()).collect()
}

/// Block A is Ada, Dov, Eva and Hal; block B is Bea, Cyr, Fil and Gus. All went by seed.
fn in_semi_finals(server: &Server) -> Manager {
    let mut event = Manager::start(
        server,
        json!({ "names": NAMES[..8], "blocks": 2, "qualify": 2, "knockout": { "length": "7-point" } }),
    );
    event.play_to_seed();
    event.act(json!({ "type": "advance" }));
    assert_eq!(pairs(&event), json!([["Ada", "Cyr"], ["Bea", "Dov"], [null, null]]));
    event
}

#[test]
fn a_correction_that_changes_who_advanced_asks_first() {
    let server = Server::new();
    let mut event = in_semi_finals(&server);
    let [mut first, mut second] = [1, 2].map(|lawn| event.phone(lawn));
    first.play("1 1 1 1");
    second.play("2 2 2 2");
    event.phone(1).play("1");
    second.cannot(tap("undo"), "later-match");

    let correction = event.beats("Eva", "Dov", 0);
    let before = event.state();
    let refusal = event.0.try_act(correction.clone()).refused(422, "affected");
    assert_eq!((&refusal["affected"], event.state()), (&json!([14, 15]), before));
    assert!(refusal["message"].as_str().unwrap().contains("match 14 (Bea v Dov)"));

    event.act(confirmed(correction));
    assert_eq!(pairs(&event), json!([["Ada", "Cyr"], ["Bea", "Eva"], ["Ada", null]]));
    assert_has(
        &event.knockout().into(),
        json!([{ "score": "4-0" }, { "status": "in_progress", "score": null }, { "game": null }]),
    );
    second.cannot(tap("undo"), "set-aside");
    assert_eq!(second.state()["score"], json!([0, 4]));
}

#[test]
fn a_correction_that_keeps_the_qualifiers_keeps_the_pairings() {
    let server = Server::new();
    let mut event = in_semi_finals(&server);
    let before = pairs(&event);
    let state = event.act(event.beats("Dov", "Ada", 0));
    assert_eq!((&state["blocks"][0]["rows"][0]["name"], pairs(&event)), (&json!("Dov"), before));
}

#[test]
fn a_corrected_semi_final_changes_the_final() {
    let server = Server::new();
    let mut event = in_semi_finals(&server);
    for id in 13..=15 {
        event.act(json!({ "type": "result", "match": id, "score": "4-1" }));
    }
    assert_eq!(
        event.act(json!({ "type": "result", "match": 13, "score": "4-2" }))["champion"],
        "Ada"
    );
    let correction = json!({ "type": "result", "match": 13, "score": "2-4" });
    assert_eq!(
        event.0.try_act(correction.clone()).refused(422, "affected")["affected"],
        json!([15])
    );
    assert_has(&event.act(confirmed(correction)), json!({ "champion": null, "stage": "knockout" }));
    assert_eq!(pairs(&event)[2], json!(["Cyr", "Bea"]));
}

#[test]
fn a_block_game_cannot_be_undone_after_the_draw() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 2, "qualify": 1 }));
    let mut phone = event.phone(1);
    phone.play("1 1 1 1 1 1 1");
    event.play_to_seed();
    event.act(json!({ "type": "advance" }));
    phone.cannot(tap("undo"), "later-match");
}

#[test]
fn a_tie_across_the_line_waits_for_a_ruling() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": NAMES[..3], "qualify": 2 }));
    for (winner, loser) in [("Ada", "Bea"), ("Bea", "Cyr"), ("Cyr", "Ada")] {
        event.act(event.beats(winner, loser, 5));
    }
    let refusal =
        event.0.try_act(json!({ "type": "advance", "confirm": true })).refused(422, "tie");
    assert_eq!(refusal["ties"][0]["names"], json!(["Ada", "Bea", "Cyr"]));
    event.0.cannot(json!({ "type": "ruling", "order": ["Cyr", "Bea"] }), "not-a-tie");
    let state = event.act(json!({ "type": "ruling", "order": ["cyr", "Bea", "Ada"] }));
    assert_has(
        &state["blocks"][0]["rows"][0],
        json!({ "name": "Cyr", "place": 1, "decided_by": "ruling" }),
    );
    event.assert_csv_agrees(&state, "comma");
    event.act(json!({ "type": "advance" }));
    assert_eq!(pairs(&event), json!([["Cyr", "Bea"]]));
}

#[test]
fn a_tie_that_a_correction_makes_holds_its_matches_until_the_ruling() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": NAMES[..3], "qualify": 2 }));
    event.play_to_seed();
    event.act(json!({ "type": "advance" }));
    let state = event.act(event.beats("Cyr", "Ada", 3));
    assert_has(
        &state,
        json!({ "ties": [{ "is_across_line": true, "is_ruled": false }], "lawns": [{ "match": null }, { "match": null }] }),
    );
    let ruling = json!({ "type": "ruling", "order": ["Cyr", "Bea", "Ada"] });
    event.0.cannot(ruling.clone(), "affected");
    event.act(confirmed(ruling));
    assert_has(&event.knockout()[0], json!({ "names": ["Cyr", "Bea"], "status": "in_progress" }));
}

#[test]
fn rain_voids_the_unplayed_only_when_confirmed() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "qualify": 2 }));
    event.act(event.beats("Dov", "Ada", 1));
    event.act(event.beats("Cyr", "Bea", 2));
    assert_eq!(
        event.0.try_act(json!({ "type": "advance" })).refused(422, "unplayed")["unplayed"],
        json!([3, 4, 5, 6])
    );
    event.act(json!({ "type": "advance", "confirm": true }));
    assert_eq!(
        (pairs(&event), &event.matches()[2]["status"]),
        (json!([["Dov", "Cyr"]]), &json!("void"))
    );
    event.0.cannot(json!({ "type": "enter", "name": "Zoe" }), "blocks-ended");
}

#[test]
fn a_withdrawal_voids_during_the_blocks_and_gives_a_walkover_after() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    event.act(event.beats("Dov", "Ada", 1));
    let state = event.act(json!({ "type": "withdraw", "name": "Dov" }));
    assert_has(&state["blocks"][0]["rows"][3], json!({ "name": "Dov", "place": null }));
    assert!(list(&state["blocks"][0]["rows"]).iter().all(|row| row["played"] == 0));
    assert!(!server.get(&event.0.at("results.csv")).text().contains("Dov"));
    event.act(json!({ "type": "enter", "name": "Zoe" }));
    let state = event.act(json!({ "type": "reinstate", "name": "Dov" }));
    assert_eq!(
        (&state["blocks"][0]["rows"][0]["name"], list(&state["matches"]).len()),
        (&json!("Dov"), 10)
    );

    let mut event = in_semi_finals(&server);
    let blocks =
        event.act(json!({ "type": "result", "match": 13, "score": "4-1" }))["blocks"].clone();
    assert_eq!(event.act(json!({ "type": "withdraw", "name": "Ada" }))["blocks"], blocks);
    assert_eq!(
        event.act(json!({ "type": "result", "match": 14, "score": "1-4" }))["champion"],
        "Dov"
    );
    assert_has(
        &event.knockout().into(),
        json!([{ "score": "4-1" }, {}, { "score": "w/o", "winner": 2 }]),
    );
}

#[test]
fn when_neither_side_comes_the_next_opponent_walks_over() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0 }));
    event.act(json!({ "type": "void", "match": 1 }));
    assert_eq!(event.act(json!({ "type": "result", "match": 2, "winner": 2 }))["champion"], "Cyr");
}

#[test]
fn a_late_entry_to_a_knockout_fills_a_bye() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0, "names": NAMES[..3] }));
    event.act(json!({ "type": "enter", "name": "Dov" }));
    assert_eq!(pairs(&event), json!([["Bea", "Cyr"], [null, null], ["Ada", "Dov"]]));
    event.play_to_seed();
    assert_eq!(event.state()["champion"], "Ada");
    assert!(server.get(&event.0.at("results.html")).text().contains("Champion: Ada"));
}
