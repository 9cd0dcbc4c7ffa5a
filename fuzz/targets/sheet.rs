//! Whole CSV sheets: a problem is in the file, line ends do not matter, and the standings add up.

#![no_main]

use std::sync::{Arc, LazyLock};

use referee::cli::fuzzed::{Reading, STAGE};
use referee::contest::Rulebook;
use referee::croquet::Settings;
use referee::event::{Block, Criterion, MatchFormat};
use referee::hand::Rules;
use referee_fuzz::dials::Dials;

static PRVOK: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::built_in("prvok").unwrap().into());

fn read(format: &MatchFormat, grid: bool, text: &str) -> Reading {
    let mut reading = Reading::new(format.clone(), grid);
    reading.text(text, None);
    reading
}

/// The row and column of each error and warning.
fn places(reading: &Reading) -> Vec<Option<(u64, usize)>> {
    let problems = reading.problems.errors.kept.iter().chain(&reading.problems.warnings.kept);
    problems.map(|problem| problem.cell).collect()
}

fn check_standings(block: &Block) {
    let rows = block.standings(Criterion::DEFAULT_ORDER).rows;
    let mut players = Vec::from_iter(rows.iter().map(|row| row.player));
    players.sort_unstable();
    assert!(players.into_iter().eq(block.players()));
    assert!(rows.is_sorted_by_key(|row| (row.place, std::cmp::Reverse(row.totals.wins))));
    let totals = || rows.iter().map(|row| row.totals);
    assert_eq!(totals().map(|all| all.wins as i64 - all.losses as i64).sum::<i64>(), 0);
    assert_eq!(totals().map(|all| all.net_points).sum::<i64>(), 0);
    for player in block.players() {
        assert_eq!(referee::text::check_name(block.name(player)), Ok(block.name(player)));
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut dials, bytes) = Dials::split(data);
    let (grid, game, targets) = (dials.flag(), dials.number() % 3, dials.targets());
    let format = match game {
        0 => MatchFormat::default(),
        1 => {
            let (key, rules) = ("prvok".to_owned(), Arc::clone(&PRVOK));
            MatchFormat::new(Rulebook::Hand { key, rules, targets, rounds: None })
        }
        _ => MatchFormat::new(Rulebook::Croquet(Settings::with_targets(None, targets))),
    };
    let text = String::from_utf8_lossy(bytes);
    let reading = read(&format, grid, &text);

    let rows = 1..=text.replace("\r\n", "\n").split(['\r', '\n']).count() as u64;
    let (found, is_sound) = (places(&reading), reading.problems.errors.count == 0);
    assert!(found.iter().flatten().all(|(row, _)| rows.contains(row)));
    let (tournament, _) = reading.finish();
    if !text.contains('\r') {
        let from_windows = read(&format, grid, &text.replace('\n', "\r\n"));
        assert_eq!(places(&from_windows), found);
        assert_eq!(from_windows.finish().0.matches(), tournament.matches());
    }
    if is_sound {
        tournament.tables(STAGE).iter().for_each(|table| check_standings(&table.block));
    }
});
