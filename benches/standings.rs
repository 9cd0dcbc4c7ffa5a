//! The time and peak memory of `referee standings` on a long list and on a long ladder, the time
//! that a round of a large Swiss takes to draw, and that of `referee handicap cards` on a long season.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use referee::event::{Block, MatchResult, draw};
use serde::Deserialize;
use serde::de::IgnoredAny;

const PLAYERS: u64 = 1000;
const RUNS: usize = 5;
/// An early round, the last of a Swiss of the usual length, and the last that any Swiss may have.
const SWISS_ROUNDS: [u64; 3] = [2, 12, PLAYERS / 2 + 1];

/// Seconds, and on Linux the peak resident KiB.
type Cost = (f64, Option<u64>);

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    // A word after `--` chooses one part.
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |part| wanted.as_ref().is_none_or(|wanted| wanted == part);
    if is_wanted("tables") {
        tables(folder.path())?;
    }
    if is_wanted("swiss") {
        swiss(folder.path())?;
    }
    if is_wanted("cards") {
        cards(folder.path())?;
    }
    Ok(())
}

fn tables(folder: &Path) -> io::Result<()> {
    let list = folder.join("results.csv");
    println!("{PLAYERS} players; the median of {RUNS} runs\n  Matches  Seconds  Peak MiB");
    for matches in [100_000, 1_000_000] {
        write_list(&list, matches)?;
        print_row(matches, median_run(|| standings(&list, matches))?);
    }
    println!("A ladder, which head-to-head parts one player at a time\n  Players  Seconds");
    for players in [2_000, 20_000] {
        let rungs = (1..players).map(|rung| format!("Player {rung},Player {},7-4\n", rung + 1));
        fs::write(&list, format!("player 1,player 2,score\n{}", String::from_iter(rungs)))?;
        println!("{players:9}  {:7.2}", median_run(|| standings(&list, players - 1))?.0);
    }
    Ok(())
}

/// Level play with no handicap held, so that every game's worth depends on those before it.
fn cards(folder: &Path) -> io::Result<()> {
    let (list, club) = (folder.join("results.csv"), folder.join("club.csv"));
    let members = (0..PLAYERS).map(|number| format!("Ľubica Nová {number},{}\n", number % 13));
    fs::write(&club, format!("name,handicap\n{}", String::from_iter(members)))?;
    println!("Cards of {PLAYERS} players; the median of {RUNS} runs\n    Games  Seconds  Peak MiB");
    for games in [100_000, 1_000_000] {
        write_list(&list, games)?;
        print_row(games, median_run(|| fill_in_cards(&list, &club, games))?);
    }
    Ok(())
}

fn print_row(matches: u64, (seconds, peak): Cost) {
    let peak = peak.map_or("?".to_owned(), |kib| (kib / 1024).to_string());
    println!("{matches:9}  {seconds:7.2}  {peak:>8}");
}

fn median_run(run: impl FnMut() -> io::Result<Cost>) -> io::Result<Cost> {
    let mut runs = std::iter::repeat_with(run).take(RUNS).collect::<io::Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(runs[RUNS / 2])
}

/// Numbers below a limit, which are the same on every run.
fn dice() -> impl FnMut(u64) -> u64 {
    let mut state = 2017u64;
    move |limit| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % limit
    }
}

/// Plays every round, since a late round is hard only among those who met as a Swiss made them meet.
fn swiss(folder: &Path) -> io::Result<()> {
    let (list, sheet) = (folder.join("names.txt"), folder.join("swiss.csv"));
    let names = Vec::from_iter((0..PLAYERS).map(|number| format!("Ľubica Nová {number}")));
    fs::write(&list, names.join("\n"))?;
    let (mut block, mut below) = (Block::default(), dice());
    let present = Vec::from_iter(names.iter().map(|name| block.enter(name)));
    let (mut rows, mut slowest) = ("round,player 1,player 2,score\n".to_owned(), (0.0, 0));
    println!("A Swiss of {PLAYERS} players; seconds, the median of {RUNS} runs");
    println!("  Round  Pairing  Whole command");
    for number in 1..=SWISS_ROUNDS[2] {
        let (seconds, round) = timed(|| draw::swiss_round(&block, &present));
        assert_eq!(2 * round.pairs.len(), present.len());
        if seconds > slowest.0 {
            slowest = (seconds, number);
        }
        let pairs = round.pairs.iter().map(|pair| pair.into_array().map(|own| &*names[own]));
        let pairs = Vec::from_iter(pairs);
        if SWISS_ROUNDS.contains(&number) {
            fs::write(&sheet, &rows)?;
            let pairing = median(|| timed(|| draw::swiss_round(&block, &present)).0);
            let command = median(|| draw_on_paper(&list, &sheet, &pairs));
            println!("{number:7}  {pairing:7.3}  {command:13.3}");
        }
        for (&pair, [first, second]) in round.pairs.iter().zip(pairs) {
            let (a, b) = if below(2) == 0 { (7, below(7)) } else { (below(7), 7) };
            let score = format!("{a}-{b}");
            rows += &format!("{number},{first},{second},{score}\n");
            let result = MatchResult::from_score(score.parse().expect("it is a score"));
            block.record(pair, result).expect("both are in the block");
        }
    }
    println!("The slowest single pairing took {:.3} seconds, in round {}", slowest.0, slowest.1);
    Ok(())
}

/// The seconds that `referee draw swiss` takes, which must give these `pairs`.
fn draw_on_paper(list: &Path, sheet: &Path, pairs: &[[&str; 2]]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
    command.args(["draw", "swiss", "--repeats", "--format", "json"]).arg(list);
    command.arg("--results").arg(sheet);
    let (seconds, output) = timed(|| command.output().expect("cannot run the program"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let round: serde_json::Value = serde_json::from_slice(&output.stdout).expect("it is JSON");
    let drawn = round["matches"].as_array().into_iter().flatten().map(|own| own["names"].clone());
    assert_eq!(serde_json::Value::from_iter(drawn), serde_json::json!(pairs));
    seconds
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let done = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), done)
}

fn median(run: impl FnMut() -> f64) -> f64 {
    let mut times = Vec::from_iter(std::iter::repeat_with(run).take(RUNS));
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

fn write_list(path: &Path, matches: u64) -> io::Result<()> {
    let mut below = dice();
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "player 1,player 2,score")?;
    for _ in 0..matches {
        let first = below(PLAYERS);
        let second = (first + 1 + below(PLAYERS - 1)) % PLAYERS;
        let (a, b) = if below(2) == 0 { (7, below(7)) } else { (below(7), 7) };
        writeln!(out, "Ľubica Nová {first},Ľubica Nová {second},{a}-{b}")?;
    }
    out.flush()
}

fn standings(list: &Path, matches: u64) -> io::Result<Cost> {
    let (cost, json) = run(&["standings"], &[list])?;
    let standings: serde_json::Value = serde_json::from_slice(&json)?;
    let rows = standings["blocks"][0]["rows"].as_array().into_iter().flatten();
    assert_eq!(rows.filter_map(|row| row["wins"].as_u64()).sum::<u64>(), matches);
    Ok(cost)
}

fn fill_in_cards(list: &Path, club: &Path, games: u64) -> io::Result<Cost> {
    #[derive(Deserialize)]
    struct Cards {
        players: Vec<Card>,
    }
    #[derive(Deserialize)]
    struct Card {
        change: i64,
        games: Vec<IgnoredAny>,
    }

    let (cost, json) = run(&["handicap", "cards", "--players"], &[club, list])?;
    let Cards { players } = serde_json::from_slice(&json)?;
    assert_eq!(players.iter().map(|card| card.games.len() as u64).sum::<u64>(), 2 * games);
    assert_eq!(players.iter().map(|card| card.change).sum::<i64>(), 0);
    Ok(cost)
}

/// What a whole command costs, and the JSON that it prints.
fn run(words: &[&str], files: &[&Path]) -> io::Result<(Cost, Vec<u8>)> {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_referee"))
        .args(words)
        .args(files)
        .args(["--format", "json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (mut pipe, mut json) = (child.stdout.take().expect("it is piped"), vec![0]);
    // The output is written last and overfills the pipe, so the program waits here with its work done.
    pipe.read_exact(&mut json)?;
    let peak = peak_kib(child.id());
    pipe.read_to_end(&mut json)?;
    assert!(child.wait()?.success());
    Ok(((start.elapsed().as_secs_f64(), peak), json))
}

fn peak_kib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
