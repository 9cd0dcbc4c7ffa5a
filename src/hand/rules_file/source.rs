//! The text of a rules file, which its faults point into.

use toml::Spanned;

use super::fault::RulesFault;
use crate::{Cause, Unreadable};

/// Some text of the file, with where it stands.
pub(super) type Text = Spanned<String>;

#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl Source<'_> {
    pub fn fault_at(self, offset: usize, fault: RulesFault) -> Unreadable {
        let cause =
            if matches!(fault, RulesFault::NotUtf8) { Cause::Encoding } else { Cause::BadRules };
        Unreadable::in_text(cause, fault.into(), self.0, offset)
    }

    pub fn fault<T>(self, value: &Spanned<T>, fault: RulesFault) -> Unreadable {
        self.fault_at(value.span().start, fault)
    }
}
