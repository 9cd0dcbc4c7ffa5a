//! What comes along with names that are pasted from a spreadsheet.

use crate::event::player_key;
use crate::live::refusal::{Answer, brief};

const HEADINGS: &str = "name, names, full name, first name, last name, surname, player, players, \
    player name, entrant, entrants, team, teams, pupil, pupils, student, students, \
    meno, mená, celé meno, priezvisko, meno a priezvisko, priezvisko a meno, hráč, hráči, hráčka, \
    meno hráča, účastník, účastníci, tím, tímy, žiak, žiaci, študent, študenti";

/// A row of several cells arrives with tabs between them.
pub fn check_one_column(names: &[String]) -> Answer<()> {
    match names.iter().map(|name| name.trim()).find(|name| name.contains('\t')) {
        Some(row) => Err(refuse!("several-columns", row = brief(&row.replace('\t', " | ")))),
        None => Ok(()),
    }
}

/// The first name, if it looks like its column's heading. It may still be someone's name.
pub fn heading(names: &[String]) -> Option<&str> {
    let first = names.first()?.trim();
    let key = player_key(first.trim_end_matches(':'));
    HEADINGS.split(", ").any(|heading| player_key(heading) == key).then_some(first)
}
