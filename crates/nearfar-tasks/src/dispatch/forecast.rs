//! What the model says of the rest of a run.

use super::Dispatcher;
use crate::{Graph, Task};

/// With devices, priorities are rounded to this many steps. Equals run in the order in which they
/// were added, so a batch holds neighbours, which share their data.
const PRIORITY_STEPS: f64 = 32.0;

/// The longest chains of tasks that follow from each one.
pub struct Chains {
    /// By cost.
    pub priorities: Vec<f64>,
    /// The most tasks in a row after it.
    pub depths: Vec<f64>,
    /// The least time that the tasks after it need.
    pub tails: Vec<f64>,
    /// What the model had seen when those were worked out.
    observations: Option<usize>,
}

impl Chains {
    pub fn new<T>(graph: &Graph<T>, has_devices: bool) -> Self {
        let mut priorities = graph.tails(|task| graph.nodes[task].cost);
        let longest = priorities.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        for (priority, node) in priorities.iter_mut().zip(&graph.nodes) {
            *priority = match has_devices {
                true => (*priority / longest * PRIORITY_STEPS).round(),
                false => *priority + node.cost,
            };
        }
        Self { priorities, depths: Vec::new(), tails: Vec::new(), observations: None }
    }
}

impl<T: Task> Dispatcher<'_, T> {
    /// Works the chains out again whenever the model has doubled its knowledge.
    pub(super) fn refresh_chains(&mut self) {
        let seen = self.model.observations;
        if self.chains.observations.is_some_and(|then| seen < 2 * then.max(self.seats.len())) {
            return;
        }
        let lines = Vec::from_iter((0..self.kinds.len()).map(|kind| {
            let lines =
                self.workers_for(kind).map(|w| self.model.line(self.kinds[kind].timed_as, w));
            // A task is quickest on the worker with the least of one term, or nearly so.
            let least =
                |term: fn(&_) -> f64| lines.clone().min_by(|a, b| term(a).total_cmp(&term(b)));
            [least(|line| line.fixed), least(|line| line.rate)]
        }));
        self.chains.tails = self.graph.tails(|task| {
            let (lines, cost) = (lines[self.kind_of[task]], self.graph.nodes[task].cost);
            lines
                .iter()
                .flatten()
                .map(|line| line.fixed + line.rate * cost)
                .fold(f64::MAX, f64::min)
        });
        if self.chains.observations.replace(seen).is_none() {
            self.chains.depths = self.graph.tails(|_| 1.0);
        }
    }

    pub(super) fn workers_for(&self, kind: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats.len()).filter(move |&w| self.kinds[kind].runs_at(self.seats[w].site))
    }

    /// The time until a worker has done all that it has taken.
    pub(super) fn backlog(&self, worker: usize, now: f64) -> f64 {
        let seat = &self.seats[worker];
        let running = if seat.running.is_empty() { 0.0 } else { (seat.free_at - now).max(0.0) };
        running + seat.reserved.iter().map(|job| job.seconds).sum::<f64>()
    }

    /// What a ready task adds to a worker's job, with its transfers.
    pub(super) fn added_seconds(&self, task: usize, worker: usize) -> f64 {
        let line = self.model.line(self.kinds[self.kind_of[task]].timed_as, worker);
        let site = self.seats[worker].site.map_or(0, |device| device + 1);
        line.rate * self.graph.nodes[task].cost + self.transfers[task * (1 + self.devices()) + site]
    }

    /// The time until a worker would have done a ready task.
    pub(super) fn finish_time(&self, task: usize, worker: usize, now: f64) -> f64 {
        let line = self.model.line(self.kinds[self.kind_of[task]].timed_as, worker);
        self.backlog(worker, now) + line.fixed + self.added_seconds(task, worker)
    }

    /// The time until the end of the run, if all workers share each kind by their speeds.
    pub(super) fn horizon(&self, now: f64) -> f64 {
        let (mut total, mut weighted_backlogs) = (0.0, 0.0);
        for (number, kind) in self.kinds.iter().enumerate().filter(|kind| kind.1.cost_left > 0.0) {
            let (mut speed, mut backlogs) = (0.0, 0.0);
            for worker in self.workers_for(number) {
                let own = self.model.line(kind.timed_as, worker).rate.recip();
                (speed, backlogs) = (speed + own, backlogs + own * self.backlog(worker, now));
            }
            total += kind.cost_left / speed;
            weighted_backlogs += kind.cost_left / speed * backlogs / speed;
        }
        if total > 0.0 { total + weighted_backlogs / total } else { 0.0 }
    }
}
