//! Running a graph on the library's team of threads.

use std::any::Any;
use std::fmt;
use std::ops::{ControlFlow, Range};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use nearfar_core::threads::MAX_THREADS;
use nearfar_core::{Error, Result, Threads};

use crate::dispatch::{Dispatcher, Turn};
use crate::{
    BatchTimes, DeviceWorker, Event, Graph, Placed, Processor, Task, Trace, Transfer, Worker,
};

/// Spins before a waiting thread lets others run.
const SPINS: usize = 200;
/// A thread that has waited this long takes naps of a tenth of it.
const PATIENCE: Duration = Duration::from_millis(1);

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

/// A worker of either kind.
pub enum Hand<'a, T> {
    Cpu(&'a mut dyn Worker<T>),
    Device(&'a mut dyn DeviceWorker),
}

/// Gives each worker its turns, on a thread of its own if the team has one to spare.
pub fn run<T: Task>(
    graph: &Graph<T>,
    dispatcher: Dispatcher<T>,
    hands: Vec<Hand<T>>,
    options: RunOptions,
) -> Result<()> {
    let threads = Threads::new(hands.len().clamp(1, MAX_THREADS))?.at_most(graph.nodes.len());
    let run = Run {
        graph,
        cpus: hands.iter().filter(|hand| matches!(hand, Hand::Cpu(_))).count(),
        total_cost: graph.nodes.iter().map(|node| node.cost).sum(),
        origin: Instant::now(),
        is_timed: options.trace.is_some() || dispatcher.learns(),
        version: AtomicUsize::new(0),
        progress: CallerOnly { progress: options.progress, caller: thread::current().id() },
        state: Mutex::new(State {
            dispatcher,
            has_thread: vec![false; hands.len()],
            free: hands.into_iter().map(Some).collect(),
            stop: None,
            trace: options.trace,
        }),
    };
    threads.run(threads.count(), |seat| run.serve(seat));
    match run.state.into_inner().unwrap_or_else(PoisonError::into_inner).stop {
        None => Ok(()),
        Some(Stop::Error(error)) => Err(error),
        Some(Stop::Panic(payload)) => resume_unwind(payload),
    }
}

struct Run<'a, 'h, T> {
    graph: &'a Graph<T>,
    cpus: usize,
    total_cost: f64,
    origin: Instant,
    is_timed: bool,
    state: Mutex<State<'a, 'h, T>>,
    /// The dispatcher's, which idle threads watch without the lock.
    version: AtomicUsize,
    progress: CallerOnly<'a>,
}

struct State<'a, 'h, T> {
    dispatcher: Dispatcher<'a, T>,
    free: Vec<Option<Hand<'h, T>>>,
    has_thread: Vec<bool>,
    stop: Option<Stop>,
    trace: Option<&'a mut Trace>,
}

/// What came of a turn.
enum Outcome {
    Nothing,
    Finished(BatchTimes),
    Fetched(Vec<Placed>, Range<Instant>),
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

impl<'a, 'h, T: Task> Run<'a, 'h, T> {
    fn serve(&self, seat: usize) {
        match catch_unwind(AssertUnwindSafe(|| self.work(seat))) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => self.stop(Stop::Error(error)),
            Err(payload) => self.stop(Stop::Panic(payload)),
        }
    }

    fn work(&self, seat: usize) -> Result<()> {
        let progress = self.progress.get();
        let mut state = self.lock();
        state.has_thread.iter_mut().skip(seat).take(1).for_each(|has_thread| *has_thread = true);
        while state.stop.is_none() && !state.dispatcher.is_done() {
            let done = state.dispatcher.cost_done / self.total_cost.max(f64::MIN_POSITIVE);
            // What is decided for one worker may give a turn to one that this thread has passed over.
            let seen = state.dispatcher.version;
            let assigned = self.assign(&mut state, seat);
            self.publish(&state);
            drop(state);

            if progress.is_some_and(|progress| progress(done).is_break()) {
                return Err(Cancelled.into());
            }
            let Some((place, mut hand, turn)) = assigned else {
                self.wait_for_change(seen, || Ok(None::<()>))?;
                state = self.lock();
                continue;
            };
            let outcome = self.take(turn, &mut hand, seen)?;

            state = self.lock();
            self.record(&mut state, place, outcome);
            state.free[place] = Some(hand);
            // The worker's own thread may have come meanwhile.
            state.dispatcher.version += usize::from(place != seat);
        }
        self.publish(&state);
        Ok(())
    }

    /// A free worker and a turn for it. Besides the worker of its seat, a thread serves those that
    /// have no thread: when the team is busy elsewhere, the caller has to drive them all.
    fn assign(
        &self,
        state: &mut State<'a, 'h, T>,
        seat: usize,
    ) -> Option<(usize, Hand<'h, T>, Turn)> {
        let (now, mut chosen) = (self.seconds(self.now()), None);
        for place in (seat..state.free.len()).chain(0..seat) {
            if state.free[place].is_some() && (place == seat || !state.has_thread[place]) {
                match state.dispatcher.next(place, now) {
                    None => {}
                    Some(Turn::Await) => _ = chosen.get_or_insert((place, Turn::Await)),
                    Some(turn) => return Some((place, state.free[place].take()?, turn)),
                }
            }
        }
        chosen.and_then(|(place, turn)| Some((place, state.free[place].take()?, turn)))
    }

    fn take(&self, turn: Turn, hand: &mut Hand<T>, seen: usize) -> Result<Outcome> {
        let start = self.now();
        Ok(match (turn, hand) {
            (Turn::Execute(task), Hand::Cpu(worker)) => {
                worker.execute(self.graph.task(task))?;
                Outcome::Finished(BatchTimes { upload: start..start, work: start..self.now() })
            }
            (Turn::Start(batch), Hand::Device(device)) => {
                device.start(&batch)?;
                Outcome::Nothing
            }
            (Turn::Fetch(parts), Hand::Device(device)) => {
                device.fetch(&parts)?;
                Outcome::Fetched(parts, start..self.now())
            }
            (Turn::Await, Hand::Device(device)) => {
                let times = self.wait_for_change(seen, || device.poll())?;
                times.map_or(Outcome::Nothing, Outcome::Finished)
            }
            _ => unreachable!("a worker gets only the turns of its kind"),
        })
    }

    fn record(&self, state: &mut State<'a, 'h, T>, place: usize, outcome: Outcome) {
        let length = |span: &Range<Instant>| (span.end - span.start).as_secs_f64();
        let device = place.checked_sub(self.cpus);
        let (name, parts, bytes, Range { start, end }) = match outcome {
            Outcome::Nothing => return,
            Outcome::Fetched(parts, span) => {
                state.dispatcher.fetched(place, &parts, length(&span));
                ("download", parts.len(), Placed::total(&parts), span)
            }
            Outcome::Finished(BatchTimes { upload, work }) => {
                let lengths = [&upload, &work].map(length);
                let job = state.dispatcher.finish(place, lengths, self.seconds(work.end));
                if let Some(trace) = &mut state.trace {
                    trace.events.push(Event {
                        name: self.graph.task(job.tasks[0]).name(),
                        task: job.tasks[0],
                        tasks: job.tasks.len(),
                        worker: device.unwrap_or(place),
                        processor: device.map_or(Processor::Cpu, |_| Processor::Gpu),
                        start: work.start,
                        end: work.end,
                    });
                }
                ("upload", job.uploaded_parts, job.uploaded_bytes, upload)
            }
        };
        if let (Some(trace), Some(device), 1..) = (&mut state.trace, device, bytes) {
            trace.transfers.push(Transfer { name, device, parts, bytes, start, end });
        }
    }

    /// The clock is read only if something needs it, since the shortest tasks take little longer.
    fn now(&self) -> Instant {
        if self.is_timed { Instant::now() } else { self.origin }
    }

    fn seconds(&self, time: Instant) -> f64 {
        (time - self.origin).as_secs_f64()
    }

    fn publish(&self, state: &State<T>) {
        self.version.store(state.dispatcher.version, Relaxed);
    }

    fn stop(&self, reason: Stop) {
        let mut state = self.lock();
        state.stop.get_or_insert(reason);
        state.dispatcher.version += 1;
        self.publish(&state);
    }

    /// The lock is held for less time than it takes to fall asleep on it.
    fn lock(&self) -> MutexGuard<'_, State<'a, 'h, T>> {
        for _ in 0..SPINS {
            match self.state.try_lock() {
                Ok(state) => return state,
                Err(TryLockError::Poisoned(_)) => break,
                Err(TryLockError::WouldBlock) => std::hint::spin_loop(),
            }
        }
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the version is no longer `seen`, or until `poll` has something.
    fn wait_for_change<R>(
        &self,
        seen: usize,
        mut poll: impl FnMut() -> Result<Option<R>>,
    ) -> Result<Option<R>> {
        let started = Instant::now();
        loop {
            if let Some(result) = poll()? {
                return Ok(Some(result));
            }
            for _ in 0..SPINS {
                if self.version.load(Relaxed) != seen {
                    return Ok(None);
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
