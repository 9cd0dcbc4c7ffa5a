//! When chance is an unlikely cause.

/// The logarithm of how much better the seen share explains `times` out of `chances` than the `due`
/// share does, or 0 if it is not above that. Chance passes any value `s` at most once in `e^s`.
pub(super) fn surprise(times: u64, chances: u64, due: f64) -> f64 {
    let (times, chances) = (times as f64, chances as f64);
    let expected = due * chances;
    if times <= expected {
        return 0.0;
    }
    let term =
        |seen: f64, expected: f64| if seen > 0.0 { seen * (seen / expected).ln() } else { 0.0 };
    term(times, expected) + term(chances - times, chances - expected)
}

/// The surprise that a habit needs if it is one of so many of its kind. The more that are tried, the
/// more easily one fits by luck.
pub(super) fn bar(kin: usize) -> f64 {
    (20.0 * kin as f64).ln()
}
