//! The memory that Linux's control groups leave this process, as under Docker, systemd or Slurm.
//!
//! A limit may be on any group from the topmost one down to the process's own, so each is read.

use std::fs;
use std::path::{Component, Path};

/// The names of the files and entries in one version of the cgroup interface.
struct CgroupVersion {
    file_system: &'static str,
    /// Version 2 has one hierarchy for all controllers, with no name.
    controller: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The entries of `memory.stat` that count as usage, but that the kernel frees on demand.
    reclaimable: &'static [&'static str],
}

const VERSIONS: [CgroupVersion; 2] = [
    CgroupVersion {
        file_system: "cgroup",
        controller: "memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        reclaimable: &["total_active_file", "total_inactive_file"],
    },
    CgroupVersion {
        file_system: "cgroup2",
        controller: "",
        limit: "memory.max",
        usage: "memory.current",
        reclaimable: &["active_file", "inactive_file", "slab_reclaimable"],
    },
];

/// The fewest bytes that any group of this process has left, if one has a limit.
///
/// `root` is `/`, except in tests.
pub(super) fn free_bytes(root: &Path) -> Option<u64> {
    let read = |name| fs::read(root.join(name)).ok();
    let (groups, mounts) = (read("proc/self/cgroup")?, read("proc/self/mountinfo")?);
    let (groups, mounts) = (String::from_utf8_lossy(&groups), String::from_utf8_lossy(&mounts));
    let free_under = |version: &CgroupVersion, mount: &str| {
        let (top, mount_point) = version.mount(mount)?;
        let mount_point = root.join(mount_point.trim_start_matches('/'));
        let group = groups.lines().find_map(|line| version.group(line))?;
        let below = group.strip_prefix(top).ok()?;
        // The path of a group outside the process's namespace leads out of the mount.
        if below.components().any(|part| part == Component::ParentDir) {
            return None;
        }
        below.ancestors().filter_map(|group| version.free_in(&mount_point.join(group))).min()
    };
    let pairs =
        mounts.lines().flat_map(|mount| VERSIONS.iter().map(move |version| (version, mount)));
    pairs.filter_map(|(version, mount)| free_under(version, mount)).min()
}

impl CgroupVersion {
    /// The group in a line of `/proc/self/cgroup`, if the line is for this version.
    fn group<'a>(&self, line: &'a str) -> Option<&'a Path> {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        controllers.split(',').any(|name| name == self.controller).then(|| Path::new(path))
    }

    /// The topmost group and its folder, if a line of `mountinfo` is for this version.
    fn mount(&self, line: &str) -> Option<(String, String)> {
        let (mount, file_system) = line.split_once(" - ")?;
        let mut fields = file_system.split(' ');
        let (kind, options) = (fields.next()?, fields.nth(1)?);
        let has_memory =
            self.controller.is_empty() || options.split(',').any(|name| name == self.controller);
        if kind != self.file_system || !has_memory {
            return None;
        }
        let unescape = |path: &str| path.replace("\\040", " ").replace("\\134", "\\");
        let mut paths = mount.split(' ').skip(3).map(unescape);
        Some((paths.next()?, paths.next()?))
    }

    fn free_in(&self, folder: &Path) -> Option<u64> {
        let read = |name| fs::read_to_string(folder.join(name)).ok();
        let number = |name| read(name)?.trim().parse::<u64>().ok();
        // With no limit, version 2 says `max`, and version 1 a number that no machine reaches.
        let limit = number(self.limit)?;
        let stat = read("memory.stat").unwrap_or_default();
        let entry = |name: &str| {
            let value = stat.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
            value?.parse::<u64>().ok()
        };
        // Version 1 also reports the limits of the groups above the mount.
        let limit = limit.min(entry("hierarchical_memory_limit").unwrap_or(u64::MAX));
        let reclaimable = self.reclaimable.iter().filter_map(|name| entry(name)).sum();
        Some(limit.saturating_sub(number(self.usage).unwrap_or(0).saturating_sub(reclaimable)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const V2: &str = "30 24 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n";

    fn free_with(groups: &str, mounts: &str, files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        let of_process = [("proc/self/cgroup", groups), ("proc/self/mountinfo", mounts)];
        for (name, text) in of_process.iter().chain(files) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        free_bytes(root.path())
    }

    #[test]
    fn the_group_with_the_least_left_decides() {
        let files = [
            ("cg/slurm/memory.max", "1000\n"),
            ("cg/slurm/memory.current", "800\n"),
            ("cg/slurm/job/memory.max", "500\n"),
            ("cg/slurm/job/memory.current", "100\n"),
            ("cg/slurm/job/step/memory.max", "max\n"),
            ("cg/other/memory.max", "1\n"),
        ];
        assert_eq!(free_with("0::/slurm/job/step\n", V2, &files), Some(200));
        assert_eq!(free_with("0::/slurm/job/step\n", V2, &files[2..]), Some(400));
        assert_eq!(free_with("0::/slurm/job/step\n", V2, &files[4..]), None);
    }

    #[test]
    fn the_file_cache_is_free_but_shared_memory_is_not() {
        let stat = "anon 100\nfile 850\nshmem 150\ninactive_file 400\nactive_file 300\n\
                    slab_reclaimable 50\n";
        let files = [
            ("cg/memory.max", "1000\n"),
            ("cg/memory.current", "1000\n"),
            ("cg/memory.stat", stat),
        ];
        assert_eq!(free_with("0::/\n", V2, &files), Some(750));
    }

    #[test]
    fn version_1_is_read_beside_an_empty_version_2() {
        let mounts = format!(
            "{V2}31 24 0:27 / /cpu rw - cgroup cgroup rw,cpu\n\
             32 24 0:28 / /mem rw - cgroup cgroup rw,blkio,memory\n"
        );
        let files = [
            ("mem/a/memory.limit_in_bytes", "1000\n"),
            ("mem/a/memory.usage_in_bytes", "900\n"),
            (
                "mem/a/memory.stat",
                "active_file 1\ntotal_inactive_file 200\ntotal_active_file 300\n",
            ),
            ("mem/a/b:c/memory.limit_in_bytes", "9223372036854771712\n"),
            ("mem/x/memory.limit_in_bytes", "1\n"),
        ];
        assert_eq!(
            free_with("3:cpu:/x\n2:blkio,memory:/a/b:c\n0::/\n", &mounts, &files),
            Some(600)
        );
    }

    #[test]
    fn a_container_may_see_only_its_own_part() {
        let mounts = "32 24 0:28 /pod/a\\134x2db /my\\040cg rw - cgroup cgroup rw,memory\n";
        let files = [
            ("my cg/memory.limit_in_bytes", "9223372036854771712\n"),
            ("my cg/memory.usage_in_bytes", "100\n"),
            ("my cg/memory.stat", "hierarchical_memory_limit 700\n"),
        ];
        assert_eq!(free_with("2:memory:/pod/a\\x2db\n", mounts, &files), Some(600));
    }

    #[test]
    fn what_cannot_be_read_is_no_limit() {
        let files = [("cg/memory.max", "1\n")];
        assert_eq!(free_with("0::/../outside\n", V2, &files), None);
        assert_eq!(free_with("nonsense", "more - nonsense", &files), None);
        assert_eq!(free_bytes(tempfile::tempdir().unwrap().path()), None);
    }
}
