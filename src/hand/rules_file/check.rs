//! Checks the single values of a rules file.

use super::fault::RulesFault;
use super::source::{Source, Text};
use crate::hand::notation::compose;
use crate::hand::rules::only;
use crate::hand::{Rules, Throw};
use crate::text::{BadName, check_name, fold, is_invisible, nearest};
use crate::{Language, Unreadable};

const MOVE_NAME_LIMIT: usize = 100;
const ICON_LIMIT: usize = 2000;

impl Source<'_> {
    pub fn words(self, value: &Text) -> Result<String, Unreadable> {
        check_name(value.get_ref()).map(str::to_owned).map_err(|fault| {
            let control = |character: char| RulesFault::ControlInText {
                character: character.escape_default().to_string(),
            };
            let fault = match fault {
                BadName::Empty => RulesFault::EmptyText,
                BadName::TooLong => RulesFault::LongText,
                BadName::Control(character) => control(character),
                BadName::Damaged => control(char::REPLACEMENT_CHARACTER),
            };
            self.fault(value, fault)
        })
    }

    pub fn move_name(self, value: &Text) -> Result<String, Unreadable> {
        let name = self.words(value)?;
        if name.chars().count() > MOVE_NAME_LIMIT {
            return Err(self.fault(value, RulesFault::LongMoveName { limit: MOVE_NAME_LIMIT }));
        }
        // A reader passes byte-order marks at the start of a line before it looks for a comment.
        if name.contains(',') || name.trim_start_matches(is_invisible).starts_with('#') {
            return Err(self.fault(value, RulesFault::PunctuatedMoveName));
        }
        Ok(name)
    }

    pub fn named_move<'r>(self, value: &Text, rules: &'r Rules) -> Result<Throw<'r>, Unreadable> {
        let name = value.get_ref().clone();
        if let Some(&index) = rules.names.get(&fold(&name)) {
            return Ok(rules.throw(index));
        }
        let lettered = only(compose(name.trim())).and_then(|letter| rules.by_letter(letter));
        let fault = match (lettered, nearest(&name, rules.throws().map(Throw::name))) {
            (Some(meant), _) => RulesFault::LetterForName { name, meant: meant.name().to_owned() },
            (None, Some(meant)) => RulesFault::MisspeltMove { name, meant: meant.to_owned() },
            (None, None) => RulesFault::UnknownMove { name },
        };
        Err(self.fault(value, fault))
    }

    pub fn letter(self, value: &Text) -> Result<char, Unreadable> {
        only(compose(value.get_ref()))
            .filter(|&letter| {
                !is_invisible(letter) && !matches!(letter, ',' | '#' | char::REPLACEMENT_CHARACTER)
            })
            .ok_or_else(|| {
                let text = value.get_ref().chars().take(20).collect();
                self.fault(value, RulesFault::BadLetter { text })
            })
    }

    pub fn language(self, value: &Text) -> Result<Language, Unreadable> {
        Language::from_code(value.get_ref()).ok_or_else(|| {
            let codes: Vec<_> = Language::ALL.iter().map(|language| language.code()).collect();
            self.fault(value, RulesFault::UnknownLanguage { codes: codes.join(", ") })
        })
    }

    /// A translation's language, which must not be the file's own.
    pub fn other_language(self, value: &Text, own: Language) -> Result<Language, Unreadable> {
        let language = self.language(value)?;
        if language == own {
            return Err(self.fault(value, RulesFault::OwnLanguage { code: own.code().to_owned() }));
        }
        Ok(language)
    }

    /// Path data goes into pictures, so it is held to the characters of SVG's path grammar.
    pub fn icon(self, value: &Text) -> Result<String, Unreadable> {
        let path = value.get_ref().split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let allowed =
            |c: char| c.is_ascii_digit() || "MZLHVCSQTAE+-., ".contains(c.to_ascii_uppercase());
        if path.starts_with(['M', 'm']) && path.len() <= ICON_LIMIT && path.chars().all(allowed) {
            return Ok(path);
        }
        Err(self.fault(value, RulesFault::BadIcon { limit: ICON_LIMIT }))
    }

    pub fn colour(self, value: &Text) -> Result<String, Unreadable> {
        match value.get_ref().strip_prefix('#') {
            Some(digits)
                if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) =>
            {
                Ok(value.get_ref().clone())
            }
            _ => Err(self.fault(value, RulesFault::BadColour)),
        }
    }
}
