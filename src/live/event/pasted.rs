//! What comes along with names that are pasted from a spreadsheet.

use crate::live::refusal::{Answer, brief};
use crate::sheet::{heads_names, heads_pairs};

/// A row of several cells arrives with tabs between them.
pub fn check_one_column(names: &[String]) -> Answer<()> {
    match names.iter().map(|name| name.trim()).find(|name| name.contains('\t')) {
        Some(row) => Err(refuse!("several-columns", row = brief(&row.replace('\t', " | ")))),
        None => Ok(()),
    }
}

/// The first name, if it looks like its column's heading. It may still be someone's name.
pub fn heading(names: &[String]) -> Option<&str> {
    Some(names.first()?.trim()).filter(|first| heads_names(first) || heads_pairs(first))
}
