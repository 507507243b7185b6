//! The state of a mutable class, which any thread may use.

use std::sync::Mutex;

use crate::watch::lock;

/// A value that is locked only while no Python code runs.
///
/// Python code may switch threads or use the same object again, and either would then deadlock.
pub(crate) struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    /// Lends `work` the value. `Send` keeps it from capturing the interpreter or a bound object.
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        work(&mut lock(&self.0))
    }

    /// A copy to work on at length, so that other threads may go on meanwhile.
    pub(crate) fn snapshot(&self) -> T
    where
        T: Clone,
    {
        lock(&self.0).clone()
    }
}

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Mutex::new(value))
    }
}

impl<T: Clone + PartialEq> PartialEq for Shared<T> {
    /// It holds one lock at a time, since both may be the same.
    fn eq(&self, other: &Self) -> bool {
        let own = self.snapshot();
        own == *lock(&other.0)
    }
}
