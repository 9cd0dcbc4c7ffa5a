//! The time and peak memory of `referee standings` on a long list, and on a long ladder.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const PLAYERS: u64 = 1000;
const RUNS: usize = 5;

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("results.csv");
    println!("{PLAYERS} players; the median of {RUNS} runs\n  Matches  Seconds  Peak MiB");
    for matches in [100_000, 1_000_000] {
        write_list(&list, matches)?;
        let (seconds, peak) = median_run(&list, matches)?;
        let peak = peak.map_or("?".to_owned(), |kib| (kib / 1024).to_string());
        println!("{matches:9}  {seconds:7.2}  {peak:>8}");
    }
    println!("A ladder, which head-to-head parts one player at a time\n  Players  Seconds");
    for players in [2_000, 20_000] {
        let rungs = (1..players).map(|rung| format!("Player {rung},Player {},7-4\n", rung + 1));
        fs::write(&list, format!("player 1,player 2,score\n{}", String::from_iter(rungs)))?;
        println!("{players:9}  {:7.2}", median_run(&list, players - 1)?.0);
    }
    Ok(())
}

fn median_run(list: &Path, matches: u64) -> io::Result<(f64, Option<u64>)> {
    let mut runs = (0..RUNS).map(|_| run(list, matches)).collect::<io::Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(runs[RUNS / 2])
}

fn write_list(path: &Path, matches: u64) -> io::Result<()> {
    let mut state = 2017u64;
    let mut below = |limit: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % limit
    };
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

/// Seconds, and on Linux the peak resident KiB.
fn run(list: &Path, matches: u64) -> io::Result<(f64, Option<u64>)> {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_referee"))
        .args(["standings", "--format", "json"])
        .arg(list)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (mut pipe, mut json) = (child.stdout.take().expect("it is piped"), vec![0]);
    // The output is written last and overfills the pipe, so the program waits here with its work done.
    pipe.read_exact(&mut json)?;
    let peak = peak_kib(child.id());
    pipe.read_to_end(&mut json)?;
    assert!(child.wait()?.success());
    let seconds = start.elapsed().as_secs_f64();

    let standings: serde_json::Value = serde_json::from_slice(&json)?;
    let rows = standings["blocks"][0]["rows"].as_array().into_iter().flatten();
    assert_eq!(rows.filter_map(|row| row["wins"].as_u64()).sum::<u64>(), matches);
    Ok((seconds, peak))
}

fn peak_kib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
