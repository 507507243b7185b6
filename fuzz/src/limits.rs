//! The limits of a search that is run for each input.

use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_core::{Control, Threads};

pub const MEMORY: u64 = 1 << 14;
const NODES: u64 = 500;
const MAX_STOP_CHECKS: usize = 500;

/// Scrambles and quick solutions may outlast their nodes, so a stop ends them. It counts calls and
/// not time, so that a run can be repeated.
pub fn control() -> Control {
    let checks = AtomicUsize::new(0);
    let stop = move || checks.fetch_add(1, Ordering::Relaxed) >= MAX_STOP_CHECKS;
    Control::new().threads(Threads::ONE).nodes(NODES).stop_when(stop)
}
