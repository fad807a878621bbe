//! Runs a plan's tasks on the CPU's workers and on those of any GPUs.

use nearfar_core::memory::{self, Aligned};
use nearfar_core::{Result, Threads};
use nearfar_tasks::{DeviceWorker, Policy, RunOptions, Scheduler, Shared};

use crate::Processors;
use crate::gpu::Gpus;
use crate::lanes::Float;
use crate::operators::Level;
use crate::pairs::Cloud;
use crate::passes::{CpuWorker, Particles};
use crate::plan::Plan;

/// What the tasks of one run share, in the host's memory.
pub struct Evaluation<'a, F> {
    pub plan: &'a Plan,
    pub particles: Particles<'a>,
    pub levels: &'a [Option<Level<F>>],
    /// A row of `width` coefficients for each box.
    pub multipoles: &'a Shared<'a, F>,
    pub locals: &'a Shared<'a, F>,
    pub width: usize,
    pub samples: &'a Cloud,
    /// The sums at the samples from each chunk of the sources.
    pub sample_sums: &'a Shared<'a, f64>,
}

/// The workers' lasting state: memory, and what the scheduler has learned.
pub struct Executor {
    scheduler: Scheduler,
    gpus: Gpus,
    is_offloading: bool,
    threads: Threads,
    coefficients: Option<Aligned<f64>>,
}

impl Executor {
    pub fn new(processors: &Processors, policy: Option<Policy>, threads: Threads) -> Result<Self> {
        let has_gpus = !processors.gpus.is_empty();
        let policy =
            policy.unwrap_or(if has_gpus { Policy::EarliestFinish } else { Policy::Eager });
        let is_offloading = has_gpus && !processors.has_cpu;
        Ok(Self {
            scheduler: Scheduler::new(policy).offloading(is_offloading),
            gpus: Gpus::new(&processors.gpus, threads)?,
            is_offloading,
            threads,
            coefficients: None,
        })
    }

    pub fn forget_tree(&mut self) {
        self.gpus.forget_tree();
    }

    /// Runs a plan in the precision `F`, into the particles' sums, which must be zeros. Returns the
    /// direct sums at the samples, in the same layout.
    pub fn run<F: Float>(
        &mut self,
        plan: &Plan,
        particles: Particles,
        samples: &Cloud,
        levels: &[Option<Level<F>>],
        options: RunOptions,
    ) -> Result<Vec<f64>> {
        let width = Level::width(levels);
        let len = plan.tree.nodes.len() * width;
        let words = 2 * len * size_of::<F>() / size_of::<f64>();
        let storage = match self.coefficients.take().filter(|storage| storage.len() >= words) {
            Some(storage) => self.coefficients.insert(storage),
            None => {
                memory::check_available("the far field", 8.0 * words as f64)?;
                self.coefficients.insert(Aligned::zeroed(words)?)
            }
        };
        let (multipoles, locals) =
            bytemuck::cast_slice_mut(&mut storage[..words]).split_at_mut(len);
        let mut totals = vec![0.0; particles.shape.sums() * samples.len()];
        let mut sample_sums = totals.repeat(plan.checks.len());
        let work = &Evaluation {
            plan,
            particles,
            levels,
            multipoles: &Shared::new(multipoles),
            locals: &Shared::new(locals),
            width,
            samples,
            sample_sums: &Shared::new(&mut sample_sums),
        };

        let (parts, mut gpus) = self.gpus.workers(work, &mut self.scheduler)?;
        // Each GPU takes one of the threads.
        let mut cpus = self.threads.count().saturating_sub(gpus.len()).max(1);
        if self.is_offloading {
            cpus = cpus.min(plan.checks.len());
        }
        let mut cpus = Vec::from_iter((0..cpus).map(|_| CpuWorker::new(work)));
        let mut gpus = Vec::from_iter(gpus.iter_mut().map(|gpu| gpu as &mut dyn DeviceWorker));
        self.scheduler.run(&plan.tasks.graph, &parts, &mut cpus, &mut gpus, options)?;
        for (sum, at) in sample_sums.iter().zip((0..totals.len()).cycle()) {
            totals[at] += sum;
        }
        Ok(totals)
    }
}
