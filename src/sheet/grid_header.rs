//! Finds a grid's header, and checks that its columns are in the order of the rows.

use super::problem::{Problem, quoted};
use super::row::Row;
use super::slip::one_slip_apart;
use crate::cell::unguard;
use crate::event::player_key;
use crate::lettering::lettered;

/// How the headers of the columns after the players' usually start.
const TOTALS: &str = "win won loss lost draw play match game point pts score hoop net diff total \
    sum for against place pos rank note comment výh víť preh remí zápas hry bod skóre rozdiel \
    spolu miesto porad pozn";

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub row: &'a Row,
    /// The rows under it.
    pub below: &'a [Row],
    /// The column of the players' names.
    pub names: usize,
}

fn key(row: &Row, column: usize) -> String {
    player_key(&unguard(row.text(column)))
}

impl<'a> Header<'a> {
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
            let header = move |names| Header { row: &rows[at], below: &rows[at + 1..], names };
            [first].into_iter().chain(after_number).map(header)
        })
    }

    /// The column of the opponent at `position`.
    pub fn column(&self, position: usize) -> usize {
        self.names + 1 + position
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
        let is_total = TOTALS.split(' ').any(|word| label.contains(word));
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
        let name = format!("{} of row {}", quoted(player.text(self.names)), player.number);
        let problem = if labels[position].is_empty() {
            self.row.problem(column, format!("the header has no column for {name}"))
        } else {
            self.row
                .about(column, format!("heads the column where the order of the rows puts {name}"))
        };
        Err(problem.help("name the players in the same order across and down, or number the columns; keep one grid to a sheet, with no totals under it"))
    }
}

fn stands_for(label: &str, name: &str) -> bool {
    shortens(label, name) || (!label.is_empty() && one_slip_apart(label, name))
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
