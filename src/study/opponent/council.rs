//! From hundreds of forecasts to one move, in two rounds of voting.

use super::blend::Blend;
use super::panel::{Merit, Panel, Results};
use super::second_guess::Table;
use super::tallies::Tallies;
use super::throws::{OTHER, OWN};

pub(super) struct Council {
    /// These weigh what each adviser expects of every move.
    weighing: [Panel; 3],
    blends: [Blend; 2],
    /// These count only each adviser's best moves.
    counting: [Panel; 5],
    /// These choose among the findings of the others, and second-guess those too.
    deciding: [Panel; 2],
    /// What the three kinds of panel voted on, kept until the round shows who was right.
    advice: Tallies,
    picks: Tallies,
    findings: Tallies,
}

impl Council {
    pub fn new() -> Self {
        let (gain, evidence) = (Merit::Gain, Merit::Evidence);
        // In a short match luck would otherwise have it second-guess a plain habit.
        let [advising, deciding] = [3.0, 6.0].map(|trust| move |merit| Panel::new(merit, trust));
        Council {
            weighing: [0.95, 0.99, 0.9995].map(evidence).map(advising),
            blends: [0.01, 0.06].map(Blend::new),
            counting: [gain(0.8), gain(0.93), gain(0.98), gain(0.9995), Merit::Streak]
                .map(advising),
            deciding: [0.97, 0.9995].map(gain).map(deciding),
            advice: Tallies::default(),
            picks: Tallies::default(),
            findings: Tallies::default(),
        }
    }

    /// The votes for each move, which are all zero if no adviser is trusted.
    pub fn vote(&mut self, forecasts: &[Tallies; 2], table: &Table) -> Vec<f32> {
        let moves = forecasts[OTHER].moves();
        self.advice = Tallies::new(moves, 0);
        for (steps, side) in [OTHER, OWN].into_iter().cycle().take(6).enumerate() {
            table.advise(&forecasts[side], steps, &mut self.advice);
        }
        self.picks = self.advice.picks();

        let (plain, mut found) = (forecasts[OTHER].count(), Tallies::new(moves, 0));
        self.weighing.iter_mut().for_each(|panel| panel.vote(&self.advice, plain, found.push()));
        self.blends.iter_mut().for_each(|blend| blend.vote(&self.advice, found.push()));
        self.counting.iter_mut().for_each(|panel| panel.vote(&self.picks, plain, found.push()));
        let intended = found.picks();
        for steps in [1, 3] {
            table.advise(&intended, steps, &mut found);
        }
        self.findings = found.picks();

        let mut votes = vec![0.0; moves];
        for panel in &mut self.deciding {
            panel.vote(&self.findings, intended.count(), &mut votes);
        }
        votes
    }

    /// `gains` is what each move would have gained in the round that was just voted on.
    pub fn learn(&mut self, gains: &[f32]) {
        let [advised, picked, found] =
            [&self.advice, &self.picks, &self.findings].map(|advice| Results::new(advice, gains));
        self.weighing.iter_mut().for_each(|panel| panel.learn(&advised));
        self.blends.iter_mut().for_each(|blend| blend.learn(&self.advice, &advised, gains));
        self.counting.iter_mut().for_each(|panel| panel.learn(&picked));
        self.deciding.iter_mut().for_each(|panel| panel.learn(&found));
    }
}
