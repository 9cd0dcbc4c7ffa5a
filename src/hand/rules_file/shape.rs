//! The keys of a rules file and the types of their values.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::fault::RulesFault;
use super::source::{Source, Text};
use crate::Unreadable;
use crate::hand::Rules;
use crate::text::nearest;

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
    pub beats: Option<Vec<Text>>,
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
        return Err(source.fault_at(0, RulesFault::LargeFile));
    }
    if let Some(offset) = text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(source.fault_at(offset, RulesFault::NotUtf8));
    }
    match toml::from_str::<File>(text) {
        Ok(file) => check_version(source, file.version.as_ref()).map(|()| file),
        Err(error) => {
            // A newer file has keys that are unknown here, but its version is the real cause.
            if let Ok(VersionAlone { version }) = toml::from_str(text) {
                check_version(source, version.as_ref())?;
            }
            let offset = error.span().map_or(0, |span| span.start);
            Err(source.fault_at(offset, toml_fault(error.message())))
        }
    }
}

fn check_version(source: Source<'_>, version: Option<&Spanned<i64>>) -> Result<(), Unreadable> {
    match version.filter(|version| *version.get_ref() != VERSION) {
        Some(written) => {
            let (version, newest) = (written.get_ref().to_string(), VERSION.to_string());
            Err(source.fault(written, RulesFault::OtherVersion { version, newest }))
        }
        None => Ok(()),
    }
}

/// The TOML reader tells its faults apart only in its English messages.
fn toml_fault(message: &str) -> RulesFault {
    let unknown =
        message.strip_prefix("unknown field `").and_then(|rest| rest.rsplit_once("`, expected "));
    if let Some((key, expected)) = unknown {
        let (key, keys) =
            (key.chars().take(40).collect::<String>(), expected.split('`').skip(1).step_by(2));
        return match nearest(&key, keys.clone()) {
            Some(meant) => RulesFault::MisspeltKey { key, meant: meant.to_owned() },
            None => RulesFault::UnknownKey { key, keys: Vec::from_iter(keys).join(", ") },
        };
    }
    let known = [
        ("missing field", RulesFault::NoName),
        ("duplicate key", RulesFault::RepeatedKey),
        ("expected a sequence", RulesFault::NotAList),
        ("expected a map", RulesFault::NotPairs),
        ("unquoted key", RulesFault::UnquotedKey),
        ("carriage return", RulesFault::BareCarriageReturn),
        ("expected i64", RulesFault::NotANumber),
        ("must be quoted", RulesFault::UnquotedText),
        // TOML takes a bare `fire` for a misspelt `false`, and `ice` for `inf`.
        ("invalid boolean", RulesFault::UnquotedText),
        ("invalid float", RulesFault::UnquotedText),
    ];
    let found = known.into_iter().find(|(words, _)| message.contains(words));
    found.map_or_else(|| RulesFault::NotToml { detail: message.to_owned() }, |(_, fault)| fault)
}
