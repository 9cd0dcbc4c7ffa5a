//! The person's habits that the computer gained by.

use crate::hand::{Round, Rules};
use crate::report::habits::{SHOWN, habit_in_words};
use crate::report::terminal::paragraph;
use crate::study::{self, Finding, Habits, Tally};
use crate::{Language, Side};

pub fn describe<'r>(rules: &'r Rules, rounds: &[Round<'r>], language: Language) -> String {
    let (heading, habits) = exploited(rules, rounds, language);
    let item =
        |[seen, score]: [String; 2]| format!("{}  {score}\n", paragraph(&format!("• {seen}")));
    paragraph(&heading) + &String::from_iter(habits.into_iter().map(item))
}

/// A sentence that leads in, and for each habit how often it was seen and how those rounds went.
pub fn exploited<'r>(
    rules: &'r Rules,
    rounds: &[Round<'r>],
    language: Language,
) -> (String, Vec<[String; 2]>) {
    let mut habits = Habits::new(rules);
    habits.add(Side::First, rounds.iter().copied()).expect("the match was played by these rules");
    let is_exploited =
        |own: &Finding<'_>| is_clear_loss(own.followed) && is_clear_loss(own.chances);
    let exploited = habits.found(&study::solve(rules)).into_iter().filter(is_exploited);
    let sentences = exploited.take(SHOWN).map(|Finding { habit, followed, chances, .. }| {
        let (habit, times) = (habit_in_words("play", habit, language), followed.rounds());
        let seen =
            say!(language, "play-habit", habit = habit, times = times, chances = chances.rounds());
        let score =
            say!(language, "play-habit-score", won = followed.lost(), lost = followed.won());
        [seen, score]
    });
    let list = Vec::from_iter(sentences);
    let heading = if list.is_empty() { "play-no-habits" } else { "play-habits" };
    (say!(language, heading), list)
}

/// Whether the person is behind by more than one standard deviation of luck.
fn is_clear_loss(tally: Tally) -> bool {
    -tally.lead() as f64 > ((tally.won() + tally.lost()) as f64).sqrt()
}
