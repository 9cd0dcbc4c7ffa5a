//! The program at a terminal, where a person types.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::run::assert_has;

/// The keyboard's end of a new terminal, and the program at the other.
fn start(arguments: &str, has_screen: bool) -> (File, Child) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let keyboard = openpt(flags).unwrap();
    unlockpt(&keyboard).unwrap();
    let terminal = || Stdio::from(ioctl_tiocgptpeer(&keyboard, flags).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
    command.args(arguments.split(' ')).stdin(terminal()).stderr(Stdio::piped());
    let child =
        command.stdout(if has_screen { terminal() } else { Stdio::piped() }).spawn().unwrap();
    (keyboard.into(), child)
}

/// The results and the messages, once these lines and Ctrl-D are typed.
fn typed(arguments: &str, lines: &str) -> [String; 2] {
    let (mut keyboard, child) = start(arguments, false);
    write!(keyboard, "{lines}\u{4}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn croquet_asks_for_each_line_and_again_after_a_slip() {
    let lines = format!("Ada\nBea\nSH\n2\n{}SHH\n3\nSHH\nCyr\nDov\n0\n", "SX\n".repeat(6));
    let [results, messages] = typed("judge golf croquet", &lines);
    assert_eq!(results, "Ada 1 Bea 1. All square.\nCyr 0 Dov 0. All square.\n");
    assert_has(
        &messages,
        &["First team: Second team: Number of strokes: error: the number of strokes"],
    );
    assert_eq!(messages.matches("'X' is not a letter").count(), 6);
    assert!(!messages.contains("nothing after this"), "{messages}");
}

#[test]
fn a_hand_game_answers_each_record_and_keeps_the_rounds_before_a_slip() {
    let [results, messages] = typed("judge rps --summary", "RS\nR\n\nSR\n");
    assert_eq!(results, "1 : 0. Player 1 won the match.\n0 : 1. Player 2 won the match.\n");
    assert_eq!(messages.matches("Record: ").count(), 5);
    let [results, messages] = typed("judge rps --summary --by-round", "rock paper\nrok s\nr p\n");
    assert_eq!(results, "0 : 2. Player 2 won the match.\n");
    assert_eq!(messages.matches("Round 2: ").count(), 2);
}

#[test]
fn play_ends_when_its_terminal_closes() {
    let (mut keyboard, mut child) = start("play rps", true);
    let mut screen = Vec::new();
    while !String::from_utf8_lossy(&screen).contains("1 of 16") {
        let mut byte = [0];
        keyboard.read_exact(&mut byte).unwrap();
        screen.extend(byte);
    }
    drop(keyboard);
    assert!(!child.wait().unwrap().success());
}
