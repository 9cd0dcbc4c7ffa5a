//! Checks the single values of a rules file.

use super::source::{Source, Text};
use crate::hand::notation::compose;
use crate::hand::rules::only;
use crate::hand::{Rules, Throw};
use crate::text::{check_name, fold, is_invisible};
use crate::{Language, Unreadable};

const MOVE_NAME_LIMIT: usize = 100;
const ICON_LIMIT: usize = 2000;

impl Source<'_> {
    pub fn words(self, value: &Text) -> Result<String, Unreadable> {
        check_name(value.get_ref()).map(str::to_owned).map_err(|fault| {
            let message = fault.to_string().replace("the name", "this text");
            self.fault(value, &message, "write it as one short line of visible characters")
        })
    }

    pub fn move_name(self, value: &Text) -> Result<String, Unreadable> {
        let name = self.words(value)?;
        if name.chars().count() > MOVE_NAME_LIMIT {
            let message = format!("a move's name has at most {MOVE_NAME_LIMIT} characters");
            return Err(self.fault(value, &message, "shorten it"));
        }
        // A reader passes byte-order marks at the start of a line before it looks for a comment.
        if name.contains(',') || name.trim_start_matches(is_invisible).starts_with('#') {
            let help = "rename it; in a record a comma parts two moves and # starts a comment";
            return Err(self.fault(
                value,
                "a move's name cannot hold a comma or start with #",
                help,
            ));
        }
        Ok(name)
    }

    pub fn named_move<'r>(self, value: &Text, rules: &'r Rules) -> Result<Throw<'r>, Unreadable> {
        let name = value.get_ref();
        let index = rules.names.get(&fold(name)).ok_or_else(|| {
            let help = match rules.find(name) {
                Some(lettered) => {
                    format!("write its name, \"{}\", not its letter", lettered.name())
                }
                None => "spell it as in that move's name, each in its own quotes, or add the move"
                    .to_owned(),
            };
            self.fault(value, &format!("there is no move named '{name}'"), &help)
        })?;
        Ok(rules.throw(*index))
    }

    pub fn letter(self, value: &Text) -> Result<char, Unreadable> {
        only(compose(value.get_ref()))
            .filter(|&letter| {
                !is_invisible(letter) && !matches!(letter, ',' | '#' | char::REPLACEMENT_CHARACTER)
            })
            .ok_or_else(|| {
                let message = format!(
                    "'{}' cannot be a letter",
                    value.get_ref().chars().take(20).collect::<String>()
                );
                self.fault(value, &message, "use one visible character, other than , and #")
            })
    }

    pub fn language(self, value: &Text) -> Result<Language, Unreadable> {
        Language::from_code(value.get_ref()).ok_or_else(|| {
            let codes: Vec<_> = Language::ALL.iter().map(|language| language.code()).collect();
            self.fault(
                value,
                "this is not one of Referee's languages",
                &format!("use {}", codes.join(" or ")),
            )
        })
    }

    /// A translation's language, which must not be the file's own.
    pub fn other_language(self, value: &Text, own: Language) -> Result<Language, Unreadable> {
        let language = self.language(value)?;
        if language == own {
            let message = format!("the file itself is in '{}'", own.code());
            return Err(self.fault(
                value,
                &message,
                "say which language it is in, as in language = \"sk\"",
            ));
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
        let message = format!("an icon is SVG path data of at most {ICON_LIMIT} characters");
        Err(self.fault(value, &message, "draw on a 24 by 24 grid, as in icon = \"M12 2 22 22H2Z\""))
    }

    pub fn colour(self, value: &Text) -> Result<String, Unreadable> {
        match value.get_ref().strip_prefix('#') {
            Some(digits)
                if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) =>
            {
                Ok(value.get_ref().clone())
            }
            _ => Err(self.fault(
                value,
                "a colour is # and six hex digits",
                "write it as in colour = \"#1565c0\"",
            )),
        }
    }
}
