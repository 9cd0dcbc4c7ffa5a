//! Reading sheets of results, for `standings`, `draw --results` and `handicap cards`.

use std::path::PathBuf;
use std::sync::Arc;

use super::Done;
use super::club::ClubFlags;
use super::fault::CommandFault;
use super::game::{self, PlayFlags};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use super::name_list::NameList;
use super::sheets;
use crate::contest::Rulebook;
use crate::croquet::Settings;
use crate::event::{Criterion, MatchFormat, PlayKind, Walkover};
use crate::handicap::{Members, Scheme};
use crate::sheet::{
    Among, Event, Handicapping, Options, Overruling, Period, Reading, SIZE_LIMIT, Workbook,
    is_workbook,
};

#[derive(clap::Args)]
pub struct ResultFlags {
    /// The tie-breaks, from wins, share, net-games, net-points, net-share, points, head-to-head, met, opponents,
    /// beaten and rating [default: the sheet's own, or else wins,net-games,net-points,head-to-head,points]
    #[arg(long, value_name = "CRITERIA", value_delimiter = ',', value_parser = parse_criterion)]
    pub order: Vec<Criterion>,
    /// What a walkover or a bye counts as: a score such as 7-0, greatest or none
    /// [default: the sheet's own, or else the greatest win]
    #[arg(long, value_name = "SCORE", value_parser = parse_walkover)]
    walkover: Option<Walkover>,
    /// Take a share over at least N games; under rating, those with fewer rank below the rest
    #[arg(long, value_name = "N")]
    minimum: Option<u32>,
    /// Void this player's matches; give it again for more
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    withdrawn: Vec<String>,
    #[command(flatten)]
    pub sheets: SheetFlags,
}

/// How the sheets are read.
#[derive(clap::Args)]
pub struct SheetFlags {
    /// The results are in a cross-table, and not a list of matches
    #[arg(long)]
    pub grid: bool,
    /// Everyone meets twice: in a grid, each cell is a match of its own
    #[arg(long)]
    pub twice: bool,
    /// Accept what only looks like a slip, such as two like names, a row that comes twice or a title
    #[arg(long)]
    pub as_written: bool,
    /// Check scores against this game, and judge a 'record' column by it
    #[arg(long)]
    game: Option<PathBuf>,
    #[command(flatten)]
    pub decoding: Decoding,
    #[command(flatten)]
    ending: PlayFlags,
    #[command(flatten)]
    pub club: ClubFlags,
}

/// The files to read, the sheets that are asked for in any workbook, and the days that count.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub files: &'a [PathBuf],
    pub sheets: &'a [String],
    pub period: Period,
}

fn parse_criterion(key: &str) -> Result<Criterion, String> {
    let keys = || Vec::from_iter(Criterion::ALL.iter().map(|own| own.key())).join(", ");
    Criterion::from_key(key.trim()).ok_or_else(|| format!("the criteria are {}", keys()))
}

fn parse_walkover(text: &str) -> Result<Walkover, &'static str> {
    text.parse().map_err(|_| "give the winner's score, as in 7-0, or greatest or none")
}

impl ResultFlags {
    /// Each flag that means nothing without results, and whether it was given.
    pub fn about_results(&self) -> [(&'static str, bool); 6] {
        [
            ("--grid", self.sheets.grid),
            ("--order", !self.order.is_empty()),
            ("--walkover", self.walkover.is_some()),
            ("--minimum", self.minimum.is_some()),
            ("--withdrawn", !self.withdrawn.is_empty()),
            ("--game", self.sheets.game.is_some()),
        ]
    }

    pub fn read(
        &self,
        sources: Sources<'_>,
        game: Option<Rulebook>,
        handicapping: Handicapping,
        messages: &Messages,
    ) -> Result<Reading, Failure> {
        let mut reading = self.sheets.reading(game, handicapping, sources.period);
        reading.ranking.flags = Overruling {
            order: Some(self.order.clone()).filter(|order| !order.is_empty()),
            walkover: self.walkover.clone(),
            minimum: self.minimum.map(u64::from),
        };
        self.sheets.read_into(&mut reading, sources, messages).map(|()| reading)
    }

    /// The event, unless its problems have been told. A table without the bad row would be wrong.
    pub fn finish(
        &self,
        reading: Reading,
        messages: &mut Messages,
    ) -> Result<Option<Event>, Failure> {
        let Ok(mut event) = reading.finish().map_err(|problems| messages.problems(problems)) else {
            return Ok(None);
        };
        let needs_minimum = |own: &Criterion| matches!(own, Criterion::Share | Criterion::Rating);
        let mut stages = event.tournament.stages();
        if self.minimum.is_some()
            && !stages.any(|own| event.tournament[own].order.iter().any(needs_minimum))
        {
            return Err(Failure::usage(CommandFault::IdleMinimum));
        }
        match self.withdrawn.iter().find(|name| !event.withdraw(name)) {
            Some(name) => Err(Failure::usage(CommandFault::NobodyNamed { name: name.clone() })),
            None => Ok(Some(event)),
        }
    }
}

impl SheetFlags {
    /// The game that scores are checked against, at its length. Only croquet is played off handicaps, so
    /// that need not be named. But handicap play with no length takes games of any length.
    pub fn game(&self, messages: &mut Messages) -> Result<Option<Rulebook>, Failure> {
        let play = self.club.play();
        let is_croquet = play == PlayKind::Advantage
            || (play == PlayKind::Handicap && self.ending.is_any_given());
        let named = self.game.as_deref().map(|game| game::load(game, messages)).transpose()?;
        let Some(game) = named.or(is_croquet.then(|| Rulebook::Croquet(Settings::default())))
        else {
            return self.ending.refuse_without_game().map(|()| None);
        };
        if game.hand_rules().is_some() {
            let given =
                [("--play", play != PlayKind::Level), ("--targets", self.club.targets.is_some())];
            game::refuse(&given, |flag| CommandFault::OnlyCroquet { flag })?;
        }
        if play == PlayKind::Advantage {
            game::refuse(&self.ending.about_targets(), |flag| CommandFault::NotInAdvantage {
                flag,
            })?;
        }
        self.ending.apply(game).map(Some)
    }

    pub fn format(&self, game: Option<Rulebook>) -> MatchFormat {
        game.map(MatchFormat::new).unwrap_or_default().in_play(self.club.play())
    }

    /// The club's list, if it is given. Any problems are told, and it is then not to be used.
    pub fn members(
        &self,
        scheme: Option<&Scheme>,
        messages: &mut Messages,
    ) -> Result<Option<Arc<Members>>, Failure> {
        let Some(path) = &self.club.players else { return Ok(None) };
        let list = NameList::new(Input::from_path(path), None, self);
        let members = list.read(&|names, problems| names.members_in(scheme, problems), messages)?;
        Ok(Some(Arc::new(members.into_iter().collect())))
    }

    /// A reading that has read nothing yet.
    pub fn reading(
        &self,
        game: Option<Rulebook>,
        handicapping: Handicapping,
        period: Period,
    ) -> Reading {
        let options = Options {
            is_grid: self.grid,
            is_twice: self.twice,
            is_as_written: self.as_written,
            period,
        };
        let mut reading = Reading::new(self.format(game), options);
        reading.handicapping = handicapping;
        reading
    }

    pub fn read_into(
        &self,
        reading: &mut Reading,
        sources: Sources<'_>,
        messages: &Messages,
    ) -> Done {
        let mut room = SIZE_LIMIT;
        for input in Input::all(sources.files) {
            if !reading.is_full() {
                read(sources, self.decoding, &input, &mut room, reading, messages)?;
            }
        }
        Ok(())
    }
}

/// Reads one file, within the `room` that those before it have left.
fn read(
    sources: Sources<'_>,
    decoding: Decoding,
    input: &Input,
    room: &mut usize,
    reading: &mut Reading,
    messages: &Messages,
) -> Done {
    let (file, language) = (input.name(), messages.language);
    let too_large = || {
        Failure::input(CommandFault::LargeSheets {
            file: file.clone(),
            mebibytes: SIZE_LIMIT >> 20,
        })
    };
    let bytes = input.read_if_within(*room)?.ok_or_else(too_large)?;
    let among = Among { file: (sources.files.len() > 1).then_some(&file), sheet: None };
    reading.problems.begin(file.clone());
    if !is_workbook(&bytes) {
        if !sources.sheets.is_empty() && among.file.is_none() {
            return Err(Failure::usage(CommandFault::OnlyWorkbook { file }));
        }
        *room -= bytes.len();
        reading.text(&decoding.text(&bytes), among);
        return Ok(());
    }
    let mut workbook = match Workbook::open(&bytes) {
        Ok(workbook) => workbook,
        Err(problem) => {
            reading.problems.error(problem);
            return Ok(());
        }
    };
    *room = room.checked_sub(workbook.size).ok_or_else(too_large)?;
    let mut chosen = sheets::asked(sources.sheets, &file, &workbook, language)?;
    if chosen.is_empty() {
        match sheets::only(&mut workbook, &|book, name| reading.recognises(book, name), 4, language)
        {
            Ok(name) => chosen.push(name),
            Err(problem) => reading.problems.error(problem),
        }
    }
    for name in &chosen {
        sheets::note(name, &chosen, &file, &workbook, messages);
        reading.problems.begin_sheet(&file, name);
        reading.sheet(
            &mut workbook,
            name,
            Among { sheet: (chosen.len() > 1).then_some(name), ..among },
        );
    }
    Ok(())
}
