//! What can be wrong with a command or its files. `locales/*/command.ftl` has the words.

use crate::words::Wording;

faults! {
    /// `Worded` is for text that is in the right language already, and for the commands that have no
    /// `--lang`.
    pub enum CommandFault {
        InFile { file: String, fault: Wording } = "command-in-file",
        Worded { text: String } = "command-worded",
        CannotRead { file: String, reason: String } = "command-cannot-read",
        CannotPrint { reason: String } = "command-cannot-print",
        CannotWrite { file: String, reason: String } = "command-cannot-write",
        NotAFile { file: String } = "command-not-a-file",
        OutIsInput { file: String } = "command-out-is-input",
        LeftAlone { file: String } = "command-left-alone",
        LargeSheets { file: String, mebibytes: usize } = "command-large-sheets",
        LargeFile { file: String, mebibytes: usize } = "command-large-file",
        LargeDraw { file: String, mebibytes: usize } = "command-large-draw",
        NoGame { name: String, keys: String } = "command-no-game",
        MisspeltGame { name: String, keys: String, meant: String } = "command-misspelt-game",
        GameForCommand { game: String, line: String } = "command-game-for-command",
        NoBeats { file: String, name: String } = "command-no-beats",
        OnlyCroquet { flag: String } = "command-only-croquet",
        OnlyHandGames { flag: String } = "command-only-hand-games",
        OnlyBlocks { flag: String } = "command-only-blocks",
        OnlyFormat { flag: String, format: String } = "command-only-format",
        OnlyWorkbook { file: String } = "command-only-workbook",
        TwoEndings = "command-two-endings",
        LengthWithoutGame = "command-length-without-game",
        NoLetters = "command-no-letters",
        FileAndRecord { text: String } = "command-file-and-record",
        SecondPicture { place: String } = "command-second-picture",
        LongPicture { file: String, limit: u64 } = "command-long-picture",
        Surplus { place: String, count: u64, unit: String } = "command-surplus",
        NoSheet { file: String, name: String, sheets: String } = "command-no-sheet",
        NobodyNamed { name: String } = "command-nobody-named",
        CroquetHasNoMix = "command-croquet-has-no-mix",
        CroquetHasNoOpponent = "command-croquet-has-no-opponent",
        LongMoves = "command-long-moves",
        InputEnded { round: u64, rounds: u64 } = "command-input-ended",
        ReaderLeft { round: u64, rounds: u64 } = "command-reader-left",
        NoMove { line: u64, fault: String } = "command-no-move",
        LinePassedOver { line: u64, fault: String } = "command-line-passed-over",
        NoMoves { lines: u64 } = "command-no-moves",
        ExtraMoves { count: usize, rounds: u64, all: u64 } = "command-extra-moves",
        TerminalGone = "command-terminal-gone",
    }
}
