//! Prose with no line breaks yet, which a terminal wraps at its width and a page reflows.

use serde::Serialize;

use super::terminal::{paragraph, table};

/// Where it will be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Terminal,
    Page,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Passage {
    Title {
        text: String,
    },
    Heading {
        text: String,
    },
    /// Each starts a new line, with no gap between them.
    Lines {
        lines: Vec<String>,
    },
    /// `numeric` has the columns that hold numbers.
    Table {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
        numeric: Vec<usize>,
    },
    /// A drawing in characters, which is never wrapped.
    Plan {
        text: String,
    },
}

impl Passage {
    pub fn title(text: &str) -> Passage {
        Passage::Title { text: text.to_owned() }
    }

    pub fn paragraph(text: impl Into<String>) -> Passage {
        Passage::Lines { lines: vec![text.into()] }
    }

    pub fn table(
        header: Vec<String>,
        rows: impl Iterator<Item = Vec<String>>,
        numeric: &[usize],
    ) -> Passage {
        Passage::Table { header, rows: rows.collect(), numeric: numeric.to_vec() }
    }
}

pub fn for_terminal(passages: Vec<Passage>) -> String {
    let (mut out, mut gap) = (String::new(), "");
    for passage in passages {
        out += gap;
        gap = if matches!(passage, Passage::Heading { .. }) { "" } else { "\n" };
        out += &match passage {
            Passage::Title { text } => paragraph(&text),
            Passage::Heading { text } => paragraph(&text.to_uppercase()),
            Passage::Lines { lines } => lines.iter().map(|line| paragraph(line)).collect(),
            Passage::Table { header, rows, numeric } => table(header, rows, &numeric),
            Passage::Plan { text } => text,
        };
    }
    out
}
