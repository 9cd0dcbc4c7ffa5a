//! Tables of targets: a problem is in the file, and neither line ends nor the order of the sides matter.

#![no_main]

use referee::cli::fuzzed::targets;
use referee::handicap::{HANDICAPS, TARGETS, TargetRow};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let read = |text: &str| targets::in_text(text).map_err(|problem| problem.cell);
    let text = String::from_utf8_lossy(data);
    let found = read(&text);
    if !text.contains('\r') {
        assert_eq!(read(&text.replace('\n', "\r\n")), found);
    }
    let table = match found {
        Ok(table) => table,
        Err(cell) => {
            let rows = 1..=text.replace("\r\n", "\n").split(['\r', '\n']).count() as u64;
            return assert!(cell.is_none_or(|(row, _)| rows.contains(&row)));
        }
    };
    let mut swapped = "handicap 1,handicap 2,target 1,target 2\n".to_owned();
    for TargetRow { handicaps: [first, second], targets: [own, other] } in table.rows() {
        assert!(HANDICAPS.contains(&first) && HANDICAPS.contains(&second));
        assert!(TARGETS.contains(&own) && TARGETS.contains(&other));
        assert_eq!(table.find([second, first]), Some([other, own]));
        swapped += &format!("{second},{first},{other},{own}\n");
    }
    assert_eq!(read(&swapped), Ok(table));
});
