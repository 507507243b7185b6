use core::time::Duration;

use super::{BurntStack, Options, Solution, Stack};
use crate::{Control, HostError};

/// How long a search goes on if it is given neither time nor nodes. With no clock, it takes
/// [`DEFAULT_NODES`](super::DEFAULT_NODES) instead. [`Optimal`](super::Strategy::Optimal) goes on
/// until it has its proof.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Sorts `stack`. A search that runs out of time or is stopped gives the best that it has.
///
/// On a host with no clock, a time limit is spent at once. [`try_solve`] refuses it.
pub fn solve(stack: &Stack, options: &Options) -> Solution {
    let Options { strategy, control } = options;
    let control = if strategy.has_default_limit(stack) {
        with_default_time(control)
    } else {
        control.clone()
    };
    control.run(|budget| strategy.solve(stack, budget))
}

/// Sorts burnt pancakes, as [`solve`] does plain ones.
pub fn solve_burnt(stack: &BurntStack, options: &Options) -> Solution {
    let Options { strategy, control } = options;
    let has_limit = strategy.has_default_limit_for_burnt(stack);
    let control = if has_limit { with_default_time(control) } else { control.clone() };
    control.run(|budget| strategy.solve_burnt(stack, budget))
}

/// As [`solve`], for a program that may run on a host with no clock.
///
/// # Errors
///
/// If there is a time limit and no clock.
pub fn try_solve(stack: &Stack, options: &Options) -> Result<Solution, HostError> {
    options.control.check().map(|()| solve(stack, options))
}

/// Whether any strategy sorts `stack` sooner than a thread starts.
pub fn is_brief(stack: &Stack) -> bool {
    stack.size() <= 20
}

/// `control`, with the default time if it has a clock and no limit.
pub(super) fn with_default_time(control: &Control) -> Control {
    match (control.time, control.nodes, control.get_host().now()) {
        (None, None, Some(_)) => control.clone().time(DEFAULT_TIME),
        _ => control.clone(),
    }
}
