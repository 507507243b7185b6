//! The host of a caller that names none: the operating system under `std`, and otherwise nothing.

use super::Host;

pub(crate) struct DefaultHost;

#[cfg(not(feature = "std"))]
impl Host for DefaultHost {}

#[cfg(feature = "std")]
mod operating_system {
    use std::sync::LazyLock;
    use std::time::{Duration, Instant};

    use super::{DefaultHost, Host};
    #[cfg(feature = "cube")]
    use crate::cube::cache::{Cache, TableStore};
    use crate::pool::Pool;
    use crate::{Simd, Threads, Workers, system};

    impl Host for DefaultHost {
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
}
