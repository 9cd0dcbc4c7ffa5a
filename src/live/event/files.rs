//! An event on paper and in a spreadsheet.

use std::collections::HashMap;

use super::change::Stage;
use super::day::{Day, Match};
use super::results::Outcome;
use crate::cell::guard;
use crate::event::{Criterion, MatchResult};
use crate::lettering::lettered;
use crate::report::csv::Rows;
use crate::report::event::bracket;
use crate::report::event::document::{Document, Part, Section, Table};
use crate::report::event::draw;
use crate::{Language, Side};

/// `score 1`, `score 2` and `score`. A plain game goes in two columns. Anything else gets an en
/// dash, with which no spreadsheet takes it for a date.
fn score_cells(result: Option<&MatchResult>) -> [String; 3] {
    let Some(score) = result.and_then(MatchResult::score) else { return Default::default() };
    match score.games() {
        [game]
            if !game.is_timed()
                && let Some(points) = game.points() =>
        {
            [points[Side::First].to_string(), points[Side::Second].to_string(), String::new()]
        }
        _ => {
            let dashed = score.to_string().replace('-', "–");
            [String::new(), String::new(), guard(&dashed).into_owned()]
        }
    }
}

impl Day {
    pub fn language(&self) -> Language {
        self.plan.format(Stage::Extra).language()
    }

    /// A list that `referee standings` ranks as the event does.
    pub fn results_csv(&self, separator: u8) -> Vec<u8> {
        let (mut out, mut rows) = (Vec::new(), Rows::for_excel(separator));
        let header = "id,stage,block,round,player 1,player 2,score 1,score 2,score,\
            status,winner,ruling 1,ruling 2";
        rows.write(&mut out, &header.split(',').collect::<Vec<_>>());
        let groups = self.groups();
        let ruled = groups.iter().flat_map(|group| {
            let rows =
                group.standings.rows.iter().filter(|row| row.decided_by == Some(Criterion::Ruling));
            rows.filter_map(|row| Some((group.members[row.player], row.place?.to_string())))
        });
        let ruled: HashMap<usize, String> = ruled.collect();

        // Blocks are ranked in order of first appearance.
        let mut matches: Vec<&Match> =
            self.matches.iter().filter(|fixture| !self.is_voided(fixture)).collect();
        matches.sort_by_key(|fixture| {
            if let Stage::Block(block) = fixture.stage { block } else { usize::MAX }
        });
        for fixture in matches {
            let resolved = self.resolved(fixture);
            let Some(players) = resolved.players() else { continue };
            let name = |player: usize| guard(&self.players[player].name).into_owned();
            let mut row = vec![
                fixture.id.to_string(),
                fixture.stage.word().to_owned(),
                fixture.stage.block().unwrap_or_default(),
                fixture.round.to_string(),
            ];
            row.extend(players.map(name));
            row.extend(score_cells(resolved.result()));
            row.push(Day::status(fixture, &resolved).replace("waiting", ""));
            row.push(resolved.winner().player().map(name).unwrap_or_default());
            row.extend(players.map(|player| {
                ruled
                    .get(&player)
                    .filter(|_| fixture.stage.block().is_some())
                    .cloned()
                    .unwrap_or_default()
            }));
            rows.write(&mut out, &row);
        }
        out
    }

    fn in_stage(&self, wanted: impl Fn(Stage) -> bool) -> Vec<&Match> {
        let mut matches: Vec<&Match> = self
            .matches
            .iter()
            .filter(|fixture| wanted(fixture.stage) && !self.is_voided(fixture))
            .collect();
        // A late entry's knockout match has a late id and an early round.
        matches.sort_by_key(
            |fixture| if fixture.stage == Stage::Knockout { fixture.round } else { 0 },
        );
        matches
    }

    pub fn draw_page(&self, language: Language) -> String {
        let pairings = |matches: Vec<&Match>| {
            // Lawns are given as they come free, so paper names none.
            matches
                .into_iter()
                .map(|fixture| draw::Pairing {
                    lawn: None,
                    ..self.pairing(fixture, &self.resolved(fixture))
                })
                .collect::<Vec<_>>()
        };
        let members = |block| {
            self.players
                .iter()
                .filter(|player| player.block == Some(block) && !player.is_voided)
                .map(|player| player.name.as_str())
                .collect()
        };
        let blocks: Vec<Vec<&str>> = (0..self.plan.setup.blocks).map(members).collect();
        let mut sections = Vec::new();
        for (pairings, blocks) in [
            (pairings(self.in_stage(|stage| matches!(stage, Stage::Block(_)))), &blocks[..]),
            (pairings(self.in_stage(|stage| stage == Stage::Knockout)), &[]),
        ] {
            if !pairings.is_empty() {
                sections.extend(draw::document(&pairings, blocks, true, language).sections);
            }
        }
        self.page("event-draw", sections, language)
    }

    pub fn results_page(&self, language: Language) -> String {
        let mut sections = Vec::new();
        let knockout = self.in_stage(|stage| stage == Stage::Knockout);
        if !knockout.is_empty() {
            let mut parts: Vec<Part> = self
                .champion()
                .map(|name| Part::Sentences(vec![say!(language, "event-champion", name = name)]))
                .into_iter()
                .collect();
            parts.extend(
                bracket::pieces(
                    &knockout.iter().map(|fixture| self.match_box(fixture)).collect::<Vec<_>>(),
                    language,
                )
                .into_iter()
                .map(Part::Bracket),
            );
            sections.push(Section { heading: Some(say!(language, "event-knockout")), parts });
        }
        for (number, group) in self.groups().iter().enumerate() {
            sections.push(
                group.ranked(&lettered(number), language).section(&self.plan.order, language),
            );
        }
        let extra = self.in_stage(|stage| stage == Stage::Extra);
        if !extra.is_empty() {
            sections.push(Section {
                heading: Some(say!(language, "event-extra")),
                parts: vec![Part::Table(self.score_list(&extra, language))],
            });
        }
        self.page("event-results", sections, language)
    }

    fn page(&self, subject: &str, sections: Vec<Section>, language: Language) -> String {
        Document {
            language,
            title: format!("{}: {}", self.plan.setup.name, say!(language, subject)),
            sections,
        }
        .for_paper()
    }

    fn match_box(&self, fixture: &Match) -> bracket::MatchBox {
        let resolved = self.resolved(fixture);
        let mut drawn = self.pairing(fixture, &resolved).match_box();
        let Some(result) = resolved.result() else { return drawn };
        for (line, side) in drawn.lines.iter_mut().zip(Side::BOTH) {
            line.won = result.winner() == Some(side);
            let own = |game: &crate::event::GameScore| {
                game.points().map(|points| points[side].to_string())
            };
            let points: Option<Vec<String>> = result
                .score()
                .filter(|score| !score.games().is_empty())
                .and_then(|score| score.games().iter().map(own).collect());
            let own_view = result.seen_by(side);
            let written = || {
                own_view.score().filter(|_| line.won).map(ToString::to_string).unwrap_or_default()
            };
            line.score = points.map_or_else(written, |points| points.join(" "));
        }
        drawn
    }

    fn score_list(&self, matches: &[&Match], language: Language) -> Table {
        let row = |fixture: &&Match| {
            let resolved = self.resolved(fixture);
            let pairing = self.pairing(fixture, &resolved);
            let score = match &resolved.outcome {
                Outcome::Void => say!(language, "event-void"),
                _ => resolved
                    .result()
                    .and_then(MatchResult::score)
                    .map(ToString::to_string)
                    .unwrap_or_default(),
            };
            let winner = resolved.winner().player().map(|player| self.players[player].name.clone());
            vec![
                pairing.side(0, language),
                pairing.side(1, language),
                score,
                winner.unwrap_or_default(),
            ]
        };
        let header = ["event-first-side", "event-second-side", "card-score", "card-won-by"]
            .map(|id| say!(language, id));
        Table {
            caption: None,
            header: header.into(),
            rows: matches.iter().map(row).collect(),
            numeric: Vec::new(),
            blank: None,
        }
    }
}
