//! The ways in which a person stops a command: Ctrl-C, `kill`, and closing its terminal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, process, thread};

/// From now on each of those ways only sets the flag that this gives, so that the command can tidy up.
/// One that has not ended soon after, as when it waits on a pager, is ended all the same.
pub fn instead_of_exiting() -> io::Result<&'static AtomicBool> {
    const TIME_TO_TIDY: Duration = Duration::from_secs(10);
    static IS_STOPPED: AtomicBool = AtomicBool::new(false);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let stopped = {
        let _inside = runtime.enter();
        signal()?
    };
    thread::Builder::new().spawn(move || {
        runtime.block_on(stopped);
        IS_STOPPED.store(true, Ordering::Relaxed);
        thread::sleep(TIME_TO_TIDY);
        process::exit(130);
    })?;
    Ok(&IS_STOPPED)
}

#[cfg(unix)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let mut hang_up = (!is_under_nohup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// `nohup` has the signal ignored, and listening for it would undo that.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is signal 1, the lowest bit of the mask.
    ignored
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 1)
}

/// `nohup` has the signal ignored, and listening for it would undo that. It also takes all output
/// away from the terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    !io::stdout().is_terminal() && !io::stderr().is_terminal()
}

#[cfg(windows)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows;
    let (mut interrupt, mut close, mut shutdown) =
        (windows::ctrl_c()?, windows::ctrl_close()?, windows::ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
