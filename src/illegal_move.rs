/// A move that was understood, but that the rules do not allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// The throw comes from other rules than the match's own.
    #[error("that throw belongs to another game")]
    ForeignThrow,
    /// A stroke cannot follow a hoop that was scored without its strokes.
    #[error("the game is scored hoop by hoop, so nobody knows whose stroke it is")]
    StrokeAfterHoop,
    /// The action belongs to croquet and this is a hand game, or the other way round.
    #[error("that is not part of this game")]
    OtherFamily,
    /// One game of the match is over, and the next has not begun.
    #[error("this game is over, and the next has not begun")]
    BetweenGames,
    /// The next game cannot begin while this one goes on.
    #[error("this game is not over")]
    GameNotOver,
    /// The ball that was to start the next game is the winner's.
    #[error("the loser of a game starts the next")]
    WinnerStarts,
    /// Time is called once.
    #[error("time has already been called")]
    TimeIsUp,
    /// The side has used up its extra strokes.
    #[error("that side has no extra stroke left")]
    NoExtraStroke,
    /// Both players of the side were given extra strokes, and nothing says whose this is.
    #[error("both partners have extra strokes, so it must be said whose this is")]
    WhoseExtraStroke,
    /// The last stroke was the other side's.
    #[error("an extra stroke follows a stroke of the same side")]
    ExtraOutOfTurn,
    /// An extra stroke was to score for its own side.
    #[error("an extra stroke cannot score for the side that takes it")]
    ExtraScores,
    /// Something in the game has already been scored.
    #[error("a game can be joined only at the start")]
    LateJoin,
    /// No game with these settings has that score.
    #[error("this game cannot have that score")]
    ImpossibleScore,
}
