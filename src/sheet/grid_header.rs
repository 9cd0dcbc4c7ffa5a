//! Finds a grid's header, and checks that its columns are in the order of the rows.

use super::fault::SheetFault;
use super::headings::{Heading, heading, heads_totals};
use super::problem::{Problem, brief};
use super::row::Row;
use super::slip::are_alike;
use crate::cell::unguard;
use crate::event::player_key;
use crate::lettering::lettered;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub row: &'a Row,
    /// The rows under it.
    pub below: &'a [Row],
    /// The column of the players' names.
    pub names: usize,
    /// The column of the first opponent, after any such as a handicap.
    first: usize,
}

fn key(row: &Row, column: usize) -> String {
    player_key(&unguard(row.text(column)))
}

impl<'a> Header<'a> {
    fn new(row: &'a Row, below: &'a [Row], names: usize) -> Self {
        // After a column of numbers come the names, whatever they are headed.
        let is_numbers = counts(below[0].text(names), 0);
        let is_aside = |&column: &usize| {
            !is_numbers
                && matches!(
                    heading(row.text(column)),
                    Some(Heading::Aside | Heading::Seed | Heading::Name(None, _))
                )
                && key(row, column) != key(&below[0], names)
        };
        Header { row, below, names, first: names + 1 + (names + 1..).take_while(is_aside).count() }
    }

    /// The first of the top `limit` rows that heads the players under it, in any order.
    pub fn find(rows: &'a [Row], limit: usize) -> Option<Self> {
        let first = |test: fn(&Self) -> bool| Self::candidates(rows, limit).find(test);
        first(|header| header.heads(0) && header.heads(1))
            .or_else(|| first(Self::names_first_player))
    }

    /// Failing that, the row whose faults are most worth reporting.
    pub fn guess(rows: &'a [Row], limit: usize) -> Option<Self> {
        Self::candidates(rows, limit)
            .find(|header| (0..2).all(|position| !header.label(position).is_empty()))
    }

    /// The names are the first thing in their rows, or follow each player's number.
    fn candidates(rows: &'a [Row], limit: usize) -> impl Iterator<Item = Self> {
        rows.windows(2).take(limit).enumerate().flat_map(move |(at, pair)| {
            let (first, text) = pair[1].filled().next().unwrap_or_default();
            let after_number = counts(text, 0).then_some(first + 1);
            let header = move |names| Header::new(&rows[at], &rows[at + 1..], names);
            [first].into_iter().chain(after_number).map(header)
        })
    }

    /// The column of the opponent at `position`.
    pub fn column(&self, position: usize) -> usize {
        self.first + position
    }

    fn label(&self, position: usize) -> String {
        key(self.row, self.column(position))
    }

    /// Whether the column at `position` is headed for the row at that position.
    pub fn heads(&self, position: usize) -> bool {
        self.below.get(position).is_some_and(|row| {
            let (label, name) = (self.label(position), key(row, self.names));
            !name.is_empty() && (stands_for(&label, &name) || counts(&label, position))
        })
    }

    fn names_first_player(&self) -> bool {
        let name = key(&self.below[0], self.names);
        self.row.filled().any(|(column, _)| column > self.names && key(self.row, column) == name)
    }

    /// Whether the column at `position` seems to be an opponent's, and not one of totals.
    pub fn may_be_player(&self, position: usize) -> bool {
        let label = self.label(position);
        let is_total =
            heads_totals(&label) || heading(&label).is_some_and(|own| own == Heading::Aside);
        counts(&label, position)
            || (label.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_total)
    }

    pub fn check_order(&self, players: &[Row]) -> Result<(), Problem> {
        let keys: Vec<String> = players.iter().map(|row| key(row, self.names)).collect();
        let labels: Vec<String> = (0..players.len()).map(|position| self.label(position)).collect();
        // A, B, C are no mere count if they are also the players' initials.
        let are_names = || {
            let is_name = |(label, own): (&String, &String)| {
                shortens(label, own) || keys.iter().any(|key| shortens(label, key))
            };
            labels.iter().zip(&keys).all(is_name)
        };
        if labels.iter().enumerate().all(|(position, label)| counts(label, position))
            && !are_names()
        {
            return Ok(());
        }
        let is_wrong = |(label, own): (&String, &String)| {
            label != own && (keys.contains(label) || !stands_for(label, own))
        };
        let Some(position) = labels.iter().zip(&keys).position(is_wrong) else { return Ok(()) };
        let (column, player) = (self.column(position), &players[position]);
        let (name, row) = (brief(player.text(self.names)), player.number);
        let fault = match labels[position].is_empty() {
            true => SheetFault::RowWithoutColumn { name, row },
            false => SheetFault::ColumnOutOfOrder { name, row },
        };
        Err(self.row.problem(column, fault))
    }
}

fn stands_for(label: &str, name: &str) -> bool {
    shortens(label, name) || (!label.is_empty() && are_alike(label, name))
}

/// Whether a header could stand for this player: the name, a part of it, or its initials.
fn shortens(label: &str, name: &str) -> bool {
    let words = |text: &'_ str| {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let (label_words, name_words) = (words(label), words(name));
    let initials: String = name_words.iter().filter_map(|word| word.chars().next()).collect();
    let starts_a_word = |part: &String| name_words.iter().any(|word| word.starts_with(part));
    label == name
        || (!label_words.is_empty()
            && (label_words.concat() == initials || label_words.iter().all(starts_a_word)))
}

/// Whether a header is the number or the letter of the column at `position`.
fn counts(label: &str, position: usize) -> bool {
    let label = label.trim_end_matches('.');
    label == (position + 1).to_string() || label.eq_ignore_ascii_case(&lettered(position))
}
