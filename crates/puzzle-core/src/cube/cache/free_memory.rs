//! Refuses a table that the machine has no room for, before the system kills the process for it.

use std::env;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

use super::{CacheError, cgroup};

/// Refuses more than is free, unless `PUZZLES_MEMORY_CHECK` is `off`.
pub(in crate::cube) fn check_free(asked: u64) -> Result<(), CacheError> {
    if env::var("PUZZLES_MEMORY_CHECK").is_ok_and(|word| word.eq_ignore_ascii_case("off")) {
        return Ok(());
    }
    let in_cgroups = cfg!(target_os = "linux").then(|| cgroup::free(Path::new("/"))).flatten();
    match on_machine().into_iter().chain(in_cgroups).min() {
        Some(free) if asked > free => Err(CacheError::NotEnoughMemory { asked, free }),
        _ => Ok(()),
    }
}

/// The machine's free memory, if the platform says.
fn on_machine() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    (system.total_memory() > 0).then(|| system.available_memory())
}
