//! What the manager's page has the server ask before it saves.

use serde_json::json;

use crate::harness::{Server, assert_has};
use crate::manager::Manager;

#[test]
fn a_likely_slip_is_asked_about_unless_that_is_turned_off() {
    let server = Server::new();
    let croquet = [
        ("5-5", None, Some("would be a draw")),
        ("5-5t", None, Some("would be a draw")),
        ("7-4, 5-7", None, Some("would be a draw")),
        ("7-4, 7-5", None, Some("this match is one game")),
        ("5-3", None, Some("short of a whole game")),
        ("1-4", None, Some("short of a whole game")),
        ("1-4 conceded", Some(1), None),
        ("7-4", Some(2), Some("the other side won")),
        ("7-4", Some(1), None),
        ("5-3t", None, None),
        ("+3", None, None),
        ("w/o", Some(2), None),
    ];
    let series = [
        ("7-4", None, Some("best of 3")),
        ("7-4, 7-5, 3-7", None, Some("best of 3")),
        ("7-4, 5-5t, 7-3", None, Some("best of 3")),
        ("7-4, 7-5", None, None),
        ("7-4, 5-7, 5-6t", None, None),
    ];
    let rounds = [("10-9", None, Some("more rounds")), ("8-8", None, None), ("2-1", None, None)];
    let target = [("2-1", None, Some("short")), ("1-3", None, None)];
    for (settings, cases) in [
        (json!({}), &croquet[..]),
        (json!({ "allow_draw": true }), &[("5-5t", None, None)]),
        (json!({ "best_of": 3 }), &series),
        (json!({ "game": "rps" }), &rounds),
        (json!({ "game": "rps", "allow_draw": false }), &[("9-8", None, None)]),
        (json!({ "game": "rps", "first_to": 3 }), &target),
    ] {
        let mut event = Manager::start(&server, settings);
        for &(score, winner, doubt) in cases {
            let plain = json!({ "type": "result", "match": 1, "score": score, "winner": winner });
            let reply = event.0.try_act(plain.clone());
            let Some(words) = doubt else {
                reply.expect(200);
                continue;
            };
            let message = &reply.refused(422, "doubtful")["message"];
            assert!(message.as_str().unwrap().contains(words), "{message}");
            for (field, value) in [("confirm", true), ("check", false)] {
                let mut agreed = plain.clone();
                agreed[field] = json!(value);
                assert_eq!(event.act(agreed)["matches"][0]["score"], score);
            }
        }
    }
}

#[test]
fn a_result_does_not_replace_taps_that_the_manager_has_not_seen() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let mut phone = event.phone(1);
    let seen = json!({ "names": event.matches()[0]["names"], "actions": 2 });
    let mut result = json!({ "type": "result", "match": 1, "score": "3-7", "seen": seen });
    phone.play("1 1 1");
    event.0.cannot(json!({ "type": "void", "match": 1, "seen": seen }), "changed");
    phone.play("1 1 1 1");
    let refusal = event.0.try_act(result.clone()).refused(422, "changed");
    assert!(refusal["message"].as_str().unwrap().contains("has ended 7-0"), "{refusal}");
    result["seen"] = refusal["seen"].clone();
    assert_has(&event.act(result)["matches"][0], json!({ "score": "3-7", "winner": 2 }));
}

#[test]
fn a_result_does_not_go_to_players_whom_the_manager_has_not_seen() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0, "first_to": 1 }));
    let [mut first, mut second] = [1, 2].map(|lawn| event.phone(lawn));
    first.play("1");
    second.play("1");
    let seen = json!({ "names": event.matches()[2]["names"], "actions": 0 });
    second.play("undo 2");
    event.0.cannot(json!({ "type": "result", "match": 3, "winner": 2, "seen": seen }), "changed");
}

#[test]
fn a_preview_points_out_a_first_name_that_looks_like_a_heading() {
    let server = Server::new();
    for (first, is_heading) in [("Name", true), ("HRÁČ:", true), ("Player 1", false)] {
        let setup = json!({ "game": "croquet", "names": [first, "Ada", "Meno"] });
        let preview = server.post("/api/events/preview", &server.manager, &setup).expect(200);
        assert_eq!(preview["heading"], json!(is_heading.then_some(first)));
        assert_eq!(Manager::start(&server, setup).state()["players"][0]["name"], first);
    }
}

#[test]
fn an_affected_match_says_where_its_unknown_side_comes_from() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0 }));
    event.act(json!({ "type": "result", "match": 2, "winner": 1 }));
    let reply = event.0.try_act(json!({ "type": "result", "match": 2, "winner": 2 }));
    let message = &reply.refused(422, "affected")["message"];
    assert!(message.as_str().unwrap().contains("(the winner of match 1 v Bea)"), "{message}");
}

#[test]
fn a_result_with_no_sighting_does_not_go_to_a_pair_that_an_undo_has_made() {
    let server = Server::new();
    let event = Manager::start(&server, json!({ "blocks": 0, "first_to": 1 }));
    let [mut first, mut second] = [1, 2].map(|lawn| event.phone(lawn));
    first.play("1");
    second.play("1 undo 2");
    let server = server.kill().serve();
    let mut event = Manager::of(&server, "/api/events/1");
    let mut result = json!({ "type": "result", "match": 3, "score": "0-1", "confirm": true });
    let refusal = event.0.try_act(result.clone()).refused(422, "changed");
    assert_eq!(refusal["seen"]["names"], json!(["Ada", "Cyr"]));
    result["seen"] = refusal["seen"].clone();
    assert_eq!(event.act(result)["champion"], "Cyr");
}

#[test]
fn a_doubtful_correction_also_says_who_goes_out_and_who_comes_in() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0 }));
    event.play_to_seed();
    let reply = event.0.try_act(json!({ "type": "result", "match": 2, "score": "1-4" }));
    let refusal = reply.refused(422, "doubtful");
    assert_has(&refusal, json!({ "affected": [3], "going_out": ["Bea"], "coming_in": ["Cyr"] }));
    assert!(refusal["message"].as_str().unwrap().ends_with("Out: Bea. In: Cyr."), "{refusal}");
}
