//! Sheets of handicap and Advantage play: a problem is in the file, and the shares and the cards add up.

#![no_main]

use std::sync::{Arc, LazyLock};

use referee::cli::fuzzed::{Among, Handicapping, Options, Problems, Reading};
use referee::contest::Rulebook;
use referee::croquet::Settings;
use referee::event::{Criterion, MatchFormat, PlayKind};
use referee::handicap::{Cards, Counting, Member, Members, Scheme, TargetRow, TargetTable};
use referee_fuzz::dials::Dials;

static SCHEME: LazyLock<Arc<Scheme>> = LazyLock::new(|| Scheme::built_in().into());

/// Two are a game from another handicap, and one has none.
static MEMBERS: LazyLock<Arc<Members>> = LazyLock::new(|| {
    let list = [
        ("Ada", Some(4), Some(1695)),
        ("Bea", Some(6), Some(1355)),
        ("Cyr", Some(8), None),
        ("Dov", Some(20), None),
        ("Eva", None, None),
    ];
    let member =
        |(name, handicap, index)| Member { name: String::from(name), team: None, handicap, index };
    Members::from_iter(list.map(member)).into()
});

/// It stops short of the highest handicap.
static TABLE: LazyLock<TargetTable> = LazyLock::new(|| {
    let pairs = (0..15).flat_map(|lower| (lower..15).map(move |higher| [lower, higher]));
    let targets = |[lower, higher]: [i8; 2]| if lower == higher { [7, 7] } else { [8, 6] };
    Vec::from_iter(pairs.map(|handicaps| TargetRow { handicaps, targets: targets(handicaps) }))
        .into()
});

fn check_problems(problems: &Problems, text: &str) {
    let rows = 1..=text.replace("\r\n", "\n").split(['\r', '\n']).count() as u64;
    assert!(problems.kept.iter().filter_map(|own| own.cell).all(|(row, _)| rows.contains(&row)));
}

fn check_cards(cards: &Cards) {
    let members = 0..cards.members().list().len();
    assert_eq!(members.clone().map(|at| cards.change(at)).sum::<i32>(), 0);
    for at in members {
        let card = cards.card(at);
        let mut index = card.start.map(|own| own.index);
        for line in &card.lines {
            index = index.map(|index| index + line.change);
            assert_eq!(Some(line.after.index), index);
            assert!(line.opponents.iter().all(|&(opponent, _)| opponent != at));
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut dials, bytes) = Dials::split(data);
    let play = dials.pick(&[
        None,
        Some(PlayKind::Level),
        Some(PlayKind::Handicap),
        Some(PlayKind::Advantage),
    ]);
    let (is_grid, has_table, knows_the_game) = (dials.flag(), !dials.flag(), !dials.flag());
    let counting = Counting { holds: dials.flag(), counts_doubles: !dials.flag() };
    let options = Options { is_grid, is_as_written: dials.flag(), ..Options::default() };
    let text = String::from_utf8_lossy(bytes);
    let read = |cards| {
        let croquet = || MatchFormat::new(Rulebook::Croquet(Settings::default()));
        let mut reading = Reading::new(knows_the_game.then(croquet).unwrap_or_default(), options);
        reading.handicapping =
            Handicapping::new(play, Some(Arc::clone(&MEMBERS)), has_table.then(|| TABLE.clone()));
        reading.handicapping.cards = cards;
        reading.text(&text, Among::default());
        reading
    };
    match read(None).finish() {
        Ok(event) => {
            let event = event.tournament;
            for table in event.stages().flat_map(|stage| event.tables(stage)) {
                let rows = table.block.standings(&[Criterion::NetShare]).rows;
                let net: Option<i64> = rows.iter().map(|row| row.totals.net_share).sum();
                assert_eq!(net.unwrap_or(0), 0);
            }
        }
        Err(problems) => check_problems(&problems, &text),
    }
    let empty = Cards::new(Arc::clone(&MEMBERS), Arc::clone(&SCHEME), counting).unwrap();
    match read(Some(empty)).finish_cards() {
        Ok(cards) => check_cards(&cards.unwrap()),
        Err(problems) => check_problems(&problems, &text),
    }
});
