//! Fork-join parallelism on one process-wide team of threads.
//!
//! Callers cut their work into tasks by the data, never by the thread count, so results do not
//! depend on how many threads ran or on which thread took which task.

mod pinning;
mod team;

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::{LazyLock, Mutex};

pub(crate) use pinning::cores_of_job;
pub use pinning::{Pinned, Pinning};

use crate::{Error, Result, named_options};

/// The most threads that one job can use.
pub const MAX_THREADS: usize = 1024;

named_options! {
    /// How tasks are shared out. Each thread starts with an equal, contiguous share.
    pub enum Schedule as "schedule" {
        /// A thread runs its whole share, so it meets the same data in its cache every time.
        Static = "static",
        /// A thread that has run its share takes tasks from the end of the others'.
        Dynamic = "dynamic",
    }
}

/// How many threads a job may use, the caller's included, and how they share its tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads {
    count: usize,
    schedule: Schedule,
}

/// The number of processors that this process may run on.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    CORES.min(MAX_THREADS)
}

impl Default for Threads {
    /// One thread for each processor.
    fn default() -> Self {
        Self { count: cores(), ..Self::ONE }
    }
}

impl Threads {
    /// The calling thread alone.
    pub const ONE: Self = Self { count: 1, schedule: Schedule::Dynamic };

    /// `count` threads, from 1 to [`MAX_THREADS`].
    pub fn new(count: usize) -> Result<Self> {
        if !(1..=MAX_THREADS).contains(&count) {
            let message = format!("threads must be from 1 to {MAX_THREADS}, not {count}");
            return Err(Error::Invalid(message));
        }
        Ok(Self { count, ..Self::ONE })
    }

    /// The number of threads.
    pub fn count(self) -> usize {
        self.count
    }

    /// How the threads share tasks.
    pub fn schedule(self) -> Schedule {
        self.schedule
    }

    /// The same threads on another schedule.
    pub fn with_schedule(self, schedule: Schedule) -> Self {
        Self { schedule, ..self }
    }

    /// No more threads than `limit`, and at least one.
    pub fn at_most(self, limit: usize) -> Self {
        Self { count: self.count.min(limit).max(1), ..self }
    }

    /// Runs `task(0)` to `task(tasks − 1)`, and returns when all have finished.
    ///
    /// It allocates nothing once the threads exist. A single task touches no other thread. A call
    /// that finds the team busy, such as one made from inside a task, runs on its own thread.
    #[inline]
    pub fn run(self, tasks: usize, task: impl Fn(usize) + Sync) {
        let threads = self.at_most(tasks);
        if threads.count == 1 || !team::try_run(threads, tasks, &task) {
            (0..tasks).for_each(task);
        }
    }

    /// Like [`run`](Self::run), but every other call takes each thread's share backwards.
    ///
    /// One sweep over large arrays then starts on what the last one left in cache.
    #[inline]
    pub fn sweep(self, tasks: usize, task: impl Fn(usize) + Sync) {
        thread_local!(static BACKWARDS: Cell<bool> = const { Cell::new(false) });
        let seats = self.at_most(tasks).count;
        let backwards = tasks > seats && BACKWARDS.replace(!BACKWARDS.get());
        self.run(tasks, |mut index| {
            if backwards {
                let seat = ((index + 1) * seats - 1) / tasks;
                index = seat * tasks / seats + (seat + 1) * tasks / seats - 1 - index;
            }
            task(index);
        });
    }

    /// Runs `task` on each item in parallel, and returns the results in order.
    pub fn map<I: Send, R: Send>(
        self,
        items: impl IntoIterator<Item = I>,
        task: impl Fn(I) -> R + Sync,
    ) -> Vec<R> {
        let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
        self.run(slots.len(), |index| {
            let mut slot = slots[index].lock().expect("each slot has one user");
            slot.1 = slot.0.take().map(&task);
        });
        slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect()
    }

    /// Runs `task(start, chunk)` on each chunk of `values`, without allocating.
    pub fn for_chunks<T: Send>(
        self,
        values: &mut [T],
        chunk_len: usize,
        task: impl Fn(usize, &mut [T]) + Sync,
    ) {
        let len = values.len();
        let values = Disjoint::new(values);
        self.run(len.div_ceil(chunk_len), |index| {
            let start = index * chunk_len;
            // SAFETY: each index runs once, and the chunks do not overlap.
            task(start, unsafe { values.part(start..len.min(start + chunk_len)) });
        });
    }
}

/// `0..len` in consecutive ranges of at most `chunk_len`.
pub fn ranges(len: usize, chunk_len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(chunk_len).map(move |start| start..len.min(start + chunk_len))
}

/// Consecutive ranges of the given lengths, from 0 on.
pub fn spans(lengths: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Range<usize>> {
    lengths.into_iter().scan(0, |end, len| Some(std::mem::replace(end, *end + len)..*end))
}

/// Cuts consecutive pieces of the given lengths from the front of `values`.
pub fn split<T>(mut values: &mut [T], lengths: impl IntoIterator<Item = usize>) -> Vec<&mut [T]> {
    let cut = |len| values.split_off_mut(..len).expect("the pieces fit in the array");
    lengths.into_iter().map(cut).collect()
}

/// A slice that several tasks write at once, each in a part of its own.
pub struct Disjoint<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: `part` hands each element to one thread at a time, which is sending it.
unsafe impl<T: Send> Sync for Disjoint<'_, T> {}

impl<'a, T> Disjoint<'a, T> {
    /// Shares `values`.
    pub fn new(values: &'a mut [T]) -> Self {
        Self { start: values.as_mut_ptr(), len: values.len(), borrow: PhantomData }
    }

    /// The elements in `range`.
    ///
    /// # Safety
    /// No other part that overlaps `range` may be in use while the result is.
    #[inline]
    pub unsafe fn part(&self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: the range is in bounds, and the caller vouches that it is theirs alone.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }

    /// The element at `index`.
    ///
    /// # Safety
    /// Nothing may write it meanwhile.
    #[inline]
    pub unsafe fn get(&self, index: usize) -> T
    where
        T: Copy + Sync,
    {
        assert!(index < self.len);
        // SAFETY: the index is in bounds, and the caller vouches for the rest.
        unsafe { *self.start.add(index) }
    }

    /// Overwrites the element at `index`.
    ///
    /// # Safety
    /// Nothing else may use it meanwhile.
    #[inline]
    pub unsafe fn set(&self, index: usize, value: T) {
        // SAFETY: see above.
        unsafe { self.part(index..index + 1)[0] = value }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    fn assert_each_task_runs_once(threads: Threads, tasks: usize) {
        let runs: Vec<_> = (0..tasks).map(|_| AtomicUsize::new(0)).collect();
        threads.run(tasks, |task| _ = runs[task].fetch_add(1, Relaxed));
        assert!(runs.iter().all(|count| count.load(Relaxed) == 1));
        (0..2).for_each(|_| threads.sweep(tasks, |task| _ = runs[task].fetch_add(1, Relaxed)));
        assert!(runs.iter().all(|count| count.load(Relaxed) == 3));
    }

    #[test]
    fn each_task_runs_once_from_many_callers_and_on_more_threads_than_cores() {
        std::thread::scope(|scope| {
            for count in [1, 2, 3, 17] {
                scope.spawn(move || {
                    for round in 0..2000 {
                        let threads = Threads::new(count).unwrap();
                        let schedule = Schedule::ALL[round % 2];
                        assert_each_task_runs_once(threads.with_schedule(schedule), round % 41);
                    }
                });
            }
        });
    }

    #[test]
    fn jobs_nest() {
        let threads = Threads::new(4).unwrap();
        let sums = threads.map(0..9, |i| threads.map(0..=i, |j| j).iter().sum::<usize>());
        assert_eq!(sums, [0, 1, 3, 6, 10, 15, 21, 28, 36]);
    }

    #[test]
    fn a_panic_reaches_the_caller_and_leaves_the_team_usable() {
        let threads = Threads::new(3).unwrap();
        let outcome = std::panic::catch_unwind(|| threads.run(30, |task| assert_ne!(task, 29)));
        assert!(outcome.is_err());
        assert_each_task_runs_once(threads, 30);
    }

    #[test]
    fn impossible_counts_are_refused() {
        assert!(Threads::new(0).is_err() && Threads::new(MAX_THREADS + 1).is_err());
    }
}
