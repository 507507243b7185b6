use core::sync::atomic::{AtomicUsize, Ordering};

/// Hands out the task numbers `0..count` in order, each to one thread.
#[derive(Debug)]
pub struct Tasks {
    next: AtomicUsize,
    count: usize,
}

impl Tasks {
    /// Tasks that no thread has taken yet.
    pub fn new(count: usize) -> Self {
        Self { next: AtomicUsize::new(0), count }
    }

    /// The next task, if one is left.
    pub fn take(&self) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&task| task < self.count)
    }
}
