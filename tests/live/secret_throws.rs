//! Two pupils, each on their own phone.

use serde_json::{Value, json};

use crate::harness::{Client, Reply, Server, assert_has, output, tap};
use crate::manager::{Manager, called, each, list, numbered, try_start};

fn envelope(id: &str, round: u64, thrown: &str) -> Value {
    let action = json!({ "type": "throw", "round": round, "move": thrown });
    json!({ "id": id, "after": "never checked", "action": action })
}

/// A game, and each side's key.
struct Phones {
    path: String,
    keys: [String; 2],
}

impl Phones {
    fn start(server: &Client, mut fields: Value) -> Phones {
        fields["secret"] = json!(true);
        fields["game"] = json!("prvok");
        let started = server.try_start(fields).expect(201);
        let keys = [0, 1].map(|at| started["side_keys"][at].as_str().unwrap().to_owned());
        Phones { path: format!("/api/games/{}", started["id"]), keys }
    }

    /// Those of the players of a match that has been called.
    fn of(server: &Client, event: &Manager, fixture: &Value) -> Phones {
        let (state, cards) =
            (event.state(), server.get_as_manager(&event.0.at("keys")).expect(200));
        let keys = [0, 1].map(|side| {
            let at = list(&state["players"])
                .iter()
                .position(|own| own["name"] == fixture["names"][side]);
            cards["players"][at.unwrap()]["key"].as_str().unwrap().to_owned()
        });
        Phones { path: format!("/api/games/{}", fixture["game"]), keys }
    }

    fn send(&self, server: &Client, side: usize, body: &Value) -> Reply {
        server.post(&format!("{}/actions", self.path), &self.keys[side - 1], body)
    }

    fn throw(&self, server: &Client, side: usize, round: u64, thrown: &str) -> Reply {
        self.send(server, side, &envelope(&format!("{round}{thrown}"), round, thrown))
    }

    /// Throws a record's rounds from where the game stands, with each side first in turn.
    fn play(&self, server: &Client, record: &str) -> Value {
        let mut state = server.get(&self.path).expect(200);
        for pair in Vec::from_iter(record.chars().map(String::from)).chunks(2) {
            let round = state["round"].as_u64().unwrap();
            for side in if round.is_multiple_of(2) { [1, 2] } else { [2, 1] } {
                let id = format!("after {}", state["actions"]);
                state = self.send(server, side, &envelope(&id, round, &pair[side - 1])).expect(200);
            }
        }
        state
    }
}

#[test]
fn two_phones_get_the_exercises_own_verdict() {
    let (server, record) = (Server::new(), "VPKOVPKVVOVKOVPK");
    let game = Phones::start(&server, json!({ "rounds": 8 }));
    let state = game.play(&server, record);
    for language in ["sk", "en"] {
        let judged = output(&format!("judge prvok {record} --summary --lang {language}"), b"");
        assert_eq!(state["verdict"][language], judged.trim_end());
    }
    assert!(server.get("/api/games/1/record.txt").text().ends_with(&format!("{record}\n")));
    let log = server.get("/api/games/1/log.json");
    assert_eq!(log.expect(200)["version"], 1);
    assert!(!log.text().contains("secret"));
    game.throw(&server, 1, 9, "V").refused(422, "game-over");
}

#[test]
fn a_key_throws_for_its_own_side_and_does_nothing_else() {
    let server = Server::new();
    let (game, other) = (Phones::start(&server, json!({})), Phones::start(&server, json!({})));
    let scorer = server.get_as_manager("/api/games/1/key").expect(200)["key"].clone();
    for key in [&other.keys[0], &server.manager, scorer.as_str().unwrap()] {
        server.post("/api/games/1/actions", key, &envelope("a", 1, "V")).refused(403, "wrong-key");
    }
    for action in [tap("V/P"), tap("undo"), json!({ "type": "concede", "side": 2 })] {
        game.send(&server, 1, &json!({ "id": "a", "action": action })).refused(403, "wrong-key");
    }
    for (method, call) in
        [("GET", "actions"), ("GET", "link"), ("GET", "sides/2/key"), ("POST", "sides/1/key")]
    {
        let reply = server.send(method, &format!("/api/games/1/{call}"), Some(&game.keys[0]), b"");
        reply.refused(403, "wrong-key");
    }
    let mut for_the_other = envelope("a", 1, "V");
    for_the_other["action"]["side"] = json!(1);
    game.send(&server, 2, &for_the_other).refused(422, "bad-field");
    game.throw(&server, 2, 1, "X").refused(422, "unknown-move");
    assert_eq!(game.throw(&server, 2, 1, "V").expect(200)["thrown"], json!([false, true]));

    server.try_start(json!({ "secret": true })).refused(422, "foreign-setting");
    let mut plain = server.start(json!({ "game": "prvok", "secret": false }));
    plain.cannot(envelope("a", 1, "V")["action"].clone(), "not-secret");
    assert_eq!(plain.state().get("thrown"), None);
    for path in ["3/sides/1", "1/sides/0", "1/sides/3"] {
        server.get_as_manager(&format!("/api/games/{path}/key")).refused(404, "not-found");
    }
}

#[test]
fn a_throw_is_final_and_outlives_a_restart_and_a_new_code() {
    let server = Server::new();
    let mut game = Phones::start(&server, json!({}));
    game.throw(&server, 1, 1, "V").expect(200);
    let server = server.kill().serve();
    game.throw(&server, 1, 1, "P").refused(422, "already-thrown");
    game.send(&server, 1, &envelope("1V", 1, "P")).refused(409, "id-reused");
    let new = server.post("/api/games/1/sides/1/key", &server.manager, &json!({})).expect(200);
    game.throw(&server, 1, 1, "V").refused(403, "wrong-key");
    game.keys[0] = new["key"].as_str().unwrap().to_owned();
    game.throw(&server, 1, 1, "K").refused(422, "already-thrown");
    let state = game.throw(&server, 2, 1, "O").expect(200);
    assert_has(&state, json!({ "thrown": [false, false], "round": 2, "score": [1, 0] }));
    assert_eq!(state["trail"][0]["action"]["moves"], json!(["Voda", "Oheň"]));
}

#[test]
fn a_repeated_or_late_throw_lands_on_no_other_round() {
    let server = Server::new();
    let game = Phones::start(&server, json!({ "rounds": 2, "best_of": 3 }));
    for side in [1, 2, 1, 2] {
        game.throw(&server, side, 1, ["V", "O"][side - 1]).expect(200);
    }
    for round in [1, 3] {
        let refusal = game.throw(&server, 1, round, "K").refused(409, "other-round");
        assert_has(&refusal, json!({ "actions": 1, "thrown": [false, false] }));
    }

    // The teacher takes the round back. Neither its throws nor one for the next round come again.
    game.throw(&server, 1, 2, "K").expect(200);
    server.scorer(&game.path, &server.manager).play("undo");
    let state = game.throw(&server, 2, 1, "O").expect(200);
    assert_has(&state, json!({ "round": 1, "thrown": [false, false] }));
    assert_has(&game.play(&server, "VO"), json!({ "round": 2, "thrown": [false, false] }));

    // The next game of the match needs no tap, and shares no number with the last.
    assert_has(&game.play(&server, "VO"), json!({ "game_over": true, "round": 3 }));
    game.throw(&server, 1, 1, "P").refused(409, "other-round");
    let state = game.play(&server, "VOVO");
    assert_has(&state, json!({ "winner": 1, "games_won": [2, 0] }));
}

/// All that a rival, a watcher and the manager can get while one throw is secret. What differs between
/// any two servers is left out: times, keys and addresses.
fn all_that_is_seen(is_event: bool, secret: &str) -> Vec<String> {
    let server = Server::new();
    let game = if is_event {
        let event = Manager::start(&server, json!({ "game": "prvok", "secret": true }));
        Phones::of(&server, &event, called(&event.state())[0])
    } else {
        Phones::start(&server, json!({}))
    };
    game.play(&server, "VP");
    let mut streams = vec!["games/1/stream", "stream"];
    streams.extend(["events/1/stream", "events/1/lawns/1/stream"].iter().filter(|_| is_event));
    let mut watchers =
        Vec::from_iter(streams.iter().map(|own| server.watch(&format!("/api/{own}"))));
    let mut replies = vec![game.send(&server, 1, &envelope("hidden", 2, secret))];

    let of_game = "actions heard listing ahead guide log.json record.txt scorecard.svg";
    let of_event = "actions heard players next?player=Ada cross-tables results.csv draw.html \
        results.html lawns/1";
    let mut paths = Vec::from_iter(
        ["games", "games/1", "games?find=Ada", "events", "events/1"].map(String::from),
    );
    paths.extend(of_game.split(' ').map(|call| format!("games/1/{call}")));
    paths.extend(of_event.split(' ').map(|call| format!("events/1/{call}")));
    for path in paths.iter().map(|path| format!("/api/{path}")) {
        replies.extend(
            [None, Some(&*game.keys[1]), Some(&*server.manager)]
                .map(|key| server.send("GET", &path, key, b"")),
        );
    }
    for guess in ["V", "P", "O", "K"] {
        replies
            .extend([1, 3].map(|round| game.send(&server, 2, &envelope("hidden", round, guess))));
        replies.push(game.send(&server, 1, &envelope("again", 2, guess)));
    }
    let log = json!({ "log": [{ "id": "a", "action": tap("V/V") }] });
    replies.push(server.post("/api/games/1/versions", &server.manager, &log));
    let mut seen =
        Vec::from_iter(replies.iter().map(|own| format!("{} {}", own.status, own.text())));

    let backup = server.get_as_manager("/api/backup").body;
    let file = server.folder.path().join("downloaded.db");
    std::fs::write(&file, &backup).unwrap();
    let rows = "SELECT count(*) FROM secret_throws";
    assert_eq!(
        rusqlite::Connection::open(file).unwrap().query_row(rows, [], |row| row.get(0)),
        Ok(0)
    );
    assert!(!backup.windows(6).any(|bytes| bytes == b"hidden"));
    seen.push(backup.len().to_string());

    // Nor does the throw come out when its round is never finished.
    let state = server.scorer(&game.path, &server.manager);
    let ending =
        json!({ "id": "the end", "after": state.last, "action": { "type": "concede", "side": 2 } });
    seen.push(server.post("/api/games/1/actions", &server.manager, &ending).text());
    seen.push(server.get("/api/games/1/log.json").text());
    for watcher in &mut watchers {
        let events = std::iter::from_fn(|| watcher.event());
        seen.extend(events.map(|(_, data)| data).take_while(|data| !data.contains("the end")));
    }
    seen.iter().map(|text| without_times(text)).collect()
}

fn without_times(text: &str) -> String {
    let pieces = text.split_inclusive(|c: char| !c.is_ascii_digit());
    pieces
        .map(|piece| if piece.len() == 11 && piece.starts_with('1') { "TIME" } else { piece })
        .collect()
}

#[test]
fn two_games_that_differ_only_in_a_secret_throw_look_the_same() {
    for is_event in [false, true] {
        // These names differ in length, and one wins against what the other loses to.
        let [one, other] = ["Kov", "Oheň"].map(|secret| all_that_is_seen(is_event, secret));
        assert_eq!(one.len(), other.len());
        assert!(one.iter().filter(|text| text.contains(r#""thrown":[true,false]"#)).count() > 10);
        for (one, other) in one.iter().zip(&other) {
            assert_eq!(one, other);
        }
    }
}

#[test]
fn one_code_takes_a_pupil_through_any_kind_of_stage() {
    let server = Server::new();
    let teams = json!([{ "name": "P01", "team": "A" }, { "name": "P02", "team": "A" },
        { "name": "P03", "team": "B" }, { "name": "P04", "team": "B" }]);
    for stage in [
        json!({ "name": "A", "kind": "blocks" }),
        json!({ "name": "A", "kind": "knockout" }),
        json!({ "name": "A", "kind": "swiss", "rounds": 2 }),
        json!({ "name": "A", "kind": "open", "games": 2 }),
        json!({ "name": "A", "kind": "teams" }),
    ] {
        let fields = json!({ "game": "prvok", "secret": true, "rounds": 1, "lawns": null,
            "names": numbered(4), "roster": teams, "stages": [stage] });
        let mut event = Manager::start(&server, fields);
        assert_eq!(called(&event.state()).len(), 2);
        while event.state()["stage"] != "finished" {
            match called(&event.state()).first() {
                Some(fixture) => drop(Phones::of(&server, &event, fixture).play(&server, "VO")),
                None => drop(event.act(json!({ "type": "advance" }))),
            }
        }
        assert!(list(&each(&event.state()["matches"], "score")).iter().all(|own| own == "1-0"));
    }
}

#[test]
fn nobody_waits_for_a_desk_another_class_or_a_pupil_who_has_gone() {
    let server = Server::new();
    let fields = json!({ "game": "prvok", "secret": true, "lawns": null, "names": numbered(5) });
    let (_earlier, mut event) =
        (Manager::start(&server, fields.clone()), Manager::start(&server, fields.clone()));
    assert_eq!(called(&event.state()).len(), 2);
    let state = event.act(json!({ "type": "enter", "name": "Late & Later" }));
    assert_eq!(called(&state).len(), 3);
    server.get("/api/events/2/next?player=Late+%26+Later").expect(200);

    let [left, lost, other] =
        [0, 1, 2].map(|at| (called(&state)[at], Phones::of(&server, &event, called(&state)[at])));
    let body = envelope("a", 1, "V");
    server
        .post(&format!("{}/actions", left.1.path), &other.1.keys[0], &body)
        .refused(403, "wrong-key");
    left.1.throw(&server, 1, 1, "V").expect(200);
    event.act(json!({ "type": "withdraw", "name": left.0["names"][1], "results": "keep" }));
    left.1.throw(&server, 2, 1, "V").refused(422, "match-withdrawn");
    assert_eq!(server.get(&left.1.path).expect(200)["result"]["winner"], 1);
    event.act(json!({ "type": "result", "match": lost.0["id"], "score": "9-7" }));
    lost.1.throw(&server, 1, 1, "V").refused(422, "result-typed");

    let mut in_one_stage = fields;
    in_one_stage["stages"] =
        json!([{ "name": "A", "kind": "blocks", "settings": { "secret": false } }]);
    try_start(&server, in_one_stage).refused(422, "foreign-setting");
}
