//! What a scorecard says, whether it is then set as a table or drawn as a picture.

use super::outcome::{InLog, Outcome};
use super::text::NamedVerdict;
use super::why::{self, Colours};
use crate::croquet::{Point, Settings};
use crate::hand::{Match, Round, Throw};
use crate::text::printable;
use crate::{Language, PerSide, Score, Side, Targets, Verdict};

pub struct Card<'a> {
    pub language: Language,
    /// Its event, and where in that it was played.
    pub occasion: Option<String>,
    pub title: String,
    /// How the game ends, or how long it was.
    pub subtitle: String,
    pub names: PerSide<String>,
    /// In croquet, each side's balls.
    pub balls: Option<PerSide<String>>,
    /// In doubles, each side's players and their balls.
    pub partners: Option<PerSide<String>>,
    pub targets: Option<Targets>,
    pub outcome: Outcome<'a>,
    /// "Round" or "Hoop".
    pub step_noun: String,
    pub steps: Vec<Step<'a>>,
    /// "Next: hoop 5, black to play."
    pub next: Option<String>,
    /// False if the result that counts has no points to show.
    pub has_score: bool,
    pub closing: Closing,
    /// What the score does not say, such as who conceded.
    pub remarks: Vec<String>,
}

/// What a card's last sentence is about.
#[derive(Clone, Copy)]
pub enum Closing {
    Verdict,
    /// This game of a longer match, counting from 1, whose winner has not won the match by that.
    Game(usize),
    Void,
}

/// One round or hoop.
pub struct Step<'a> {
    pub number: u64,
    pub winner: Option<Side>,
    pub why: String,
    pub score: Score,
    pub throws: Option<PerSide<Throw<'a>>>,
    pub stroke: Option<u64>,
}

pub fn describe(targets: Targets, language: Language) -> String {
    match targets.score().into_array() {
        [first, second] if first == second => say!(language, "card-first-to", target = first),
        [first, second] => say!(language, "card-targets", first = first, second = second),
    }
}

pub fn best_of(games: u8, language: Language) -> String {
    say!(language, "card-best-of", count = games)
}

impl<'a> Card<'a> {
    pub fn of_hand(
        played: &Match<'a>,
        rounds: &[Round<'a>],
        names: Option<PerSide<&'a str>>,
        language: Language,
    ) -> Self {
        let mut replay = Match::new(played.rules());
        let step = |&round: &Round<'a>| {
            let [first, second] = round.throws().into_array();
            replay.play(first, second).ok()?;
            Some(Step {
                number: replay.rounds(),
                winner: round.winner(),
                why: why::round(round, language),
                score: replay.score(),
                throws: Some(round.throws()),
                stroke: None,
            })
        };
        let mut subtitle = vec![say!(language, "card-rounds", count = played.rounds())];
        subtitle.extend(played.targets().map(|targets| describe(targets, language)));
        let numbered =
            || PerSide::from_fn(|side| say!(language, "card-player", number = side.number()));
        Card {
            language,
            occasion: None,
            title: played.rules().name_in(language).to_owned(),
            subtitle: subtitle.join(", "),
            names: names.map_or_else(numbered, |names| names.map(str::to_owned)),
            balls: None,
            partners: None,
            targets: played.targets(),
            outcome: Outcome::of_hand(played, names),
            step_noun: say!(language, "card-round"),
            steps: rounds.iter().map_while(step).collect(),
            next: None,
            has_score: true,
            closing: Closing::Verdict,
            remarks: Vec::new(),
        }
    }

    /// Says which match of a log it is, and how many rounds it leaves out.
    pub fn place_in_log(&mut self, InLog { id, skipped }: InLog<'_>) {
        if let Some(id) = id {
            let named = say!(self.language, "card-match-id", id = printable(id));
            self.subtitle = format!("{named}, {}", self.subtitle);
        }
        self.remarks
            .extend((skipped > 0).then(|| say!(self.language, "card-skipped", count = skipped)));
    }

    pub fn of_croquet(
        settings: Settings,
        points: &[Point],
        outcome: &Outcome<'a>,
        colours: Colours,
        language: Language,
    ) -> Self {
        let step = |point: &Point| Step {
            number: point.hoop.number().into(),
            winner: Some(point.side),
            why: why::point(point, colours, language),
            score: point.score,
            throws: None,
            stroke: point.stroke.map(|(number, ..)| number),
        };
        let next = outcome.next.and_then(|(hoop, ball)| {
            let hoop = hoop?.number();
            Some(match ball {
                Some(ball) => {
                    say!(
                        language,
                        "card-next-ball",
                        hoop = hoop,
                        ball = why::ball(ball, colours, language)
                    )
                }
                None => say!(language, "card-next-hoop", hoop = hoop),
            })
        });
        Card {
            language,
            occasion: None,
            title: say!(language, "card-croquet"),
            subtitle: croquet_ending(settings, language),
            names: PerSide::from_fn(|side| outcome.name(side).to_owned()),
            balls: Some(PerSide::from_fn(|side| why::balls_of(side, colours, language))),
            partners: None,
            targets: Some(settings.targets()),
            outcome: *outcome,
            step_noun: say!(language, "card-hoop"),
            steps: points.iter().map(step).collect(),
            next,
            has_score: true,
            closing: Closing::Verdict,
            remarks: Vec::new(),
        }
    }

    /// The verdict as a sentence, calling the sides by `names`, which may have been shortened.
    pub fn verdict(&self, names: PerSide<&str>) -> String {
        match (self.closing, self.outcome.verdict) {
            (Closing::Void, _) => say!(self.language, "card-void"),
            (Closing::Game(number), Verdict::Won(side)) => {
                say!(self.language, "card-game-won", number = number, name = names[side])
            }
            (_, Verdict::Drawn) if self.balls.is_none() => say!(self.language, "card-match-drawn"),
            _ => NamedVerdict::new(self.language)
                .sentence(&Outcome { names: Some(names), ..self.outcome }),
        }
    }

    /// "7 : 4", if it has a score.
    pub fn score(&self) -> Option<String> {
        let [first, second] = self.outcome.score.into_array();
        self.has_score.then(|| format!("{first} : {second}"))
    }

    /// Both names cut by `shorten`, and numbered if they could then be confused.
    pub fn short_names(&self, shorten: impl Fn(&str) -> String) -> PerSide<String> {
        let short = self.names.each_ref().map(|name| shorten(name));
        if short.ahead().is_some() {
            return short;
        }
        PerSide::from_fn(|side| shorten(&format!("{}: {}", side.number(), self.names[side])))
    }
}

/// "13-point game, first to 7"
pub fn croquet_ending(settings: Settings, language: Language) -> String {
    let is_usual = settings.targets() == Settings::new(settings.length()).targets();
    let parts = [
        is_usual.then(|| say!(language, "card-length", points = settings.length().points())),
        Some(describe(settings.targets(), language)),
        settings.is_win_by_two().then(|| say!(language, "card-by-two")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
