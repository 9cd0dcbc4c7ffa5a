//! The keys of a rules file and the types of their values.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::source::{Source, Text};
use crate::hand::Rules;
use crate::{Cause, Unreadable};

/// The newest version of the format.
const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    version: Option<Spanned<i64>>,
    pub name: Text,
    pub language: Option<Text>,
    pub about: Option<Text>,
    #[serde(default)]
    pub translations: BTreeMap<Text, GameWords>,
    #[serde(default)]
    pub moves: Vec<MoveEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameWords {
    pub name: Option<Text>,
    pub about: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveEntry {
    pub name: Text,
    pub letter: Option<Text>,
    #[serde(default)]
    pub beats: Vec<Text>,
    #[serde(default)]
    pub verbs: BTreeMap<Text, Text>,
    pub object: Option<Text>,
    pub gesture: Option<Text>,
    pub icon: Option<Text>,
    pub colour: Option<Text>,
    #[serde(default)]
    pub translations: BTreeMap<Text, MoveWords>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveWords {
    pub name: Option<Text>,
    #[serde(default)]
    pub verbs: BTreeMap<Text, Text>,
    pub object: Option<Text>,
    pub gesture: Option<Text>,
}

#[derive(Deserialize)]
struct VersionAlone {
    version: Option<Spanned<i64>>,
}

pub(super) fn parse(source: Source<'_>) -> Result<File, Unreadable> {
    let text = source.0;
    if text.len() > Rules::FILE_LIMIT {
        let help = "check that this is the rules file, and not a record";
        return Err(source.fault_at(0, "a rules file is at most 1 MiB", help));
    }
    if let Some(offset) = text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        let fault = Unreadable::in_text(Cause::Encoding, "these bytes are not UTF-8", text, offset);
        return Err(fault.advise("save the rules file as UTF-8"));
    }
    match toml::from_str::<File>(text) {
        Ok(file) => check_version(source, file.version.as_ref()).map(|()| file),
        Err(error) => {
            // A newer file has keys that are unknown here, but its version is the real cause.
            if let Ok(VersionAlone { version }) = toml::from_str(text) {
                check_version(source, version.as_ref())?;
            }
            let offset = error.span().map_or(0, |span| span.start);
            // TOML takes a bare `fire` for a misspelt `false`, and `ice` for `inf`.
            let is_bare_word = ["invalid boolean", "invalid float"]
                .iter()
                .any(|said| error.message().starts_with(said));
            let message = if is_bare_word { "text must be in quotes" } else { error.message() };
            Err(source.fault_at(offset, message, how_to_mend(message)))
        }
    }
}

fn check_version(source: Source<'_>, version: Option<&Spanned<i64>>) -> Result<(), Unreadable> {
    match version.filter(|version| *version.get_ref() != VERSION) {
        Some(version) => {
            let message =
                format!("this release does not read version {} of the format", version.get_ref());
            let help = format!("write version = {VERSION}, or use a newer release of Referee");
            Err(source.fault(version, &message, &help))
        }
        None => Ok(()),
    }
}

fn how_to_mend(toml_message: &str) -> &'static str {
    let says = |words| toml_message.contains(words);
    if says("unknown field") {
        "mend the key's spelling or remove it; the game's own keys go above the first [[moves]]"
    } else if says("missing field") {
        "add a line such as name = \"rock\"; the game and every move need one"
    } else if says("duplicate key") {
        "keep one of the two; each move starts with a [[moves]] line of its own"
    } else if says("expected a sequence") {
        "a list goes in square brackets, beats = [\"paper\"], and a move starts with [[moves]]"
    } else if says("expected a map") {
        "write pairs in braces, as in verbs = { paper = \"cuts\" }"
    } else if says("unquoted key") {
        "put a key with an accent or a space in quotes, as in verbs = { \"myš\" = \"chytí\" }"
    } else if says("carriage return") {
        "save the file with LF or CRLF line ends"
    } else if says("expected i64") {
        "write the number without quotes, as in version = 1"
    } else {
        "write key = \"text\", with ordinary spaces, straight quotes, and commas in a list"
    }
}
