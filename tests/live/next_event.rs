//! The next event is offered each member's newest figures, with every game counted once.

use serde_json::{Value, json};

use crate::club::{named, start};
use crate::harness::{Server, assert_has};
use crate::manager::Manager;

fn offer(server: &Server) -> Value {
    server.get_as_manager("/api/roster").expect(200)
}

/// An event that takes the list as it is offered.
fn next(server: &Server, mut fields: Value) -> Manager {
    let offer = offer(server);
    (fields["roster"], fields["counted"]) = (offer["members"].clone(), offer["counted"].clone());
    start(server, fields)
}

/// Those of Ada, Bea and Cyr, who start on 1600, 1250 and 1200.
fn indexes(server: &Server) -> [Value; 3] {
    let members = offer(server)["members"].take();
    ["Ada", "Bea", "Cyr"].map(|name| named(&members, name)["index"].clone())
}

#[test]
fn the_new_handicap_is_played_off_next_time_even_after_a_level_event() {
    let server = Server::new();
    let roster =
        json!([{ "name": "Ada", "handicap": 4, "index": 1690 }, { "name": "Bea", "handicap": 9 }]);
    let names = json!(["Ada", "Bea"]);
    let mut first = start(&server, json!({ "names": names, "roster": roster }));
    first.play_all();
    next(&server, json!({ "names": names, "play": "level" })).play_all();
    let server = server.kill().serve();
    assert_has(
        &offer(&server)["members"],
        json!([{ "handicap": 3, "index": 1700 }, { "index": 1240 }]),
    );
    let second = next(&server, json!({ "names": names }));
    assert_eq!(second.state()["matches"][0]["strokes"], json!([[0], [6]]));
}

#[test]
fn two_events_at_once_both_count() {
    let server = Server::new();
    let mut first = start(&server, json!({ "lawns": 0 }));
    first.act(first.beats("Ada", "Bea", 1));
    let mut second = next(&server, json!({ "lawns": 0 }));
    first.act(first.beats("Ada", "Cyr", 1));
    second.act(second.beats("Bea", "Cyr", 1));
    assert_eq!(indexes(&server), [1620, 1250, 1180]);
    let mut third = next(&server, json!({ "lawns": 0 }));
    assert_eq!(indexes(&server), [1620, 1250, 1180]);
    first.act(first.beats("Cyr", "Bea", 1));
    third.act(third.beats("Ada", "Bea", 1));
    assert_eq!(indexes(&server), [1630, 1230, 1190]);
}

#[test]
fn two_forms_that_were_filled_in_from_one_offer_both_count() {
    let server = Server::new();
    start(&server, json!({ "lawns": 0 }));
    let offered = offer(&server);
    let fields = json!({ "roster": offered["members"], "counted": offered["counted"], "lawns": 0 });
    for loser in ["Bea", "Cyr"] {
        let mut event = start(&server, fields.clone());
        event.act(event.beats("Ada", loser, 1));
    }
    assert_eq!(indexes(&server), [1620, 1240, 1190]);
}

#[test]
fn a_late_correction_is_followed_unless_the_club_has_since_given_a_list_of_its_own() {
    let server = Server::new();
    let mut first = start(&server, json!({ "lawns": 0 }));
    first.act(first.beats("Ada", "Bea", 1));
    let mut second = next(&server, json!({ "lawns": 0 }));
    second.act(second.beats("Ada", "Cyr", 1));
    first.act(first.beats("Bea", "Ada", 1));
    assert_eq!(indexes(&server), [1600, 1260, 1190]);

    start(&server, json!({ "lawns": 0 }));
    first.act(first.beats("Ada", "Bea", 1));
    assert_eq!(indexes(&server), [1600, 1250, 1200]);
}

#[test]
fn a_late_entry_of_the_earlier_of_two_events_is_not_lost() {
    let server = Server::new();
    let mut first = start(&server, json!({ "lawns": 0 }));
    next(&server, json!({ "lawns": 0 }));
    first.act(json!({ "type": "enter", "name": "Gus", "handicap": 8 }));
    first.act(first.beats("Gus", "Ada", 1));
    assert_has(named(&offer(&server)["members"], "Gus"), json!({ "handicap": 8, "index": 1310 }));
    next(&server, json!({ "lawns": 0 }));
    assert_eq!(named(&offer(&server)["members"], "Gus")["index"], 1310);
}

#[test]
fn a_table_that_was_loaded_during_a_day_outlasts_the_next_event() {
    let server = Server::new();
    let table = json!([{ "handicaps": [4, 9], "targets": [8, 6] }]);
    let mut first = start(&server, json!({ "names": ["Ada", "Bea"], "play": "advantage" }));
    first.act(json!({ "type": "targets", "targets": table }));
    next(&server, json!({}));
    assert_eq!(offer(&server)["targets"], table);
}

#[test]
fn a_handicap_that_an_event_with_no_list_was_given_is_offered() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "play": "advantage" }));
    event.act(json!({ "type": "enter", "name": "Gus", "handicap": 8 }));
    assert_eq!(named(&offer(&server)["members"], "Gus")["handicap"], 8);
}
