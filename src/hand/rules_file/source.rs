//! The text of a rules file, which its faults point into.

use toml::Spanned;

use crate::{Cause, Unreadable};

/// Some text of the file, with where it stands.
pub(super) type Text = Spanned<String>;

#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl Source<'_> {
    pub fn fault_at(self, offset: usize, message: &str, help: &str) -> Unreadable {
        Unreadable::in_text(Cause::BadRules, message, self.0, offset).advise(help)
    }

    pub fn fault<T>(self, value: &Spanned<T>, message: &str, help: &str) -> Unreadable {
        self.fault_at(value.span().start, message, help)
    }
}
