//! Binding the team's threads to processors. It takes effect on Linux only.

use std::marker::PhantomData;
use std::sync::LazyLock;
use std::thread;

use super::Threads;
use super::team::Team;
use crate::named_options;

named_options! {
    /// Where threads run.
    pub enum Pinning as "pinning" {
        /// Wherever the system puts them. This is safe beside other programs, and the default.
        Free = "free",
        /// On neighbouring processors, which share cores, caches and a socket.
        Compact = "compact",
        /// As far apart as they can be, for the most cache and memory bandwidth.
        Scattered = "scattered",
    }
}

/// Keeps the calling thread and the workers bound until it is dropped.
#[must_use = "the threads are freed when this is dropped"]
pub struct Pinned {
    threads: Threads,
    /// The processors that the threads had before; empty if nothing was bound.
    allowed: Vec<usize>,
    /// The guard must be dropped on the thread that it bound.
    not_send: PhantomData<*const ()>,
}

impl Pinning {
    /// Whether this system can bind threads.
    pub const IS_SUPPORTED: bool = cfg!(target_os = "linux");

    /// Binds the calling thread and the workers that `threads` uses.
    pub fn apply(self, threads: Threads) -> Pinned {
        let mut allowed = if self == Self::Free { Vec::new() } else { system::allowed() };
        allowed.sort_by_cached_key(|&processor| system::location(processor));
        if !allowed.is_empty() {
            bind_seats(threads, |seat| {
                std::slice::from_ref(&allowed[self.place(seat, threads.count, allowed.len())])
            });
        }
        Pinned { threads, allowed, not_send: PhantomData }
    }

    /// The position of a seat's processor among `processors` that are sorted by location.
    fn place(self, seat: usize, seats: usize, processors: usize) -> usize {
        match self {
            Self::Scattered => seat * processors / seats,
            Self::Free | Self::Compact => seat % processors,
        }
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        if !self.allowed.is_empty() {
            bind_seats(self.threads, |_| &self.allowed);
        }
    }
}

fn bind_seats<'a>(threads: Threads, processors: impl Fn(usize) -> &'a [usize]) {
    let team = Team::get();
    let Ok(mut workers) = team.workers.lock() else { return };
    // A new thread inherits its parent's binding, so start every likely worker beforehand.
    team.hire(&mut workers, threads.count.max(super::cores()));
    system::bind(None, processors(0));
    for (worker, seat) in workers.iter().zip(1..threads.count) {
        system::bind(Some(worker), processors(seat));
    }
}

/// The processors that this process could use if it were not bound: the machine's, within the set and
/// the quota of a container or a batch job.
pub(crate) fn cores_of_job() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| {
        // A thread that asks for every processor gets those that its control group allows.
        let unbound = thread::Builder::new().spawn(|| {
            system::unbind();
            thread::available_parallelism().ok()
        });
        unbound.ok().and_then(|thread| thread.join().ok()?).map_or_else(super::cores, usize::from)
    });
    *CORES
}

#[cfg(target_os = "linux")]
mod system {
    use std::os::unix::thread::JoinHandleExt;
    use std::thread::JoinHandle;

    const SET_BYTES: usize = size_of::<libc::cpu_set_t>();

    pub fn allowed() -> Vec<usize> {
        // SAFETY: zeros are an empty set, the size is the set's, and the indices are within it.
        unsafe {
            let mut set = std::mem::zeroed();
            libc::sched_getaffinity(0, SET_BYTES, &mut set);
            (0..8 * SET_BYTES).filter(|&processor| libc::CPU_ISSET(processor, &set)).collect()
        }
    }

    /// The socket, last-level cache and core of a processor.
    pub fn location(processor: usize) -> [Option<u32>; 3] {
        ["topology/physical_package_id", "cache/index3/id", "topology/core_id"].map(|entry| {
            let path = format!("/sys/devices/system/cpu/cpu{processor}/{entry}");
            std::fs::read_to_string(path).ok()?.trim().parse().ok()
        })
    }

    pub fn unbind() {
        bind(None, &Vec::from_iter(0..8 * SET_BYTES));
    }

    /// Binds a worker, or the calling thread. A refusal leaves it where it was.
    pub fn bind(worker: Option<&JoinHandle<()>>, processors: &[usize]) {
        // SAFETY: the processors are within the set's size, and workers never exit.
        unsafe {
            let mut set = std::mem::zeroed();
            processors.iter().for_each(|&processor| libc::CPU_SET(processor, &mut set));
            let thread = worker.map_or(libc::pthread_self(), |worker| worker.as_pthread_t() as _);
            libc::pthread_setaffinity_np(thread, SET_BYTES, &set);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub fn allowed() -> Vec<usize> {
        Vec::new()
    }

    pub fn location(_processor: usize) {}

    pub fn unbind() {}

    pub fn bind(_worker: Option<&std::thread::JoinHandle<()>>, _processors: &[usize]) {}
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn compact_threads_are_neighbours_and_scattered_ones_are_not() {
        let places = |pinning: Pinning| [0, 1, 2, 3].map(|seat| pinning.place(seat, 4, 16));
        assert_eq!(places(Pinning::Compact), [0, 1, 2, 3]);
        assert_eq!(places(Pinning::Scattered), [0, 4, 8, 12]);
    }

    #[test]
    fn a_bound_thread_counts_the_whole_job_and_stays_bound() {
        let (cores, first) = (super::super::cores(), system::allowed()[0]);
        let bound = thread::spawn(move || {
            system::bind(None, &[first]);
            assert!(cores_of_job() >= cores);
            assert_eq!(system::allowed(), [first]);
        });
        bound.join().unwrap();
    }

    #[test]
    fn the_caller_is_bound_and_then_freed() {
        let before = system::allowed();
        let pinned = Pinning::Compact.apply(Threads::new(2).unwrap());
        assert_eq!(system::allowed().len(), 1);
        drop(pinned);
        assert_eq!(system::allowed(), before);
    }
}
