use crate::Side;

/// What one stroke scored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stroke {
    /// `S`: nothing.
    Miss,
    /// `H`: one hoop for the striker's side.
    Hoop,
    /// `D`: two hoops for the striker's side, one after the other.
    Double,
    /// `O`: one hoop for the other side.
    Opponent,
}

impl Stroke {
    /// Every stroke.
    pub const ALL: &[Stroke] = &[Stroke::Miss, Stroke::Hoop, Stroke::Double, Stroke::Opponent];

    /// Its letter in a record.
    pub const fn letter(self) -> char {
        match self {
            Stroke::Miss => 'S',
            Stroke::Hoop => 'H',
            Stroke::Double => 'D',
            Stroke::Opponent => 'O',
        }
    }

    /// The stroke with this letter, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Stroke> {
        Self::ALL.iter().copied().find(|stroke| stroke.letter() == letter.to_ascii_uppercase())
    }

    /// The side that scores when `striker` plays this stroke, and how many hoops.
    #[inline]
    pub(super) fn scores(self, striker: Side) -> (Side, u8) {
        match self {
            Stroke::Miss => (striker, 0),
            Stroke::Hoop => (striker, 1),
            Stroke::Double => (striker, 2),
            Stroke::Opponent => (striker.other(), 1),
        }
    }
}

/// One of the four balls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Ball {
    /// The first side's first ball.
    #[default]
    Blue,
    /// The second side's first ball.
    Red,
    /// The first side's second ball.
    Black,
    /// The second side's second ball.
    Yellow,
}

impl Ball {
    /// The balls, in their order of play.
    pub const ORDER: [Ball; 4] = [Ball::Blue, Ball::Red, Ball::Black, Ball::Yellow];

    /// The side that plays it.
    #[inline]
    pub fn side(self) -> Side {
        Side::BOTH[self as usize % 2]
    }

    /// Its colour, in English and in lower case.
    pub fn colour(self) -> &'static str {
        ["blue", "red", "black", "yellow"][self as usize]
    }

    /// The colour that stands for it in a second game on the same lawn.
    pub fn second_colour(self) -> &'static str {
        ["green", "pink", "brown", "white"][self as usize]
    }

    /// The ball of this colour, in either case.
    pub fn from_colour(colour: &str) -> Option<Ball> {
        Ball::ORDER.into_iter().find(|ball| ball.colour().eq_ignore_ascii_case(colour))
    }

    /// The ball whose turn comes `strokes` strokes after this one's.
    #[inline]
    pub(super) fn after(self, strokes: u64) -> Ball {
        Ball::ORDER[(self as usize + (strokes % 4) as usize) % 4]
    }
}
