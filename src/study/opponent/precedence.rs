//! Whether the instinct or the council chooses.

/// The council takes over once it has gained this much more. In a short match a smaller lead is
/// mostly luck, and following it costs more than it wins.
const PROOF: f32 = 4.0;
/// Its lead is kept within these, so that either can come back when the other side changes its ways.
const BOUNDS: (f32, f32) = (-4.0, 30.0);

#[derive(Clone, Copy, Default)]
pub(super) struct Guesses {
    pub instinct: Option<usize>,
    pub council: Option<usize>,
}

#[derive(Default)]
pub(super) struct Precedence {
    council_lead: f32,
}

impl Precedence {
    pub fn choose(&self, guesses: Guesses) -> Option<usize> {
        if self.council_lead > PROOF { guesses.council } else { guesses.instinct }
    }

    /// `gain` is what a guess would have gained in the round just played.
    pub fn learn(&mut self, guesses: Guesses, gain: impl Fn(Option<usize>) -> f32) {
        let lead = self.council_lead + gain(guesses.council) - gain(guesses.instinct);
        self.council_lead = lead.clamp(BOUNDS.0, BOUNDS.1);
    }
}
