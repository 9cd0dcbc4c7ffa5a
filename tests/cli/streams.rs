//! Pipes that close, stay open, or carry more than the program may hold.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::referee;

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for (arguments, piece) in [
        ("judge prvok", "PVOK\n"),
        ("judge prvok", "PVOK"),
        ("judge prvok --format json", "PVOK\n"),
        ("judge prvok --format csv", "PVOK\n"),
        ("judge prvok --format table", "PVOK\n"),
        ("judge croquet", "A\nB\n1\nH\n"),
    ] {
        let mut run = referee(arguments);
        let mut child = run.spawn();
        drop(child.stdout.take());
        let (mut pipe, chunk) = (child.stdin.take().unwrap(), piece.repeat(10_000));
        let stopped = (0..200).any(|_| pipe.write_all(chunk.as_bytes()).is_err());
        drop(pipe);
        let output = child.wait_with_output().unwrap();
        assert!(stopped, "{arguments} went on reading {piece:?}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
        assert!(output.status.success(), "{arguments}");
    }
}

#[test]
fn a_typed_record_is_answered_before_the_input_ends() {
    for (arguments, typed, answer) in [
        ("judge rps --summary", "RS\n", "1 : 0. Player 1 won the match."),
        ("judge rps --summary", "RP\r\n", "0 : 1. Player 2 won the match."),
        ("judge rps --summary --by-round", "rock rock\n\n", "0 : 0. The match ended in a draw."),
        ("judge croquet", "A\nB\n1\nH\n", "A 1 B 0. A is winning."),
    ] {
        let mut run = referee(arguments);
        let mut child = run.spawn();
        let (mut pipe, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
        pipe.write_all(typed.as_bytes()).unwrap();
        // The deadline only turns a hang into a failure.
        let line = receiver.recv_timeout(Duration::from_secs(60));
        drop(pipe);
        child.wait().unwrap();
        assert_eq!(line.expect(arguments).unwrap().unwrap(), answer);
    }
}

#[cfg(target_os = "linux")]
mod memory {
    use std::io::{self, Write};
    use std::process::Child;
    use std::{fs, thread};

    use crate::run::referee;

    const MIB: usize = 1 << 20;
    const LIMIT: usize = 32 * MIB;

    fn peak_bytes(child: &Child) -> usize {
        let report = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = report.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() * 1024
    }

    /// Feeds it `total` bytes of `piece`. Its peak must be under the limit, and stop growing early.
    #[track_caller]
    fn assert_streams(arguments: &str, piece: &str, total: usize, status: i32) {
        let mut run = referee(arguments);
        let mut child = run.spawn();
        let (mut pipe, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        thread::spawn(move || io::copy(&mut stdout, &mut io::sink()));
        // The open pipe keeps the process, and so its peak, there to be read.
        let [early, late] = [total / 4, total - total / 4].map(|bytes| {
            pipe.write_all(piece.repeat(bytes / piece.len()).as_bytes()).unwrap();
            peak_bytes(&child)
        });
        drop(pipe);
        assert_eq!(child.wait().unwrap().code(), Some(status));
        assert!(late < LIMIT && late < early + MIB, "the peak went from {early} to {late}");
    }

    #[test]
    fn a_long_record_is_not_held() {
        // Spaces are quicker than letters in a debug build.
        assert_streams("judge prvok", &format!("{:32}", "PV"), LIMIT + MIB, 0);
    }

    #[test]
    fn many_records_are_not_held() {
        assert_streams("judge prvok", "PVOK\n", 2 * MIB, 0);
    }

    #[test]
    fn a_long_line_where_a_name_belongs_is_not_held() {
        assert_streams("judge croquet", "Ada", LIMIT + MIB, 1);
    }
}
