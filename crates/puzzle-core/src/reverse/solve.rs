use std::time::Duration;

use super::{Solution, Stack, Strategy};
use crate::Control;

/// How long a search goes on if it is given neither time nor nodes. [`Strategy::Optimal`] goes on
/// until it has its proof.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// How to [`solve`] a stack.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    strategy: Strategy,
    control: Control,
}

impl Options {
    /// A proved optimum where that is quick, and otherwise the best found in [`DEFAULT_TIME`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this strategy instead of [`Strategy::Auto`].
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    control_setters!();
}

/// Sorts `stack`. A search that runs out of time or is stopped gives the best that it has.
pub fn solve(stack: &Stack, options: &Options) -> Solution {
    let Options { strategy, control } = options;
    let control =
        if strategy.has_default_limit(stack) { limited(control) } else { control.clone() };
    control.run(|budget| strategy.solve(stack, budget))
}

/// `control`, with the default time if it has no limit.
pub(super) fn limited(control: &Control) -> Control {
    match (control.time, control.nodes) {
        (None, None) => control.clone().time(DEFAULT_TIME),
        _ => control.clone(),
    }
}
