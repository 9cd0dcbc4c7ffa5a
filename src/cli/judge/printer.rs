//! Sends judged records to the format that was asked for.

use std::io::Read;

use crate::cli::Done;
use crate::cli::fault::CommandFault;
use crate::cli::messages::Failure;
use crate::cli::output::{Output, print};
use crate::cli::records::Sink;
use crate::cli::style::{Layout, Style};
use crate::contest::Rulebook;
use crate::hand::{self, Match, Round, Rounds};
use crate::report::card::Card;
use crate::report::json::JsonLines;
use crate::report::outcome::{Origin, Outcome};
use crate::report::piece::Tray;
use crate::report::round_list::RoundList;
use crate::report::text::{HandVerdict, NamedVerdict};
use crate::report::verdict_rows::Verdicts;
use crate::report::why::Colours;
use crate::report::{picture, scorecard};
use crate::text::printable;
use crate::{Language, PerSide, ReadError, croquet};

pub struct Printer<'r> {
    style: Style,
    language: Language,
    /// Made when the first round is shown, since it has a piece for every pair of moves.
    round_line: Option<RoundList>,
    hand_verdict: HandVerdict,
    named_verdict: NamedVerdict,
    json: JsonLines,
    csv: Verdicts,
    /// Empty, except while records that were ready are printed.
    tray: Tray,
    /// Whether the line of rounds is begun.
    in_rounds: bool,
    /// The rounds of the scorecard to come.
    held: Vec<Round<'r>>,
    cards: u64,
    /// Kept until the input is known to hold no second record.
    picture: String,
}

impl<'r> Printer<'r> {
    pub fn new(style: Style, game: &Rulebook, language: Language) -> Self {
        Printer {
            style,
            language,
            round_line: None,
            hand_verdict: HandVerdict::new(language, style.plain_space),
            named_verdict: NamedVerdict::new(language),
            json: JsonLines::new(game.key()),
            csv: Verdicts::new(style.excel.rows()),
            tray: Tray::new(),
            in_rounds: false,
            held: Vec::new(),
            cards: 0,
            picture: String::new(),
        }
    }

    #[inline]
    pub fn croquet(
        &mut self,
        output: &mut Output,
        origin: Origin<'_>,
        record: &croquet::Record<'_>,
    ) -> Done {
        let outcome = Outcome::of_croquet(&record.game, record.names);
        match self.style.format {
            Layout::Text => {
                self.named_verdict.write_game(&mut output.buffer, record.game, record.names)
            }
            Layout::Json => self.json.finish(&mut output.buffer, origin, &outcome),
            Layout::Csv => self.csv.write(&mut output.buffer, origin, &outcome),
            Layout::Table | Layout::Svg => {
                let card = Card::of_croquet(
                    record.game.settings(),
                    record.points,
                    &outcome,
                    Colours::First,
                    self.language,
                );
                self.card(output, origin, &card)?;
            }
        }
        output.send_if_full();
        Ok(())
    }

    pub fn ready_games(
        &mut self,
        output: &mut Output,
        file: &str,
        reader: &mut croquet::Reader<impl Read>,
    ) {
        match self.style.format {
            Layout::Text => reader.read_plain(
                #[inline(always)]
                |game| {
                    if self.named_verdict.write_plain(&mut self.tray, &mut output.buffer, game) {
                        output.send_if_full();
                    }
                },
            ),
            Layout::Json | Layout::Csv => reader.read_ready(|record| {
                let _ = self.croquet(output, Origin::at(file, record.line), &record);
            }),
            Layout::Table | Layout::Svg => {}
        }
        self.tray.empty_into(&mut output.buffer);
    }

    fn card(&mut self, output: &mut Output, origin: Origin<'_>, card: &Card<'_>) -> Done {
        self.cards += 1;
        if self.style.format == Layout::Table {
            output.buffer.extend((self.cards > 1).then_some(b'\n'));
            // Nothing else would tell one pupil's card from the next.
            if card.outcome.names.is_none() && !origin.file.starts_with('<') {
                output
                    .buffer
                    .extend(format!("{}:{}\n", printable(origin.file), origin.line).bytes());
            }
            output.buffer.extend(scorecard::write(card).bytes());
        } else if self.cards == 1 {
            self.picture = picture::draw(card, self.style.summary);
        } else {
            let place = format!("{}:{}:1", origin.file, origin.line);
            return Err(Failure::input(CommandFault::SecondPicture { place }));
        }
        Ok(())
    }

    #[inline]
    fn end_rounds(&mut self, output: &mut Output) {
        if std::mem::take(&mut self.in_rounds) {
            output.buffer.push(b'\n');
        }
    }

    pub fn finish(self) -> Done {
        print(self.picture)
    }
}

impl<'r> Sink<'r> for Printer<'r> {
    /// Some formats must hold them all.
    fn limit(&self) -> Option<u64> {
        match self.style.format {
            Layout::Table if !self.style.summary => Some(scorecard::LIMIT),
            Layout::Svg => Some(picture::LIMIT),
            _ => None,
        }
    }

    #[inline]
    fn wants_rounds(&self) -> bool {
        // A summary picture still has the lead over time.
        self.style.format == Layout::Svg
            || (self.style.format != Layout::Csv && !self.style.summary)
    }

    #[inline]
    fn rounds(&mut self, output: &mut Output, file: &str, rounds: Rounds<'_, 'r>) {
        match self.style.format {
            Layout::Text => {
                let line = self
                    .round_line
                    .get_or_insert_with(|| RoundList::of_text(rounds.rules(), self.language));
                // Moves that go by long names would make one batch a great deal of text.
                for some in rounds.indexes().chunks(2048) {
                    line.write(&mut output.buffer, some);
                    output.send_if_full();
                }
                self.in_rounds = true;
            }
            Layout::Json => {
                self.json.rounds(&mut output.buffer, Origin::at(file, rounds.line()), rounds)
            }
            Layout::Csv => {}
            Layout::Table | Layout::Svg => self.held.extend(rounds.iter()),
        }
    }

    #[inline]
    fn hand(
        &mut self,
        output: &mut Output,
        origin: Origin<'_>,
        played: &Match<'r>,
        names: Option<PerSide<&str>>,
    ) -> Done {
        let outcome = Outcome::of_hand(played, names);
        match self.style.format {
            Layout::Text => {
                self.end_rounds(output);
                self.hand_verdict.write(&mut output.buffer, played);
            }
            Layout::Json => self.json.finish(&mut output.buffer, origin, &outcome),
            Layout::Csv => self.csv.write(&mut output.buffer, origin, &outcome),
            Layout::Table | Layout::Svg => {
                let rounds = std::mem::take(&mut self.held);
                let mut card = Card::of_hand(played, &rounds, names, self.language);
                origin.in_log.into_iter().for_each(|logged| card.place_in_log(logged));
                self.card(output, origin, &card)?;
            }
        }
        output.send_if_full();
        Ok(())
    }

    /// Each format gets a loop of its own.
    fn ready_hands(
        &mut self,
        output: &mut Output,
        origin: Origin<'_>,
        reader: &mut hand::Reader<'r, impl Read>,
        names: Option<PerSide<&str>>,
    ) -> u64 {
        let mut longest = 0;
        match self.style.format {
            Layout::Text if self.style.summary => reader.read_ready(
                #[inline(always)]
                |record, _| {
                    let (tray, out) = (&mut self.tray, &mut output.buffer);
                    if self.hand_verdict.write_one_of_many(tray, out, &record.played) {
                        output.send_if_full();
                    }
                    longest = longest.max(record.played.rounds());
                },
            ),
            Layout::Csv => reader.read_ready(
                #[inline(always)]
                |record, _| {
                    self.csv.write_like_last(
                        &mut output.buffer,
                        record.line,
                        &record.played,
                        names,
                    );
                    output.send_if_full();
                    longest = longest.max(record.played.rounds());
                },
            ),
            Layout::Text | Layout::Json => reader.read_ready(|record, rounds| {
                if self.wants_rounds() {
                    self.rounds(output, origin.file, rounds);
                }
                // Only a picture can fail.
                let _ = self.hand(
                    output,
                    Origin { line: record.line, ..origin },
                    &record.played,
                    names,
                );
                longest = longest.max(record.played.rounds());
            }),
            Layout::Table | Layout::Svg => {}
        }
        self.tray.empty_into(&mut output.buffer);
        longest
    }

    fn abandon(&mut self, output: &mut Output, error: &ReadError) {
        self.end_rounds(output);
        if self.style.format == Layout::Json {
            self.json.abandon(&mut output.buffer, &error.to_string());
        }
        self.held.clear();
    }

    /// In CSV, a record that has no verdict still has its row.
    fn no_verdict(&mut self, output: &mut Output, origin: Origin<'_>, names: PerSide<&str>) {
        if self.style.format == Layout::Csv {
            self.csv.write_error(&mut output.buffer, origin, names);
            output.send_if_full();
        }
    }
}
