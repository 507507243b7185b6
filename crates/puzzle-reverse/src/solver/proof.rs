//! Decides whether a solution of one length exists, in pieces that can wait and be shared out.

use alloc::vec;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::seen::Seen;
use super::walk::{Task, Walker};
use super::{Root, TEAM_NODES};
use crate::rows::Rows;

/// A walker hands back what is left of its task after this many nodes, for others to take.
const SLICE_NODES: u64 = 1 << 17;

/// The most nodes between two reports of progress.
const ROUND_NODES: u64 = 1 << 24;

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
    idle: SpinMutex<Vec<Walker<'a, R>>>,
    seen: Seen<R>,
}

impl<'a, R: Rows> Proof<'a, R> {
    pub(super) fn new(root: &'a Root<R>, length: usize) -> Self {
        let tasks = SpinMutex::new(vec![Task::Whole]);
        Self { root, length, tasks, idle: SpinMutex::default(), seen: Seen::new() }
    }

    /// Turns to a greater length, once this one is refuted.
    pub(super) fn restart(&mut self, length: usize) {
        self.length = length;
        self.tasks.get_mut().push(Task::Whole);
    }

    /// Works on, at most until the meter has counted about `end`.
    pub(super) fn advance(&mut self, end: u64, meter: &Meter<'_>) -> Result<Verdict, Halt> {
        let start = meter.spent();
        let end = end.min(start + ROUND_NODES);
        let is_shared = self.tasks.get_mut().len() > 1 && end - start >= TEAM_NODES;
        let (solution, is_over) = (SpinMutex::<_>::new(None), AtomicBool::new(false));
        let job = || {
            let idle = self.idle.lock().pop();
            let mut walker = idle.unwrap_or_else(|| Walker::new(self.root));
            while !is_over.load(Ordering::Relaxed) {
                let Some(task) = self.tasks.lock().pop() else { break };
                let nodes = end.saturating_sub(meter.spent()).min(SLICE_NODES);
                walker.begin(task, self.length, &self.seen);
                if let Some(flips) = walker.walk(nodes, &self.seen, meter) {
                    *solution.lock() = Some(flips);
                    break;
                }
                let mut rest = walker.unfinished();
                self.tasks.lock().append(&mut rest);
                if !is_shared || meter.spent() >= end || meter.check().is_err() {
                    break;
                }
            }
            // A thread with no task ends the round, rather than spin until there is one.
            is_over.store(true, Ordering::Relaxed);
            self.idle.lock().push(walker);
        };
        if is_shared {
            meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        match solution.into_inner() {
            Some(flips) => Ok(Verdict::Solved(flips)),
            None if self.tasks.get_mut().is_empty() => Ok(Verdict::Refuted),
            None => meter.check().map(|()| Verdict::Open),
        }
    }
}
