//! A match's score as people write it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::words::Wording;
use crate::{Language, PerSide, Score, Side};

const GAME_LIMIT: usize = 99;
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
/// What may follow a score to say that the loser gave up. The first is the one that is written.
const CONCEDED: [&str; 8] =
    ["conceded", "retired", "ret", "retd", "rtd", "skreč", "skrec", "vzdané"];
const WALKOVER: [&str; 6] = ["w/o", "wo", "w.o.", "walkover", "kontumačne", "kontumácia"];

/// The score of one game, from the first side's view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameScore {
    points: Option<PerSide<u32>>,
    margin: i64,
    timed: bool,
}

impl GameScore {
    /// A game that ended `first` to `second`.
    pub fn from_points(first: u32, second: u32) -> Self {
        let margin = i64::from(first) - i64::from(second);
        GameScore { points: Some(PerSide::new(first, second)), margin, timed: false }
    }

    /// A game of which only the first side's lead is known.
    pub fn from_margin(margin: i32) -> Self {
        GameScore { points: None, margin: margin.into(), timed: false }
    }

    /// The same score, marked `t` for a game that ended on time if `timed`.
    #[must_use]
    pub fn on_time(self, timed: bool) -> Self {
        GameScore { timed, ..self }
    }

    /// Each side's points, unless only the margin is known.
    pub fn points(self) -> Option<Score> {
        self.points.map(|points| points.map(u64::from))
    }

    /// The first side's points less the second's.
    pub fn margin(self) -> i64 {
        self.margin
    }

    /// Whether the game ended on time.
    pub fn is_timed(self) -> bool {
        self.timed
    }

    /// The same game from the other side's view.
    #[must_use]
    pub fn swapped(self) -> Self {
        GameScore { points: self.points.map(PerSide::swapped), margin: -self.margin, ..self }
    }
}

impl fmt::Display for GameScore {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.points {
            Some(points) => write!(out, "{}-{}", points[Side::First], points[Side::Second])?,
            None => write!(out, "{:+}", self.margin)?,
        }
        out.write_str(if self.timed { "t" } else { "" })
    }
}

/// A match's score, with the first side's points first.
///
/// It parses from `7-4`, `7:4`, `7/4`, `7–4`, `6-5t`, `7-4, 5-7, 7-6`, `+3`, `-2t` or `w/o`.
/// `7-2, 3-1 conceded` was given up in its second game, and `7-2, conceded` after its first.
///
/// ```
/// use referee::event::{BadScore, Scoreline};
///
/// assert_eq!("7:4 5–6T".parse::<Scoreline>()?.to_string(), "7-4, 5-6t");
/// assert_eq!("04-Jul".parse::<Scoreline>(), Err(BadScore::Date));
/// # Ok::<(), BadScore>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoreline {
    games: Arc<[GameScore]>,
    concession: Option<Concession>,
}

/// When a match was given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concession {
    /// During the last game of its score.
    InGame,
    /// After that game, and before the next.
    BetweenGames,
}

impl Scoreline {
    /// A match of these games. With none, it is a walkover.
    pub fn new(games: impl IntoIterator<Item = GameScore>) -> Self {
        Scoreline { games: games.into_iter().collect(), concession: None }
    }

    /// The same games, with or without the word that the match was given up.
    #[must_use]
    pub fn conceded(&self, concession: Option<Concession>) -> Self {
        let concession = concession.filter(|_| !self.games.is_empty());
        Scoreline { games: Arc::clone(&self.games), concession }
    }

    /// Its games, in order. A walkover has none.
    pub fn games(&self) -> &[GameScore] {
        &self.games
    }

    /// When the match was given up, if it was.
    pub fn concession(&self) -> Option<Concession> {
        self.concession
    }

    /// The same score, with a `t` on each game that has one here or in `other`.
    #[must_use]
    pub fn with_times_of(&self, other: &Scoreline) -> Self {
        let games = self.games.iter().enumerate().map(|(index, game)| {
            game.on_time(game.timed || other.games.get(index).is_some_and(|game| game.timed))
        });
        Scoreline { games: games.collect(), ..*self }
    }

    /// The same match from the other side's view.
    #[must_use]
    pub fn swapped(&self) -> Self {
        Scoreline { games: self.games.iter().map(|game| game.swapped()).collect(), ..*self }
    }
}

impl fmt::Display for Scoreline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games: Vec<String> = self.games.iter().map(GameScore::to_string).collect();
        out.write_str(&if games.is_empty() { "w/o".to_owned() } else { games.join(", ") })?;
        match self.concession {
            Some(Concession::InGame) => write!(out, " {}", CONCEDED[0]),
            Some(Concession::BetweenGames) => write!(out, ", {}", CONCEDED[0]),
            None => Ok(()),
        }
    }
}

impl Serialize for Scoreline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Scoreline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|fault| de::Error::custom(format!("the score {text:?} {fault}")))
    }
}

/// Why some text is no score, or a score is no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Wording::from(*self).message(Language::English))]
#[non_exhaustive]
pub enum BadScore {
    /// It has none of the forms of a [`Scoreline`].
    Unreadable,
    /// It looks like what a spreadsheet makes of a score.
    Date,
    /// It is one number with no sign, which could be a margin or one side's points.
    LoneNumber {
        /// The number.
        number: u32,
        /// Whether a `t` followed it.
        timed: bool,
    },
    /// It has more than 99 games, or a number past 2,147,483,647.
    TooLarge,
    /// It says that a side conceded, and nothing says which.
    NoWinner,
    /// No game of the given length can have this score.
    Impossible,
    /// It is of Advantage play, and neither targets nor a stated winner say who won.
    NoTargets,
    /// It is of Advantage play, and is a margin or goes past a target.
    NotByTargets,
}

impl From<BadScore> for Wording {
    fn from(fault: BadScore) -> Wording {
        Wording::new(match fault {
            BadScore::Unreadable => "value-no-score",
            BadScore::Date => "value-date",
            BadScore::LoneNumber { .. } => "value-lone-number",
            BadScore::TooLarge => "value-large-score",
            BadScore::NoWinner => "value-no-winner",
            BadScore::Impossible => "value-impossible-score",
            BadScore::NoTargets => "value-no-targets",
            BadScore::NotByTargets => "value-not-by-targets",
        })
    }
}

impl FromStr for Scoreline {
    type Err = BadScore;

    fn from_str(text: &str) -> Result<Self, BadScore> {
        let text = text.trim();
        if WALKOVER.iter().any(|form| form.eq_ignore_ascii_case(text)) {
            return Ok(Scoreline::new([]));
        }
        let (text, concession) = split_concession(text);
        let (mut rest, mut games) = (text, Vec::new());
        while games.is_empty() || !rest.is_empty() {
            match read_game(&mut rest) {
                Ok(_) if games.len() == GAME_LIMIT => return Err(BadScore::TooLarge),
                Ok(game) => games.push(game),
                Err(lone @ BadScore::LoneNumber { .. })
                    if games.is_empty() && rest.is_empty() && concession.is_none() =>
                {
                    return Err(lone);
                }
                Err(BadScore::Unreadable | BadScore::LoneNumber { .. })
                    if looks_like_date(text) =>
                {
                    return Err(BadScore::Date);
                }
                Err(BadScore::LoneNumber { .. }) => return Err(BadScore::Unreadable),
                Err(fault) => return Err(fault),
            }
        }
        Ok(Scoreline { games: games.into(), concession })
    }
}

/// Takes any word for a concession off the end of a score.
fn split_concession(text: &str) -> (&str, Option<Concession>) {
    let games = text.trim_end_matches(|c: char| c.is_alphabetic() || ".()".contains(c));
    let word = text[games.len()..].trim_matches(['.', '(', ')']);
    if word.len() < 3 || !CONCEDED.contains(&word.to_lowercase().as_str()) {
        return (text, None);
    }
    match games.trim_end().strip_suffix([',', ';']) {
        Some(games) => (games, Some(Concession::BetweenGames)),
        None => (games.trim_end(), Some(Concession::InGame)),
    }
}

/// Reads one game, and the gap that must follow it.
fn read_game(rest: &mut &str) -> Result<GameScore, BadScore> {
    let sign = if take(rest, &['+']) { Some(1) } else { take(rest, &DASHES).then_some(-1) };
    let first = read_number(rest)?;
    let second = (sign.is_none() && (take(rest, &DASHES) || take(rest, &[':', '/'])))
        .then(|| read_number(rest))
        .transpose()?;
    let timed = ["t", "T", "(t)", "(T)"]
        .iter()
        .any(|mark| rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some());
    let after =
        rest.trim_start_matches(|gap: char| gap.is_whitespace() || gap == ',' || gap == ';');
    if after.len() == rest.len() && !after.is_empty() {
        return Err(BadScore::Unreadable);
    }
    // `1 - 1 - 1` is wins, losses and draws, and no game followed by a margin.
    let has_comma = rest[..rest.len() - after.len()].contains([',', ';']);
    if second.is_some() && !has_comma && after.starts_with(DASHES) {
        return Err(BadScore::Unreadable);
    }
    *rest = after;
    let is_year_and_month = |year, month| (1900..2100).contains(&year) && (1..=12).contains(&month);
    match (sign, second) {
        (Some(sign), _) => Ok(GameScore::from_margin(sign * first as i32).on_time(timed)),
        (None, Some(second))
            if is_year_and_month(first, second) || is_year_and_month(second, first) =>
        {
            Err(BadScore::Date)
        }
        (None, Some(second)) => Ok(GameScore::from_points(first, second).on_time(timed)),
        // A spreadsheet keeps a date as the number of days since 1900.
        (None, None) if (36_526..73_051).contains(&first) => Err(BadScore::Date),
        (None, None) => Err(BadScore::LoneNumber { number: first, timed }),
    }
}

fn take(rest: &mut &str, marks: &[char]) -> bool {
    rest.trim_start().strip_prefix(marks).map(|after| *rest = after).is_some()
}

fn read_number(rest: &mut &str) -> Result<u32, BadScore> {
    let text = rest.trim_start();
    let (digits, after) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    *rest = after;
    match digits.as_bytes() {
        [] => Err(BadScore::Unreadable),
        // Nobody writes 7-04, but a spreadsheet shows the time 7:4 as 7:04.
        [b'0', _] => Err(BadScore::Date),
        _ => digits.parse::<i32>().map(i32::unsigned_abs).map_err(|_| BadScore::TooLarge),
    }
}

/// Chooses the message for text that is no score; it never makes a score of anything.
fn looks_like_date(text: &str) -> bool {
    const WORDS: &str = "jan feb mar apr may maj jun jul aug sep oct okt nov dec úno bře dub kvě čvn čvc srp zář říj lis pro máj jún júl am pm";
    let text = text.to_lowercase();
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let has_month = words.any(|word| WORDS.split(' ').any(|month| word.starts_with(month)));
    let is_bare = text.chars().all(|c| c.is_ascii_digit() || "-/:. ".contains(c));
    let is_fraction_of_day = text.starts_with("0.") || text.starts_with("0,");
    let has_three_parts =
        numbers >= 3 && !text.split(' ').all(|part| part.matches(['-', '/', ':']).count() < 2);
    (has_month && numbers > 0)
        || is_fraction_of_day
        || (is_bare && numbers >= 2 && (has_three_parts || text.contains('.')))
}
