//! An event's draw and results, to print.

use super::Event;
use crate::Language;
use crate::event::MatchResult;
use crate::report::document::{Document, Part, Section, Table};
use crate::report::event::draw::{self, DrawLine};
use crate::report::event::standings::Ranked;
use crate::report::event::{bracket, written_score};
use crate::tournament::{Match, Outcome};

impl Event {
    pub fn draw_page(&self, language: Language) -> String {
        let stages = self.tournament.stages();
        let sections =
            stages.flat_map(|stage| draw::sections(&self.tournament, stage, true, language));
        self.page("event-draw", sections.collect(), language)
    }

    /// The latest stage comes first, since it names the winner.
    pub fn results_page(&self, language: Language) -> String {
        let tournament = &self.tournament;
        let mut sections = Vec::new();
        for stage in tournament.stages().rev() {
            if tournament.deciding_match(stage).is_some() {
                let champion =
                    self.champion().map(|name| say!(language, "event-champion", name = name));
                let mut parts =
                    Vec::from_iter(champion.map(|sentence| Part::Sentences(vec![sentence])));
                let boxes = draw::match_boxes(tournament, stage, true, language);
                parts.extend(bracket::pieces(&boxes, language).into_iter().map(Part::Bracket));
                sections.push(Section { heading: Some(say!(language, "event-knockout")), parts });
            }
            for table in tournament.tables(stage) {
                let ranked = Ranked::new(Some(table.id.to_string()), &table, language);
                sections.push(ranked.section(&tournament[stage].order, language));
            }
        }
        let extra: Vec<_> =
            tournament.matches_in(None).map(|fixture| self.score_row(fixture, language)).collect();
        if !extra.is_empty() {
            let header = ["event-first-side", "event-second-side", "card-score", "card-won-by"];
            let header = header.map(|id| say!(language, id)).into();
            let table =
                Table { caption: None, header, rows: extra, numeric: Vec::new(), blank: None };
            let heading = Some(say!(language, "event-extra"));
            sections.push(Section { heading, parts: vec![Part::Table(table)] });
        }
        self.page("event-results", sections, language)
    }

    fn page(&self, subject: &str, sections: Vec<Section>, language: Language) -> String {
        let title = format!("{}: {}", self.plan.setup.name, say!(language, subject));
        Document { language, title, sections }.for_paper()
    }

    fn score_row(&self, fixture: &Match, language: Language) -> Vec<String> {
        let drawn = DrawLine::new(&self.tournament, fixture);
        let score = match self.tournament.outcome(fixture) {
            Outcome::Void => Some(say!(language, "event-void")),
            outcome => outcome
                .result()
                .and_then(MatchResult::score)
                .map(|own| written_score(own, language)),
        };
        let winner = self.tournament.winner(fixture).entrant();
        vec![
            drawn.side(0, language),
            drawn.side(1, language),
            score.unwrap_or_default(),
            winner.map_or("", |winner| self.tournament.name(winner)).to_owned(),
        ]
    }
}
