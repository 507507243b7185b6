//! The free memory, so that a table is refused before the system kills the process for it.

use std::env;
use std::path::Path;

use super::cgroup;

/// The bytes that are free, unless that is unknown or `PUZZLES_MEMORY_CHECK` is `off`.
pub(crate) fn free_bytes() -> Option<u64> {
    if env::var("PUZZLES_MEMORY_CHECK").is_ok_and(|word| word.eq_ignore_ascii_case("off")) {
        return None;
    }
    let in_cgroups =
        cfg!(target_os = "linux").then(|| cgroup::free_bytes(Path::new("/"))).flatten();
    free_on_machine().into_iter().chain(in_cgroups).min()
}

#[cfg(target_os = "linux")]
fn free_on_machine() -> Option<u64> {
    let meminfo = std::fs::read_to_string("/proc/meminfo").ok()?;
    let available = meminfo.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let kibibytes: u64 = available.strip_suffix("kB")?.trim().parse().ok()?;
    Some(kibibytes.saturating_mul(1024))
}

#[cfg(not(target_os = "linux"))]
fn free_on_machine() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    (system.total_memory() > 0).then(|| system.available_memory())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_machine_reports_its_free_memory_in_bytes() {
        assert!(super::free_on_machine().is_some_and(|bytes| bytes > 64 << 20));
    }
}
