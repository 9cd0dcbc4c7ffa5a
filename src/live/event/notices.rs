//! What the manager should look at, in words.

use serde::Serialize;

use super::Event;
use crate::Language;
use crate::live::json::Translated;
use crate::live::refusal::sentence;
use crate::tournament::{MatchId, Notice};

/// Something that the manager should look at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Notice"))]
pub(super) struct NoticeState<'a> {
    code: &'static str,
    messages: Translated,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    drawn: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    left_out: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    name: Option<&'a str>,
    #[serde(rename = "match")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    id: Option<MatchId>,
}

impl NoticeState<'_> {
    fn new(code: &'static str, message: &dyn Fn(Language) -> String) -> Self {
        let messages = Translated::new(message);
        NoticeState { code, messages, drawn: None, left_out: None, name: None, id: None }
    }
}

impl Event {
    pub(super) fn notices(&self) -> Vec<NoticeState<'_>> {
        self.tournament.notices().iter().map(|notice| self.notice(notice)).collect()
    }

    fn notice(&self, notice: &Notice) -> NoticeState<'_> {
        match notice {
            Notice::WrongQualifiers { stage, drawn, left_out } => NoticeState {
                drawn: Some(self.names(drawn)),
                left_out: Some(self.names(left_out)),
                ..NoticeState::new("wrong-qualifiers", &|language| {
                    let id = if drawn.is_empty() { "day-left-out" } else { "day-wrong-qualifiers" };
                    let stage = self.stage(*stage).title().message(language);
                    say!(
                        language,
                        id,
                        stage = stage,
                        drawn = self.listed(drawn),
                        names = self.listed(left_out)
                    )
                })
            },
            &Notice::VoidedResults(entrant) => NoticeState {
                name: Some(self.tournament.name(entrant)),
                ..NoticeState::new("voided-results", &|language| {
                    say!(language, "day-voided-results", name = self.listed(&[entrant]))
                })
            },
            Notice::NoAllowance(id, count, lack) => NoticeState {
                id: Some(*id),
                ..NoticeState::new("no-allowance", &|language| {
                    let why = sentence(&lack.clone().into(), language);
                    say!(language, "day-no-allowance", id = id.0, count = *count, why = why)
                })
            },
            &Notice::OtherWinner(id) => NoticeState {
                id: Some(id),
                ..NoticeState::new("other-winner", &|language| {
                    say!(language, "day-other-winner", fixture = self.describe(id, language))
                })
            },
        }
    }
}
