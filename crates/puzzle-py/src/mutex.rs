//! Locking for state that any Python thread may use.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A value that is locked only while no Python code runs.
///
/// Python code may switch threads or use the same object again, and either would then deadlock.
pub(crate) struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    /// Runs `work` on the value. `Send` keeps it from capturing the interpreter or a bound object.
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        work(&mut lock(&self.0))
    }

    /// A copy for long work, which leaves the lock free for other threads.
    pub(crate) fn snapshot(&self) -> T
    where
        T: Clone,
    {
        lock(&self.0).clone()
    }
}

impl<T> From<T> for Locked<T> {
    fn from(value: T) -> Self {
        Self(Mutex::new(value))
    }
}

impl<T: Clone + PartialEq> PartialEq for Locked<T> {
    /// It holds one lock at a time, since both may be the same.
    fn eq(&self, other: &Self) -> bool {
        let own = self.snapshot();
        own == *lock(&other.0)
    }
}

/// Locks `mutex`, even if it is poisoned.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
