//! The worker threads.
//!
//! A small product takes 10 µs, which is less than waking a sleeping thread or entering a general
//! pool. So workers spin briefly between jobs, and the caller works too. The caller never waits
//! for a worker to arrive: it runs whatever nobody has claimed. A late, descheduled or missing
//! worker therefore costs only its help.

use std::any::Any;
use std::cell::UnsafeCell;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, AtomicUsize, fence};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{MAX_THREADS, Schedule, Threads};

/// How long an idle worker stays awake. It covers the gap between products in a Python loop.
const AWAKE: Duration = Duration::from_micros(500);
/// Spins between offers of the processor to other threads.
const SPINS: usize = 256;

type Task<'a> = &'a (dyn Fn(usize) + Sync);

/// Keeps a value off its neighbours' cache lines.
#[derive(Default)]
#[repr(align(128))]
struct Padded<T>(T);

/// One thread's share of the current job. Seat 0 is the caller's.
#[derive(Default)]
struct Seat {
    /// The unclaimed tasks: the first in the low half, and the end in the high half.
    tasks: AtomicU64,
    asleep: AtomicBool,
}

#[derive(Clone, Copy)]
struct Job {
    task: Task<'static>,
    threads: Threads,
}

pub(super) struct Team {
    seats: Box<[Padded<Seat>]>,
    job: Padded<UnsafeCell<Job>>,
    unfinished: Padded<AtomicUsize>,
    /// The threads of seats 1 and up. Whoever holds this lock is the caller.
    pub(super) workers: Mutex<Vec<JoinHandle<()>>>,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

// SAFETY: `job` is written only by the caller while no task is outstanding, and read only by a
// thread that holds a claimed task. The other fields are `Sync`.
unsafe impl Sync for Team {}

static TEAM: AtomicPtr<Team> = AtomicPtr::new(std::ptr::null_mut());

/// Runs the job on the team, or returns false at once if the team is busy.
pub(super) fn try_run(threads: Threads, tasks: usize, task: Task<'_>) -> bool {
    let team = Team::get();
    let (Ok(mut workers), Ok(_)) = (team.workers.try_lock(), u32::try_from(tasks)) else {
        return false;
    };
    team.hire(&mut workers, threads.count);

    // SAFETY: no task is outstanding, so nobody reads `job`. The borrow in `task` outlives every
    // use, because this function returns only when `unfinished` is 0.
    unsafe {
        let task = std::mem::transmute::<Task<'_>, Task<'static>>(task);
        *team.job.0.get() = Job { task, threads };
    }
    team.unfinished.0.store(tasks, Relaxed);
    let cut = |seat: usize| seat as u64 * tasks as u64 / threads.count as u64;
    for seat in 0..threads.count {
        team.seat(seat).tasks.store(cut(seat) | cut(seat + 1) << 32, Release);
    }
    // A worker sets `asleep` and then looks at its tasks; here the order is the reverse, so one
    // side sees the other's write.
    fence(SeqCst);
    for (worker, seat) in workers.iter().zip(1..threads.count) {
        let asleep = &team.seat(seat).asleep;
        if asleep.load(Relaxed) && asleep.swap(false, Relaxed) {
            worker.thread().unpark();
        }
    }

    team.finish(team.drain(0, threads));
    while !spin_until(|| team.unfinished.0.load(Acquire) == 0) {}
    let panic = team.panic.lock().ok().and_then(|mut panic| panic.take());
    drop(workers);
    panic.is_none_or(|payload| resume_unwind(payload))
}

/// Spins for a few microseconds; if `ready` is still false, lets another thread run.
fn spin_until(ready: impl Fn() -> bool) -> bool {
    for _ in 0..SPINS {
        if ready() {
            return true;
        }
        std::hint::spin_loop();
    }
    thread::yield_now();
    false
}

fn unpack(tasks: u64) -> Range<usize> {
    tasks as u32 as usize..(tasks >> 32) as usize
}

impl Seat {
    fn has_tasks(&self) -> bool {
        !unpack(self.tasks.load(SeqCst)).is_empty()
    }

    /// Takes up to `most` tasks: the owner from the front, anyone else from the back.
    fn claim(&self, most: usize, is_owner: bool) -> Option<Range<usize>> {
        let mut claimed = 0..0;
        let update = self.tasks.fetch_update(AcqRel, Acquire, |tasks| {
            let Range { start, end } = unpack(tasks);
            let count = most.min(end - start);
            let left;
            (claimed, left) = match is_owner {
                true => (start..start + count, tasks + count as u64),
                false => (end - count..end, tasks - ((count as u64) << 32)),
            };
            (count > 0).then_some(left)
        });
        update.ok().map(|_| claimed)
    }
}

impl Team {
    pub(super) fn get() -> &'static Self {
        if TEAM.load(Acquire).is_null() {
            let team = Box::into_raw(Box::new(Self {
                seats: (0..MAX_THREADS).map(|_| Padded::default()).collect(),
                job: Padded(UnsafeCell::new(Job { task: &|_| (), threads: Threads::ONE })),
                unfinished: Padded::default(),
                workers: Mutex::default(),
                panic: Mutex::default(),
            }));
            match TEAM.compare_exchange(std::ptr::null_mut(), team, AcqRel, Acquire) {
                Ok(_) => forget_team_after_fork(),
                // SAFETY: another thread won the race, so this team was never shared.
                Err(_) => drop(unsafe { Box::from_raw(team) }),
            }
        }
        // SAFETY: a published team is never freed.
        unsafe { &*TEAM.load(Acquire) }
    }

    fn seat(&self, seat: usize) -> &Seat {
        &self.seats[seat].0
    }

    /// Starts workers for `seats` seats. If the system refuses one, the caller does its share.
    pub(super) fn hire(&'static self, workers: &mut Vec<JoinHandle<()>>, seats: usize) {
        for seat in workers.len() + 1..seats {
            let builder = thread::Builder::new().name(format!("nearfar-{seat}"));
            let Ok(worker) = builder.spawn(move || self.serve(seat)) else { return };
            workers.push(worker);
        }
    }

    fn serve(&self, index: usize) {
        let seat = self.seat(index);
        loop {
            let mut awake_until = Instant::now() + AWAKE;
            while !spin_until(|| seat.has_tasks()) {
                if Instant::now() > awake_until {
                    seat.asleep.store(true, SeqCst);
                    if !seat.has_tasks() {
                        thread::park();
                    }
                    seat.asleep.store(false, Relaxed);
                    awake_until = Instant::now() + AWAKE;
                }
            }
            if let Some(first) = seat.claim(1, true) {
                // SAFETY: the job lives until the claimed task has been counted as finished.
                let threads = unsafe { (*self.job.0.get()).threads };
                let rest = match threads.schedule {
                    Schedule::Static => seat.claim(usize::MAX, true).unwrap_or_default(),
                    Schedule::Dynamic => 0..0,
                };
                self.finish(self.execute(first) + self.execute(rest) + self.drain(index, threads));
            }
        }
    }

    /// Runs this seat's tasks, then what it may of the others'. Returns how many it ran.
    fn drain(&self, index: usize, threads: Threads) -> usize {
        let (most, seats) = match threads.schedule {
            Schedule::Dynamic => (1, threads.count),
            // The caller still takes over the share of a worker that has not come.
            Schedule::Static => (usize::MAX, if index == 0 { threads.count } else { 1 }),
        };
        let mut count = 0;
        for step in 0..seats {
            let seat = self.seat((index + step) % threads.count);
            while let Some(tasks) = seat.claim(most, step == 0) {
                count += self.execute(tasks);
            }
        }
        count
    }

    fn execute(&self, tasks: Range<usize>) -> usize {
        // SAFETY: claiming `tasks` synchronised with the caller's write of the job, which lives
        // until they have been counted as finished.
        let task = unsafe { (*self.job.0.get()).task };
        let count = tasks.len();
        if let Err(payload) = catch_unwind(AssertUnwindSafe(|| tasks.for_each(task)))
            && let Ok(mut panic) = self.panic.lock()
        {
            panic.get_or_insert(payload);
        }
        count
    }

    fn finish(&self, count: usize) {
        self.unfinished.0.fetch_sub(count, Release);
    }
}

/// A forked child inherits no threads, so it starts a team of its own.
fn forget_team_after_fork() {
    #[cfg(unix)]
    {
        extern "C" fn forget() {
            TEAM.store(std::ptr::null_mut(), Release);
        }
        // SAFETY: the handler only stores to an atomic, which is allowed in a forked child.
        unsafe { libc::pthread_atfork(None, None, Some(forget)) };
    }
}
