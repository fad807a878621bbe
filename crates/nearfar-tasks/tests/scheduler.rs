//! The scheduler against running the same tasks in sequence.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use nearfar_core::{Error, Result, Threads, random::mix};
use nearfar_tasks::{
    Batch, BatchTimes, Cancelled, DeviceWorker, Graph, Part, Placed, Policy, Processor, Role,
    RunOptions, Scheduler, Task, Trace, Worker, colour_order,
};

/// Scrambles what it reads into what it writes, so that any change of order shows.
#[derive(Clone, Default)]
struct Scramble {
    reads: Vec<usize>,
    writes: Vec<usize>,
    only_on: Option<Processor>,
    fault: Option<fn() -> Result<()>>,
}

impl Task for Scramble {
    fn name(&self) -> &'static str {
        "scramble"
    }

    fn runs_on(&self, processor: Processor) -> bool {
        self.only_on.is_none_or(|only| only == processor)
    }
}

impl Scramble {
    fn apply<'a>(&self, cell: impl Fn(usize) -> &'a AtomicU64) -> Result<()> {
        self.fault.map_or(Ok(()), |fault| fault())?;
        let seen = self.reads.iter().fold(1, |seen, &at| mix(seen ^ cell(at).load(Relaxed)));
        if seen % 16 == 0 {
            std::thread::yield_now();
        }
        for &at in &self.writes {
            cell(at).store(mix(seen ^ cell(at).load(Relaxed)), Relaxed);
        }
        Ok(())
    }
}

struct Scrambler<'a>(&'a [AtomicU64]);

impl Worker<Scramble> for Scrambler<'_> {
    fn execute(&mut self, task: &Scramble) -> Result<()> {
        assert!(task.runs_on(Processor::Cpu));
        task.apply(|at| &self.0[at])
    }
}

const LINE: usize = 128;

/// A device that runs a batch as late as it may. A part fills all its lines, so overlaps show.
struct LazyDevice<'a> {
    graph: &'a Graph<Scramble>,
    host: &'a [AtomicU64],
    lines: Vec<AtomicU64>,
    started: VecDeque<(Vec<usize>, Vec<usize>)>,
}

impl DeviceWorker for LazyDevice<'_> {
    fn capacity(&self) -> usize {
        LINE * self.lines.len()
    }

    fn start(&mut self, batch: &Batch) -> Result<()> {
        let uploads =
            batch.uploads.iter().map(|part| (part, self.host[part.data.index()].load(Relaxed)));
        for (part, value) in uploads.chain(batch.blanks.iter().map(|part| (part, 0))) {
            let lines = &self.lines[part.address / LINE..][..part.bytes / LINE];
            lines.iter().for_each(|line| line.store(value, Relaxed));
        }
        self.started.push_back((batch.tasks.clone(), batch.addresses.clone()));
        Ok(())
    }

    fn poll(&mut self) -> Result<Option<BatchTimes>> {
        let ((tasks, addresses), start) = (self.started.pop_front().unwrap(), Instant::now());
        let mut addresses = addresses.into_iter();
        for task in tasks {
            let places = Vec::from_iter(self.graph.uses(task).iter().zip(&mut addresses));
            let address = |at| places.iter().find(|place| place.0.index() == at).unwrap().1;
            assert!(self.graph.task(task).runs_on(Processor::Gpu));
            self.graph.task(task).apply(|at| &self.lines[address(at) / LINE])?;
        }
        Ok(Some(BatchTimes { upload: start..start, work: start..Instant::now() }))
    }

    fn fetch(&mut self, parts: &[Placed]) -> Result<()> {
        for part in parts {
            let value = self.lines[part.address / LINE].load(Relaxed);
            self.host[part.data.index()].store(value, Relaxed);
        }
        Ok(())
    }
}

const CELLS: usize = 24;

fn cells() -> Vec<AtomicU64> {
    (0..CELLS).map(|_| AtomicU64::new(0)).collect()
}

fn values(cells: Vec<AtomicU64>) -> Vec<u64> {
    cells.into_iter().map(AtomicU64::into_inner).collect()
}

fn workers(cells: &[AtomicU64], count: usize) -> Vec<Scrambler<'_>> {
    (0..count).map(|_| Scrambler(cells)).collect()
}

fn graph_of(tasks: &[Scramble]) -> Graph<Scramble> {
    let mut graph = Graph::default();
    let data = graph.new_parts(CELLS);
    for (index, task) in tasks.iter().enumerate() {
        let handles = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| data[cell]));
        let cost = (1 + mix(index as u64) % 10) as f64;
        graph.add(task.clone(), cost, handles(&task.reads), handles(&task.writes));
    }
    graph
}

fn random_tasks(mut seed: u64) -> Vec<Scramble> {
    let mut below = |limit: usize| {
        seed = mix(seed);
        seed as usize % limit
    };
    let (count, cells) = (below(200), 1 + below(CELLS));
    let task = |_| Scramble {
        reads: (0..below(4)).map(|_| below(cells)).collect(),
        writes: (0..below(3)).map(|_| below(cells)).collect(),
        only_on: Processor::ALL.get(below(6)).copied(),
        fault: None,
    };
    (0..count).map(task).collect()
}

/// Runs under some policy on the CPU and on devices, most of which are too small for all the data.
fn assert_matches_sequence(seed: u64) {
    let pick = |what: u64, limit: usize| mix(8 * seed + what) as usize % limit;
    let (mut tasks, expected, found, devices) = (random_tasks(seed), cells(), cells(), pick(0, 4));
    for task in &mut tasks {
        task.only_on = task.only_on.filter(|_| devices > 0);
        task.apply(|at| &expected[at]).unwrap();
    }
    let (graph, mut trace) = (&graph_of(&tasks), Trace::default());
    let parts = Vec::from_iter(
        (0..CELLS).map(|at| Part { bytes: LINE * (1 + at % 3), role: Role::Output }),
    );
    let mut devices = Vec::from_iter((0..devices as u64).map(|device| {
        let lines = (0..15 + pick(4 + device, 40)).map(|_| AtomicU64::new(u64::MAX)).collect();
        LazyDevice { graph, host: &found, lines, started: VecDeque::new() }
    }));
    let mut devices =
        Vec::from_iter(devices.iter_mut().map(|device| device as &mut dyn DeviceWorker));
    let options = RunOptions { trace: Some(&mut trace), progress: None };
    let mut scheduler = Scheduler::new(Policy::ALL[pick(1, 3)]).offloading(pick(2, 3) == 0);
    scheduler
        .run(graph, &parts, &mut workers(&found, 1 + pick(3, 3)), &mut devices, options)
        .unwrap();
    assert_eq!(values(found), values(expected), "seed {seed}");
    let ran = trace.events.iter().map(|event| event.tasks).sum::<usize>();
    assert_eq!(ran, tasks.len(), "seed {seed}");
}

#[test]
fn random_graphs_give_what_a_sequence_gives() {
    (0..400).for_each(assert_matches_sequence);
}

#[test]
fn the_caller_drives_every_worker_when_the_team_is_busy() {
    Threads::new(2).unwrap().run(200, |seed| assert_matches_sequence(seed as u64));
}

/// Ten tasks in a chain, of which the sixth has the fault.
fn chain(fault: Option<fn() -> Result<()>>) -> Graph<Scramble> {
    let link = |at| Scramble {
        reads: vec![at],
        writes: vec![at + 1],
        only_on: None,
        fault: fault.filter(|_| at == 5),
    };
    graph_of(&Vec::from_iter((0..10).map(link)))
}

fn changed(cells: Vec<AtomicU64>) -> usize {
    values(cells).into_iter().filter(|&value| value != 0).count()
}

#[test]
fn an_error_or_a_panic_stops_the_run_and_reaches_the_caller() {
    let (found, failing) = (cells(), chain(Some(|| Err(Error::Device("lost".into())))));
    let error = failing.run(&mut workers(&found, 3), RunOptions::default()).unwrap_err();
    assert_eq!((error.to_string().as_str(), changed(found)), ("lost", 5));

    let (found, panicking) = (cells(), chain(Some(|| panic!("broken"))));
    let run = || panicking.run(&mut workers(&found, 3), RunOptions::default());
    let payload = catch_unwind(AssertUnwindSafe(run)).unwrap_err();
    assert_eq!((payload.downcast_ref(), changed(found)), (Some(&"broken"), 5));
    assert_matches_sequence(1);
}

#[test]
fn progress_can_cancel() {
    let found = cells();
    let progress =
        |done| if done > 0.3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let options = RunOptions { progress: Some(&progress), trace: None };
    let outcome = chain(None).run(&mut workers(&found, 1), options);
    assert!(matches!(outcome, Err(Error::Operator(cause)) if cause.is::<Cancelled>()));
    assert!((1..10).contains(&changed(found)));
}

#[test]
fn a_task_that_no_worker_can_run_is_an_error() {
    let graph = graph_of(&[Scramble { only_on: Some(Processor::Gpu), ..Scramble::default() }]);
    let error = graph.run(&mut workers(&cells(), 1), RunOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "no worker can run the task \"scramble\"");
}

#[test]
fn colouring_breaks_a_chain_of_neighbours() {
    let parallelism = |order: fn(&[Vec<_>]) -> Vec<usize>| {
        let mut graph = Graph::default();
        let data = Vec::from_iter((0..=100).map(|_| graph.new_data()));
        let writes = Vec::from_iter(data.windows(2).map(<[_]>::to_vec));
        order(&writes).into_iter().for_each(|task| graph.add((), 1.0, [], writes[task].clone()));
        graph.parallelism()
    };
    assert_eq!(parallelism(|writes| (0..writes.len()).collect()), 1.0);
    assert_eq!(parallelism(colour_order), 50.0);
}
