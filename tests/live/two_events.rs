//! Events that run at once share their players, and their lawns by number.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::{Dice, Server, assert_has, tap};
use crate::manager::{Manager, NAMES, called, each, list, to_seed};

const WIN: &str = "1 1 1 1 1 1 1";

#[track_caller]
fn assert_no_clash(states: &[Value]) {
    let (mut lawns, mut players) = (HashSet::new(), HashSet::new());
    for fixture in states.iter().flat_map(called) {
        assert!(lawns.insert(&fixture["lawn"]), "its lawn is given twice: {fixture}");
        for name in
            list(&fixture["names"]).iter().flat_map(|own| own.as_str().unwrap().split(" & "))
        {
            assert!(players.insert(name), "{name} is on two lawns");
        }
    }
}

#[test]
fn singles_and_doubles_are_played_to_their_ends_with_no_clash() {
    let mut server = Server::new();
    let pairs = ["Ada & Bea", "Cyr & Dov", "Eva & Fil", "Gus & Hal"];
    let mut events = [json!(NAMES[..6]), json!(pairs)]
        .map(|names| Manager::start(&server, json!({ "names": names, "lawns": 3 })));
    let mut dice = Dice(18);
    for played in 0..15 + 6 {
        if played == 9 {
            let before = events[1].state();
            server = events[0].restart(server);
            events[1] = Manager::of(&server, &events[1].0.path);
            assert_eq!(events[1].state(), before);
        }
        let states = events.each_ref().map(Manager::state);
        assert_no_clash(&states);
        let of_event = |at: usize| called(&states[at]).into_iter().map(move |own| (at, own));
        let on_lawns = Vec::from_iter((0..2).flat_map(of_event));
        let (at, fixture) = on_lawns[dice.below(on_lawns.len())];
        if dice.below(2) == 0 {
            events[at].act(to_seed(&states[at], fixture, [7, 3]));
        } else {
            events[at].phone(fixture["lawn"].as_u64().unwrap() as usize).play(WIN);
        }
    }
    assert_eq!(events.map(|event| event.state()["stage"].clone()), ["finished", "finished"]);
}

/// Two events of different players, of which the first has the only lawn.
fn on_one_lawn(server: &Server) -> [Manager; 2] {
    [&NAMES[..3], &NAMES[3..6]]
        .map(|names| Manager::start(server, json!({ "names": names, "lawns": 1 })))
}

#[test]
fn they_take_turns_at_a_lawn_and_the_waiting_phone_is_told() {
    let server = Server::new();
    let [first, mut second] = on_one_lawn(&server);
    let heard = server.get_as_manager(&second.0.at("heard")).expect(200);
    assert_has(&heard, json!({ "lawns": [{ "used_by": 1 }], "beside": [{ "id": 1 }] }));
    second.0.cannot(json!({ "type": "move", "match": 1, "lawn": 1 }), "elsewhere");
    let mut watcher = server.watch(&second.0.at("lawns/1/stream"));
    assert_eq!(watcher.state()["game"], Value::Null);

    first.phone(1).play(WIN);
    assert_eq!(watcher.state()["game"]["event"]["id"], 2);
    assert!(called(&first.state()).is_empty());
    second.phone(1).play(WIN);
    assert_eq!([&first, &second].map(|event| called(&event.state()).len()), [1, 0]);
}

#[test]
fn an_undone_win_takes_its_lawn_back_from_a_game_that_has_not_begun() {
    let server = Server::new();
    let events = on_one_lawn(&server);
    let mut phone = events[0].phone(1);
    phone.play(WIN);
    phone.act(tap("undo"));
    let states = events.each_ref().map(Manager::state);
    assert_no_clash(&states);
    assert_eq!(each(&states[0]["lawns"], "match"), json!([1]));
}

#[test]
fn an_event_that_gives_up_its_lawns_lets_the_other_play() {
    let server = Server::new();
    let [mut first, second] = on_one_lawn(&server);
    first.act(json!({ "type": "lawns", "count": 0 }));
    assert_eq!(called(&second.state()).len(), 1);
}

#[test]
fn a_desk_is_not_a_lawn_but_a_player_is_in_one_place() {
    let server = Server::new();
    let croquet = Manager::start(&server, json!({ "names": ["Ada", "Bea"] }));
    let [others, same] = [["Cyr", "Dov"], ["ADA", "Eva"]]
        .map(|names| Manager::start(&server, json!({ "game": "rps", "names": names })));
    assert_eq!(each(&others.state()["lawns"], "match"), json!([1, null]));
    assert!(called(&same.state()).is_empty());
    croquet.phone(1).play(WIN);
    assert_eq!(each(&same.state()["lawns"], "match"), json!([null, 1]));
}

#[test]
fn a_start_that_is_sent_again_is_not_taken_for_a_second_event() {
    let server = Server::new();
    let [first, again] = [(); 2].map(|()| Manager::start(&server, json!({ "request_id": "one" })));
    assert_eq!((&first.0.path, called(&again.state()).len()), (&again.0.path, 2));
}
