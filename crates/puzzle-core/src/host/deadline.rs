use core::time::Duration;

use super::Host;

/// A moment on a host's clock. With no clock it has always passed, so no limit is overrun.
#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    host: &'a dyn Host,
    end: Duration,
}

impl<'a> Deadline<'a> {
    pub(crate) fn after(time: Duration, host: &'a dyn Host) -> Self {
        Self { host, end: host.now().unwrap_or_default().saturating_add(time) }
    }

    pub(crate) fn time_left(self) -> Duration {
        self.host.now().map_or(Duration::ZERO, |now| self.end.saturating_sub(now))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}
