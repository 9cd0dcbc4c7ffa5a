//! `cargo bench --bench judge`: `referee judge` beside plain scorers and `wc -l`.

mod baselines;
mod games;
mod inputs;
mod logs;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use games::{EMOJI, FIFTEEN, FIVE, GREEK, PRVOK};
use support::{Job, print_heading, print_row};

const MIB: usize = 1 << 20;
const MILLION: usize = 1_000_000;

fn main() -> std::io::Result<()> {
    let arguments = Vec::from_iter(std::env::args());
    if let [_, "--baseline", task @ ..] = &Vec::from_iter(arguments.iter().map(String::as_str))[..]
    {
        return baselines::run(task);
    }
    if support::is_wanted() {
        print_heading();
        one_record();
        many_records();
        rules_files();
        croquet();
        small_files();
        logs::measure();
        ten_times();
    }
    Ok(())
}

/// The product's job and the plain scorer's, less their input.
type Pair = [Job; 2];

fn prvok(format: &str) -> Pair {
    let flag = if format == "summary" { "--summary" } else { &format!("--format {format}") };
    [
        Job::referee(&format!("judge prvok --lang en {flag}")),
        Job::baseline(&format!("prvok {format}")),
    ]
}

fn golf() -> Pair {
    [Job::referee("judge croquet --lang en"), Job::baseline("croquet")]
}

/// Both jobs on `file`, once they are seen to agree. That also brings the file into memory.
fn checked(pair: Pair, file: &Path) -> Pair {
    let [ours, theirs] = pair.map(|job| job.on(file));
    ours.must_agree_with(&theirs);
    [ours, theirs]
}

fn beside_scorer(work: &str, pair: Pair, file: &Path) -> Job {
    let [ours, theirs] = checked(pair, file);
    print_row(work, &ours, "plain scorer", &theirs);
    ours
}

fn beside_counter(work: &str, ours: &Job, file: &Path) {
    print_row(work, ours, "wc -l", &Job::new("wc".into(), "-l").on(file));
}

fn beside_both(work: &str, pair: Pair, file: &Path) {
    beside_counter("  the same", &beside_scorer(work, pair, file), file);
}

fn record(letters: &str, rounds: usize) -> tempfile::TempPath {
    inputs::matches(letters, 1, rounds, "", "\n")
}

fn records(count: usize) -> tempfile::TempPath {
    inputs::matches(PRVOK.letters, count, 16, "", "\n")
}

fn one_record() {
    let file = record(PRVOK.letters, 128 * MIB);
    beside_both("256 MiB record, verdict", prvok("summary"), &file);
    let [ours, theirs] = prvok("summary");
    let ours = ours.piped(&file);
    ours.must_agree_with(&theirs.on(&file));
    print_row(
        "  the same through a pipe",
        &ours,
        "wc -l",
        &Job::new("wc".into(), "-l").piped(&file),
    );

    let file = record(PRVOK.letters, 16 * MIB);
    beside_scorer("32 MiB record, every round", prvok("text"), &file);
    beside_scorer("  the same as JSON", prvok("json"), &file);
}

fn many_records() {
    let file = records(2 * MILLION);
    beside_both("2M 16-round records, verdicts", prvok("summary"), &file);
    beside_scorer("  with every round", prvok("text"), &file);
    beside_scorer("  as JSON, with every round", prvok("json"), &file);
    beside_scorer("  as CSV", prvok("csv"), &file);
    for (work, gap, end) in
        [("  in lower case with CRLF", "", "\r\n"), ("  spaced, as pv vo ok", " ", "\n")]
    {
        beside_scorer(work, prvok("summary"), &inputs::matches("pvok", 2 * MILLION, 16, gap, end));
    }
    let rules = GREEK.rules_file();
    let pair =
        [Job::referee("judge --lang en --summary").on(&rules), Job::baseline("greek summary")];
    beside_scorer(
        "  in 5 Greek letters",
        pair,
        &inputs::matches(GREEK.letters, 2 * MILLION, 16, "", "\n"),
    );

    // The baseline has the same rounds as records, since it reads nothing else.
    let by_round = inputs::matches(PRVOK.letters, MILLION / 5, 16, "\n", "\n\n");
    let ours = Job::referee("judge prvok --lang en --summary --by-round").on(&by_round);
    let file = records(MILLION / 5);
    let theirs = Job::baseline("prvok summary").on(&file);
    ours.must_agree_with(&theirs);
    print_row("200,000 of them, a round to a line", &ours, "plain scorer", &theirs);
}

fn small_files() {
    let files = Vec::from_iter((0..2000).map(|_| records(1)));
    let on_all = |job| files.iter().fold(job, |job: Job, file| job.on(file));
    let [ours, theirs] = prvok("summary").map(on_all);
    ours.must_agree_with(&theirs);
    print_row("2,000 files of one record", &ours, "plain scorer", &theirs);
}

fn rules_files() {
    for (game, work) in [
        (FIVE, "Rules file, 8M rounds: 5 moves (kernel)"),
        (FIFTEEN, "  15 moves (byte table)"),
        (EMOJI, "  3 emoji (byte table)"),
    ] {
        let rules = game.rules_file();
        let ours = Job::referee("judge --lang en --summary").on(&rules);
        let theirs = Job::baseline(&format!("{} summary", game.key));
        beside_scorer(work, [ours, theirs], &record(game.letters, 8 * MILLION));
    }
}

fn croquet() {
    beside_both("2M croquet games", golf(), &inputs::games(2 * MILLION));
    beside_scorer("One croquet game, start to exit", golf(), &inputs::games(1));
}

/// The plain scorers only check these, since timing them would take minutes.
fn ten_times() {
    let row = |work, pair, file: &Path| beside_counter(work, &checked(pair, file)[0], file);
    row("1,000 MiB record, verdict", prvok("summary"), &record(PRVOK.letters, 500 * MIB));
    row("10M 16-round records, verdicts", prvok("summary"), &records(10 * MILLION));
    row("5M croquet games", golf(), &inputs::games(5 * MILLION));
}
