//! Names in right-to-left scripts, inside sentences that run from left to right.

use unicode_normalization::char::is_combining_mark;

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// What may stand between two letters of one name.
fn is_joiner(character: char) -> bool {
    " \u{a0}'\"’-\u{200c}\u{200d}".contains(character) || is_combining_mark(character)
}

/// A browser draws the numbers and the names that follow a right-to-left name into that name's
/// direction, so that "7-4" reads as "4-7". An invisible mark after the name ends that.
/// `web/lib/direction.js` does the same for the pages.
pub fn in_order(text: impl AsRef<str>) -> String {
    let (text, mut marked, mut letters) = (text.as_ref(), String::new(), 0);
    for (at, character) in text.char_indices() {
        marked.push(character);
        letters = if is_right_to_left(character) { letters + 1 } else { 0 };
        if letters > 0 {
            let rest = &text[at + character.len_utf8()..];
            // The full stop of an initial does not end a name.
            let rest = rest.strip_prefix('.').filter(|_| letters == 1).unwrap_or(rest);
            let goes_on = rest.trim_start_matches(is_joiner).starts_with(is_right_to_left);
            marked.extend((!goes_on).then_some(LEFT_TO_RIGHT_MARK));
        }
    }
    marked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_follows_each_whole_name_and_nothing_else() {
        for marked in [
            "Žofia beat Ada 7-4.",
            "Ada beat דוד לוי| 7-4.",
            "محمد علي| – ג'ורג בן-דוד|",
            "א. כהן| 3, לוי|. דוד| 2",
        ] {
            assert_eq!(in_order(marked.replace('|', "")), marked.replace('|', "\u{200e}"));
        }
    }
}
