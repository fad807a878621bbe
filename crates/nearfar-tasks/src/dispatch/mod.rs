//! What each worker does next. It knows no threads and no clock, so that real runs and simulated
//! ones make the same decisions.

mod forecast;
mod kinds;
mod policy;
mod ready;

use std::collections::VecDeque;

pub use kinds::Rules;
use nearfar_core::Result;
pub use policy::Policy;

use self::forecast::Chains;
use self::kinds::Kind;
use self::ready::{Queue, Ready};
use crate::memory::{Copies, Memory, Room};
use crate::model::Model;
use crate::{Batch, Graph, MAX_BATCHES, Part, Placed, Processor, Task};

/// The jobs that a worker may take ahead while their data comes from other devices.
const MAX_RESERVED: usize = 2;

/// A worker's next action. All but the first are a device's.
pub enum Turn {
    Execute(usize),
    Start(Batch),
    Fetch(Vec<Placed>),
    /// There is nothing to do but wait for the oldest batch.
    Await,
}

/// Tasks of one kind that a worker has taken to run together.
pub struct Job {
    pub tasks: Vec<usize>,
    kind: usize,
    cost: f64,
    /// As the model foresaw.
    seconds: f64,
    /// What had to go to the device for it.
    pub uploaded_bytes: usize,
    pub uploaded_parts: usize,
}

#[derive(Default)]
struct Seat {
    /// Its device's number, or `None` on the host.
    site: Option<usize>,
    reserved: Vec<Job>,
    running: VecDeque<Job>,
    /// When its running jobs should end.
    free_at: f64,
}

/// Workers are numbered with the CPU's first. Times are seconds from any origin.
pub struct Dispatcher<'a, T> {
    graph: &'a Graph<T>,
    policy: Policy,
    model: &'a mut Model,
    copies: Copies<'a, T>,
    seats: Vec<Seat>,
    kinds: Vec<Kind>,
    kind_of: Vec<usize>,
    chains: Chains,
    ready: Ready,
    waiting_for: Vec<usize>,
    /// For each ready task, its share of the transfers to the host and to each device, in seconds.
    transfers: Vec<f64>,
    unfinished: usize,
    fetches: usize,
    /// The cost of the finished tasks.
    pub cost_done: f64,
    /// Grows whenever a worker that had nothing to do should ask again.
    pub version: usize,
}

impl<'a, T: Task> Dispatcher<'a, T> {
    pub fn new(
        graph: &'a Graph<T>,
        parts: &'a [Part],
        policy: Policy,
        rules: &Rules<T>,
        model: &'a mut Model,
        memories: &'a mut [Memory],
    ) -> Result<Self> {
        let sites = std::iter::repeat_n(None, rules.cpus).chain((0..rules.devices).map(Some));
        let seats = Vec::from_iter(sites.map(|site| Seat { site, ..Seat::default() }));
        let processor = |seat: &Seat| seat.site.map_or(Processor::Cpu, |_| Processor::Gpu);
        model.adopt(&Vec::from_iter(seats.iter().map(processor)));
        let copies = Copies::new(graph, parts, memories);
        let (kinds, kind_of) = Kind::sort(graph, rules, &copies, model)?;
        let tasks = graph.nodes.len();
        let mut dispatcher = Self {
            chains: Chains::new(graph, rules.devices > 0),
            ready: Ready::new(policy.owners(seats.len(), rules.devices), kinds.len()),
            waiting_for: graph.nodes.iter().map(|node| node.predecessors).collect(),
            transfers: vec![0.0; tasks * (1 + rules.devices)],
            unfinished: tasks,
            fetches: 0,
            cost_done: 0.0,
            version: 0,
            graph,
            policy,
            model,
            copies,
            seats,
            kinds,
            kind_of,
        };
        // Each worker starts with a stretch of each kind, since neighbours share their data.
        let roots = || (0..tasks).filter(|&task| graph.nodes[task].predecessors == 0);
        let mut totals = vec![0; dispatcher.kinds.len()];
        roots().for_each(|task| totals[dispatcher.kind_of[task]] += 1);
        for task in roots() {
            let kind = dispatcher.kind_of[task];
            let worker = dispatcher.ready.counts[kind] * dispatcher.seats.len() / totals[kind];
            dispatcher.release(task, worker);
        }
        Ok(dispatcher)
    }

    /// Whether its decisions depend on times.
    pub fn learns(&self) -> bool {
        self.policy == Policy::EarliestFinish || self.devices() > 0
    }

    fn devices(&self) -> usize {
        self.model.links.len()
    }

    pub fn is_done(&self) -> bool {
        self.unfinished == 0 && self.fetches == 0 && !self.copies.has_wanted()
    }

    /// A worker must have completed each turn but `Await` before it asks for the next.
    pub fn next(&mut self, worker: usize, now: f64) -> Option<Turn> {
        let site = self.seats[worker].site;
        if let Some(parts) = site.and_then(|device| self.copies.take_wanted(device)) {
            // With nothing left to fetch, the run may now be done.
            self.version += 1;
            if !parts.is_empty() {
                return Some(self.fetch(parts));
            }
        }
        while self.seats[worker].running.len() < MAX_BATCHES {
            let reserved = &self.seats[worker].reserved;
            let is_held_up = |job: &Job| job.tasks.iter().any(|&t| self.copies.is_held_up(t, site));
            if let Some(place) = reserved.iter().position(|job| !is_held_up(job)) {
                return self.start(worker, place, now);
            }
            let chosen = (reserved.len() < MAX_RESERVED).then(|| self.choose(worker, now));
            let Some(job) = chosen.flatten() else { break };
            job.tasks.iter().for_each(|&task| self.copies.prefetch(task, site));
            self.kinds[job.kind].cost_left -= job.cost;
            self.seats[worker].reserved.push(job);
            self.version += usize::from(self.learns());
        }
        (!self.seats[worker].running.is_empty()).then_some(Turn::Await)
    }

    fn fetch(&mut self, parts: Vec<Placed>) -> Turn {
        self.fetches += 1;
        Turn::Fetch(parts)
    }

    fn start(&mut self, worker: usize, place: usize, now: f64) -> Option<Turn> {
        let seat = &mut self.seats[worker];
        let job = &mut seat.reserved[place];
        let turn = match seat.site.map(|device| self.copies.place(&job.tasks, device)) {
            None => {
                self.copies.start(job.tasks[0], None);
                Turn::Execute(job.tasks[0])
            }
            Some(Room::Made(batch)) => {
                job.uploaded_bytes = Placed::total(&batch.uploads);
                job.uploaded_parts = batch.uploads.len();
                Turn::Start(batch)
            }
            Some(Room::AfterFetching(parts)) => return Some(self.fetch(parts)),
            Some(Room::Later) => return Some(Turn::Await),
        };
        seat.free_at = seat.free_at.max(now) + job.seconds;
        seat.running.push_back(seat.reserved.remove(place));
        Some(turn)
    }

    pub fn fetched(&mut self, worker: usize, parts: &[Placed], seconds: f64) {
        if let Some(device) = self.seats[worker].site {
            self.model.links[device][0].observe(Placed::total(parts) as f64, seconds);
        }
        self.copies.fetched(parts);
        self.fetches -= 1;
        self.version += 1;
    }

    /// Ends a worker's oldest job, given the seconds of its uploads and of its work.
    pub fn finish(&mut self, worker: usize, [upload, work]: [f64; 2], now: f64) -> Job {
        let (learns, seat) = (self.learns(), &mut self.seats[worker]);
        let job = seat.running.pop_front().expect("the worker has started a job");
        seat.free_at = now + seat.running.iter().map(|job| job.seconds).sum::<f64>();
        let site = seat.site;
        if learns {
            self.model.observe(self.kinds[job.kind].timed_as, worker, job.cost, work);
        }
        if let Some(device) = site.filter(|_| job.uploaded_bytes > 0) {
            self.model.links[device][1].observe(job.uploaded_bytes as f64, upload);
        }
        for &task in &job.tasks {
            self.copies.finish(task, site);
            for &later in &self.graph.nodes[task].successors {
                self.waiting_for[later] -= 1;
                if self.waiting_for[later] == 0 {
                    self.release(later, worker);
                }
            }
        }
        self.unfinished -= job.tasks.len();
        self.cost_done += job.cost;
        self.version += 1;
        job
    }

    /// Queues a task that `worker` has made ready.
    fn release(&mut self, task: usize, worker: usize) {
        let queue = Queue { owner: self.owner(task, worker), kind: self.kind_of[task] };
        self.ready.push(queue, task, self.chains.priorities[task]);
    }
}
