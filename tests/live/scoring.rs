//! Every action and setting.

use serde_json::json;

use crate::harness::{Server, assert_has, tap};

#[test]
fn a_game_is_twelve_taps_and_undo_works_after_the_win_and_a_restart() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    assert_has(&game.state(), json!({ "score": [0, 0], "actions": 0, "last": null }));
    let won = game.play("1 2 1 2 1 2 1 2 1 2 1 1");
    assert_has(&won, json!({ "score": [7, 5], "status": "won", "winner": 1, "next_hoop": null }));
    game.cannot(tap("2"), "game-over");

    let server = server.kill().serve();
    let mut game = server.scorer(&game.path, &game.key);
    assert_eq!(game.state(), won);
    let undone = json!({ "score": [5, 5], "status": "in_progress", "actions": 14, "games": [] });
    assert_has(&game.play("undo undo"), undone);
    game.play(&"undo ".repeat(10));
    game.cannot(tap("undo"), "nothing-to-undo");
}

#[test]
fn a_scorer_may_drop_from_strokes_to_hoops_but_not_back() {
    let server = Server::new();
    let mut game = server.start(json!({ "starts": "red" }));
    assert_has(&game.play("S"), json!({ "next_ball": "black", "scoring": "strokes" }));
    assert_has(&game.play("H D O"), json!({ "score": [1, 3], "points": [1, 2, 2, 2] }));
    assert_has(&game.play("1"), json!({ "next_ball": null, "scoring": "hoops" }));
    game.cannot(tap("H"), "stroke-after-hoop");
    assert_has(&game.play("undo H"), json!({ "score": [1, 4], "scoring": "strokes" }));
}

#[test]
fn settings_say_where_a_game_ends() {
    let server = Server::new();
    for (settings, from, taps, score) in [
        (json!({ "length": "7-point" }), [3, 3], "2", [3, 4]),
        (json!({ "length": "19-point" }), [8, 9], "1 2", [9, 10]),
        (json!({ "first_to": 5 }), [0, 3], "2 2", [0, 5]),
        (json!({ "first_to": [8, 6] }), [6, 5], "1 2", [7, 6]),
        (json!({ "win_by_two": true }), [6, 6], "2 2", [6, 8]),
    ] {
        let mut game = server.start(settings);
        game.act(json!({ "type": "join", "score": from }));
        assert_has(&game.play(taps), json!({ "score": score, "status": "won", "winner": 2 }));
    }
}

#[test]
fn settings_come_back_with_their_defaults() {
    let server = Server::new();
    let players = json!([["Ann", "Abe"], ["Bea", "Bob"]]);
    let game = server.start(
        json!({ "names": [" <script> ", "Žofia"], "players": players, "second_colours": true }),
    );
    let settings = json!({
        "players": players, "second_colours": true, "best_of": 1, "allow_draw": false,
        "length": "13-point", "starts": "blue", "extra_strokes": [0, 0], "win_by_two": false,
    });
    assert_has(&game.state(), json!({ "names": ["<script>", "Žofia"], "settings": settings }));
    let picture = server.get(&game.at("scorecard.svg")).text();
    let picture = roxmltree::Document::parse(&picture).unwrap();
    assert!(picture.descendants().any(|node| node.text() == Some("<script>")));
    for partners in ["Ann (green) and Abe (brown)", "Bea (pink) and Bob (white)"] {
        assert!(picture.descendants().any(|node| node.text() == Some(partners)), "{partners}");
    }
}

#[test]
fn a_game_is_joined_once_at_a_possible_score() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.cannot(json!({ "type": "join", "score": [7, 7] }), "impossible-score");
    let joined = game.act(json!({ "type": "join", "score": [4, 3], "ball": "yellow" }));
    assert_has(&joined, json!({ "score": [4, 3], "next_hoop": 8, "next_ball": "yellow" }));
    game.cannot(json!({ "type": "join", "score": [4, 4] }), "late-join");
    assert_has(&game.play("H"), json!({ "score": [4, 4], "points": [2] }));
}

#[test]
fn time_ends_a_game_or_starts_a_decider() {
    let server = Server::new();
    let led = server.start(json!({})).play("2 time");
    assert_has(&led, json!({ "winner": 2, "ended_by": "time", "next_hoop": null }));
    let drawn = server.start(json!({ "allow_draw": true })).play("1 2 time");
    assert_has(&drawn, json!({ "status": "drawn", "winner": null, "game_winners": [null] }));

    let mut level = server.start(json!({}));
    assert_has(&level.play("1 2 time"), json!({ "status": "in_progress", "decider": true }));
    level.cannot(tap("time"), "time-is-up");
    assert_has(&level.play("1"), json!({ "winner": 1, "decider": false, "ended_by": "time" }));
}

#[test]
fn extra_strokes_are_counted_down() {
    let server = Server::new();
    let mut game = server.start(json!({ "extra_strokes": [0, 2] }));
    let extra = json!({ "type": "extra", "side": 2 });
    game.cannot(json!({ "type": "extra", "side": 1 }), "no-extra-stroke");
    game.play("S");
    game.cannot(extra.clone(), "extra-out-of-turn");
    game.play("S");
    game.cannot(json!({ "type": "extra", "side": 2, "letter": "H" }), "extra-scores");
    assert_has(&game.act(extra), json!({ "extra_strokes": [0, 1], "next_ball": "black" }));
    let through = game.act(json!({ "type": "extra", "side": 2, "letter": "O" }));
    assert_has(&through, json!({ "extra_strokes": [0, 0], "score": [1, 0] }));
    assert_has(&game.play("undo"), json!({ "extra_strokes": [0, 1], "score": [0, 0] }));
}

#[test]
fn a_match_goes_on_game_by_game() {
    let server = Server::new();
    let mut game = server.start(json!({ "best_of": 3, "first_to": 2 }));
    game.cannot(tap("next"), "game-not-over");
    let between = json!({ "games": [[2, 1]], "game_over": true, "status": "in_progress" });
    assert_has(&game.play("1 2 1"), between);
    game.cannot(tap("1"), "between-games");
    game.cannot(json!({ "type": "next", "ball": "black" }), "winner-starts");
    let second = game.act(json!({ "type": "next", "ball": "yellow" }));
    assert_has(&second, json!({ "score": [0, 0], "next_ball": "yellow", "scoring": null }));
    let won = json!({ "games": [[2, 1], [0, 2], [1, 2]], "games_won": [1, 2], "winner": 2 });
    assert_has(&game.play("2 2 next 1 2 2"), won);
}

#[test]
fn a_leader_may_concede() {
    let server = Server::new();
    let mut game = server.start(json!({ "best_of": 5 }));
    game.play("1");
    let conceded = game.act(json!({ "type": "concede", "side": 1 }));
    assert_has(&conceded, json!({ "winner": 2, "ended_by": "concession", "score": [1, 0] }));
    assert_has(&game.play("undo"), json!({ "status": "in_progress", "ended_by": null }));
}

#[test]
fn a_hand_game_ends_after_its_rounds_or_at_its_target() {
    let server = Server::new();
    let mut game = server.start(json!({ "game": "prvok" }));
    assert_has(&game.play(&"V/V ".repeat(15)), json!({ "status": "in_progress" }));
    assert_has(&game.play("V/V"), json!({ "status": "drawn" }));

    let mut game = server.start(json!({ "game": "rps", "rounds": 2, "allow_draw": false }));
    assert_has(&game.play("R/S rock/paper R/R"), json!({ "decider": true, "rounds": [1, 2, 0] }));
    assert_has(&game.play("S/R"), json!({ "winner": 2, "last_round": [1, 0] }));

    let mut game = server.start(json!({ "game": "rps", "first_to": 2 }));
    assert_has(&game.play(&"R/R ".repeat(17)), json!({ "status": "in_progress" }));
    assert_has(&game.play("R/S R/S"), json!({ "winner": 1 }));
}

#[test]
fn a_managers_own_rules_travel_as_text() {
    let server = Server::new();
    let rules = "name = 'Duel'\n[[moves]]\nname = 'sword'\nbeats = ['pen']\n\
                 [[moves]]\nname = 'pen'\nbeats = []\n";
    let mut game = server.start(json!({ "game": null, "rules": rules, "rounds": 1 }));
    assert_has(&game.play("pen/sword"), json!({ "game": "Duel", "winner": 2 }));
    let guide =
        json!({ "moves": [{ "name": "sword" }, { "name": "pen" }], "winners": [[0, 1], [2, 0]] });
    assert_has(&server.get(&game.at("guide")).expect(200), guide);
}

#[test]
fn the_guide_speaks_slovak_and_lays_out_the_court() {
    let server = Server::new();
    let guide = server.get(&server.start(json!({ "game": "rps" })).at("guide?lang=sk")).expect(200);
    assert_has(&guide["moves"][0], json!({ "name": "rock", "label": "kameň", "letter": "R" }));
    assert!(guide["why"][0][1].as_str().unwrap().contains("otupí"));
    let guide = server.get(&server.start(json!({})).at("guide")).expect(200);
    assert_has(&guide["hoops"][0], json!({ "number": 1, "x": 7.0, "y": 7.0, "northward": true }));
    assert_eq!(guide["balls"][1], json!({ "ball": "red", "side": 2 }));
}

#[test]
fn an_action_sent_again_counts_once() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let mut first = game.wrap(tap("1"));
    game.send(&first).expect(200);
    let now = game.play("2");
    assert_eq!(game.send(&first).expect(200), now);
    for other in [tap("2"), json!("anything")] {
        first["action"] = other;
        assert_eq!(game.send(&first).refused(409, "id-reused")["score"], now["score"]);
    }
}

#[test]
fn phones_that_tap_the_same_hoop_count_it_once() {
    let server = Server::new();
    let game = server.start(json!({}));
    let phones = [(); 8].map(|()| game.clone());
    let phones = phones.map(|mut phone| std::thread::spawn(move || phone.try_act(tap("1"))));
    let replies = phones.map(|phone| phone.join().unwrap());
    let now = game.state();
    assert_has(&now, json!({ "score": [1, 0], "actions": 1 }));
    let late: Vec<_> = replies.iter().filter(|reply| reply.status != 200).collect();
    assert_eq!(late.len(), 7);
    for reply in late {
        assert_has(&reply.refused(409, "conflict"), now.clone());
    }
}

#[test]
fn games_are_listed_newest_first_in_pages() {
    let server = Server::new();
    (0..52).for_each(|_| drop(server.start(json!({}))));
    let page = server.get("/api/games").expect(200);
    assert_eq!([&page["games"][0]["id"], &page["games"][49]["id"]], [52, 3]);
    let older = server.get("/api/games?before=3").expect(200);
    assert_has(&older, json!({ "games": [{ "id": 2 }, { "id": 1 }] }));
}
