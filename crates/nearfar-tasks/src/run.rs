//! Running a graph on the library's team of threads.

use std::any::Any;
use std::fmt;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use nearfar_core::{Error, Result, Threads};

use crate::ready::Ready;
use crate::{Event, Graph, Processor, Task, Trace};

/// Spins before a waiting thread lets others run.
const SPINS: usize = 200;
/// A thread that has waited this long takes naps of a tenth of it.
const PATIENCE: Duration = Duration::from_millis(1);

/// Runs tasks on one processor, and owns what that takes: scratch memory, or a device's stream.
pub trait Worker<T>: Send {
    /// Its kind. It gets only tasks that [run on](Task::runs_on) that kind.
    fn processor(&self) -> Processor {
        Processor::Cpu
    }

    /// Runs a task to its end. An error stops the whole run.
    fn execute(&mut self, task: &T) -> Result<()>;
}

/// Told the share of the work that is done, between tasks and on the calling thread only. It
/// cancels the run by returning `Break`.
pub type Progress<'a> = &'a dyn Fn(f64) -> ControlFlow<()>;

/// How to run a graph.
#[derive(Default)]
pub struct RunOptions<'a> {
    /// A callback that follows the run and can cancel it.
    pub progress: Option<Progress<'a>>,
    /// Where to note when each task ran, and on which worker.
    pub trace: Option<&'a mut Trace>,
}

/// The cause inside the [`Error::Operator`] of a cancelled run.
#[derive(Debug)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the computation was cancelled")
    }
}

impl std::error::Error for Cancelled {}

impl From<Cancelled> for Error {
    fn from(cause: Cancelled) -> Self {
        Self::Operator(Box::new(cause))
    }
}

impl<T: Task> Graph<T> {
    /// Runs every task, with one thread for each worker. The calling thread is one of them.
    ///
    /// After an error, a cancellation or a panic no further task starts. Those in progress finish,
    /// and then the error is returned or the panic goes on in the caller.
    pub fn run(&self, workers: &mut [impl Worker<T>], options: RunOptions<'_>) -> Result<()> {
        let processors = Vec::from_iter(workers.iter().map(Worker::processor));
        let has_worker = |task: &T| processors.iter().any(|&processor| task.runs_on(processor));
        if let Some(task) = self.tasks().find(|task| !has_worker(task)) {
            return Err(Error::Invalid(format!("no worker can run the task {:?}", task.name())));
        }
        let threads = Threads::new(workers.len().max(1))?.at_most(self.nodes.len());
        let run = Run {
            graph: self,
            total_cost: self.nodes.iter().map(|node| node.cost).sum(),
            changes: AtomicUsize::new(0),
            progress: CallerOnly { progress: options.progress, caller: thread::current().id() },
            is_traced: options.trace.is_some(),
            state: Mutex::new(State {
                ready: Ready::new(self),
                free: workers.iter_mut().map(|worker| Some(worker as _)).collect(),
                unfinished: self.nodes.len(),
                cost_done: 0.0,
                stop: None,
                trace: options.trace,
            }),
            processors,
        };
        threads.run(threads.count(), |seat| run.serve(seat));
        match run.state.into_inner().unwrap_or_else(PoisonError::into_inner).stop {
            None => Ok(()),
            Some(Stop::Error(error)) => Err(error),
            Some(Stop::Panic(payload)) => resume_unwind(payload),
        }
    }
}

struct Run<'a, T> {
    graph: &'a Graph<T>,
    processors: Vec<Processor>,
    total_cost: f64,
    state: Mutex<State<'a, T>>,
    /// Counts changes to `state`, so that idle threads can watch it without the lock.
    changes: AtomicUsize,
    progress: CallerOnly<'a>,
    is_traced: bool,
}

struct State<'a, T> {
    ready: Ready<'a, T>,
    free: Vec<Option<&'a mut dyn Worker<T>>>,
    unfinished: usize,
    cost_done: f64,
    stop: Option<Stop>,
    trace: Option<&'a mut Trace>,
}

enum Stop {
    Error(Error),
    Panic(Box<dyn Any + Send>),
}

struct CallerOnly<'a> {
    progress: Option<Progress<'a>>,
    caller: ThreadId,
}

// SAFETY: `get` gives the callback only to the thread that it came from.
unsafe impl Sync for CallerOnly<'_> {}

impl<'a> CallerOnly<'a> {
    fn get(&self) -> Option<Progress<'a>> {
        if thread::current().id() == self.caller { self.progress } else { None }
    }
}

impl<'a, T: Task> Run<'a, T> {
    fn serve(&self, seat: usize) {
        if let Err(payload) = catch_unwind(AssertUnwindSafe(|| self.work(seat))) {
            self.stop(Stop::Panic(payload));
        }
    }

    fn work(&self, seat: usize) {
        let progress = self.progress.get();
        let mut state = self.lock();
        while state.stop.is_none() && state.unfinished > 0 {
            let done = state.cost_done / self.total_cost.max(f64::MIN_POSITIVE);
            let Some((place, worker, task)) = self.assign(&mut state, seat) else {
                let seen = self.changes.load(Relaxed);
                drop(state);
                self.wait_for_change(seen);
                state = self.lock();
                continue;
            };
            drop(state);

            let node = &self.graph.nodes[task];
            if progress.is_some_and(|progress| progress(done).is_break()) {
                return self.stop(Stop::Error(Cancelled.into()));
            }
            let start = self.is_traced.then(Instant::now);
            if let Err(error) = worker.execute(&node.task) {
                return self.stop(Stop::Error(error));
            }
            let span = start.map(|start| (start, Instant::now()));

            state = self.lock();
            if let (Some(trace), Some((start, end))) = (&mut state.trace, span) {
                let (name, processor) = (node.task.name(), self.processors[place]);
                trace.events.push(Event { name, task, worker: place, processor, start, end });
            }
            state.free[place] = Some(worker);
            state.ready.finish(task);
            state.unfinished -= 1;
            state.cost_done += node.cost;
            self.changes.fetch_add(1, Relaxed);
        }
    }

    /// A free worker and a task for it. A thread prefers the worker of its seat, but takes any:
    /// when the team is busy elsewhere, the caller has to drive them all.
    fn assign(
        &self,
        state: &mut State<'a, T>,
        seat: usize,
    ) -> Option<(usize, &'a mut dyn Worker<T>, usize)> {
        (seat..state.free.len()).chain(0..seat).find_map(|place| {
            state.free[place].as_ref()?;
            let task = state.ready.take(self.processors[place])?;
            Some((place, state.free[place].take()?, task))
        })
    }

    fn stop(&self, reason: Stop) {
        self.lock().stop.get_or_insert(reason);
        self.changes.fetch_add(1, Relaxed);
    }

    /// The lock is held for less time than it takes to fall asleep on it.
    fn lock(&self) -> MutexGuard<'_, State<'a, T>> {
        for _ in 0..SPINS {
            match self.state.try_lock() {
                Ok(state) => return state,
                Err(TryLockError::Poisoned(_)) => break,
                Err(TryLockError::WouldBlock) => std::hint::spin_loop(),
            }
        }
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for_change(&self, seen: usize) {
        let started = Instant::now();
        loop {
            for _ in 0..SPINS {
                if self.changes.load(Relaxed) != seen {
                    return;
                }
                std::hint::spin_loop();
            }
            if started.elapsed() < PATIENCE {
                thread::yield_now();
            } else {
                thread::sleep(PATIENCE / 10);
            }
        }
    }
}
