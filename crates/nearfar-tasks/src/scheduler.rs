//! What lasts from one run to the next.

use nearfar_core::Result;

use crate::dispatch::{Dispatcher, Rules};
use crate::memory::Memory;
use crate::model::Model;
use crate::{Data, DeviceWorker, Graph, Part, Policy, Processor, RunOptions, Task, Worker, run};

/// Runs graphs under a policy. It remembers how long tasks and transfers took, and which constants
/// each device holds.
pub struct Scheduler {
    policy: Policy,
    is_offloading: bool,
    model: Model,
    memories: Vec<Memory>,
}

impl Scheduler {
    /// One that knows nothing yet.
    pub fn new(policy: Policy) -> Self {
        Self { policy, is_offloading: false, model: Model::default(), memories: Vec::new() }
    }

    /// Whether the CPU gets only the tasks that have no implementation for devices.
    pub fn offloading(self, is_offloading: bool) -> Self {
        Self { is_offloading, ..self }
    }

    /// Drops the devices' copies of constants that have changed, or whose buffer was replaced.
    pub fn forget(&mut self, is_stale: impl Fn(Data) -> bool) {
        self.memories.iter_mut().for_each(|memory| memory.retain(|data| !is_stale(data)));
    }

    /// Runs every task, with one thread for each worker. The calling thread is one of them. If there
    /// are devices, `parts` describes each handle of the graph in turn.
    ///
    /// After an error, a cancellation or a panic no further task starts. Those on the CPU finish,
    /// and then the error is returned or the panic goes on in the caller. A device may still be at
    /// work then, and outputs are incomplete.
    pub fn run<T: Task>(
        &mut self,
        graph: &Graph<T>,
        parts: &[Part],
        cpus: &mut [impl Worker<T>],
        devices: &mut [&mut dyn DeviceWorker],
        options: RunOptions<'_>,
    ) -> Result<()> {
        let capacities = Vec::from_iter(devices.iter().map(|device| device.capacity()));
        self.dispatch(graph, parts, cpus.len(), &capacities, &T::runs_on, |dispatcher| {
            let cpus = cpus.iter_mut().map(|worker| run::Hand::Cpu(worker));
            let devices = devices.iter_mut().map(|worker| run::Hand::Device(&mut **worker));
            run::run(graph, dispatcher, cpus.chain(devices).collect(), options)
        })
    }

    pub(crate) fn dispatch<T: Task, R>(
        &mut self,
        graph: &Graph<T>,
        parts: &[Part],
        cpus: usize,
        capacities: &[usize],
        runs_on: &dyn Fn(&T, Processor) -> bool,
        drive: impl FnOnce(Dispatcher<T>) -> Result<R>,
    ) -> Result<R> {
        // They come back only from a whole run, since a broken one may not have made its uploads.
        let mut memories = std::mem::take(&mut self.memories);
        if !memories.iter().map(|memory| &memory.capacity).eq(capacities) {
            memories = capacities.iter().copied().map(Memory::new).collect();
        }
        let Self { policy, is_offloading, ref mut model, .. } = *self;
        let rules = Rules { cpus, devices: capacities.len(), is_offloading, runs_on };
        let outcome = drive(Dispatcher::new(graph, parts, policy, &rules, model, &mut memories)?)?;
        self.memories = memories;
        Ok(outcome)
    }
}

impl<T: Task> Graph<T> {
    /// [Runs](Scheduler::run) every task on the CPU, under the eager policy.
    pub fn run(&self, workers: &mut [impl Worker<T>], options: RunOptions<'_>) -> Result<()> {
        Scheduler::new(Policy::Eager).run(self, &[], workers, &mut [], options)
    }
}
