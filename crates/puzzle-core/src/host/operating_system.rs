//! The default host under `std`.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::Host;
#[cfg(feature = "cube")]
use crate::cube::cache::{Cache, TableStore};
use crate::pool::Pool;
use crate::{Simd, Threads, Workers, system};

pub(crate) struct OperatingSystem;

impl Host for OperatingSystem {
    fn now(&self) -> Option<Duration> {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Some(START.elapsed())
    }

    fn threads(&self, wanted: Option<Threads>) -> Threads {
        Threads::new(Pool::new(wanted.unwrap_or_default()).count()).unwrap_or(Threads::ONE)
    }

    fn run(&self, threads: Threads, job: &(dyn Fn() + Sync)) {
        Pool::new(threads).run(job);
    }

    fn entropy(&self) -> Option<[u8; 32]> {
        Some(system::entropy())
    }

    fn simd(&self) -> Simd {
        system::simd()
    }

    #[cfg(feature = "cube")]
    fn table_store(&self) -> Option<Box<dyn TableStore>> {
        Some(Box::new(Cache::new()))
    }
}
