use puzzle_base::Halt;
use spin::mutex::SpinMutex;

/// A value that is made at first need, by work that may be stopped.
///
/// No lock is held during that work, so two threads may both do it. The first result is kept.
pub(crate) struct Lazy<T>(SpinMutex<Option<T>>);

impl<T: Clone> Lazy<T> {
    pub(crate) const fn new() -> Self {
        Self(SpinMutex::new(None))
    }

    pub(crate) fn get(&self) -> Option<T> {
        self.0.lock().clone()
    }

    pub(crate) fn get_or_make(&self, make: impl FnOnce() -> Result<T, Halt>) -> Result<T, Halt> {
        let value = self.get().map_or_else(make, Ok)?;
        Ok(self.0.lock().get_or_insert(value).clone())
    }
}
