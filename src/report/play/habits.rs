//! Which habits a match shows, and the computer gained by. All is counted from its rounds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::habit::Habit;
use crate::hand::{Round, Rules, Throw};
use crate::report::terminal::paragraph;
use crate::{Language, Score, Side};

const SHOWN: usize = 3;
/// With the few dozen habits that are tried, chance passes this in a few matches of a hundred.
const SURPRISING: f64 = 5.0;

struct Count<'r> {
    habit: Habit<'r>,
    chances: usize,
    /// The rounds in which the person followed it.
    followed: Vec<usize>,
    /// The score in those rounds.
    score: Score,
    /// The score in every round where it had its chance.
    overall: Score,
    /// The logarithm of how much better the habit explains the throws than chance does.
    surprise: f64,
}

pub fn describe(rules: &Rules, rounds: &[Round<'_>], language: Language) -> String {
    let sentences = exploited(rules, rounds).into_iter().map(|count| {
        let [lost, won] = count.score.into_array();
        let (habit, times) = (count.habit.describe(language), count.followed.len());
        let seen =
            say!(language, "play-habit", habit = habit, times = times, chances = count.chances);
        let score = say!(language, "play-habit-score", won = won, lost = lost);
        format!("{}  {score}\n", paragraph(&seen))
    });
    let list: String = sentences.collect();
    let heading = if list.is_empty() { "play-no-habits" } else { "play-habits" };
    paragraph(&say!(language, heading)) + &list
}

fn exploited<'r>(rules: &'r Rules, rounds: &[Round<'r>]) -> Vec<Count<'r>> {
    let counts = candidates(rules, rounds).into_iter().map(|habit| count(habit, rules, rounds));
    let mut counts = Vec::from_iter(counts.filter(|count| {
        count.surprise > SURPRISING && is_clear_gain(count.score) && is_clear_gain(count.overall)
    }));
    counts.sort_by(|first, second| second.surprise.total_cmp(&first.surprise));
    // One habit has many descriptions, so each must speak mostly of rounds that are new.
    let mut explained = vec![false; rounds.len()];
    counts.retain(|count| {
        let new = count.followed.iter().filter(|&&round| !explained[round]).count();
        let is_new = 2 * new > count.followed.len();
        count.followed.iter().for_each(|&round| explained[round] |= is_new);
        is_new
    });
    counts.truncate(SHOWN);
    counts
}

/// Whether the computer is ahead by more than one standard deviation of luck.
fn is_clear_gain(score: Score) -> bool {
    let [lost, won] = score.into_array().map(|rounds| rounds as f64);
    won - lost > (won + lost).sqrt()
}

/// The plainer habits come first, and so win a tie.
fn candidates<'r>(rules: &'r Rules, rounds: &[Round<'r>]) -> Vec<Habit<'r>> {
    let throws = Vec::from_iter(rules.throws());
    let thrown = |round: &Round<'_>, side: Side| round.throws()[side].index();
    let favourites = commonest(rounds.iter().map(|round| thrown(round, Side::First)));
    let mut habits = Vec::from_iter(favourites.map(|index| Habit::Favourite(throws[index])));
    for side in Side::BOTH {
        habits.extend([Habit::Copies(side), Habit::Beats(side), Habit::LosesTo(side)]);
    }
    habits.extend([Habit::StaysAfterWin, Habit::StaysAfterLoss]);
    habits.extend([Habit::SwitchesAfterLoss, Habit::Switches]);
    habits.push(Habit::NextInOrder { moves: throws.len() });
    habits.extend((2..=12).map(Habit::Cycle));
    for side in Side::BOTH {
        let pair = |two: &[Round<'_>]| (thrown(&two[0], side), thrown(&two[1], Side::First));
        let pairs = commonest(rounds.windows(2).map(pair));
        habits.extend(pairs.map(|(cue, next)| Habit::Follows(side, throws[cue], throws[next])));
    }
    habits
}

fn commonest<T: Ord>(all: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut counts = BTreeMap::new();
    all.for_each(|one| *counts.entry(one).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(SHOWN).map(|(one, _)| one)
}

fn count<'r>(habit: Habit<'r>, rules: &Rules, rounds: &[Round<'r>]) -> Count<'r> {
    let (mut chances, mut followed, mut score) = (0, Vec::new(), Score::default());
    let (mut fitting, mut overall) = (0, Score::default());
    for (index, round) in rounds.iter().enumerate() {
        let fits = |throw: Throw<'_>| habit.fits(&rounds[..index], throw);
        let Some(was_followed) = fits(round.throws()[Side::First]) else { continue };
        chances += 1;
        fitting += rules.throws().filter(|&throw| fits(throw) == Some(true)).count();
        followed.extend(was_followed.then_some(index));
        if let Some(winner) = round.winner() {
            overall[winner] += 1;
            score[winner] += u64::from(was_followed);
        }
    }
    let (times, expected) = (followed.len() as f64, fitting as f64 / rules.throws().len() as f64);
    let term = |seen: f64, due: f64| if seen > 0.0 { seen * (seen / due).ln() } else { 0.0 };
    let rest = term(chances as f64 - times, chances as f64 - expected);
    let surprise = if times > expected { term(times, expected) + rest } else { 0.0 };
    Count { habit, chances, followed, score, overall, surprise }
}
