//! A short random day through the real server, for what the library's many days cannot show: that a
//! restart, a backup and the download each give the same event.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Dice, Folder, Server, tap};
use crate::manager::{Manager, NAMES, is_open, list};

fn pick<'a>(dice: &mut Dice, items: &'a Value) -> &'a Value {
    list(items).get(dice.below(list(items).len())).unwrap_or(&Value::Null)
}

fn random_action(dice: &mut Dice, state: &Value) -> Value {
    let open: Value =
        list(&state["matches"]).iter().filter(|fixture| is_open(fixture)).cloned().collect();
    let (any, open) = (&pick(dice, &state["matches"])["id"], &pick(dice, &open)["id"]);
    let [name, other] = [(); 2].map(|()| &pick(dice, &state["players"])["name"]);
    let score =
        ["4-1", "1-4", "4-1", "1-4", "w/o", "3-2t", "-2", "2-2t", "4-0, 3-4, 2-4"][dice.below(9)];
    let mut action = match dice.below(24) {
        0..=9 => json!({ "type": "result", "match": open, "score": score }),
        10..=12 => json!({ "type": "result", "match": any, "score": score }),
        13 => json!({ "type": if dice.below(2) == 0 { "void" } else { "reopen" }, "match": any }),
        14 => json!({ "type": "enter", "name": NAMES[dice.below(NAMES.len())] }),
        15 => {
            json!({ "type": if dice.below(2) == 0 { "withdraw" } else { "reinstate" }, "name": name })
        }
        16 => json!({ "type": "rename", "name": name, "to": format!("Player {}", dice.below(99)) }),
        17 => json!({ "type": "add", "names": [name, other] }),
        18 => json!({ "type": "move", "match": open, "lawn": 1 + dice.below(3) }),
        19 => {
            json!({ "type": "move", "match": open, "to": if dice.below(2) == 0 { "next" } else { "last" } })
        }
        20 => json!({ "type": "lawns", "count": 1 + dice.below(3) }),
        21 => json!({ "type": "ruling", "order": pick(dice, &state["ties"])["names"] }),
        _ if state["unplayed"].as_u64() < Some(3) => json!({ "type": "advance" }),
        _ => json!({ "type": "result", "match": open, "score": score }),
    };
    action["confirm"] = json!(dice.below(4) > 0);
    action
}

/// One thing that someone might do. If it is refused, it must have changed nothing.
fn random_step(dice: &mut Dice, event: &mut Manager, state: &Value) {
    let games: Value = list(&state["matches"])
        .iter()
        .filter(|fixture| !fixture["game"].is_null())
        .cloned()
        .collect();
    let fixture = pick(dice, &games);
    let reply = if dice.below(3) == 0 && !fixture.is_null() {
        let client = &event.0.client;
        let mut phone = client.scorer(&format!("/api/games/{}", fixture["game"]), &client.manager);
        let action = match dice.below(5) {
            _ if fixture["status"] == "won" => tap("undo"),
            0 => tap("1"),
            1 => json!({ "type": "concede", "side": 1 + dice.below(2) }),
            _ if fixture["score"].is_null() => {
                json!({ "type": "join", "score": if dice.below(2) == 0 { [4, 1] } else { [1, 4] } })
            }
            _ => tap("time"),
        };
        phone.try_act(action)
    } else {
        event.0.try_act(random_action(dice, state))
    };
    if reply.status != 200 {
        reply.expect(422);
        assert_eq!(&event.state(), state);
    }
}

fn assert_lawns_are_sound(state: &Value) {
    let playing: Vec<&Value> = list(&state["matches"])
        .iter()
        .filter(|fixture| fixture["status"] == "in_progress")
        .collect();
    let busy: HashSet<&Value> =
        playing.iter().flat_map(|fixture| list(&fixture["names"])).collect();
    let lawns: HashSet<u64> =
        playing.iter().map(|fixture| fixture["lawn"].as_u64().unwrap()).collect();
    assert_eq!(
        (busy.len(), lawns.len()),
        (2 * playing.len(), playing.len()),
        "a player or lawn is used twice: {state}"
    );
    assert!(lawns.iter().all(|&lawn| lawn as usize <= list(&state["lawns"]).len()));
}

fn finish(event: &mut Manager) {
    // Any action shows the manager a pair that an undo has changed.
    let mut state = event.act(json!({ "type": "lawns", "count": 2 }));
    while state["stage"] != "finished" {
        let mut ties = list(&state["ties"]).iter();
        let tie = ties.find(|tie| tie["is_across_line"] == true && tie["is_ruled"] == false);
        let mut action = match (list(&state["matches"]).iter().find(|own| is_open(own)), tie) {
            (Some(open), _) => json!({ "type": "result", "match": open["id"], "score": "4-2" }),
            (None, Some(tie)) => json!({ "type": "ruling", "order": tie["names"] }),
            (None, None) => json!({ "type": "advance" }),
        };
        action["confirm"] = json!(true);
        state = event.act(action);
        assert_lawns_are_sound(&state);
    }
    event.assert_csv_agrees(&state, "semicolon");
}

fn simulate(seed: u64, fields: Value) {
    let (mut dice, mut server) = (Dice(seed), Server::new());
    let mut fields = fields;
    fields["length"] = json!("7-point");
    let mut event = Manager::start(&server, fields);
    let mut state = event.state();
    for step in 0..50 {
        random_step(&mut dice, &mut event, &state);
        state = event.state();
        assert_lawns_are_sound(&state);
        event.assert_csv_agrees(&state, "comma");
        server = server.kill().serve();
        event = Manager::of(&server, &event.0.path);
        assert_eq!(event.state(), state, "a restart changed step {step}");
        if step % 10 == 9 {
            let copy = Folder::holding(&server.get_as_manager("/api/backup").body).serve();
            finish(&mut Manager::of(&copy, &event.0.path));
        }
    }
}

#[test]
fn two_blocks_into_a_knockout() {
    let order = ["share", "head-to-head"];
    simulate(
        0,
        json!({ "names": NAMES[5..], "blocks": 2, "qualify": 2, "lawns": 3, "order": order }),
    );
}

#[test]
fn a_knockout_alone() {
    simulate(0, json!({ "names": NAMES[..10], "blocks": 0, "lawns": 3 }));
}

/// Each result ends a match and gives its lawn to another, so a kill falls among several writes.
#[test]
fn kills_lose_and_double_nothing_of_an_event() {
    let (mut dice, mut server) = (Dice(7), Server::new());
    let names: Vec<String> = (1..=24).map(|number| format!("Player {number}")).collect();
    let path = Manager::start(&server, json!({ "names": names, "lawns": 4 })).0.path;
    let mut confirmed = Vec::new();
    for _ in 0..30 {
        let (event, delay) =
            (Manager::of(&server, &path), Duration::from_micros(dice.below(30_000) as u64));
        let playing = list(&event.state()["lawns"]).to_vec();
        let sends = playing.iter().enumerate().map(|(index, lawn)| {
            let (scorer, action) = match index {
                0 => (
                    event.0.clone(),
                    json!({ "type": "result", "match": lawn["match"], "score": "7-2" }),
                ),
                _ => (event.phone(index + 1), json!({ "type": "join", "score": [7, 2] })),
            };
            (scorer.wrap(action), scorer, lawn["match"].as_u64().unwrap() as usize)
        });
        let sends: Vec<_> = sends.collect();
        let (folder, answered) = std::thread::scope(|scope| {
            let send = |(envelope, scorer, _): &&(Value, crate::harness::Scorer, usize)| {
                scorer
                    .client
                    .try_send(
                        "POST",
                        &scorer.at("actions"),
                        Some(&scorer.key),
                        envelope.to_string().as_bytes(),
                    )
                    .is_ok_and(|reply| reply.status == 200)
            };
            let sends = &sends;
            let sender = scope.spawn(move || sends.iter().take_while(send).count());
            std::thread::sleep(delay);
            (server.kill(), sender.join().unwrap())
        });
        server = folder.serve();
        let state = Manager::of(&server, &path).state();
        assert_lawns_are_sound(&state);
        assert!(
            sends[..answered].iter().all(|(.., id)| state["matches"][id - 1]["score"] == "7-2")
        );
        // Every phone sends again, whether it was answered or not.
        for (envelope, scorer, id) in sends {
            server.post(&scorer.at("actions"), &scorer.key, &envelope).expect(200);
            confirmed.push(id);
        }
    }
    confirmed.sort_unstable();
    let won = Manager::of(&server, &path)
        .matches()
        .into_iter()
        .filter(|fixture| fixture["score"] == "7-2");
    assert_eq!(
        won.map(|fixture| fixture["id"].as_u64().unwrap() as usize).collect::<Vec<_>>(),
        confirmed
    );
}
