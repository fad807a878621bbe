//! Running a graph on a simulated clock, to study policies on machines that are not at hand.

use std::collections::VecDeque;

use nearfar_core::{Result, random};

use crate::dispatch::{Dispatcher, Turn};
use crate::{Graph, Part, Placed, Processor, Scheduler, Task};

/// Each job takes up to this share more or less than its nominal time.
const JITTER: f64 = 0.1;

/// A machine to simulate. The scheduler is not told its speeds, and has to learn them.
#[derive(Clone, Copy)]
pub struct Machine<'a, T> {
    /// Its CPU workers.
    pub cpus: usize,
    /// Its GPUs. Each has a thread of its own, which is busy during transfers.
    pub gpus: usize,
    /// The seconds for a unit of a task's cost on a processor, or `None` to keep it away from there.
    pub rate: &'a dyn Fn(&T, Processor) -> Option<f64>,
    /// The seconds that a GPU takes for a batch besides those.
    pub launch_seconds: f64,
    /// The seconds of an empty transfer.
    pub latency: f64,
    /// The bytes a second between the host and each GPU.
    pub bandwidth: f64,
    /// The bytes of each GPU.
    pub memory: usize,
}

#[derive(Default)]
struct Simulated {
    /// When its thread can take another turn.
    free_at: f64,
    fetching: Option<(Vec<Placed>, f64)>,
    /// The end of each job, and the seconds of its uploads and its work.
    jobs: VecDeque<(f64, [f64; 2])>,
}

impl Scheduler {
    /// The seconds that a run would take on a machine. It learns from it as from a real one.
    pub fn simulate<T: Task>(
        &mut self,
        graph: &Graph<T>,
        parts: &[Part],
        machine: &Machine<T>,
    ) -> Result<f64> {
        let runs_on = |task: &T, on| task.runs_on(on) && (machine.rate)(task, on).is_some();
        let capacities = vec![machine.memory; machine.gpus];
        self.dispatch(graph, parts, machine.cpus, &capacities, &runs_on, |mut dispatcher| {
            Ok(machine.run(graph, &mut dispatcher))
        })
    }
}

impl<T: Task> Machine<'_, T> {
    fn run(&self, graph: &Graph<T>, dispatcher: &mut Dispatcher<T>) -> f64 {
        let mut workers = Vec::from_iter((0..self.cpus + self.gpus).map(|_| Simulated::default()));
        let mut now = 0.0;
        loop {
            let version = dispatcher.version;
            for (number, worker) in workers.iter_mut().enumerate() {
                if worker.free_at > now {
                    continue;
                }
                if let Some((parts, seconds)) = worker.fetching.take() {
                    dispatcher.fetched(number, &parts, seconds);
                }
                while let Some((_, seconds)) = worker.jobs.pop_front_if(|job| job.0 <= now) {
                    dispatcher.finish(number, seconds, now);
                }
                while worker.free_at <= now && worker.fetching.is_none() {
                    match dispatcher.next(number, now) {
                        None | Some(Turn::Await) => break,
                        Some(turn) => self.take(turn, graph, worker, now),
                    }
                }
            }
            if dispatcher.is_done() {
                return now;
            } else if dispatcher.version == version {
                let events = workers.iter().filter_map(|worker| {
                    let first_end = worker.jobs.front().map(|job| job.0);
                    Some(worker.free_at).filter(|&time| time > now).or(first_end)
                });
                now = events.reduce(f64::min).expect("some worker is busy until the run is done");
            }
        }
    }

    fn take(&self, turn: Turn, graph: &Graph<T>, worker: &mut Simulated, now: f64) {
        let work = |tasks: &[usize], on| {
            let nodes = tasks.iter().map(|&task| &graph.nodes[task]);
            let times = nodes.map(|node| node.cost * (self.rate)(&node.task, on).unwrap_or(0.0));
            // Time must pass, or a thread would take its next turn before this one's end.
            times.sum::<f64>() * (1.0 + JITTER * random::uniform(0, tasks[0])) + 1e-9
        };
        let transfer =
            |parts: &[Placed]| self.latency + Placed::total(parts) as f64 / self.bandwidth;
        match turn {
            Turn::Execute(task) => {
                let seconds = work(&[task], Processor::Cpu);
                worker.free_at = now + seconds;
                worker.jobs.push_back((worker.free_at, [0.0, seconds]));
            }
            Turn::Start(batch) => {
                let upload = transfer(&batch.uploads);
                let seconds = self.launch_seconds + work(&batch.tasks, Processor::Gpu);
                worker.free_at = now + upload;
                let start = worker.jobs.back().map_or(0.0, |job| job.0).max(worker.free_at);
                worker.jobs.push_back((start + seconds, [upload, seconds]));
            }
            Turn::Fetch(parts) => {
                let seconds = transfer(&parts) + 1e-9;
                (worker.free_at, worker.fetching) = (now + seconds, Some((parts, seconds)));
            }
            Turn::Await => {}
        }
    }
}
