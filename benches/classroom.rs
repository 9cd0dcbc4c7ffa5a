//! `mark` beside a shell loop, and `arena` beside bare pipes. It needs Linux, and every language's tools.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde::Deserialize;

const REFEREE: &str = env!("CARGO_BIN_EXE_referee");
const PROGRAMS: usize = 30;
const RUNS: usize = 3;

/// What a teacher would write. It starts the real tools, since a shim such as pyenv's would slow it.
const SHELL_LOOP: &str = r#"
python=$(python3 -c 'import sys; print(sys.executable)')
for file in "$1"/*; do
    rm -rf built && mkdir built
    case $file in
    *.c) cc -w -o built/a "$file" -lm && run=(built/a) ;;
    *.cpp) c++ -w -o built/a "$file" && run=(built/a) ;;
    *.rs) rustc --crate-name a -o built/a "$file" && run=(built/a) ;;
    *.pas | *.PAS) cp "$file" built/a.pas && fpc built/a.pas && run=(built/a) ;;
    *.py) run=("$python" "$file") ;;
    *.js) run=(node "$file") ;;
    *.java)
        class=$(grep -aoP '^(public )?class \K\w+' "$file" | tail -1)
        package=$(grep -aoP '^package \K\w+' "$file")
        cp "$file" "built/$class.java" && javac -encoding latin1 -d built "built/$class.java" &&
            run=(java -cp built "${package:+$package.}$class")
        ;;
    esac || continue
    for case in "$1"-cases/*.in; do
        "${run[@]}" <"$case" | diff -q - "${case%.in}.ans"
    done
done
true
"#;

#[derive(Deserialize)]
struct Class {
    program: Vec<Program>,
}

#[derive(Deserialize)]
struct Program {
    game: String,
    name: String,
    verdict: String,
    source: String,
}

fn seconds(folder: &Path, words: &[&str]) -> f64 {
    let (start, mut command) = (Instant::now(), Command::new(words[0]));
    command.args(&words[1..]).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().unwrap().success(), "{words:?} failed");
    start.elapsed().as_secs_f64()
}

/// The median of runs that take turns, and so share whatever else the machine is doing.
fn medians<const N: usize>(jobs: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let runs = [(); RUNS].map(|()| jobs.map(|job| job()));
    std::array::from_fn(|job| {
        let mut times = runs.map(|run| run[job]);
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    })
}

fn marking(name: &str, programs: &[&Program]) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for game in ["prvok", "croquet"] {
        fs::create_dir(folder.join(game)).unwrap();
        seconds(
            folder,
            &[REFEREE, "cases", game, "--seed", "2017", "--out", &format!("{game}-cases")],
        );
    }
    for (number, program) in programs.iter().cycle().take(PROGRAMS).enumerate() {
        fs::write(
            folder.join(&program.game).join(format!("{number}{}", program.name)),
            &program.source,
        )
        .unwrap();
    }
    let both = |before: &[&str], is_mark: bool| -> f64 {
        let time = |game| match is_mark {
            true => seconds(folder, &[before, &[REFEREE, "mark", game, game]].concat()),
            false => seconds(folder, &[before, &["bash", "-c", SHELL_LOOP, "bash", game]].concat()),
        };
        time("prvok") + time("croquet")
    };
    let one_core = ["taskset", "--cpu-list", "0"];
    let [shell, one, all] =
        medians([&|| both(&one_core, false), &|| both(&one_core, true), &|| both(&[], true)]);
    println!(
        "{name:24} {shell:8.1} s {one:8.1} s {:6.2}x {all:8.1} s {:6.2}x",
        one / shell,
        all / shell
    );
}

/// The same matches with nothing but the processes and their pipes.
fn bare_pipes(program: &Path, matches: usize, rounds: usize) {
    for _ in 0..matches {
        let mut sides = [(); 2].map(|()| {
            let mut child =
                Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            (BufReader::new(child.stdout.take().unwrap()), String::new(), child)
        });
        for _ in 0..rounds {
            for (output, line, _) in &mut sides {
                line.clear();
                assert_eq!(output.read_line(line).unwrap(), 2);
            }
            for own in [0, 1] {
                sides[own]
                    .2
                    .stdin
                    .as_ref()
                    .unwrap()
                    .write_all(sides[1 - own].1.as_bytes())
                    .unwrap();
            }
        }
        for (_, _, child) in &mut sides {
            child.wait().unwrap();
        }
    }
}

fn arena() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::create_dir(folder.join("class")).unwrap();
    seconds(folder, &[REFEREE, "arena", "prvok", "--starter", "c", "--out", "starter.c"]);
    seconds(folder, &["cc", "-o", "starter", "starter.c"]);
    for number in 0..PROGRAMS {
        fs::copy(folder.join("starter"), folder.join(format!("class/{number}"))).unwrap();
    }
    let (matches, cores) =
        (PROGRAMS * (PROGRAMS - 1) / 2 * 10, std::thread::available_parallelism().unwrap().get());
    let bare = || {
        let start = Instant::now();
        std::thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(|| bare_pipes(&folder.join("starter"), matches / cores, 1000));
            }
        });
        start.elapsed().as_secs_f64()
    };
    let (bare, arena) = (bare(), seconds(folder, &[REFEREE, "arena", "prvok", "class"]));
    println!(
        "An arena of {matches} matches on {cores} cores: {arena:.1} s, {:.2}x the bare pipes' {bare:.1} s",
        arena / bare
    );
}

fn main() {
    // `cargo test --benches` starts this too, on a debug build.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let class: Class = toml::from_str(include_str!("../tests/classroom/class.toml")).unwrap();
    // The shell loop would never get past these.
    let ends =
        |program: &&Program| !["timeout", "too-much-output"].contains(&program.verdict.as_str());
    let mut programs = Vec::from_iter(class.program.iter().filter(ends));
    println!(
        "{:24} {:>10} {:>18} {:>18}",
        "30 programs", "Shell loop", "mark on one core", "On every core"
    );
    marking("In seven languages", &programs);
    programs.retain(|program| program.name.ends_with(".c") && program.verdict != "no-build");
    marking("All in C", &programs);
    arena();
}
