//! Locks that sleep under `std`, and spin without it.

pub(crate) use platform::{Condvar, Mutex};
#[cfg(any(feature = "cube", feature = "twisty"))]
pub(crate) use platform::{pause, process_id};

#[cfg(feature = "std")]
mod platform {
    use std::sync::{self, PoisonError};

    type Guard<'a, T> = sync::MutexGuard<'a, T>;

    /// A mutex that a panic does not poison.
    pub(crate) struct Mutex<T>(sync::Mutex<T>);

    impl<T> Mutex<T> {
        pub(crate) const fn new(value: T) -> Self {
            Self(sync::Mutex::new(value))
        }

        pub(crate) fn lock(&self) -> Guard<'_, T> {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)
        }
    }

    #[derive(Default)]
    pub(crate) struct Condvar(sync::Condvar);

    impl Condvar {
        pub(crate) fn lock_when<'a, T>(
            &self,
            mutex: &'a Mutex<T>,
            is_ready: impl Fn(&T) -> bool,
        ) -> Guard<'a, T> {
            let waited = self.0.wait_while(mutex.lock(), |value| !is_ready(value));
            waited.unwrap_or_else(PoisonError::into_inner)
        }

        pub(crate) fn notify_all(&self) {
            self.0.notify_all();
        }
    }

    /// Waits a moment, in a loop that polls.
    #[cfg(any(feature = "cube", feature = "twisty"))]
    pub(crate) fn pause() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }

    /// A number other than 0 that differs in a child of `fork`.
    #[cfg(any(feature = "cube", feature = "twisty"))]
    pub(crate) fn process_id() -> u32 {
        std::process::id()
    }
}

#[cfg(not(feature = "std"))]
mod platform {
    pub(crate) use core::hint::spin_loop as pause;

    pub(crate) type Mutex<T> = spin::mutex::SpinMutex<T>;
    type Guard<'a, T> = spin::mutex::SpinMutexGuard<'a, T>;

    #[derive(Default)]
    pub(crate) struct Condvar(());

    #[allow(clippy::unused_self, reason = "the signatures are those under `std`")]
    impl Condvar {
        pub(crate) fn lock_when<'a, T>(
            &self,
            mutex: &'a Mutex<T>,
            is_ready: impl Fn(&T) -> bool,
        ) -> Guard<'a, T> {
            loop {
                if let Some(guard) = mutex.try_lock().filter(|value| is_ready(value)) {
                    return guard;
                }
                pause();
            }
        }

        pub(crate) fn notify_all(&self) {}
    }

    #[cfg(any(feature = "cube", feature = "twisty"))]
    pub(crate) fn process_id() -> u32 {
        1
    }
}
