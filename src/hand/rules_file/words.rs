//! The names, verbs and gestures of a rules file, in its own language and in translation.

use std::collections::BTreeMap;

use super::fault::RulesFault;
use super::shape::{File, MoveEntry};
use super::source::{Source, Text};
use crate::hand::Rules;
use crate::hand::rules::Phrase;
use crate::text::fold;
use crate::{Language, Unreadable};

/// A move's words in one language.
struct Words<'a> {
    language: Language,
    name: Option<&'a Text>,
    object: Option<&'a Text>,
    gesture: Option<&'a Text>,
    verbs: &'a BTreeMap<Text, Text>,
}

/// The move's words in the file's own language, then in each other.
fn in_each_language<'a>(
    source: Source<'_>,
    entry: &'a MoveEntry,
    own: Language,
) -> Result<Vec<Words<'a>>, Unreadable> {
    let mut all = vec![Words {
        language: own,
        name: Some(&entry.name),
        object: entry.object.as_ref(),
        gesture: entry.gesture.as_ref(),
        verbs: &entry.verbs,
    }];
    for (code, words) in &entry.translations {
        all.push(Words {
            language: source.other_language(code, own)?,
            name: words.name.as_ref(),
            object: words.object.as_ref(),
            gesture: words.gesture.as_ref(),
            verbs: &words.verbs,
        });
    }
    Ok(all)
}

fn add(
    source: Source<'_>,
    phrase: &mut Phrase,
    language: Language,
    text: Option<&Text>,
) -> Result<(), Unreadable> {
    if let Some(text) = text {
        phrase.0.push((language, source.words(text)?));
    }
    Ok(())
}

pub(super) fn name_game(
    source: Source<'_>,
    file: &File,
    rules: &mut Rules,
) -> Result<(), Unreadable> {
    add(source, &mut rules.name, rules.language, Some(&file.name))?;
    add(source, &mut rules.about, rules.language, file.about.as_ref())?;
    for (code, words) in &file.translations {
        let language = source.other_language(code, rules.language)?;
        add(source, &mut rules.name, language, words.name.as_ref())?;
        add(source, &mut rules.about, language, words.about.as_ref())?;
    }
    Ok(())
}

pub(super) fn name_move(
    source: Source<'_>,
    entry: &MoveEntry,
    index: u8,
    rules: &mut Rules,
) -> Result<(), Unreadable> {
    for words in in_each_language(source, entry, rules.language)? {
        if let Some(written) = words.name {
            let name = source.move_name(written)?;
            if *rules.names.entry(fold(&name)).or_insert(index) != index {
                return Err(source.fault(written, RulesFault::RepeatedName { name }));
            }
            rules.note_bare_name(&name, index);
            rules.most_words = rules.most_words.max(name.split_whitespace().count());
            rules.moves[usize::from(index)].name.0.push((words.language, name));
        }
        let this = &mut rules.moves[usize::from(index)];
        add(source, &mut this.object, words.language, words.object)?;
        add(source, &mut this.gesture, words.language, words.gesture)?;
    }
    Ok(())
}

pub(super) fn add_verbs(
    source: Source<'_>,
    entry: &MoveEntry,
    index: u8,
    rules: &mut Rules,
) -> Result<(), Unreadable> {
    for words in in_each_language(source, entry, rules.language)? {
        for (written, verb) in words.verbs {
            let (this, loser) = (rules.throw(index), source.named_move(written, rules)?);
            if !this.beats(loser) {
                let (name, other) = (this.name().to_owned(), loser.name().to_owned());
                return Err(source.fault(written, RulesFault::VerbWithoutWin { name, other }));
            }
            let loser = loser.index;
            let phrase = rules.moves[usize::from(index)].verbs.entry(loser).or_default();
            add(source, phrase, words.language, Some(verb))?;
        }
    }
    Ok(())
}
