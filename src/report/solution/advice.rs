//! Which moves to leave out or swap, and why.

use super::{figures, list};
use crate::Language;
use crate::hand::{Round, Throw};
use crate::study::{Solution, SolvedMove};

/// After this many paragraphs of one kind, the rest are only counted.
const EXPLAINED: usize = 5;

/// The text of each paragraph.
pub fn on_moves(solution: &Solution<'_>, language: Language) -> Vec<String> {
    let moves = solution.moves();
    let dominated = moves.iter().filter_map(|solved| dominated(solved, moves, language));
    [
        first_few(twins(moves, language), "solve-more-twins", language),
        first_few(dominated.collect(), "solve-more-dominated", language),
        left_out(moves, language),
    ]
    .concat()
}

fn first_few(mut paragraphs: Vec<String>, more: &str, language: Language) -> Vec<String> {
    if paragraphs.len() > EXPLAINED {
        let count = paragraphs.drain(EXPLAINED..).len();
        paragraphs.push(say!(language, more, count = count));
    }
    paragraphs
}

/// The moves against which the two of `pair` fare differently.
fn telling_apart<'r>(
    pair: [Throw<'r>; 2],
    moves: &[SolvedMove<'r>],
) -> impl Iterator<Item = Throw<'r>> {
    moves.iter().map(SolvedMove::throw).filter(move |&other| {
        Round::new(pair[0], other).winner() != Round::new(pair[1], other).winner()
    })
}

fn twins(moves: &[SolvedMove<'_>], language: Language) -> Vec<String> {
    let used = moves.iter().filter(|solved| !solved.share().is_zero()).map(SolvedMove::throw);
    let set_led_by = |own| {
        let is_twin = |&other: &Throw<'_>| telling_apart([own, other], moves).next().is_none();
        let set = Vec::from_iter(used.clone().filter(is_twin));
        (set.len() > 1 && set[0] == own)
            .then(|| say!(language, "solve-twins", names = list(&set, language)))
    };
    used.clone().filter_map(set_led_by).collect()
}

fn dominated(
    solved: &SolvedMove<'_>,
    moves: &[SolvedMove<'_>],
    language: Language,
) -> Option<String> {
    // The move to recommend is one that nothing dominates in its turn.
    let is_best = |better: &&Throw<'_>| moves[better.index()].dominated_by().is_empty();
    let better = *solved.dominated_by().iter().find(is_best)?;
    let against = Vec::from_iter(telling_apart([better, solved.throw()], moves));
    let name = solved.throw().name_in(language);
    // A dominated move is still safe if the mix gives no opening to the moves that it fears.
    let verdict = if solved.share().is_zero() { "solve-never" } else { "solve-needless" };
    let mut sentences = vec![
        say!(language, verdict, name = name),
        say!(
            language,
            "solve-dominates",
            better = better.name_in(language),
            names = list(&against, language),
            count = against.len()
        ),
    ];
    let earns = figures::short(solved.earns());
    if let Some(fraction) = earns.as_deref().and_then(|earns| earns.strip_prefix('-')) {
        let loss = if fraction == "1" { "whole" } else { "part" };
        sentences.push(say!(
            language,
            "solve-loses",
            name = name,
            loss = loss,
            fraction = fraction
        ));
    }
    Some(sentences.join(" "))
}

/// The moves that have no share although nothing dominates them.
fn left_out(moves: &[SolvedMove<'_>], language: Language) -> Vec<String> {
    let unused =
        moves.iter().filter(|solved| solved.share().is_zero() && solved.dominated_by().is_empty());
    let explain = |(id, breaks_even)| {
        let alike = unused.clone().filter(|solved| solved.earns().is_zero() == breaks_even);
        let throws = Vec::from_iter(alike.map(SolvedMove::throw));
        (!throws.is_empty())
            .then(|| say!(language, id, names = list(&throws, language), count = throws.len()))
    };
    [("solve-losing", false), ("solve-level", true)].into_iter().filter_map(explain).collect()
}
