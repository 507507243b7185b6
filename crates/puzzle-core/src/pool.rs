//! Threads that stay warm between searches.

use std::process;
use std::sync::Mutex;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::{Threads, Workers};

/// Teams with nothing to do. A search takes a whole team, so it never queues behind another search.
///
/// It is only ever tried, never waited for: a child of `fork` may inherit it locked.
static IDLE: Mutex<Vec<Team>> = Mutex::new(Vec::new());
const MOST_IDLE_TEAMS: usize = 4;
/// More threads than this gain nothing, and hundreds of them on a few cores take minutes to start.
const MOST_FOR_EACH_CORE: usize = 4;

/// Lends an engine the calling thread and some helpers, which start when they are first needed.
pub(crate) struct Pool(Threads);

impl Pool {
    pub(crate) fn new(threads: Threads) -> Self {
        Self(threads)
    }
}

impl Workers for Pool {
    fn count(&self) -> usize {
        self.0.get().min(MOST_FOR_EACH_CORE * Threads::default().get())
    }

    fn run(&self, job: &(dyn Fn() + Sync)) {
        // If the system refuses more threads, the caller does all the work.
        let Some(team) = Team::hire(self.count() - 1) else { return job() };
        team.threads.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| job());
            job();
        });
        team.dismiss();
    }
}

struct Team {
    threads: ThreadPool,
    process: u32,
}

impl Team {
    fn hire(size: usize) -> Option<Self> {
        if size == 0 {
            return None;
        }
        Self::take_idle(size).or_else(|| {
            let builder = ThreadPoolBuilder::new().num_threads(size);
            let threads = builder.thread_name(|index| format!("puzzles-{index}")).build().ok()?;
            Some(Self { threads, process: process::id() })
        })
    }

    fn take_idle(size: usize) -> Option<Self> {
        let mut idle = IDLE.try_lock().ok()?;
        // Threads do not survive a fork, and dropping their pool would wait on their locks.
        let process = process::id();
        idle.extract_if(.., |team| team.process != process).for_each(std::mem::forget);
        let place = idle.iter().position(|team| team.threads.current_num_threads() == size)?;
        Some(idle.remove(place))
    }

    fn dismiss(self) {
        if let Ok(mut idle) = IDLE.try_lock() {
            if idle.len() == MOST_IDLE_TEAMS {
                idle.remove(0);
            }
            idle.push(self);
        }
    }
}
