//! A club's table of targets.

use referee::handicap::{BadTargets, TargetRow, side_handicap};

use super::club::table;

#[test]
fn a_row_is_found_from_either_side_and_none_is_made_up() {
    let table = table(&[([10, 4], [6, 8]), ([4, 10], [8, 6]), ([4, 4], [7, 7])]);
    let found = [[4, 10], [10, 4], [4, 4], [4, 9], [10, 10]].map(|own| table.find(own));
    assert_eq!(found, [Some([8, 6]), Some([6, 8]), Some([7, 7]), None, None]);
    assert_eq!(table.rows().len(), 2);
}

#[test]
fn a_bad_row_changes_nothing() {
    let before = table(&[([4, 10], [8, 6])]);
    for (handicaps, targets, fault) in [
        ([10, 4], [8, 6], BadTargets::Contradiction),
        ([5, 5], [8, 6], BadTargets::BySeat),
        ([4, 21], [8, 6], BadTargets::OutOfRange),
        ([4, 9], [8, 0], BadTargets::OutOfRange),
        ([4, 9], [100, 6], BadTargets::OutOfRange),
    ] {
        let mut table = before.clone();
        assert_eq!(table.add(TargetRow { handicaps, targets }), Err(fault));
        assert_eq!(table, before);
    }
}

#[test]
fn a_pairs_handicap_is_the_mean_with_a_half_rounded_up() {
    let pairs = [[4, 10], [4, 9], [-1, 0], [-2, -1], [-6, -6], [20, 20]];
    assert_eq!(pairs.map(|own| side_handicap(&own)), [7, 7, 0, -1, -6, 20]);
}
