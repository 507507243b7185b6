use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use super::search::TableError;
use crate::Control;

/// Things that take long to make, each made once however many threads ask. The oldest give way.
pub(super) struct Shelf<K, V> {
    kept: Mutex<Vec<(K, Arc<V>)>>,
    /// Held while something is made, so that `kept` never is for long.
    making: Mutex<()>,
}

impl<K: PartialEq, V> Shelf<K, V> {
    const ROOM: usize = 32;

    pub(super) const fn new() -> Self {
        Self { kept: Mutex::new(Vec::new()), making: Mutex::new(()) }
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
            match self.making.try_lock() {
                Ok(guard) => turn = Some(guard),
                Err(TryLockError::Poisoned(guard)) => turn = Some(guard.into_inner()),
                Err(_) if control.is_stopped() => return Err(TableError::Stopped.into()),
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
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
