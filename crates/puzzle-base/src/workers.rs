/// Threads that a caller lends to an engine.
pub trait Workers: Sync {
    /// How many threads there are, the caller's included.
    fn count(&self) -> usize;

    /// Runs `job` on up to [`Workers::count`] threads at once, and waits for all of them.
    fn run(&self, job: &(dyn Fn() + Sync));
}
