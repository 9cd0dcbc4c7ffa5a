//! One input of an exercise, in a form that can be cut down.

use crate::PerSide;

/// The teams of a croquet game whose names do not matter.
pub(super) const USUAL_TEAMS: [&str; 2] = ["Hoopers", "Mallets"];

#[derive(Clone, PartialEq)]
pub struct Record {
    /// Only croquet has them.
    pub teams: Option<PerSide<String>>,
    /// One for each stroke, or two for each round.
    pub letters: Vec<char>,
}

impl Record {
    pub fn text(&self) -> String {
        let letters = String::from_iter(&self.letters);
        match self.teams.as_ref().map(|teams| teams.each_ref().into_array()) {
            Some([first, second]) => {
                format!("{first}\n{second}\n{}\n{letters}\n", self.letters.len())
            }
            None => letters + "\n",
        }
    }

    /// Records that are a step simpler than this one, with the greatest steps first.
    fn simpler(&self) -> impl Iterator<Item = Record> {
        let usual = self.teams.as_ref().map(|_| PerSide::from(USUAL_TEAMS.map(str::to_owned)));
        let renamed = (usual != self.teams).then(|| Record { teams: usual, ..self.clone() });
        // A cut of even length leaves each later letter with its side, and splits no round.
        let (least, length) = (if self.teams.is_some() { 1 } else { 2 }, self.letters.len());
        let cuts = (0..usize::BITS).rev().map(|power| 1 << power);
        let cuts = cuts.filter(move |cut| (least..length).contains(cut));
        let shorter = cuts.flat_map(move |cut| {
            (0..length)
                .step_by(cut.min(2).max(cut / 2))
                .rev()
                .filter(move |start| start + cut <= length)
                .map(move |start| {
                    let letters = [&self.letters[..start], &self.letters[start + cut..]].concat();
                    Record { letters, teams: self.teams.clone() }
                })
        });
        renamed.into_iter().chain(shorter)
    }

    /// The simplest record that `still_fails`, of those that are reached in so many `tries`.
    pub fn shrunk<E>(
        mut self,
        mut tries: usize,
        still_fails: &mut dyn FnMut(&Record) -> Result<bool, E>,
    ) -> Result<Record, E> {
        loop {
            let mut found = None;
            for simpler in self.simpler().take(tries) {
                tries -= 1;
                if still_fails(&simpler)? {
                    found = Some(simpler);
                    break;
                }
            }
            match found {
                Some(simpler) => self = simpler,
                None => return Ok(self),
            }
        }
    }
}
