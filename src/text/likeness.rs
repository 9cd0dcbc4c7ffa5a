//! What someone probably meant to type.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold;

/// No key, move or game has a longer name, and comparing takes the square of the length.
const LONGEST: usize = 400;

/// `text` as it is typed on a keyboard with no accents.
pub(crate) fn unaccented(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    text.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

/// The one of `known` that `typed` is most like, if at most a third of its letters are slips.
pub(crate) fn nearest<'k>(typed: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let typed = Some(typed).filter(|typed| typed.len() <= LONGEST)?;
    let typed = unaccented(&fold(typed));
    let slips = known.map(|word| (strsim::osa_distance(&typed, &unaccented(&fold(word))), word));
    let is_near = |&(slips, word): &(usize, &str)| slips <= (word.chars().count() + 1) / 3;
    slips.filter(is_near).min_by_key(|&(slips, _)| slips).map(|(_, word)| word)
}
