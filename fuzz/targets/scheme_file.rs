//! Scheme files: an accepted one has its triggers in order, and a figure for every game.

#![no_main]

use referee::Language;
use referee::event::PlayKind;
use referee::handicap::{HANDICAPS, Scheme};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let scheme = match Scheme::parse(&String::from_utf8_lossy(data)) {
        Ok(scheme) => scheme,
        Err(fault) => return assert!(!fault.to_string().is_empty()),
    };
    assert!(Language::ALL.iter().all(|&own| !scheme.source(own).trim().is_empty()));
    let triggers = Vec::from_iter(HANDICAPS.filter_map(|own| Some((own, scheme.trigger(own)?))));
    assert!(!triggers.is_empty() && triggers.is_sorted_by(|a, b| a.1 > b.1));
    for &(winner, _) in &triggers {
        for &(loser, trigger) in &triggers {
            assert_eq!(scheme.handicap_at(winner, trigger), loser);
            for play in PlayKind::ALL {
                assert!(scheme.exchange(play, &[winner], &[loser]).is_some());
                assert!(scheme.exchange(play, &[winner; 2], &[loser; 2]).is_some());
            }
        }
    }
});
