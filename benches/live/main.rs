//! `referee serve` under load, on loopback. It takes a few minutes.

mod classroom;
mod events;
#[allow(dead_code)]
#[path = "../../tests/live/harness.rs"]
mod harness;
mod reconnecting;

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use harness::{Dice, Scorer, Server, Watcher, tap};
use serde_json::json;

const WATCHERS: usize = 500;
const STALLED: usize = 20;
const SCORERS: usize = 20;
/// Each scorer taps once in every second, at a random moment of it.
const SECONDS: usize = 15;

fn main() {
    // `cargo test --benches` starts this too, on a debug build.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("{:28} {:>9} {:>9} {:>9} {:>10}", "Watchers", "Median", "99%", "Slowest", "Memory");
    // A word after `--` chooses one part.
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |part| wanted.as_ref().is_none_or(|wanted| wanted == part);
    if is_wanted("games") {
        load("25 on each game", SECONDS, |game| game.at("stream"));
        load("500 on all games", SCORERS * SECONDS, |_| "/api/stream".to_owned());
    }
    if is_wanted("events") {
        for blocks in [8, 80] {
            events::load(blocks);
            events::load_three_stages(blocks);
        }
    }
    if is_wanted("reconnecting") {
        reconnecting::load();
    }
    if is_wanted("classroom") {
        classroom::load();
    }
    if is_wanted("file") {
        println!("A tap with 10,000 games in the file costs {:.2}x one in a new file", full_file());
    }
}

/// Watchers that never read, and whose buffers have been filled.
fn stall(server: &Server) -> Vec<Watcher> {
    let [a, b] = ["🦀", "🐢"].map(|letter| letter.repeat(1000));
    let mut game = server.start(json!({ "names": [a, b], "players": [[a, b], [a, b]] }));
    let stalled = (0..STALLED).map(|_| server.watch("/api/stream")).collect();
    game.play(&"S ".repeat(200));
    stalled
}

/// Finds a state's `last` without parsing it, which 500 watchers on two cores could not afford.
fn last_id(state: &str) -> Option<String> {
    Some(state.split_once(r#""last":""#)?.1.split_once('"')?.0.to_owned())
}

/// When each of the next `taps` states came, by its action's id.
fn follow(mut watcher: Watcher, taps: usize) -> Vec<(String, Instant)> {
    let arrival = |_| {
        let (_, state) = watcher.event().expect("a watcher that reads was cut off");
        (last_id(&state).expect("a state names its action"), Instant::now())
    };
    (0..taps).map(arrival).collect()
}

/// When each tap was sent, by its id.
fn score(mut game: Scorer, mut dice: Dice, start: Instant) -> Vec<(String, Instant)> {
    let departure = |second| {
        let due = start + Duration::from_millis((1000 * second + dice.below(1000)) as u64);
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let (envelope, sent) = (game.wrap(tap(["S", "S", "H"][second % 3])), Instant::now());
        game.send(&envelope).expect(200);
        (envelope["id"].as_str().unwrap().to_owned(), sent)
    };
    (0..SECONDS).map(departure).collect()
}

fn load(name: &str, taps_each: usize, stream: impl Fn(&Scorer) -> String) {
    let server = Server::new();
    let _stalled = stall(&server);
    let games: Vec<Scorer> = (0..SCORERS).map(|_| server.start(json!({}))).collect();
    let watch = |game| {
        let path = stream(game);
        let mut watcher = server.watch(&path);
        while watcher.event().unwrap().0 != "ready" && path == "/api/stream" {}
        thread::spawn(move || follow(watcher, taps_each))
    };
    let watchers: Vec<_> = games.iter().cycle().take(WATCHERS).map(watch).collect();

    let (start, mut seeds) = (Instant::now(), Dice(2017));
    let play = |game| {
        let dice = Dice(seeds.below(1 << 30) as u64);
        thread::spawn(move || score(game, dice, start))
    };
    let scorers: Vec<_> = games.into_iter().map(play).collect();
    let sent: HashMap<_, _> = scorers.into_iter().flat_map(|it| it.join().unwrap()).collect();
    report(name, &server, &sent, watchers.into_iter().flat_map(|it| it.join().unwrap()));
}

/// Prints the time from sending a tap until the last of its watchers has it.
fn report(
    name: &str,
    server: &Server,
    sent: &HashMap<String, Instant>,
    arrivals: impl Iterator<Item = (String, Instant)>,
) {
    let mut delays = HashMap::new();
    for (id, arrived) in arrivals.filter(|(id, _)| sent.contains_key(id)) {
        let delay = arrived - sent[&id];
        let slowest = delays.entry(id).or_insert(delay);
        *slowest = delay.max(*slowest);
    }
    assert_eq!(delays.len(), sent.len());

    let delays: Vec<Duration> = delays.into_values().collect();
    let [median, most, slowest] = [50, 99, 100].map(|share| milliseconds(&delays, share));
    let memory = peak_mib(server).map_or("-".to_owned(), |peak| format!("{peak:.1} MiB"));
    println!("{name:28} {median:6.1} ms {most:6.1} ms {slowest:6.1} ms {memory:>10}");
}

fn milliseconds(times: &[Duration], percentile: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    1e3 * times[(times.len() * percentile).div_ceil(100) - 1].as_secs_f64()
}

fn peak_mib(server: &Server) -> Option<f64> {
    memory_mib(server, "VmHWM:")
}

/// One measure of its resident memory, which Linux tells.
fn memory_mib(server: &Server, measure: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.0.id())).ok()?;
    let kib = status.split_once(measure)?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

/// The ratio of the median taps. They alternate, and so share whatever else the machine is doing.
fn full_file() -> f64 {
    const GAME: &str = "1 2 1 2 1 2 1 2 1 2 1 1";
    let full = Server::new();
    full.start(json!({})).play(GAME);
    let folder = full.kill();
    let copies = "
        WITH RECURSIVE up(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM up WHERE n < 10000)
        INSERT INTO games (id, setup, created) SELECT n, setup, created FROM up, games;
        INSERT INTO game_actions (game, number, id, action, at)
        SELECT games.id, number, played.id, action, at FROM games, game_actions AS played
        WHERE games.id > 1;
        INSERT INTO settings SELECT 'key/game/' || id, hex(randomblob(16)) FROM games WHERE id > 1";
    rusqlite::Connection::open(folder.db()).unwrap().execute_batch(copies).unwrap();

    let (servers, mut times) = ([folder.serve(), Server::new()], [Vec::new(), Vec::new()]);
    assert_eq!(servers[0].get("/api/games/10000").expect(200)["score"], json!([7, 5]));
    for _ in 0..40 {
        let mut games = servers.each_ref().map(|server| server.start(json!({})));
        for word in GAME.split(' ') {
            for (game, times) in games.iter_mut().zip(&mut times) {
                let start = Instant::now();
                game.play(word);
                times.push(start.elapsed());
            }
        }
    }
    milliseconds(&times[0], 50) / milliseconds(&times[1], 50)
}
