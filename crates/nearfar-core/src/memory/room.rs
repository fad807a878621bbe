//! How much more memory this process can have. Only Linux tells.

use std::fs::read_to_string;
use std::path::Path;

/// The bytes that can be written without the system killing the process: the machine's free memory,
/// within the limits of a container or a batch job.
pub fn free() -> Option<f64> {
    let report = read_to_string("/proc/meminfo").ok()?;
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    let in_groups = left_in_groups(&groups, Path::new("/sys/fs/cgroup"));
    let memory = (1024.0 * number_after(&report, "MemAvailable:")?).min(in_groups);
    Some(memory + 1024.0 * number_after(&report, "SwapFree:").unwrap_or(0.0))
}

/// The least that the limit of any control group leaves, or of a group above one. Cached files do not
/// count, since the system drops them first.
fn left_in_groups(groups: &str, mount: &Path) -> f64 {
    let left_in_line = |line: &str| {
        let (controller, group) = line.split_once(':')?.1.split_once(":/")?;
        let (limit, used) = match controller {
            "" => ("memory.max", "anon"),
            "memory" => ("memory.limit_in_bytes", "total_rss"),
            _ => return None,
        };
        let left = |group: &Path| {
            let read = |name| read_to_string(mount.join(controller).join(group).join(name)).ok();
            let limit: f64 = read(limit)?.trim().parse().ok()?;
            Some((limit - number_after(&read("memory.stat")?, used)?).max(0.0))
        };
        Path::new(group).ancestors().filter_map(left).reduce(f64::min)
    };
    groups.lines().filter_map(left_in_line).fold(f64::INFINITY, f64::min)
}

/// A limit on what the process may allocate, as from `ulimit -v` or `ulimit -d`.
pub struct Cap {
    pub limit: f64,
    pub left: f64,
}

/// The cap that leaves the least. Where there is none, it reads no file.
#[cfg(target_os = "linux")]
pub fn cap() -> Option<Cap> {
    let cap = |(resource, used)| {
        let mut limits = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: the call only writes to `limits`.
        unsafe { libc::getrlimit(resource, &mut limits) };
        let limit = (limits.rlim_cur != libc::RLIM_INFINITY).then_some(limits.rlim_cur as f64)?;
        let used = 1024.0 * number_after(&read_to_string("/proc/self/status").ok()?, used)?;
        Some(Cap { limit, left: (limit - used).max(0.0) })
    };
    let kinds = [(libc::RLIMIT_AS, "VmSize:"), (libc::RLIMIT_DATA, "VmData:")];
    kinds.into_iter().filter_map(cap).min_by(|a, b| a.left.total_cmp(&b.left))
}

#[cfg(not(target_os = "linux"))]
pub fn cap() -> Option<Cap> {
    None
}

/// The second word of the line whose first is `key`.
fn number_after(report: &str, key: &str) -> Option<f64> {
    let mut lines = report.lines().map(str::split_whitespace);
    lines
        .find_map(|mut words| words.next().filter(|&first| first == key).and(words.next()))?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_tightest_group_above_the_process_counts() {
        let mount = std::env::temp_dir().join(format!("nearfar-groups-{}", std::process::id()));
        for (group, name, limit, statistics) in [
            ("job/step", "memory.max", "max", "anon 100"),
            ("job", "memory.max", "1000", "anon_thp 7\nanon 300\nfile 600"),
            ("memory", "memory.limit_in_bytes", "500", "rss 1\ntotal_rss 100"),
        ] {
            fs::create_dir_all(mount.join(group)).unwrap();
            fs::write(mount.join(group).join(name), format!("{limit}\n")).unwrap();
            fs::write(mount.join(group).join("memory.stat"), statistics).unwrap();
        }
        let left = ["0::/job/step\n", "4:memory:/not/mounted\n1:cpu:/job\n", "0::/\n"]
            .map(|groups| left_in_groups(groups, &mount));
        fs::remove_dir_all(mount).unwrap();
        assert_eq!(left, [700.0, 400.0, f64::INFINITY]);
    }
}
