//! Worker threads that are kept between searches, so that a search does not wait for them to start.

use std::process;
use std::sync::Mutex;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::{Threads, Workers};

/// The groups that are not in use. A search takes a whole one, so it never waits for another search.
///
/// Always locked with `try_lock`, since a child of `fork` may inherit it locked.
static IDLE: Mutex<Vec<ThreadGroup>> = Mutex::new(Vec::new());
const MAX_IDLE_GROUPS: usize = 4;
/// More threads than this gain nothing, and hundreds of them on a few cores take minutes to start.
const MAX_THREADS_PER_CORE: usize = 4;

/// Runs a job on the calling thread and on worker threads, which start when they are first needed.
pub(crate) struct Pool(Threads);

impl Pool {
    pub(crate) fn new(threads: Threads) -> Self {
        Self(threads)
    }
}

impl Workers for Pool {
    fn count(&self) -> usize {
        self.0.get().min(MAX_THREADS_PER_CORE * Threads::default().get())
    }

    fn run(&self, job: &(dyn Fn() + Sync)) {
        // If the system refuses more threads, the caller does all the work.
        let Some(group) = ThreadGroup::acquire(self.count() - 1) else { return job() };
        group.threads.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| job());
            job();
        });
        group.release();
    }
}

struct ThreadGroup {
    threads: ThreadPool,
    /// The process that started them.
    process_id: u32,
}

impl ThreadGroup {
    /// An idle group of `size` threads, or else a new one.
    fn acquire(size: usize) -> Option<Self> {
        if size == 0 {
            return None;
        }
        Self::take_idle(size).or_else(|| {
            let builder = ThreadPoolBuilder::new().num_threads(size);
            let threads = builder.thread_name(|index| format!("puzzles-{index}")).build().ok()?;
            Some(Self { threads, process_id: process::id() })
        })
    }

    fn take_idle(size: usize) -> Option<Self> {
        let mut idle = IDLE.try_lock().ok()?;
        // Threads do not survive a fork, and dropping their pool would wait on their locks.
        let process_id = process::id();
        idle.extract_if(.., |group| group.process_id != process_id).for_each(std::mem::forget);
        let index = idle.iter().position(|group| group.threads.current_num_threads() == size)?;
        Some(idle.remove(index))
    }

    /// Keeps the threads for a later job, in place of the oldest idle group if there are too many.
    fn release(self) {
        if let Ok(mut idle) = IDLE.try_lock() {
            if idle.len() == MAX_IDLE_GROUPS {
                idle.remove(0);
            }
            idle.push(self);
        }
    }
}
