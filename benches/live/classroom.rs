//! Taps at the lawns while a class plays the computer, solves the largest games and uploads files.

use std::thread;
use std::time::{Duration, Instant};

use crate::events::{near_its_end, play};
use crate::harness::{Dice, Server, random_rules};
use crate::{SECONDS, memory_mib, milliseconds, peak_mib};

const PUPILS: u64 = 40;
const LAWNS: usize = 20;
/// Memory that is only kept for use again stops growing, and a leak does not.
const LESSONS: usize = 3;
const ROUNDS: usize = 50;

/// How long each call took, with one call after each `pause` until `end`.
fn repeat(end: Instant, pause: Duration, mut call: impl FnMut(usize)) -> Vec<Duration> {
    let mut times = Vec::new();
    while Instant::now() < end {
        let start = Instant::now();
        call(times.len());
        times.push(start.elapsed());
        thread::sleep(pause);
    }
    times
}

/// Asks for a compressed answer, as a browser does, since compressing a large one would delay the taps.
fn ask(server: &Server, call: &str, body: &[u8]) {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let request = agent.post(format!("{}/api/study/{call}", server.address));
    request.header("Accept-Encoding", "gzip").send(body).unwrap().body_mut().read_to_vec().unwrap();
}

/// Throws about once a second, from the middle of a match.
fn throw(server: &Server, pupil: u64, end: Instant) -> Vec<Duration> {
    let mut dice = Dice(pupil);
    let throws = Vec::from_iter((0..ROUNDS).map(|_| dice.below(4).to_string()));
    thread::sleep(Duration::from_millis(dice.below(1000) as u64));
    repeat(end, Duration::from_secs(1), |step| {
        let throws = throws[..=(ROUNDS / 2 + step) % ROUNDS].join(",");
        ask(server, &format!("play?game=prvok&seed={pupil}&rounds={ROUNDS}&throws={throws}"), &[]);
    })
}

/// Sends the largest game and the largest file in turn, each as soon as the last is answered.
fn toil(server: &Server, pupil: u64, end: Instant) -> Vec<Duration> {
    let mut dice = Dice(pupil);
    let rules = random_rules(128, &mut dice);
    let letter = |at: usize| if at % 525 == 524 { b'\n' } else { b"PVOK"[dice.below(4)] };
    let records = Vec::from_iter((0..525 * 1997).map(letter));
    repeat(end, Duration::ZERO, |step| match (pupil as usize + step) % 2 {
        0 => ask(server, "learn", rules.as_bytes()),
        _ => ask(server, "judge?game=prvok", &records),
    })
}

pub fn load() {
    let server = &Server::new();
    near_its_end(server, LAWNS);
    let resident = || memory_mib(server, "VmRSS:").map_or("-".into(), |own| format!("{own:.1}"));
    let (mut memory, mut times) = (vec![resident()], [Vec::new(), Vec::new(), Vec::new()]);
    for _ in 0..LESSONS {
        let start = Instant::now() + Duration::from_secs(1);
        let end = start + Duration::from_secs(SECONDS as u64);
        thread::scope(|scope| {
            let pupils = [throw, toil].map(|work| {
                Vec::from_iter((0..PUPILS).map(|own| scope.spawn(move || work(server, own, end))))
            });
            times[0].extend(play(server, LAWNS, start, true).iter().map(|tap| tap.took));
            for (times, pupils) in times[1..].iter_mut().zip(pupils) {
                times.extend(pupils.into_iter().flat_map(|pupil| pupil.join().unwrap()));
            }
        });
        thread::sleep(Duration::from_secs(2));
        memory.push(resident());
    }
    let names = ["40 pupils: answers to taps", "  their throws", "  their solves and uploads"];
    for (name, times) in names.iter().zip(&times) {
        let [median, most, slowest] = [50, 99, 100].map(|share| milliseconds(times, share));
        println!(
            "{name:28} {median:6.1} ms {most:6.1} ms {slowest:6.1} ms {:4} calls",
            times.len()
        );
    }
    let peak = peak_mib(server).map_or("-".to_owned(), |peak| format!("{peak:.1}"));
    println!("  MiB before, and after each lesson: {}; at the peak: {peak}", memory.join(", "));
}
