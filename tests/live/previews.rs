//! The preview says what an event will take, and refuses one that cannot work.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has};
use crate::manager::{NAMES, preview, try_start};

fn blocks() -> Value {
    json!({ "name": "Groups", "kind": "blocks", "blocks": 2 })
}

fn knockout(name: &str, from: Value) -> Value {
    json!({ "name": name, "kind": "knockout", "from": from })
}

fn placed(name: &str, places: [u8; 2]) -> Value {
    knockout(name, json!({ "stage": "Groups", "places": places }))
}

fn of_eight(stages: Value) -> Value {
    json!({ "names": NAMES[..8], "stages": stages })
}

#[test]
fn an_event_that_cannot_work_is_told_what_to_change_in_both_languages() {
    let server = Server::new();
    let losers = |name, rounds| knockout(name, json!({ "stage": "Cup", "losers_of": rounds }));
    let (cup, first) = (knockout("Cup", Value::Null), json!([1]));
    let third = json!({ "name": "Cup", "kind": "knockout", "third_place": true });
    let swiss = |rounds: u32| json!([{ "name": "Sunday", "kind": "swiss", "rounds": rounds }]);
    let cases: [(Value, &str, &[&str]); _] = [
        (json!([placed("Cup", [1, 2]), blocks()]), "fed-by-later", &["Cup"]),
        (json!([losers("Cup", first.clone())]), "fed-by-later", &["Cup"]),
        (json!([blocks(), placed("Plate", [5, 6])]), "no-such-places", &["Plate", "4"]),
        (json!([blocks(), placed("Plate", [0, 2])]), "no-such-places", &["Plate"]),
        (json!([blocks(), placed("Plate", [3, 2])]), "no-such-places", &["Plate"]),
        (
            json!([blocks(), placed("Cup", [1, 2]), placed("Plate", [2, 4])]),
            "sent-twice",
            &["Cup", "Plate"],
        ),
        (
            json!([cup, losers("Plate", first.clone()), losers("Bowl", json!([1, 2]))]),
            "sent-twice",
            &["Plate", "Bowl"],
        ),
        (json!([third, losers("Plate", json!([2]))]), "sent-to-third-place", &["Plate"]),
        (json!([cup, losers("Plate", json!([3]))]), "no-such-rounds", &["Plate", "2"]),
        (swiss(6), "bad-rounds", &["Sunday", "8", "5"]),
        (swiss(0), "bad-rounds", &["Sunday"]),
        (swiss(u32::MAX), "bad-rounds", &["Sunday"]),
        (json!([placed("Cup", [1, 2])]), "unknown-stage", &["Groups"]),
        (json!([cup, knockout("CUP", Value::Null)]), "repeated-stage", &["CUP"]),
        (json!([blocks(), knockout("Cup", json!({ "stage": "Groups" }))]), "bad-from", &["Cup"]),
        (json!([{ "name": "Cup", "kind": "knockout", "rounds": 3 }]), "foreign-to-kind", &["Cup"]),
        (
            json!([{ "name": "Cup", "kind": "knockout", "settings": { "best_of": 2 } }]),
            "can-end-level",
            &["Cup"],
        ),
        (json!([{ "name": "Match", "kind": "teams" }]), "no-team", &["Ada"]),
        (json!([]), "too-many-stages", &["16"]),
    ];
    for (stages, code, mentioned) in cases {
        let refusal = preview(&server, of_eight(stages.clone())).refused(422, code);
        for language in ["en", "sk"] {
            let message = refusal["messages"][language].as_str().unwrap();
            assert!(mentioned.iter().all(|word| message.contains(word)), "{message}");
        }
        assert_eq!(try_start(&server, of_eight(stages)).expect(422), refusal);
    }
    assert_eq!(server.get("/api/events").expect(200)["events"], json!([]));
}

#[test]
fn settings_that_contradict_each_other_are_refused() {
    let server = Server::new();
    for (fields, code) in [
        (json!({ "stages": [blocks()], "qualify": 1 }), "stages-twice"),
        (json!({ "per_lawn": 3 }), "bad-setting"),
        (json!({ "per_lawn": 2, "game": "rps" }), "foreign-setting"),
        (json!({ "per_lawn": 2, "second_colours": true }), "colours-taken"),
    ] {
        preview(&server, fields).refused(422, code);
    }
}

#[test]
fn the_forecast_counts_the_stages_that_are_still_to_be_drawn() {
    let server = Server::new();
    let stages = json!([blocks(), placed("Cup", [1, 2]), placed("Plate", [3, 4])]);
    let forecast = json!({ "entrants": [8, 4, 4], "matches": 18, "games": [4, 5], "turns": 9 });
    assert_has(&preview(&server, of_eight(stages)).expect(200)["forecast"], forecast);
    let open = of_eight(json!([{ "name": "Open", "kind": "open" }]));
    assert_eq!(preview(&server, open).expect(200)["forecast"]["is_open_ended"], true);
}
