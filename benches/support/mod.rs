//! What any benchmark needs: seeded inputs, and whole processes checked and timed side by side.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

/// Whether `cargo bench` started this. `cargo test --benches` does too, on a debug build.
pub fn is_wanted() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// Numbers that are the same on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// A temporary file.
pub fn generate(write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> tempfile::TempPath {
    let (file, path) = tempfile::NamedTempFile::new().expect("no temporary file").into_parts();
    let mut out = BufWriter::with_capacity(1 << 20, file);
    // Writing back to the disk must not go on during a timing.
    let written =
        write(&mut out).and_then(|()| out.flush()).and_then(|()| out.get_ref().sync_all());
    written.expect("cannot write an input");
    path
}

/// A command that can be run again and again.
#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    piped: Option<PathBuf>,
}

impl Job {
    /// The release build of the product.
    pub fn referee(arguments: &str) -> Job {
        Job::new(env!("CARGO_BIN_EXE_referee").into(), arguments)
    }

    /// This benchmark again, which must answer `--baseline` and these arguments.
    pub fn baseline(arguments: &str) -> Job {
        let this = std::env::current_exe().expect("the benchmark has a path");
        Job::new(this.into(), &format!("--baseline {arguments}"))
    }

    pub fn new(program: OsString, arguments: &str) -> Job {
        let words = arguments.split_whitespace().map(OsString::from);
        Job { words: [program].into_iter().chain(words).collect(), piped: None }
    }

    pub fn on(mut self, file: &Path) -> Job {
        self.words.push(file.into());
        self
    }

    /// Sends `file` to its standard input through a pipe.
    pub fn piped(self, file: &Path) -> Job {
        Job { piped: Some(file.to_owned()), ..self.on(Path::new("-")) }
    }

    fn start(&self, wrapper: &[&str], stdout: Stdio) -> io::Result<Child> {
        let mut words = wrapper.iter().map(OsString::from).chain(self.words.iter().cloned());
        let mut command = Command::new(words.next().expect("a job has a program"));
        // Standard error is never the terminal, so no progress bar is drawn.
        command.args(words).stdout(stdout).stderr(Stdio::piped());
        command.stdin(if self.piped.is_some() { Stdio::piped() } else { Stdio::null() });
        let mut child = command.spawn()?;
        if let Some((path, mut pipe)) = self.piped.as_ref().zip(child.stdin.take()) {
            let mut file = BufReader::with_capacity(128 * 1024, File::open(path)?);
            std::thread::spawn(move || io::copy(&mut file, &mut pipe));
        }
        Ok(child)
    }

    fn finish(&self, child: io::Result<Child>) {
        let output = child.and_then(Child::wait_with_output).expect("cannot run a job");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{:?} failed: {errors}", self.words);
    }

    fn seconds(&self) -> f64 {
        let start = Instant::now();
        self.finish(self.start(&[], Stdio::null()));
        start.elapsed().as_secs_f64()
    }

    /// Its peak resident memory, where GNU `time` is there to tell it.
    fn peak_mib(&self) -> Option<f64> {
        let output =
            self.start(&["time", "-f", "%M"], Stdio::null()).ok()?.wait_with_output().ok()?;
        let kib: f64 = str::from_utf8(&output.stderr).ok()?.lines().last()?.parse().ok()?;
        output.status.success().then_some(kib / 1024.0)
    }

    /// Panics unless both print the same bytes. Neither output is ever held whole.
    pub fn must_agree_with(&self, other: &Job) {
        let mut children =
            [self, other].map(|job| job.start(&[], Stdio::piped()).expect("cannot run a job"));
        let [mut ours, mut theirs] = children.each_mut().map(|child| {
            BufReader::with_capacity(64 * 1024, child.stdout.take().expect("it is piped"))
        });
        loop {
            let [some, others] = [ours.fill_buf(), theirs.fill_buf()]
                .map(|read| read.expect("cannot read an output"));
            let length = some.len().min(others.len());
            let agree = some[..length] == others[..length] && some.is_empty() == others.is_empty();
            assert!(agree, "{:?} and {:?} disagree", self.words, other.words);
            if length == 0 {
                break;
            }
            ours.consume(length);
            theirs.consume(length);
        }
        for (job, child) in [self, other].into_iter().zip(children) {
            job.finish(Ok(child));
        }
    }
}

pub fn print_heading() {
    println!("{:46} {:>10} {:>9}  {:14} {:>8}", "Work", "Time", "Speed-up", "Beside", "Memory");
}

/// Prints the median of alternating runs, which share whatever else the machine is doing.
pub fn print_row(work: &str, ours: &Job, beside: &str, theirs: &Job) {
    let (start, mut times, mut ratios) = (Instant::now(), Vec::new(), Vec::new());
    while times.len() < 3 || start.elapsed().as_secs_f64() < 1.0 {
        let (their_time, our_time) = (theirs.seconds(), ours.seconds());
        times.push(our_time);
        ratios.push(their_time / our_time);
    }
    let (milliseconds, ratio) = (1e3 * median(times), median(ratios));
    let memory = ours.peak_mib().map_or("-".to_owned(), |peak| format!("{peak:.1} MiB"));
    println!("{work:46} {milliseconds:7.1} ms {ratio:8.2}x  {beside:14} {memory:>8}");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
