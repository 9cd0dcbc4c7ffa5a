//! Has the server give memory back to the system.

/// Once glibc has freed one large block, it keeps all later ones up to that size for the thread that asked
/// for them. A class's uploads would so stay in memory all day. Naming its usual threshold turns that off.
/// Only the environment can do so without unsafe code, so the process starts afresh, with the same id.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn give_large_blocks_back() {
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    const THRESHOLD: &str = "MALLOC_MMAP_THRESHOLD_";
    if env::var_os(THRESHOLD).is_none()
        && let Ok(program) = env::current_exe()
    {
        // If that fails, this process serves as it is.
        let _ = Command::new(program).args(env::args_os().skip(1)).env(THRESHOLD, "131072").exec();
    }
}

/// Only glibc has that setting.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_large_blocks_back() {}
