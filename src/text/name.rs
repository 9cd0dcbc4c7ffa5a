use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use crate::Language;
use crate::words::Wording;
/// The most characters that a player's or team's name may have.
pub(crate) const NAME_LIMIT: usize = 1000;

/// Why some text cannot be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Wording::from(*self).message(Language::English))]
#[non_exhaustive]
pub enum BadName {
    /// It has no character that can be seen.
    Empty,
    /// It has more than 1,000 characters.
    TooLong,
    /// It holds this character, which would steer a terminal or reorder the text around it.
    Control(char),
    /// It holds U+FFFD, which a decoder leaves where it could not read the bytes.
    Damaged,
}

impl From<BadName> for Wording {
    fn from(fault: BadName) -> Wording {
        match fault {
            BadName::Empty => Wording::new("value-empty-name"),
            BadName::TooLong => Wording::new("value-long-name"),
            BadName::Control(character) => Wording::new("value-control-in-name")
                .with("character", character.escape_default().to_string()),
            BadName::Damaged => Wording::new("value-damaged-name"),
        }
    }
}

/// Checks that `text` can be a name, and gives it without the white space around it.
///
/// ```
/// use referee::text::{BadName, check_name};
///
/// assert_eq!(check_name(" Žilina  II "), Ok("Žilina  II"));
/// assert_eq!(check_name("Ada\u{1b}[2J"), Err(BadName::Control('\u{1b}')));
/// ```
pub fn check_name(text: &str) -> Result<&str, BadName> {
    let name = text.trim();
    if name.len() > NAME_LIMIT && name.chars().nth(NAME_LIMIT).is_some() {
        return Err(BadName::TooLong);
    }
    match name.chars().find_map(forbidden_in_name) {
        Some(fault) => Err(fault),
        None if name.chars().all(is_invisible) => Err(BadName::Empty),
        None => Ok(name),
    }
}

#[inline]
pub(crate) fn forbidden_in_name(character: char) -> Option<BadName> {
    match character {
        char::REPLACEMENT_CHARACTER => Some(BadName::Damaged),
        _ => steers(character).then_some(BadName::Control(character)),
    }
}

/// Control codes, line separators, direction overrides, and the two characters that XML forbids.
#[inline]
fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

#[inline]
pub(crate) fn is_invisible(character: char) -> bool {
    !character.is_ascii_graphic()
        && (steers(character) || character.is_whitespace() || character.width() == Some(0))
}

/// One spelling for all those that differ only in case, spacing or Unicode form.
///
/// ```
/// use referee::text::fold;
///
/// assert_eq!(fold(" ĽUBICA\u{a0} Nová"), fold("l\u{30c}ubica nová"));
/// ```
pub fn fold(text: &str) -> String {
    let plain = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        // Going through upper case joins the pairs that lower case alone keeps apart: ß and ss, ς and σ.
        let caseless = text.nfkc().collect::<String>().to_uppercase().to_lowercase();
        caseless.nfc().filter(|&c| !is_stray_mark(c)).collect()
    };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Marks that copying and pasting leaves in text, where nobody can see them.
fn is_stray_mark(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// `text` with its control and zero-width characters escaped, so that it is safe in a message.
///
/// ```
/// assert_eq!(referee::text::printable("a\u{1b}[2J\tž"), r"a\u{1b}[2J\tž");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |c: char| steers(c) || (c.width() == Some(0) && !is_combining_mark(c));
    if !text.contains(hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for character in text.chars() {
        if hidden(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    Cow::Owned(shown)
}
