//! Everything that can be wrong with a record. `locales/*/record.ftl` has the words.

use crate::Cause;
use crate::words::Wording;

faults! {
    pub(crate) enum RecordFault {
        NoRecord = "record-no-record",
        SecondRecord = "record-second-record",
        NotUtf8 = "record-not-utf8",
        Nul = "record-nul",
        NotStrict { form: Wording } = "record-not-strict",
        UnclearLineEnd = "record-unclear-line-end",
        ForeignLetter { letter: char, game: String, letters: String } = "record-foreign-letter",
        ForeignWideLetter { letter: char, game: String, letters: String, code: String } = "record-foreign-wide-letter",
        Zero { game: String } = "record-zero",
        Semicolon { game: String } = "record-semicolon",
        LastThrowAlone = "record-last-throw-alone",
        EmptyCell = "record-empty-cell",
        TooManyRounds { limit: u64 } = "record-too-many-rounds",
        ThrowAlone = "record-throw-alone",
        TwoReadings = "record-two-readings",
        NoMove { word: String, game: String, moves: String } = "record-no-move",
        PunctuatedMove { word: String, game: String } = "record-punctuated-move",
        ManyMoves { moves: String } = "record-many-moves",
        LongRound { limit: usize } = "record-long-round",
        EmptyRound = "record-empty-round",
        TextAfterDashes = "record-text-after-dashes",
        BadName { fault: Wording } = "record-bad-name",
        NoSecondName { line: u64 } = "record-no-second-name",
        NoCount { line: u64 } = "record-no-count",
        NoStrokes { line: u64 } = "record-no-strokes",
        NotACount = "record-not-a-count",
        LargeCount = "record-large-count",
        WrongStrokeCount { line: u64, count: u64, found: u64 } = "record-wrong-stroke-count",
        WrongHoopCount { line: u64, count: u64, found: u64 } = "record-wrong-hoop-count",
        MixedNotation = "record-mixed-notation",
        TooManyHoops { limit: u64 } = "record-too-many-hoops",
        HoopPastTheEnd { score: String } = "record-hoop-past-the-end",
    }
}

impl RecordFault {
    pub fn cause(&self) -> Cause {
        use RecordFault::*;
        match self {
            NoRecord => Cause::NoRecord,
            SecondRecord => Cause::SecondRecord,
            NotUtf8 | Nul => Cause::Encoding,
            NotStrict { .. } => Cause::NotStrict,
            UnclearLineEnd
            | ForeignLetter { .. }
            | ForeignWideLetter { .. }
            | Zero { .. }
            | Semicolon { .. } => Cause::ForeignLetter,
            LastThrowAlone | ThrowAlone | EmptyCell => Cause::LoneThrow,
            TooManyRounds { .. } | TooManyHoops { .. } => Cause::TooLong,
            TwoReadings
            | NoMove { .. }
            | PunctuatedMove { .. }
            | ManyMoves { .. }
            | LongRound { .. }
            | TextAfterDashes
            | EmptyRound => Cause::NotARound,
            BadName { .. } => Cause::BadName,
            NoSecondName { .. } | NoCount { .. } | NoStrokes { .. } => Cause::CutShort,
            NotACount | LargeCount => Cause::NotACount,
            WrongStrokeCount { .. } | WrongHoopCount { .. } => Cause::WrongCount,
            MixedNotation => Cause::MixedNotation,
            HoopPastTheEnd { .. } => Cause::PastTheEnd,
        }
    }
}
