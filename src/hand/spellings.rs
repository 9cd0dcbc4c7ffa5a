//! The ways in which a log may write a move, beyond the rules' own letters and names.

use std::collections::HashMap;

use super::{Rules, Throw};
use crate::text::{fold, whole_number};

/// What each word of a round means: a move, or a throw that was missed.
///
/// ```
/// use referee::hand::{Reader, Rules, Spellings};
///
/// let rps = Rules::built_in("rps").unwrap();
/// let mut spellings = Spellings::new(&rps);
/// assert!(spellings.add("1", rps.find("rock")) && spellings.add("none", None));
/// let mut reader = Reader::new(&rps, "1 paper\nnone 1\n".as_bytes()).spelled(spellings);
/// let record = reader.read()?.unwrap();
/// assert_eq!((record.played.score().into_array(), record.skipped), ([0, 1], 1));
/// # Ok::<(), referee::ReadError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Spellings<'r> {
    rules: &'r Rules,
    added: HashMap<String, Option<Throw<'r>>>,
    /// How many words the longest spelling has.
    pub(super) most_words: usize,
}

impl<'r> Spellings<'r> {
    /// The rules' own letters and names.
    pub fn new(rules: &'r Rules) -> Self {
        Spellings { rules, added: HashMap::new(), most_words: rules.most_words }
    }

    /// Lets `text`, in any case, stand for a move, or with `None` for a missed throw. That outranks
    /// what the rules mean by it.
    ///
    /// Gives `false`, and changes nothing, if `text` was already added with another meaning or the
    /// move is from other rules.
    #[must_use]
    pub fn add(&mut self, text: &str, meaning: Option<Throw<'r>>) -> bool {
        if meaning.is_some_and(|throw| !throw.belongs_to(self.rules)) {
            return false;
        }
        let key = key(text);
        self.most_words = self.most_words.max(key.split(' ').count());
        *self.added.entry(key).or_insert(meaning) == meaning
    }

    /// The rules whose moves it spells.
    pub fn rules(&self) -> &'r Rules {
        self.rules
    }

    /// What `text` means, if anything: a move, or `None` for a missed throw.
    pub fn read(&self, text: &str) -> Option<Option<Throw<'r>>> {
        let added = (!self.added.is_empty()).then(|| self.added.get(&key(text))).flatten();
        added.copied().or_else(|| {
            self.rules.find(text).or_else(|| self.rules.find(whole_number(text))).map(Some)
        })
    }
}

fn key(text: &str) -> String {
    whole_number(&fold(text)).to_owned()
}
