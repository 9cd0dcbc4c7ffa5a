//! The Egyptian rating, after Croquet Australia's tournament regulations of 2015.

pub(super) const START: i64 = 100;

/// The widest gap of each band but the last.
const BANDS: [u64; 4] = [5, 16, 27, 38];
/// What changes hands in the first band, whoever wins.
const LEVEL_STAKE: i64 = 5;

/// The points that a winner takes from a loser, by their ratings before the game.
pub(super) fn points_taken(winner: i64, loser: i64) -> i64 {
    let band = BANDS.partition_point(|&widest| widest < winner.abs_diff(loser)) as i64;
    if winner > loser { LEVEL_STAKE - band } else { LEVEL_STAKE + band }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_band_has_its_stakes_at_both_its_ends() {
        let gaps = [0, 5, 6, 16, 17, 27, 28, 38, 39, 500];
        assert_eq!(
            gaps.map(|gap| points_taken(START + gap, START)),
            [5, 5, 4, 4, 3, 3, 2, 2, 1, 1]
        );
        assert_eq!(
            gaps.map(|gap| points_taken(START, START + gap)),
            [5, 5, 6, 6, 7, 7, 8, 8, 9, 9]
        );
    }
}
