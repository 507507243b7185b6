use spin::mutex::SpinMutex;

use crate::{Budget, Halt};

/// Counts the nodes of one search against its [`Budget`], over all its threads.
#[derive(Debug)]
pub struct Meter<'a> {
    budget: Budget<'a>,
    // A lock, since many 32-bit chips have no 64-bit atomics.
    spent: SpinMutex<u64>,
}

impl<'a> Meter<'a> {
    /// A meter that has counted nothing.
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, spent: SpinMutex::new(0) }
    }

    /// The budget that is being spent.
    pub fn budget(&self) -> &Budget<'a> {
        &self.budget
    }

    /// The nodes counted so far.
    pub fn spent(&self) -> u64 {
        *self.spent.lock()
    }

    /// A counter for one thread.
    pub fn gauge(&self) -> Gauge<'_> {
        Gauge { meter: self, unreported: 0 }
    }

    /// Asks now whether the search may go on.
    ///
    /// # Errors
    ///
    /// With the reason why it may not.
    pub fn check(&self) -> Result<(), Halt> {
        self.add(0)
    }

    fn add(&self, nodes: u64) -> Result<(), Halt> {
        let spent = self.count(nodes);
        if self.budget.is_stopped() {
            Err(Halt::Stopped)
        } else if self.budget.nodes.is_some_and(|limit| spent >= limit)
            || self.budget.time_is_up.is_some_and(|time_is_up| time_is_up())
        {
            Err(Halt::OutOfBudget)
        } else {
            Ok(())
        }
    }

    fn count(&self, nodes: u64) -> u64 {
        let mut spent = self.spent.lock();
        *spent += nodes;
        *spent
    }
}

/// One thread's node counter. It adds to the shared [`Meter`] only every few thousand nodes.
#[derive(Debug)]
pub struct Gauge<'a> {
    meter: &'a Meter<'a>,
    unreported: u64,
}

impl Gauge<'_> {
    /// Nodes between two checks of the clock and the stop hook: some tens of microseconds.
    const INTERVAL: u64 = 8192;

    /// Counts `nodes`.
    ///
    /// # Errors
    ///
    /// When the search should end.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Halt> {
        self.unreported += nodes;
        if self.unreported < Self::INTERVAL { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        self.meter.add(core::mem::take(&mut self.unreported))
    }
}

impl Drop for Gauge<'_> {
    fn drop(&mut self) {
        self.meter.count(self.unreported);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_budget_runs_out_within_one_interval() {
        let meter = Meter::new(Budget::new().nodes(20_000));
        let mut gauge = meter.gauge();
        while gauge.spend(1).is_ok() {}
        assert!((20_000..20_000 + Gauge::INTERVAL).contains(&meter.spent()));
    }

    #[test]
    fn a_stop_is_reported_before_a_timeout() {
        let yes = || true;
        assert_eq!(Meter::new(Budget::new().until(&yes)).check(), Err(Halt::OutOfBudget));
        let both = Budget::new().until(&yes).stop_when(&yes);
        assert_eq!(Meter::new(both).check(), Err(Halt::Stopped));
    }

    #[test]
    fn default_nodes_apply_only_without_a_limit() {
        let no = || false;
        assert_eq!(Meter::new(Budget::new().or_nodes(0)).check(), Err(Halt::OutOfBudget));
        assert_eq!(Meter::new(Budget::new().until(&no).or_nodes(0)).check(), Ok(()));
    }
}
