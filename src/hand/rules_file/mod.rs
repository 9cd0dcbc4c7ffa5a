//! Reads a rules file, and says where and how a bad one is wrong.

mod check;
mod fault;
mod shape;
mod source;
mod words;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Rules;
use super::rules::{Letters, Move, Phrase};
use crate::Unreadable;
use fault::RulesFault;
use shape::{File, MoveEntry};
use source::Source;

impl Rules {
    /// The most bytes that a rules file may have.
    pub const FILE_LIMIT: usize = 1024 * 1024;

    /// Reads the TOML text of a rules file.
    pub fn parse(text: &str) -> Result<Rules, Unreadable> {
        let source = Source(text);
        let file = shape::parse(source)?;
        let language = file.language.as_ref().map(|code| source.language(code)).transpose()?;
        let mut rules = Rules {
            identity: BuildHasherDefault::<DefaultHasher>::new().hash_one(text),
            language: language.unwrap_or_default(),
            name: Phrase::default(),
            about: Phrase::default(),
            moves: Vec::new(),
            names: HashMap::new(),
            bare_names: HashMap::new(),
            most_words: 1,
            letters: Letters::new(),
        };
        check_move_count(source, &file)?;
        words::name_game(source, &file, &mut rules)?;
        // Every move is named before any is beaten, since `beats` may look ahead.
        for entry in &file.moves {
            add_move(source, entry, &mut rules)?;
        }
        for (index, entry) in (0..).zip(&file.moves) {
            check_names_are_no_letters(source, entry, index, &rules)?;
            add_beats(source, entry, index, &mut rules)?;
            words::add_verbs(source, entry, index, &mut rules)?;
        }
        Ok(rules)
    }
}

fn check_move_count(source: Source<'_>, file: &File) -> Result<(), Unreadable> {
    if file.moves.is_empty() {
        return Err(source.fault(&file.name, RulesFault::NoMoves));
    }
    match file.moves.get(Rules::MOVE_LIMIT) {
        Some(entry) => {
            Err(source.fault(&entry.name, RulesFault::TooManyMoves { limit: Rules::MOVE_LIMIT }))
        }
        None => Ok(()),
    }
}

fn add_move(source: Source<'_>, entry: &MoveEntry, rules: &mut Rules) -> Result<(), Unreadable> {
    let index = rules.moves.len() as u8;
    rules.moves.push(Move {
        letter: entry.letter.as_ref().map(|letter| source.letter(letter)).transpose()?,
        icon: entry.icon.as_ref().map(|icon| source.icon(icon)).transpose()?,
        colour: entry.colour.as_ref().map(|colour| source.colour(colour)).transpose()?,
        has_beats: entry.beats.is_some(),
        ..Move::default()
    });
    words::name_move(source, entry, index, rules)?;

    if entry.letter.is_some() != rules.has_letters() {
        let (this, first) = (rules.throw(index).name(), rules.throw(0).name());
        let (with, without) = if rules.has_letters() { (first, this) } else { (this, first) };
        let fault = RulesFault::SomeLetters { with: with.to_owned(), without: without.to_owned() };
        return Err(source.fault(&entry.name, fault));
    }
    if let Some((written, letter)) = entry.letter.as_ref().zip(rules.throw(index).letter())
        && let Err(owner) = rules.letters.insert(letter, index)
    {
        let owner = rules.throw(owner).name().to_owned();
        return Err(source.fault(written, RulesFault::RepeatedLetter { letter, owner }));
    }
    check_letter_stands_apart(source, entry, index, rules)
}

/// In a few scripts, Unicode makes one character of two visible ones that stand side by side.
fn check_letter_stands_apart(
    source: Source<'_>,
    entry: &MoveEntry,
    index: u8,
    rules: &Rules,
) -> Result<(), Unreadable> {
    let (Some(written), Some(own)) = (&entry.letter, rules.throw(index).letter()) else {
        return Ok(());
    };
    let joins = |pair: [char; 2]| {
        !pair[1].is_ascii() && !super::notation::compose(&String::from_iter(pair)).eq(pair)
    };
    let mut letters = rules.throws().filter_map(|throw| throw.letter());
    match letters.find(|&other| joins([own, other]) || joins([other, own])) {
        Some(other) => Err(source.fault(written, RulesFault::JoiningLetters { own, other })),
        None => Ok(()),
    }
}

/// A round may be written with letters or names, so neither may pass for the other.
fn check_names_are_no_letters(
    source: Source<'_>,
    entry: &MoveEntry,
    index: u8,
    rules: &Rules,
) -> Result<(), Unreadable> {
    let translated = entry.translations.values().filter_map(|words| words.name.as_ref());
    for name in std::iter::once(&entry.name).chain(translated) {
        if let Some(other) = rules.find(name.get_ref()).filter(|found| found.index != index) {
            let fault = RulesFault::NameIsLetter {
                name: name.get_ref().clone(),
                owner: other.name().to_owned(),
            };
            return Err(source.fault(name, fault));
        }
    }
    Ok(())
}

fn add_beats(
    source: Source<'_>,
    entry: &MoveEntry,
    index: u8,
    rules: &mut Rules,
) -> Result<(), Unreadable> {
    for written in entry.beats.iter().flatten() {
        let (this, loser) = (rules.throw(index), source.named_move(written, rules)?);
        let (name, other) = (this.name().to_owned(), loser.name().to_owned());
        let fault = if loser == this {
            RulesFault::BeatsItself { name }
        } else if this.beats(loser) {
            RulesFault::ListedTwice { other }
        } else if loser.beats(this) {
            RulesFault::BeatEachOther { name, other }
        } else {
            let bit = 1 << loser.index;
            rules.moves[usize::from(index)].beats |= bit;
            continue;
        };
        return Err(source.fault(written, fault));
    }
    Ok(())
}
