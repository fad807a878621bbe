//! The scheduler against running the same tasks in sequence.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nearfar_core::{Error, Result, Threads, random::mix};
use nearfar_tasks::{Cancelled, Graph, Processor, RunOptions, Task, Trace, Worker, colour_order};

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

struct Scrambler<'a>(&'a [AtomicU64], Processor);

impl Worker<Scramble> for Scrambler<'_> {
    fn processor(&self) -> Processor {
        self.1
    }

    fn execute(&mut self, task: &Scramble) -> Result<()> {
        assert!(task.runs_on(self.1));
        task.fault.map_or(Ok(()), |fault| fault())?;
        let seen = task.reads.iter().fold(1, |seen, &cell| mix(seen ^ self.0[cell].load(Relaxed)));
        if seen % 16 == 0 {
            std::thread::yield_now();
        }
        for &cell in &task.writes {
            self.0[cell].store(mix(seen ^ self.0[cell].load(Relaxed)), Relaxed);
        }
        Ok(())
    }
}

const CELLS: usize = 24;

fn cells() -> Vec<AtomicU64> {
    (0..CELLS as u64).map(AtomicU64::new).collect()
}

fn values(cells: Vec<AtomicU64>) -> Vec<u64> {
    cells.into_iter().map(AtomicU64::into_inner).collect()
}

fn workers(cells: &[AtomicU64], count: usize) -> Vec<Scrambler<'_>> {
    (0..count).map(|place| Scrambler(cells, Processor::ALL[place % 2])).collect()
}

fn graph_of(tasks: &[Scramble]) -> Graph<Scramble> {
    let mut graph = Graph::default();
    let data = Vec::from_iter((0..CELLS).map(|_| graph.new_data()));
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

fn assert_matches_sequence(seed: u64) {
    let (tasks, expected, found) = (random_tasks(seed), cells(), cells());
    for task in &tasks {
        Scrambler(&expected, task.only_on.unwrap_or(Processor::Cpu)).execute(task).unwrap();
    }
    let mut trace = Trace::default();
    let options = RunOptions { trace: Some(&mut trace), progress: None };
    graph_of(&tasks).run(&mut workers(&found, 2 + seed as usize % 4), options).unwrap();
    assert_eq!(values(found), values(expected), "seed {seed}");
    let mut ran = Vec::from_iter(trace.events.iter().map(|event| event.task));
    ran.sort_unstable();
    assert!(ran.into_iter().eq(0..tasks.len()), "seed {seed}");
}

#[test]
fn random_graphs_give_what_a_sequence_gives() {
    (0..400).for_each(assert_matches_sequence);
}

#[test]
fn the_caller_drives_every_worker_when_the_team_is_busy() {
    Threads::new(2).unwrap().run(20, |seed| assert_matches_sequence(seed as u64));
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
    values(cells).into_iter().zip(0..).filter(|(value, start)| value != start).count()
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
