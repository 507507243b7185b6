//! The long work on a [`Cache`] that users ask for by name, under a [`Control`].

use super::{Cache, CacheError};
use crate::Control;
use crate::cube::search::Table;

impl Cache {
    /// Reads the whole file of `table`, and checks it against its checksum.
    ///
    /// # Errors
    ///
    /// As for [`Cache::inspect`], or if the work is stopped.
    pub fn verify(&self, table: Table, control: &Control) -> Result<(), CacheError> {
        control.unlimited().run(|budget| self.check_contents(table, budget))
    }

    /// Builds and stores `table`, unless a valid one is there. Says whether it had to.
    ///
    /// # Errors
    ///
    /// If the table does not fit in memory or cannot be stored, or the work is stopped.
    pub fn build(&self, table: Table, control: &Control) -> Result<bool, CacheError> {
        control.unlimited().run(|budget| self.ensure_stored(table, budget))
    }
}
