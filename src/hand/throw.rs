use std::fmt;
use std::hash::{Hash, Hasher};

use super::Rules;
use super::rules::Move;
use crate::{Language, PerSide, Side};

/// One of a game's moves, as a player shows it.
#[derive(Clone, Copy)]
pub struct Throw<'r> {
    pub(super) rules: &'r Rules,
    pub(super) index: u8,
}

impl<'r> Throw<'r> {
    #[inline]
    fn rule(self) -> &'r Move {
        &self.rules.moves[self.index()]
    }

    #[inline]
    pub(crate) fn belongs_to(self, rules: &Rules) -> bool {
        self.rules.identity == rules.identity
    }

    /// Its position among the rules' moves, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Whether it beats `other`. It never beats a throw from other rules.
    #[inline]
    pub fn beats(self, other: Throw<'_>) -> bool {
        other.belongs_to(self.rules) && self.rule().beats >> other.index & 1 == 1
    }

    /// Its letter, if the game has letters.
    pub fn letter(self) -> Option<char> {
        self.rule().letter
    }

    /// Its name, in the rules' own language.
    pub fn name(self) -> &'r str {
        self.name_in(self.rules.language)
    }

    /// Its name in `language`, or its own name if the rules do not translate it.
    pub fn name_in(self, language: Language) -> &'r str {
        self.rule().name.get_or_own(language)
    }

    /// Its name as the object of a verb (Slovak *Pôdu* for *Pôda*), if the rules give one.
    pub fn object(self, language: Language) -> Option<&'r str> {
        self.rule().object.get(language)
    }

    /// What it does to `loser` ("melts"), if the rules say so in `language`.
    pub fn verb(self, loser: Throw<'_>, language: Language) -> Option<&'r str> {
        self.rule().verbs.get(&loser.index).filter(|_| self.beats(loser))?.get(language)
    }

    /// How to show it with a hand, if the rules say so in `language`.
    pub fn gesture(self, language: Language) -> Option<&'r str> {
        self.rule().gesture.get(language)
    }

    /// Its outline as SVG path data on a 24 by 24 grid, if the rules draw it.
    pub fn icon(self) -> Option<&'r str> {
        self.rule().icon.as_deref()
    }

    /// Its colour as `#rrggbb`, if the rules give one.
    pub fn colour(self) -> Option<&'r str> {
        self.rule().colour.as_deref()
    }
}

impl PartialEq for Throw<'_> {
    fn eq(&self, other: &Self) -> bool {
        other.belongs_to(self.rules) && self.index == other.index
    }
}

impl Eq for Throw<'_> {}

impl Hash for Throw<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// Its [name](Throw::name).
impl fmt::Display for Throw<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl fmt::Debug for Throw<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Throw").field(&self.name()).finish()
    }
}

/// The two throws that were shown at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Round<'r>(PerSide<Throw<'r>>);

impl<'r> Round<'r> {
    /// The round in which the first player shows `first` and the second `second`.
    /// Throws from two different games draw; [`Match::play`](super::Match::play) refuses them.
    #[inline]
    pub fn new(first: Throw<'r>, second: Throw<'r>) -> Self {
        Round(PerSide::new(first, second))
    }

    /// What each side showed.
    #[inline]
    pub fn throws(self) -> PerSide<Throw<'r>> {
        self.0
    }

    /// The side whose throw beats the other's. If neither does, the round is drawn.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        PerSide::from_fn(|side| self.0[side].beats(self.0[side.other()])).ahead()
    }
}
