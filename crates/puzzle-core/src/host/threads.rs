use super::Host;
use crate::{Threads, Workers};

/// Some of a host's threads, as the [`Workers`] that an engine takes.
pub(crate) struct HostThreads<'a> {
    host: &'a dyn Host,
    count: Threads,
}

impl<'a> HostThreads<'a> {
    pub(crate) fn new(host: &'a dyn Host, wanted: Option<Threads>) -> Self {
        Self { host, count: host.threads(wanted) }
    }
}

impl Workers for HostThreads<'_> {
    fn count(&self) -> usize {
        self.count.get()
    }

    fn run(&self, job: &(dyn Fn() + Sync)) {
        self.host.run(self.count, job);
    }
}
