use std::process;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::search::TableError;
use crate::Control;

/// Things that take long to make, each made once however many threads ask. The oldest give way.
pub(super) struct Shelf<K, V> {
    kept: Mutex<Vec<(K, Arc<V>)>>,
    /// The process that has the [`Turn`], or 0.
    maker: AtomicU32,
}

impl<K: PartialEq, V> Shelf<K, V> {
    const ROOM: usize = 32;

    pub(super) const fn new() -> Self {
        Self { kept: Mutex::new(Vec::new()), maker: AtomicU32::new(0) }
    }

    pub(super) fn get(&self, key: &K) -> Option<Arc<V>> {
        self.kept().iter().find(|(kept, _)| kept == key).map(|(_, value)| Arc::clone(value))
    }

    pub(super) fn get_or_make<E: From<TableError>>(
        &self,
        key: K,
        control: &Control,
        make: impl FnOnce() -> Result<V, E>,
    ) -> Result<Arc<V>, E> {
        let mut turn = None;
        loop {
            if let Some(value) = self.get(&key) {
                return Ok(value);
            } else if turn.is_some() {
                break;
            }
            turn = Turn::take(&self.maker);
            if turn.is_none() {
                if control.is_stopped() {
                    return Err(TableError::Stopped.into());
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        let value = Arc::new(make()?);
        let mut kept = self.kept();
        if kept.len() == Self::ROOM {
            kept.remove(0);
        }
        kept.push((key, Arc::clone(&value)));
        Ok(value)
    }

    fn kept(&self) -> MutexGuard<'_, Vec<(K, Arc<V>)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The right to make something, so that `kept` is never locked for long.
///
/// A mutex would stay locked in a child of `fork`, which lacks the thread that holds it.
struct Turn<'a>(&'a AtomicU32);

impl<'a> Turn<'a> {
    fn take(maker: &'a AtomicU32) -> Option<Self> {
        let process = process::id();
        (maker.swap(process, Ordering::Acquire) != process).then(|| Self(maker))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Release);
    }
}
