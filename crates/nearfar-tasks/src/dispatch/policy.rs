//! The policies: which ready tasks a worker takes.

use std::cmp::Reverse;
use std::collections::HashSet;

use nearfar_core::named_options;

use super::ready::{Queue, Rank};
use super::{Dispatcher, Job};
use crate::{MAX_BATCHES, Task};

named_options! {
    /// How tasks are shared out. Under each, a device takes many tasks of one kind at a time.
    pub enum Policy as "policy" {
        /// A free worker takes the ready task with the longest chain after it.
        Eager = "eager",
        /// A worker runs the tasks that it made ready, and takes from others when it has none.
        WorkStealing = "work-stealing",
        /// A task goes to the worker that would finish it first, counting transfers, or to one that
        /// would finish it before the run needs it. Tasks on the critical path go first, and
        /// otherwise a worker takes the kind that it is best at, compared with the others.
        EarliestFinish = "earliest-finish",
    }
}

/// A task is critical once its chain takes this share of the time that is left.
const CRITICAL_SHARE: f64 = 0.03;
/// A slower worker may take this share of a task's slack, if other tasks wait for that one.
const SLACK_SHARE: f64 = 0.8;
/// A batch should take at least this many times as long as an empty one.
const LEAST_BATCH: f64 = 3.0;
/// It takes at most this part of the time that is left, so that the workers can end together.
const LAST_BATCHES: f64 = 4.0;
/// A batch is at most this many times as costly as the largest that was measured.
const BATCH_GROWTH: f64 = 8.0;

impl Policy {
    pub(super) fn owners(self, workers: usize, devices: usize) -> usize {
        match self {
            Self::Eager => 1,
            Self::WorkStealing => workers,
            Self::EarliestFinish => 1 + devices,
        }
    }
}

impl<T: Task> Dispatcher<'_, T> {
    /// The owner of the queue for a task that `worker` has made ready.
    pub(super) fn owner(&mut self, task: usize, worker: usize) -> usize {
        match self.policy {
            Policy::WorkStealing => worker,
            Policy::EarliestFinish if self.devices() > 0 => self.nearest_site(task),
            _ => 0,
        }
    }

    /// Notes a task's transfers. Returns 1 + the device that is nearest its data, or 0 for none.
    fn nearest_site(&mut self, task: usize) -> usize {
        let rates =
            Vec::from_iter(self.model.links.iter().map(|link| link.map(|way| way.line.rate)));
        let sites = 1 + rates.len();
        let seconds = &mut self.transfers[task * sites..][..sites];
        for (site, seconds) in seconds.iter_mut().enumerate() {
            *seconds = self.copies.transfer_seconds(task, site.checked_sub(1), &rates);
        }
        let nearest = (1..sites).min_by(|&a, &b| seconds[a].total_cmp(&seconds[b])).unwrap_or(0);
        let is_clear = seconds.iter().any(|&other| other > 1.5 * seconds[nearest]);
        if is_clear { nearest } else { 0 }
    }

    /// Takes tasks from the queues for a worker.
    pub(super) fn choose(&mut self, worker: usize, now: f64) -> Option<Job> {
        if !(0..self.kinds.len()).any(|kind| self.is_offered(kind, worker)) {
            return None;
        }
        let mut horizon = 0.0;
        if self.learns() {
            self.refresh_chains();
            horizon = self.horizon(now);
        }
        let queue = match self.policy {
            Policy::Eager => self.most_pressing(0, worker),
            Policy::WorkStealing => (worker..self.seats.len())
                .chain(0..worker)
                .find_map(|owner| self.most_pressing(owner, worker)),
            Policy::EarliestFinish => self.best_suited(worker, now, horizon),
        }?;
        let first = self.ready.pop(queue)?;
        let line = self.model.line(self.kinds[queue.kind].timed_as, worker);
        let mut job = Job {
            tasks: vec![first],
            kind: queue.kind,
            cost: self.graph.nodes[first].cost,
            seconds: line.fixed + self.added_seconds(first, worker),
            uploaded_bytes: 0,
            uploaded_parts: 0,
        };
        if let Some(device) = self.seats[worker].site {
            // Each task of the deepest chain may have to wait for the batches ahead of it.
            let heads = self.ready.heads().map(|(_, (_, Reverse(task)))| task).chain([first]);
            let depth = heads.map(|task| self.chains.depths[task]).fold(0.0, f64::max);
            let seconds = (horizon / (depth + LAST_BATCHES)).max(LEAST_BATCH * line.fixed);
            self.fill(&mut job, queue, worker, seconds, self.copies.capacity(device));
        }
        Some(job)
    }

    /// Whether a worker may take a task of this kind now. The last ones are kept for the devices
    /// that have never run the kind, or the model might never learn their speed.
    fn is_offered(&self, kind: usize, worker: usize) -> bool {
        let is_untried = |worker: usize| {
            let seat = &self.seats[worker];
            seat.site.is_some()
                && self.kinds[kind].runs_at(seat.site)
                && self.model.is_guess(self.kinds[kind].timed_as, worker)
                && seat.running.iter().chain(&seat.reserved).all(|job| job.kind != kind)
        };
        let (count, devices) = (self.ready.counts[kind], self.seats.len() - self.devices()..);
        count > 0
            && self.kinds[kind].runs_at(self.seats[worker].site)
            && (is_untried(worker)
                || count > devices.take(self.devices()).filter(|&other| is_untried(other)).count())
    }

    fn most_pressing(&self, owner: usize, worker: usize) -> Option<Queue> {
        let queues = (0..self.kinds.len()).map(|kind| Queue { owner, kind });
        let offered = queues.filter(|queue| self.is_offered(queue.kind, worker));
        let heads = offered.filter_map(|queue| Some((queue, self.ready.head(queue)?)));
        Some(heads.max_by_key(|head| head.1)?.0)
    }

    fn best_suited(&self, worker: usize, now: f64, horizon: f64) -> Option<Queue> {
        let offered = self.ready.heads().filter(|(queue, _)| self.is_offered(queue.kind, worker));
        let wishes = offered.filter_map(|(queue, rank)| {
            Some((queue, self.wish(queue.kind, rank, worker, now, horizon)?, rank))
        });
        Some(wishes.max_by(|a, b| a.1.total_cmp(&b.1).then(a.2.cmp(&b.2)))?.0)
    }

    /// How much a worker should want a task, or `None` if it should leave it to another. The worker
    /// that would finish it first never leaves it, so a run cannot stall.
    fn wish(&self, kind: usize, rank: Rank, worker: usize, now: f64, horizon: f64) -> Option<f64> {
        let (_, Reverse(task)) = rank;
        if self.model.is_guess(self.kinds[kind].timed_as, worker) {
            return Some(f64::INFINITY);
        }
        let (mut earliest, mut speeds) = (f64::INFINITY, 0.0);
        let speed = |worker| self.added_seconds(task, worker).max(1e-12).recip();
        for other in self.workers_for(kind) {
            earliest = earliest.min(self.finish_time(task, other, now));
            speeds += speed(other);
        }
        let (finish, tail) = (self.finish_time(task, worker, now), self.chains.tails[task]);
        let slack = if tail > 0.0 { SLACK_SHARE * (horizon - tail) } else { horizon };
        if finish > earliest.max(slack) {
            return None;
        }
        // Its share of all the speed is below 1, so critical tasks come first.
        let is_critical = tail > CRITICAL_SHARE * horizon;
        Some(if is_critical { 1.0 + tail } else { speed(worker) / speeds })
    }

    /// Adds tasks to a device's job while it stays within a time, and leaves room for others. A
    /// job that would hardly repay its launch goes on to the queues of other owners.
    fn fill(
        &mut self,
        job: &mut Job,
        mut queue: Queue,
        worker: usize,
        seconds: f64,
        capacity: usize,
    ) {
        let largest = self.model.largest(self.kinds[queue.kind].timed_as, worker);
        let Some(most_cost) = largest.map(|largest| BATCH_GROWTH * largest) else { return };
        let (mut used, mut bytes) = (HashSet::new(), 0);
        let mut has_room = |this: &Self, task: usize| {
            let new = this.graph.uses(task).iter().filter(|&&data| used.insert(data));
            bytes += new.map(|&data| this.copies.footprint(data)).sum::<usize>();
            bytes <= capacity / (MAX_BATCHES + 1)
        };
        let is_tight = self.copies.total_bytes > capacity;
        if is_tight && !has_room(self, job.tasks[0]) {
            return;
        }
        let least = LEAST_BATCH * self.model.line(self.kinds[queue.kind].timed_as, worker).fixed;
        loop {
            if self.ready.head(queue).is_none() && job.seconds < least {
                let mut others = self.ready.heads().map(|head| head.0);
                queue = others.find(|other| other.kind == queue.kind).unwrap_or(queue);
            }
            let Some((_, Reverse(task))) = self.ready.head(queue) else { return };
            let cost = job.cost + self.graph.nodes[task].cost;
            let longer = job.seconds + self.added_seconds(task, worker);
            if cost > most_cost
                || longer > seconds
                || !self.is_offered(queue.kind, worker)
                || is_tight && !has_room(self, task)
            {
                return;
            }
            job.tasks.extend(self.ready.pop(queue));
            (job.cost, job.seconds) = (cost, longer);
        }
    }
}
