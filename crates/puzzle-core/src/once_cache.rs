use alloc::sync::Arc;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering};

use crate::Control;
use crate::sync::{self, Mutex};

/// Values that take long to make, each made once however many threads ask for it.
pub(crate) struct OnceCache<K, V> {
    entries: Mutex<Vec<(K, Arc<V>)>>,
    /// The process that holds the [`InitGuard`], or 0.
    maker: AtomicU32,
}

impl<K: PartialEq, V> OnceCache<K, V> {
    /// Past this many entries, the oldest is dropped.
    const CAPACITY: usize = 32;

    pub(crate) const fn new() -> Self {
        Self { entries: Mutex::new(Vec::new()), maker: AtomicU32::new(0) }
    }

    pub(crate) fn get(&self, key: &K) -> Option<Arc<V>> {
        self.entries.lock().iter().find(|(own, _)| own == key).map(|(_, value)| Arc::clone(value))
    }

    /// Drops the oldest values until the sizes of the rest add up to at most `limit`.
    pub(crate) fn shrink_to(&self, limit: u64, size: fn(&V) -> u64) {
        let mut entries = self.entries.lock();
        while entries.iter().map(|(_, value)| size(value)).sum::<u64>() > limit {
            entries.remove(0);
        }
    }

    /// The value of `key`. The error is `stopped` if it is stopped while another thread makes one.
    pub(crate) fn get_or_make<E>(
        &self,
        key: &K,
        control: &Control,
        stopped: E,
        make: impl FnOnce() -> Result<V, E>,
    ) -> Result<Arc<V>, E>
    where
        K: Clone,
    {
        let mut lock = None;
        loop {
            if let Some(value) = self.get(key) {
                return Ok(value);
            } else if lock.is_some() {
                break;
            }
            lock = InitGuard::try_lock(&self.maker);
            if lock.is_none() {
                if control.is_stopped() {
                    return Err(stopped);
                }
                sync::pause();
            }
        }
        let value = Arc::new(make()?);
        let mut entries = self.entries.lock();
        if entries.len() == Self::CAPACITY {
            entries.remove(0);
        }
        entries.push((key.clone(), Arc::clone(&value)));
        Ok(value)
    }
}

/// Held while a value is made, so that `entries` is never locked for long.
///
/// A mutex would stay locked in a child of `fork`, which lacks the thread that holds it.
struct InitGuard<'a>(&'a AtomicU32);

impl<'a> InitGuard<'a> {
    fn try_lock(maker: &'a AtomicU32) -> Option<Self> {
        let process = sync::process_id();
        (maker.swap(process, Ordering::Acquire) != process).then(|| Self(maker))
    }
}

impl Drop for InitGuard<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Release);
    }
}
