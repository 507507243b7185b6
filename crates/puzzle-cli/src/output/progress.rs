//! The progress line on standard error, which appears only on a terminal and only for long work.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use puzzle_core::{Activity, Progress};

/// Work that ends sooner than this after the last output shows nothing.
const DELAY: Duration = Duration::from_millis(250);

struct ProgressLine {
    last_output: Instant,
    bar: Option<(Activity, ProgressBar)>,
}

fn progress_line() -> MutexGuard<'static, ProgressLine> {
    static LINE: LazyLock<Mutex<ProgressLine>> =
        LazyLock::new(|| Mutex::new(ProgressLine { last_output: Instant::now(), bar: None }));
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether standard error can show a progress line.
pub(crate) fn is_visible() -> bool {
    io::stderr().is_terminal()
}

pub(crate) fn show(progress: Progress) {
    let mut line = progress_line();
    if line.last_output.elapsed() < DELAY {
        return;
    }
    line.bar.take_if(|(activity, _)| *activity != progress.activity);
    let (_, bar) = line.bar.get_or_insert_with(|| (progress.activity, new_bar(progress)));
    if let Some(total) = progress.total {
        bar.set_length(total);
        bar.set_position(progress.done);
    } else {
        let best = progress.best.map(|best| format!("best {best}, ")).unwrap_or_default();
        let (bound, nodes) = (progress.lower_bound, HumanCount(progress.done));
        bar.set_message(format!("{best}none under {bound}, {nodes} nodes"));
    }
}

/// Clears the progress line, and keeps it off the terminal while `print` runs.
pub(crate) fn suspend<R>(print: impl FnOnce() -> R) -> R {
    let mut line = progress_line();
    *line = ProgressLine { last_output: Instant::now(), bar: None };
    print()
}

fn new_bar(progress: Progress) -> ProgressBar {
    let template = match progress.total {
        Some(_) => "{prefix} {wide_bar:.cyan/blue} {percent}%, {eta} left",
        None => "{spinner:.cyan} {prefix} for {elapsed}: {wide_msg}",
    };
    let label = match progress.activity {
        Activity::Building => "building the table",
        Activity::Loading => "reading the table",
        other => other.name(),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
