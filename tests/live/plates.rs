//! A cup and a plate that run at once, fed by blocks or by the cup's losers.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has};
use crate::manager::{Manager, called, confirmed, each, list, matches_of, numbered};

fn players(state: &Value, stage: &str) -> Vec<String> {
    let pairs = each(&matches_of(state, stage), "names");
    let names = list(&pairs).iter().flat_map(list).filter_map(Value::as_str);
    let mut names = Vec::from_iter(names.map(str::to_owned));
    names.sort();
    names.dedup();
    names
}

/// Four blocks of four have gone by seed, and the cup and the plate have been drawn.
fn after_the_blocks(server: &Server) -> Manager {
    let stages = json!([
        { "name": "Blocks", "kind": "blocks", "blocks": 4 },
        { "name": "Cup", "kind": "knockout", "from": { "stage": "Blocks", "places": [1, 2] },
          "third_place": true, "by_round": { "final": { "length": "19-point" } } },
        { "name": "Plate", "kind": "knockout", "from": { "stage": "Blocks", "places": [3, 4] } },
    ]);
    let mut event =
        Manager::start(server, json!({ "names": numbered(16), "lawns": 8, "stages": stages }));
    event.0.cannot(json!({ "type": "advance", "stage": "Plate" }), "stage-waits");
    let state = event.play_all();
    assert_has(&state["stages"][0], json!({ "status": "playing", "step": "end", "is_due": true }));
    event.act(json!({ "type": "advance" }));
    event
}

#[test]
fn blocks_lead_to_a_cup_with_third_place_and_a_longer_final_beside_a_plate() {
    let server = Server::new();
    let mut event = after_the_blocks(&server);
    let state = event.state();
    assert_eq!(each(&state["stages"], "status"), json!(["finished", "playing", "playing"]));
    assert_eq!([players(&state, "Cup"), players(&state, "Plate")].concat(), numbered(16));
    assert_eq!(called(&state).iter().filter(|own| own["stage"] == "Plate").count(), 4);

    let is_final =
        |own: &Value| own["stage"] == "Cup" && own["round"] == 3 && own["third_place"] != true;
    let state = event.play_where([7, 3], |own| !is_final(own));
    assert_has(&state, json!({ "champion": null, "stage": "knockout" }));
    let last = called(&state)[0];
    let mut phone = event.phone(last["lawn"].as_u64().unwrap() as usize);
    assert_eq!(phone.play("1 1 1 1 1 1 1")["status"], "in_progress");
    assert_eq!(phone.play("1 1 1")["status"], "won");

    let state = event.state();
    assert_has(&state, json!({ "champion": "P01", "stage": "finished" }));
    assert_eq!(each(&state["stages"], "winner"), json!([null, "P01", "P09"]));
    let places = json!([1, 2, 3, 4, 5, 5, 5, 5, 9, 10, 11, 11, 13, 13, 13, 13]);
    assert_eq!(each(&state["placings"], "place"), places);
    assert_eq!(state["placings"][2]["name"], "P03");
    event.assert_csv_agrees(&state, "semicolon");
    let page = event.printout("results.html");
    for words in ["Champion: P01", "Plate: won by P09", "Third place", "Final places"] {
        assert!(page.contains(words), "{words}");
    }
    event.restart(server);
}

#[test]
fn a_wrong_block_result_found_late_moves_players_between_the_cup_and_the_plate() {
    let server = Server::new();
    let mut event = after_the_blocks(&server);
    event.play_where([7, 3], |own| own["round"] == 1);
    let correction = event.beats("P09", "P08", 0);
    let question = event.0.try_act(correction.clone()).refused(422, "affected");
    let exchanges = json!([
        { "stage": "Cup", "going_out": ["P08"], "coming_in": ["P09"] },
        { "stage": "Plate", "going_out": ["P09"], "coming_in": ["P08"] },
    ]);
    assert_has(&question["exchanges"], exchanges);
    let state = event.act(confirmed(correction));
    assert!(players(&state, "Cup").contains(&"P09".to_owned()));
    assert_eq!(players(&state, "Plate")[..2], ["P08", "P10"]);
    event.assert_csv_agrees(&state, "comma");
    event.restart(server);
}

fn knockout_of_eleven(server: &Server) -> Manager {
    let stages = json!([
        { "name": "Cup", "kind": "knockout" },
        { "name": "Plate", "kind": "knockout", "from": { "stage": "Cup", "losers_of": [1] } },
    ]);
    Manager::start(server, json!({ "names": numbered(11), "stages": stages }))
}

#[test]
fn a_plate_for_the_first_rounds_losers_fills_by_itself() {
    let server = Server::new();
    let mut event = knockout_of_eleven(&server);
    let state = event.state();
    assert_eq!((list(&matches_of(&state, "Plate")).len(), players(&state, "Plate")), (2, vec![]));
    let state = event.play_all();
    assert_eq!(players(&state, "Plate"), ["P09", "P10", "P11"]);
    assert_eq!(each(&state["stages"], "winner"), json!(["P01", "P09"]));
    assert_has(&state, json!({ "champion": "P01", "stage": "finished" }));
    assert_eq!(state["placings"][8], json!({ "place": 9, "name": "P09" }));
    assert_eq!(event.printout("results.csv").matches(",Plate,").count(), 2);
}

#[test]
fn a_corrected_first_round_changes_the_plate_too() {
    let server = Server::new();
    let mut event = knockout_of_eleven(&server);
    event.play_all();
    let correction = event.beats("P09", "P08", 5);
    event.0.cannot(correction.clone(), "affected");
    let state = event.act(confirmed(correction));
    assert_eq!(players(&state, "Plate"), ["P08", "P10", "P11"]);
    let _server = event.restart(server);
    assert_eq!(each(&event.play_all()["stages"], "winner"), json!(["P01", "P08"]));
}

#[test]
fn a_full_knockout_takes_a_late_entry_only_before_play() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0 }));
    let state = event.act(json!({ "type": "enter", "name": "Eva" }));
    assert_eq!(players(&state, "knockout"), ["Ada", "Bea", "Cyr", "Dov", "Eva"]);
    let _server = event.restart(server);
    assert_eq!(event.play_all()["champion"], "Ada");

    let mut event = Manager::start(&event.0.client, json!({ "blocks": 0 }));
    event.phone(1).play("1");
    event.0.cannot(json!({ "type": "enter", "name": "Eva" }), "no-bye");
}
