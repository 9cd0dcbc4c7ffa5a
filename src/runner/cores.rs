//! Shares jobs among the processor's cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, panic, thread};

/// The results of jobs 0 to `count`, in order. After a failure no new job starts.
pub fn on_every_core<T: Send>(
    count: usize,
    job: &(dyn Fn(usize) -> io::Result<T> + Sync),
) -> io::Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return Ok::<_, io::Error>(done);
            }
            done.push((number, job(number).inspect_err(|_| next.store(count, Ordering::Relaxed))?));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(count);
    let mut results = Vec::from_iter((0..count).map(|_| None));
    thread::scope(|scope| {
        for worker in Vec::from_iter((0..cores).map(|_| scope.spawn(work))) {
            for (number, result) in worker.join().unwrap_or_else(|own| panic::resume_unwind(own))? {
                results[number] = Some(result);
            }
        }
        Ok(results.into_iter().flatten().collect())
    })
}
