//! What the benchmarks share: their inputs, and the arithmetic of timings.

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The lines of a file in the repository's `data` folder.
///
/// # Panics
///
/// If the file cannot be read.
pub fn data(name: &str) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data").join(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    text.lines().map(str::to_owned).collect()
}

/// The release build of the command, which lies one folder above a benchmark.
///
/// # Panics
///
/// If it has not been built.
pub fn built_command() -> PathBuf {
    let path = env::current_exe()
        .unwrap()
        .with_file_name(format!("../puzzles{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "run `cargo build --release` first");
    path
}

/// The times that one contender took, one for each input.
#[derive(Clone, Debug, Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    /// Runs `work` and notes how long it took.
    pub fn time<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    /// Notes a time that was taken elsewhere.
    pub fn push(&mut self, time: Duration) {
        self.0.push(time);
    }

    /// The inputs so far.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The latest time, or zero.
    pub fn last(&self) -> Duration {
        self.0.last().copied().unwrap_or_default()
    }

    /// The mean, in milliseconds.
    pub fn mean_ms(&self) -> f64 {
        self.0.iter().sum::<Duration>().as_secs_f64() * 1e3 / self.0.len() as f64
    }

    /// The time that `percent` of the inputs stayed within, in milliseconds.
    pub fn percentile_ms(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1].as_secs_f64() * 1e3
    }
}
