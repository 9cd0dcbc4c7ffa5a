//! Phrases in each language, from the Fluent files in `locales/`.

#[macro_use]
mod wording;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;
pub use wording::Wording;

/// `say!(language, "card-round")`, or with values, `say!(language, "card-player", number = 1)`.
#[cfg(feature = "cli")]
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::phrase($language, $id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// One file in each language. A phrase's id starts with its topic, so a command parses only the
/// files that it uses.
struct Topic {
    name: &'static str,
    /// In the order of [`Language::ALL`].
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

macro_rules! topics {
    ($($name:literal),*) => {
        static TOPICS: [Topic; [$($name),*].len()] = [$(Topic {
            name: $name,
            sources: [
                include_str!(concat!("../../locales/en/", $name, ".ftl")),
                include_str!(concat!("../../locales/sk/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*];
    };
}

topics![
    "verdict",
    "card",
    "lesson",
    "event",
    "handicap",
    "refusal",
    "page",
    "day",
    "screen",
    "study",
    "solve",
    "play",
    "habits",
    "value",
    "record",
    "rules",
    "sheet",
    "command",
    "serve",
    "run",
    "mark",
    "mistake",
    "arena",
    "statement"
];

impl Topic {
    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        let index = Language::ALL.iter().position(|&known| known == language).unwrap_or(0);
        self.bundles[index].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            // Fluent would put invisible direction marks around every value.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.sources[index].to_owned());
            bundle.add_resource_overriding(resource.expect("a test parses every Fluent file"));
            bundle
        })
    }
}

#[inline(never)]
pub fn phrase(language: Language, id: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
    let text = part(language, id, None, values);
    debug_assert!(text.is_some(), "there is no phrase {id}");
    text.unwrap_or_else(|| id.to_owned())
}

/// A phrase, or one of its attributes.
fn part(
    language: Language,
    id: &str,
    attribute: Option<&str>,
    values: Vec<(&str, FluentValue<'_>)>,
) -> Option<String> {
    let topic = TOPICS.iter().find(|topic| id.split('-').next() == Some(topic.name))?;
    let bundle = topic.bundle(language);
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
    let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "phrase {id}: {errors:?}");
    Some(text)
}

/// The text of a topic's Fluent file.
#[cfg(feature = "cli")]
pub fn source(language: Language, topic: &str) -> Option<&'static str> {
    let index = Language::ALL.iter().position(|&known| known == language)?;
    TOPICS.iter().find(|known| known.name == topic).map(|topic| topic.sources[index])
}

/// `text` as the start of a sentence.
#[cfg(feature = "cli")]
pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(source: &str) -> Vec<&str> {
        let starts_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
        source.lines().filter(starts_message).filter_map(|line| line.split(' ').next()).collect()
    }

    #[test]
    fn every_language_has_every_phrase() {
        for topic in &TOPICS {
            for (&language, source) in Language::ALL.iter().zip(topic.sources) {
                assert_eq!(ids(source), ids(topic.sources[0]), "{} in {language:?}", topic.name);
                for id in ids(source) {
                    assert!(
                        id.starts_with(topic.name) && topic.bundle(language).has_message(id),
                        "{id}"
                    );
                }
            }
        }
        assert_eq!(Language::ALL.len(), TOPICS[0].sources.len());
    }
}
