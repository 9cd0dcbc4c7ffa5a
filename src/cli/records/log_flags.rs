//! The flags that say how a log is laid out and spelled.

use crate::cli::fault::CommandFault;
use crate::cli::messages::Failure;
use crate::hand::{Rules, Spellings, Throw};
use crate::sheet::log::Layout;

/// Clap takes a `Vec` for a flag that may be repeated, so a flag's own list needs another name.
type Cells = Vec<String>;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "A hand game's log, with a row for each round or throw")]
pub struct LogFlags {
    /// The headings of the two moves' columns, or of one column if each throw has a row
    #[arg(long, value_name = "A[,B]", value_parser = parse_columns)]
    moves: Option<Cells>,
    /// The headings of the players' columns, as many as --moves has
    #[arg(long, value_name = "A[,B]", value_parser = parse_columns, requires = "moves")]
    who: Option<Cells>,
    /// Rows with one value in this column are one match, wherever they stand
    #[arg(long = "match", value_name = "COLUMN", requires = "moves")]
    id: Option<String>,
    /// More spellings of the moves, as in 1=rock,2=paper
    #[arg(long, value_name = "WORD=MOVE,...", value_parser = cells, allow_hyphen_values = true)]
    alias: Vec<Cells>,
    /// What stands for a missed throw, whose round counts for nobody; --no-throw= is an empty cell
    #[arg(long, value_name = "WORD,...", value_parser = cells, allow_hyphen_values = true)]
    no_throw: Vec<Cells>,
    /// The sheet of a workbook, by name or number [default: the one that has the columns]
    #[arg(long, value_name = "NAME", requires = "moves")]
    pub sheet: Option<String>,
}

/// The parts of a flag's value, which is a row of CSV.
pub fn cells(text: &str) -> Result<Cells, String> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    match &Vec::from_iter(reader.records())[..] {
        [] => Ok(vec![String::new()]),
        [Ok(cells)] => Ok(cells.iter().map(|cell| cell.trim().to_owned()).collect()),
        _ => Err("give the value on one line".to_owned()),
    }
}

fn parse_columns(text: &str) -> Result<Cells, String> {
    let headings = cells(text)?;
    if headings.len() > 2 || headings.contains(&String::new()) {
        return Err(
            "give one heading or two; put one that holds a comma in double quotes".to_owned()
        );
    }
    Ok(headings)
}

impl LogFlags {
    /// Each flag that needs no other of these, and whether it was given.
    pub fn given(&self) -> [(&'static str, bool); 3] {
        [
            ("--moves", self.moves.is_some()),
            ("--alias", !self.alias.is_empty()),
            ("--no-throw", !self.no_throw.is_empty()),
        ]
    }

    /// Whether the results have a log's fields.
    pub fn has_fields(&self) -> bool {
        self.moves.is_some() || !self.no_throw.is_empty()
    }

    /// `None` unless the inputs have a header.
    pub fn layout(&self) -> Result<Option<Layout>, Failure> {
        let Some(moves) = self.moves.clone() else { return Ok(None) };
        let who = self.who.clone().unwrap_or_default();
        match (moves.len(), who.len()) {
            (1, 1) | (2, 0 | 2) => {
                Ok(Some(Layout { moves, who, id: self.id.as_ref().map(|id| id.trim().to_owned()) }))
            }
            (1, _) => Err(Failure::usage(CommandFault::ThrowsNeedWho)),
            _ => Err(Failure::usage(CommandFault::RoundsNeedBoth)),
        }
    }

    pub fn spellings<'r>(&self, rules: &'r Rules) -> Result<Spellings<'r>, Failure> {
        let mut spellings = Spellings::new(rules);
        let aliases = self.alias.iter().flatten().map(|alias| {
            let parts = alias.rsplit_once('=').filter(|(word, _)| !word.trim().is_empty());
            let (word, name) = parts.ok_or_else(|| CommandFault::NoAlias {
                text: alias.clone(),
                example: rules.throw(0).name().to_owned(),
            })?;
            let throw = rules.find(name).ok_or_else(|| CommandFault::AliasOfNothing {
                text: alias.clone(),
                game: rules.name().to_owned(),
                moves: rules.some_moves(Throw::name),
            })?;
            Ok((word, Some(throw)))
        });
        for added in aliases.chain(self.no_throw.iter().flatten().map(|word| Ok((&**word, None)))) {
            let (word, meaning) = added.map_err(Failure::usage)?;
            if !spellings.add(word, meaning) {
                return Err(Failure::usage(CommandFault::TwoMeanings { word: word.to_owned() }));
            }
        }
        if self.moves.is_none() && spellings.read("").is_some() {
            return Err(Failure::usage(CommandFault::EmptyNeedsHeader));
        }
        Ok(spellings)
    }
}
