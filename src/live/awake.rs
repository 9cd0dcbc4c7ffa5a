//! Keeps the computer from going to sleep while a game may be on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

/// A game whose result will be typed leaves no trace while it is played, so this outlasts a long one.
const LONGEST_QUIET: Duration = Duration::from_secs(2 * 60 * 60);

pub struct Awake {
    signs_of_play: Sender<()>,
    is_refused: Arc<AtomicBool>,
}

impl Awake {
    /// Windows ties the request to the thread that made it, so it has one of its own.
    pub fn start() -> io::Result<Awake> {
        let (signs_of_play, signs) = mpsc::channel();
        let is_refused = Arc::new(AtomicBool::new(false));
        let noted = Arc::clone(&is_refused);
        let ask = move || {
            let request = request();
            noted.store(request.is_none(), Ordering::Relaxed);
            request
        };
        thread::Builder::new().spawn(move || hold_during_play(&signs, LONGEST_QUIET, ask))?;
        Ok(Awake { signs_of_play, is_refused })
    }

    pub fn note_play(&self) {
        let _ = self.signs_of_play.send(());
    }

    /// Whether the system would not stay awake when it was last asked.
    pub fn is_refused(&self) -> bool {
        self.is_refused.load(Ordering::Relaxed)
    }
}

/// Keeps what `ask` gives until there has been no sign of play for `quiet`, and asks again at the next.
fn hold_during_play<T>(signs: &Receiver<()>, quiet: Duration, ask: impl Fn() -> T) {
    loop {
        let request = ask();
        while signs.recv_timeout(quiet).is_ok() {}
        drop(request);
        if signs.recv().is_err() {
            return;
        }
    }
}

/// A laptop on modern standby sleeps as soon as its screen goes dark, so that stays on too.
#[cfg(windows)]
fn request() -> Option<impl Sized> {
    keepawake::Builder::default().idle(true).display(true).reason("A game is on").create().ok()
}

/// The system's own tool holds off sleep for as long as `cat` runs, which is until its input closes,
/// however this program ends. `keepawake` would bring a whole D-Bus library for the same.
#[cfg(not(windows))]
fn request() -> Option<impl Sized> {
    use std::io::{Read, Write};
    use std::process::{Child, Command, Stdio};

    struct Request(Child);

    impl Drop for Request {
        /// Waiting closes its input first.
        fn drop(&mut self) {
            let _ = self.0.wait();
        }
    }

    let (tool, flags): (_, &[_]) = match cfg!(target_os = "macos") {
        true => ("caffeinate", &["-d", "-i"]),
        false => ("systemd-inhibit", &["--what=idle:sleep", "--who=Referee", "--why=A game is on"]),
    };
    let mut command = Command::new(tool);
    command.args(flags).arg("cat");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut request = Request(command.spawn().ok()?);
    // `cat` starts only if the request is granted, so an echo shows that it was.
    request.0.stdin.as_mut()?.write_all(b"\n").ok()?;
    request.0.stdout.as_mut()?.read_exact(&mut [0]).ok()?;
    Some(request)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Request(Sender<&'static str>);

    impl Drop for Request {
        fn drop(&mut self) {
            self.0.send("let go").unwrap();
        }
    }

    #[test]
    fn it_lets_go_after_a_quiet_time_and_asks_again_when_play_resumes() {
        let ((play, signs), (tell, told)) = (mpsc::channel(), mpsc::channel());
        let ask = move || {
            tell.send("asked").unwrap();
            Request(tell.clone())
        };
        thread::spawn(move || hold_during_play(&signs, Duration::ZERO, ask));
        assert_eq!(Vec::from_iter(told.iter().take(2)), ["asked", "let go"]);
        play.send(()).unwrap();
        drop(play);
        assert_eq!(Vec::from_iter(told), ["asked", "let go"]);
    }
}
