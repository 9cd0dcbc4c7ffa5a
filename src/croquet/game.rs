use super::{Ball, Hoop, Settings, Stroke};
use crate::{IllegalMove, Score, Side, Verdict};

/// A game of golf croquet, fed one stroke or one hoop at a time.
///
/// ```
/// use referee::croquet::{Game, Length, Settings};
/// use referee::{IllegalMove, Side, Verdict};
///
/// let mut game = Game::new(Settings::new(Length::SevenPoint));
/// for _ in 0..4 {
///     game.award(Side::Second)?;
/// }
/// assert_eq!(game.verdict(), Verdict::Won(Side::Second));
/// assert_eq!(game.award(Side::First), Err(IllegalMove::GameOver));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    score: Score,
    strokes: u64,
    by_hoops: bool,
}

/// One hoop that was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Point {
    /// Which hoop it was.
    pub hoop: Hoop,
    /// Who won it.
    pub side: Side,
    /// The score that it made.
    pub score: Score,
    /// The stroke's number from 1, the ball that played it and what it was, if strokes were noted.
    pub stroke: Option<(u64, Ball, Stroke)>,
}

impl Game {
    /// A game in which nothing has been played.
    #[inline]
    pub fn new(settings: Settings) -> Self {
        Game { settings, ..Game::default() }
    }

    /// A game that is first seen at `score`.
    pub(crate) fn joined(settings: Settings, score: Score) -> Result<Self, IllegalMove> {
        settings.verdict_at(score).ok_or(IllegalMove::ImpossibleScore)?;
        Ok(Game { score, ..Game::new(settings) })
    }

    /// Plays a handicap's extra stroke, which leaves the order of the balls as it is.
    pub(crate) fn play_extra(
        &mut self,
        side: Side,
        stroke: Stroke,
    ) -> Result<Option<Point>, IllegalMove> {
        if self.strokes > 0 && self.next_ball().is_some_and(|ball| ball.side() == side) {
            return Err(IllegalMove::ExtraOutOfTurn);
        }
        match stroke.scores(side) {
            (_, 0) => Ok(None),
            (scorer, _) if scorer == side => Err(IllegalMove::ExtraScores),
            (scorer, _) => self.score_hoop(scorer).map(Some),
        }
    }

    /// Plays the next ball's stroke.
    #[inline(always)]
    pub fn play(&mut self, stroke: Stroke) -> Result<(), IllegalMove> {
        self.play_noting(stroke, |_| {})
    }

    #[inline(always)]
    pub(crate) fn play_noting(
        &mut self,
        stroke: Stroke,
        mut note: impl FnMut(Point),
    ) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let ball = self.next_ball().ok_or(IllegalMove::StrokeAfterHoop)?;
        self.strokes += 1;
        let (side, hoops) = stroke.scores(ball.side());
        // The hoops of one stroke count one after the other, and the game may end between them.
        for _ in 0..hoops {
            if let Ok(point) = self.score_hoop(side) {
                note(Point { stroke: Some((self.strokes, ball, stroke)), ..point });
            }
        }
        Ok(())
    }

    /// Plays strokes that score `hoops` in all, unless the game could end among them.
    #[inline(always)]
    pub(super) fn play_many(&mut self, strokes: u64, hoops: Score) -> bool {
        let score = self.score.plus(hoops);
        let goes_on = self.settings.targets().reached_by(score).is_none() || score == self.score;
        if goes_on {
            self.score = score;
            self.strokes += strokes;
        }
        goes_on
    }

    /// Plays a stroke that scores at most one hoop, in a game that is not over.
    #[inline(always)]
    pub(super) fn play_single(&mut self, hoops: Score) {
        self.score = self.score.plus(hoops);
        self.strokes += 1;
    }

    /// Gives the next hoop to `side`, without its strokes. No stroke can be played after that.
    #[inline]
    pub fn award(&mut self, side: Side) -> Result<Point, IllegalMove> {
        let point = self.score_hoop(side)?;
        self.by_hoops = true;
        Ok(point)
    }

    #[inline(always)]
    fn score_hoop(&mut self, side: Side) -> Result<Point, IllegalMove> {
        let hoop = self.next_hoop().ok_or(IllegalMove::GameOver)?;
        self.score[side] += 1;
        Ok(Point { hoop, side, score: self.score, stroke: None })
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.verdict() != Verdict::InProgress
    }

    /// Whether a hoop has been [awarded](Game::award) without its strokes.
    pub fn is_by_hoops(&self) -> bool {
        self.by_hoops
    }

    /// How it starts and ends.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The hoops that each side has won.
    #[inline]
    pub fn score(&self) -> Score {
        self.score
    }

    /// How the game stands.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        self.settings.winner(self.score).map_or(Verdict::InProgress, Verdict::Won)
    }

    /// The side with the greater share of its target, which in Advantage play may have fewer hoops.
    #[inline]
    pub fn leader(&self) -> Option<Side> {
        self.settings.leader(self.score)
    }

    /// The hoop to be contested next, until the game is over.
    #[inline]
    pub fn next_hoop(&self) -> Option<Hoop> {
        let scored = self.score[Side::First] + self.score[Side::Second];
        (!self.is_over()).then(|| Hoop::after(scored, self.settings.length()))
    }

    /// The ball to play next, until the game is over or is scored hoop by hoop.
    #[inline]
    pub fn next_ball(&self) -> Option<Ball> {
        (!self.by_hoops && !self.is_over()).then(|| self.settings.first_ball().after(self.strokes))
    }
}
