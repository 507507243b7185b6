//! Decides whether a solution of one length exists, in pieces that can wait and be shared out.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::seen::Seen;
use super::walk::{Pace, Task, Walker};
use super::{Root, TEAM_NODES};
use crate::rows::Rows;

/// How often a walker looks whether others need work.
const SLICE_NODES: u64 = 1 << 14;

/// The most nodes between two reports of progress.
const ROUND_NODES: u64 = 1 << 24;

const SCOUT_LEEWAYS: [usize; 2] = [1, 6];

pub(super) enum Verdict {
    Open,
    Solved(Vec<usize>),
    Refuted,
}

pub(super) struct Proof<'a, R: Rows> {
    root: &'a Root<R>,
    /// No solution is shorter, which the walkers rely on.
    length: usize,
    tasks: SpinMutex<Vec<Task>>,
    /// Walkers that are in the middle of a task.
    paused: SpinMutex<Vec<Walker<'a, R>>>,
    /// Walkers that are kept for their memory.
    idle: SpinMutex<Vec<Walker<'a, R>>>,
    seen: Seen<R>,
}

impl<'a, R: Rows> Proof<'a, R> {
    pub(super) fn new(root: &'a Root<R>, length: usize) -> Self {
        let tasks = SpinMutex::new(Self::searches(root, length));
        let [paused, idle] = [(); 2].map(|()| SpinMutex::default());
        Self { root, length, tasks, paused, idle, seen: Seen::new() }
    }

    /// Turns to a greater length, once this one is refuted.
    pub(super) fn restart(&mut self, length: usize) {
        self.length = length;
        *self.tasks.get_mut() = Self::searches(self.root, length);
    }

    /// Works on, at most until the meter has counted about `end`.
    pub(super) fn advance(&mut self, end: u64, meter: &Meter<'_>) -> Result<Verdict, Halt> {
        let start = meter.spent();
        let end = end.min(start + ROUND_NODES);
        let threads = meter.budget().threads();
        let spare_tasks = if end - start < TEAM_NODES { 0 } else { 4 * (threads - 1) };
        let is_shared = spare_tasks > 0 && self.pieces() > 1;
        // Work that is still in one piece takes a slice alone, which splits it.
        let end = if is_shared || spare_tasks == 0 { end } else { start + SLICE_NODES };
        let (solution, is_over) = (SpinMutex::<_>::new(None), AtomicBool::new(false));
        let job = || {
            while !is_over.load(Ordering::Relaxed)
                && let Some(mut walker) = self.next_walker()
            {
                let nodes = end.saturating_sub(meter.spent()).min(SLICE_NODES);
                let found = walker.walk(nodes, &self.seen, meter);
                self.put_back(walker, spare_tasks);
                if found.is_some() {
                    *solution.lock() = found;
                    break;
                }
                if meter.spent() >= end || meter.check().is_err() {
                    break;
                }
            }
            // A thread with no work ends the round, rather than spin until there is some.
            is_over.store(true, Ordering::Relaxed);
        };
        if is_shared {
            meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        match solution.into_inner() {
            Some(flips) => Ok(Verdict::Solved(flips)),
            None if self.pieces() == 0 => Ok(Verdict::Refuted),
            None => meter.check().map(|()| Verdict::Open),
        }
    }

    /// The searches of the whole tree, the first to be made last.
    fn searches(root: &Root<R>, length: usize) -> Vec<Task> {
        let slack = length - root.gaps;
        let scouts = SCOUT_LEEWAYS.into_iter().rev().filter(|_| slack > 0).map(Pace::Scout);
        let task = |pace| Task { path: Vec::new(), slack, pace };
        core::iter::once(Pace::Thorough).chain(scouts).map(task).collect()
    }

    fn pieces(&self) -> usize {
        self.tasks.lock().len() + self.paused.lock().len()
    }

    fn next_walker(&self) -> Option<Walker<'a, R>> {
        let paused = self.paused.lock().pop();
        paused.or_else(|| {
            let task = self.tasks.lock().pop()?;
            let idle = self.idle.lock().pop();
            let mut walker = idle.unwrap_or_else(|| Walker::new(self.root));
            walker.begin(&task, self.length, &self.seen);
            Some(walker)
        })
    }

    fn put_back(&self, mut walker: Walker<'a, R>, spare_tasks: usize) {
        let mut tasks = self.tasks.lock();
        let wanted = spare_tasks.saturating_sub(tasks.len());
        tasks.extend(core::iter::from_fn(|| walker.split()).take(wanted));
        drop(tasks);
        let list = if walker.is_done() { &self.idle } else { &self.paused };
        list.lock().push(walker);
    }
}
