//! Lists of players: an accepted one can have cards, and reads back the same once it is written.

#![no_main]

use std::sync::{Arc, LazyLock};

use referee::cli::fuzzed::{NAME_LIMIT, Names, Problems, Rows, write_list};
use referee::handicap::{Cards, Counting, Member, Members, Scheme};
use referee_fuzz::dials::Dials;

static SCHEME: LazyLock<Arc<Scheme>> = LazyLock::new(|| Scheme::built_in().into());

/// What is only suspected is let through, as `--as-written` does.
fn read(text: &str) -> Option<Vec<Member>> {
    let mut problems = Problems::new(true);
    let members = Names::in_text(text, NAME_LIMIT).ok()?.members_in(Some(&SCHEME), &mut problems);
    (problems.count == 0).then_some(members)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut dials, bytes) = Dials::split(data);
    let Some(list) = read(&String::from_utf8_lossy(bytes)) else { return };
    let members = Members::from_iter(list.clone());
    assert_eq!(members.list(), list, "two have one name");
    let cards = Cards::new(members.into(), Arc::clone(&SCHEME), Counting::default()).unwrap();
    let (next, mut written) = (cards.next_list(), Vec::new());
    write_list(&mut written, &mut Rows::new(dials.pick(b",;")), &next);
    let written = String::from_utf8(written).unwrap();
    assert_eq!(read(&written), Some(next), "{written}");
});
