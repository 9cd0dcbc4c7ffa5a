//! The Wi-Fi returns, and every watcher of an event connects at once.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tokio::net::TcpStream;
use tokio::task::JoinSet;

use crate::events::{near_its_end, play};
use crate::harness::Server;
use crate::{SECONDS, milliseconds, peak_mib};

const WATCHERS: usize = 2000;
/// All of them hang up and come back this often.
const ROUND: Duration = Duration::from_secs(3);
const REQUEST: &[u8] = b"GET /api/events/1/stream HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// Reads all that comes, and says when the event's state has. A thread for each watcher would make the
/// clients most of the load.
async fn watch(address: SocketAddr, arrivals: Arc<Mutex<Vec<Instant>>>) {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.writable().await.unwrap();
    assert_eq!(stream.try_write(REQUEST).unwrap(), REQUEST.len());
    let (mut buffer, mut has_state) = (vec![0; 32 << 10], false);
    loop {
        stream.readable().await.unwrap();
        let Ok(length) = stream.try_read(&mut buffer) else { continue };
        assert!(length > 0, "a watcher that reads was cut off");
        if !has_state && memchr::memmem::find(&buffer[..length], b"event: game").is_some() {
            has_state = true;
            arrivals.lock().unwrap().push(Instant::now());
        }
    }
}

/// For each round, when the watchers set out and when the last had its state.
async fn reconnect(address: SocketAddr, start: Instant) -> Vec<(Instant, Instant)> {
    let mut rounds = Vec::new();
    tokio::time::sleep_until(start.into()).await;
    for _ in 0..SECONDS as u64 / ROUND.as_secs() {
        let (began, arrivals, mut watchers) = (Instant::now(), Arc::default(), JoinSet::new());
        for _ in 0..WATCHERS {
            watchers.spawn(watch(address, Arc::clone(&arrivals)));
        }
        tokio::time::sleep(ROUND).await;
        watchers.shutdown().await;
        let arrivals = arrivals.lock().unwrap();
        assert_eq!(arrivals.len(), WATCHERS, "some watchers had no state within a round");
        rounds.push((began, arrivals[WATCHERS - 1]));
    }
    rounds
}

pub fn load() {
    rlimit::increase_nofile_limit(2 * WATCHERS as u64).unwrap();
    let server = Server::new();
    near_its_end(&server, 8);
    let address = server.address["http://".len()..].parse().unwrap();
    let start = Instant::now() + Duration::from_secs(1);
    let crowd = thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(reconnect(address, start))
    });
    let (sent, rounds) = (play(&server, 8, start, true), crowd.join().unwrap());

    let in_a_rush =
        |at: Instant| rounds.iter().any(|&(began, ended)| (began..=ended).contains(&at));
    let all = Vec::from_iter(sent.iter().map(|tap| tap.took));
    let rushed = Vec::from_iter(sent.iter().filter(|tap| in_a_rush(tap.at)).map(|tap| tap.took));
    let waits = Vec::from_iter(rounds.iter().map(|&(began, ended)| ended - began));
    let memory = peak_mib(&server).map_or("-".to_owned(), |peak| format!("{peak:.1} MiB"));
    for (name, times, note) in [
        ("2,000 reconnecting: answers", all, memory),
        ("  those during the rush", rushed.clone(), format!("{} taps", rushed.len())),
        ("  until all have the state", waits, String::new()),
    ] {
        let [median, most, slowest] = [50, 99, 100].map(|share| milliseconds(&times, share));
        println!("{name:28} {median:6.1} ms {most:6.1} ms {slowest:6.1} ms {note:>10}");
    }
}
