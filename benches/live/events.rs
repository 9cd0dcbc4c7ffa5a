//! A whole event near the end of its blocks, when its log and its state are largest, and the same
//! players after their blocks, in three stages at once.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Dice, Scorer, Server, Watcher, tap};
use crate::{SCORERS, SECONDS, WATCHERS, last_id, milliseconds, report, stall};

/// Blocks of eight, each with a lawn, of which this many matches a block are left to play.
const LEFT: usize = 8;

fn names(blocks: usize) -> Vec<String> {
    (0..8 * blocks).map(|number| format!("Hráčka číslo {number}")).collect()
}

pub fn near_its_end(server: &Server, blocks: usize) -> Scorer {
    let names = names(blocks);
    let setup = json!({ "game": "croquet", "names": names, "blocks": blocks, "qualify": 2, "lawns": blocks });
    server.post("/api/events", &server.manager, &setup).expect(201);
    let mut dice = Dice(2017);
    for game in 1..=blocks * (28 - LEFT) {
        let score = if dice.below(2) == 0 { [7, dice.below(7)] } else { [dice.below(7), 7] };
        server
            .scorer(&format!("/api/games/{game}"), &server.manager)
            .act(json!({ "type": "join", "score": score }));
    }
    server.scorer("/api/events/1", &server.manager)
}

/// A cup, a Swiss and an open stage that share the lawns, and for each block match a correction that
/// leaves its winner alone, so that nobody turns out to be in the wrong stage.
fn in_three_stages(server: &Server, blocks: usize) -> (Scorer, Vec<Value>) {
    let from = |first, last| json!({ "stage": "Blocks", "places": [first, last] });
    let stages = json!([
        { "name": "Blocks", "kind": "blocks", "blocks": blocks },
        { "name": "Cup", "kind": "knockout", "from": from(1, 2), "third_place": true },
        { "name": "Plate", "kind": "swiss", "from": from(3, 4) },
        { "name": "Bowl", "kind": "open", "from": from(5, 8) },
    ]);
    let names = names(blocks);
    let setup = json!({ "game": "croquet", "names": names, "stages": stages, "lawns": blocks });
    server.post("/api/events", &server.manager, &setup).expect(201);
    let (mut dice, mut corrections) = (Dice(2017), Vec::new());
    for number in 1..=28 * blocks {
        let path = format!("/api/games/{number}");
        let game = server.get_as_manager(&path).expect(200);
        // The better seed always wins, so no tie needs a ruling before the blocks can end.
        let seed = |side: usize| names.iter().position(|name| game["names"][side] == **name);
        let score = |lost| if seed(0) < seed(1) { [7, lost] } else { [lost, 7] };
        server
            .scorer(&path, &server.manager)
            .act(json!({ "type": "join", "score": score(dice.below(6)) }));
        let [first, second] = score(6);
        let score = format!("{first}-{second}");
        corrections
            .push(json!({ "type": "result", "match": game["event"]["match"], "score": score }));
    }
    let mut manager = server.scorer("/api/events/1", &server.manager);
    let state = manager.act(json!({ "type": "advance", "stage": "Blocks" }));
    let stages = state["stages"].as_array().unwrap();
    assert_eq!(stages.iter().filter(|stage| stage["status"] == "playing").count(), 3);
    (manager, corrections)
}

/// When each tap came, until the manager's next action.
fn follow(mut watcher: Watcher) -> Vec<(String, Instant)> {
    let mut arrivals = Vec::new();
    loop {
        match watcher.event().expect("a watcher that reads was cut off") {
            (name, state) if name == "game" => {
                arrivals.extend(last_id(&state).map(|id| (id, Instant::now())))
            }
            // A patch has `last` only after a manager's action, and before its lists.
            (_, state) if last_id(&state[..state.floor_char_boundary(2000)]).is_some() => {
                return arrivals;
            }
            _ => {}
        }
    }
}

/// A tap's id, when it was sent, and how long its answer took.
pub struct Sent {
    id: String,
    pub at: Instant,
    pub took: Duration,
}

/// Plays games at these many `lawns`, with as many taps a second as the single games get.
pub fn play(server: &Server, lawns: usize, start: Instant, checks_first: bool) -> Vec<Sent> {
    let pace = Duration::from_secs(1) * lawns as u32 / SCORERS as u32;
    thread::scope(|scope| {
        let phones: Vec<_> = (1..=lawns)
            .map(|lawn| scope.spawn(move || score(server, lawn, pace, start, checks_first)))
            .collect();
        phones.into_iter().flat_map(|phone| phone.join().unwrap()).collect()
    })
}

/// Plays games at `lawn`, one tap in each `pace`. A page checks the game's log before it sends one.
fn score(
    server: &Server,
    lawn: usize,
    pace: Duration,
    start: Instant,
    checks_first: bool,
) -> Vec<Sent> {
    let (mut dice, mut sent, mut game) = (Dice(lawn as u64), Vec::new(), None);
    for step in 0..(Duration::from_secs(SECONDS as u64).div_duration_f64(pace)) as u32 {
        let on_lawn = || {
            server.get(&format!("/api/events/1/lawns/{lawn}")).expect(200)["game"]["id"].as_u64()
        };
        let Some(mut phone) = game.take().or_else(|| {
            Some(server.scorer(&format!("/api/games/{}", on_lawn()?), &server.manager))
        }) else {
            continue;
        };
        thread::sleep(
            (start + pace * step + pace * dice.below(1000) as u32 / 1000)
                .saturating_duration_since(Instant::now()),
        );
        let envelope = phone.wrap(tap(["1", "2"][dice.below(2)]));
        let (id, at) = (envelope["id"].as_str().unwrap().to_owned(), Instant::now());
        if checks_first {
            server.get_as_manager(&phone.at("actions")).expect(200);
        }
        game = (phone.send(&envelope).expect(200)["status"] == "in_progress").then_some(phone);
        sent.push(Sent { id, at, took: at.elapsed() });
    }
    sent
}

pub fn load(blocks: usize) {
    let server = Server::new();
    let correction = |number| json!({ "type": "result", "match": number, "score": "7-6" });
    let corrections = Vec::from_iter((1..=101).map(correction));
    let name = format!("500 on {} players", 8 * blocks);
    measure(&name, &server, blocks, near_its_end(&server, blocks), &corrections);
}

pub fn load_three_stages(blocks: usize) {
    let server = Server::new();
    let (manager, corrections) = in_three_stages(&server, blocks);
    let name = format!("500 on {} in three stages", 8 * blocks);
    measure(&name, &server, blocks, manager, &corrections);
}

/// The first of the `corrections` tells the watchers to go, and the next hundred are timed.
fn measure(name: &str, server: &Server, lawns: usize, mut manager: Scorer, corrections: &[Value]) {
    let _stalled = stall(server);
    let watch = |_| {
        let mut watcher = server.watch("/api/events/1/stream");
        watcher.event();
        thread::spawn(move || follow(watcher))
    };
    let watchers: Vec<_> = (0..WATCHERS).map(watch).collect();

    let sent = play(server, lawns.min(SCORERS), Instant::now() + Duration::from_secs(1), false);
    let sent: HashMap<_, _> = sent.into_iter().map(|tap| (tap.id, tap.at)).collect();
    manager.act(corrections[0].clone());
    // A game's state can come again with the same tap, as when the game leaves its lawn.
    let first_arrivals = |watcher: thread::JoinHandle<Vec<(String, Instant)>>| {
        watcher.join().unwrap().into_iter().rev().collect::<HashMap<_, _>>()
    };
    report(name, server, &sent, watchers.into_iter().flat_map(first_arrivals));

    let timed = |correction: &Value| {
        let (body, start) = (manager.wrap(correction.clone()), Instant::now());
        let reply = server.post(&manager.at("actions"), &server.manager, &body);
        let took = start.elapsed();
        manager.last = reply.expect(200)["last"].clone();
        took
    };
    let times: Vec<Duration> = corrections[1..=100].iter().map(timed).collect();
    let [median, most, slowest] = [50, 99, 100].map(|share| milliseconds(&times, share));
    println!("{:28} {median:6.1} ms {most:6.1} ms {slowest:6.1} ms", "  the manager's corrections");
}
