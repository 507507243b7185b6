#[cfg(feature = "cube")]
use alloc::boxed::Box;
use core::time::Duration;

#[cfg(feature = "cube")]
use crate::cube::cache::TableStore;
use crate::{Simd, Threads};

/// Supplies the solvers with a clock, threads, randomness and stored tables.
///
/// Under `std` the operating system is the host, unless [`Control::host`](crate::Control::host)
/// names another. Each method has a default, which is all that a solver has without `std` and a
/// host. So implement only what your platform has.
///
/// ```
/// use std::time::{Duration, Instant};
/// use puzzle_core::cube::{Cube, Options, Solver};
/// use puzzle_core::Host;
///
/// struct OnlyAClock(Instant);
///
/// impl Host for OnlyAClock {
///     fn now(&self) -> Option<Duration> {
///         Some(self.0.elapsed())
///     }
/// }
///
/// let options = Options::new().host(OnlyAClock(Instant::now())).time(Duration::from_millis(5));
/// assert_eq!(Solver::new().solve(Cube::from_moves("R U")?, &options)?.to_string(), "U' R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Host: Send + Sync {
    /// The time since any fixed moment. By default there is no clock.
    fn now(&self) -> Option<Duration> {
        None
    }

    /// How many threads to work on, the caller's included, if the user asked for `wanted`. By
    /// default there is one.
    fn threads(&self, wanted: Option<Threads>) -> Threads {
        let _ = wanted;
        Threads::ONE
    }

    /// Runs `job` on the calling thread and on others, up to `threads` in all, and waits for each.
    ///
    /// It may be called from several threads at once, and from inside a job. So it must not wait
    /// for a busy thread: running on fewer threads is always correct.
    fn run(&self, threads: Threads, job: &(dyn Fn() + Sync)) {
        let _ = threads;
        job();
    }

    /// 256 random bits. By default there are none.
    fn entropy(&self) -> Option<[u8; 32]> {
        None
    }

    /// The vector instructions that the CPU has. By default, those that need no detection.
    fn simd(&self) -> Simd {
        Simd::BASELINE
    }

    /// Where the cube's large tables are kept between runs. By default they are made in memory.
    #[cfg(feature = "cube")]
    fn table_store(&self) -> Option<Box<dyn TableStore + '_>> {
        None
    }
}
