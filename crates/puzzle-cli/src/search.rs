//! The flags that every solver takes.

use std::time::Duration;

use clap::Args;
use puzzle_core::{Control, Threads, units};

use crate::interrupt;
use crate::output::progress;

#[derive(Debug, Args)]
pub(crate) struct SearchArgs {
    /// Search each input for at most this long, such as 10ms or 1.5s
    #[arg(long, value_parser = units::parse_time, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Search about this many nodes for each input, with exactly repeatable results
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

impl SearchArgs {
    pub(crate) fn control(&self) -> Control {
        let mut control = watched(self.threads);
        if let Some(time) = self.time {
            control = control.time(time);
        }
        if let Some(nodes) = self.nodes {
            control = control.nodes(nodes);
        }
        control
    }

    pub(crate) fn threads(&self) -> Threads {
        self.threads.unwrap_or_default()
    }
}

/// Control of work that shows its progress and stops on Ctrl-C.
pub(crate) fn watched(threads: Option<Threads>) -> Control {
    interrupt::catch();
    let control =
        Control::new().threads(threads.unwrap_or_default()).stop_when(interrupt::happened);
    if progress::is_visible() { control.on_progress(progress::show) } else { control }
}
