//! The GPU's implementation of a plan's tasks.
//!
//! Each task becomes [`lists`] for the two kernels of `nearfar_cuda::fmm`. They, the operators and
//! the points go to a device once, and stay while there is room. An evaluation then sends only its
//! charges, and gets back its sums.

mod lists;
mod operators;
mod parts;
mod phases;
mod worker;

use nearfar_core::{Result, Threads};
use nearfar_cuda::Device;
use nearfar_tasks::{Part, Scheduler};
pub use parts::Translated;

use self::worker::{Gpu, GpuWorker};
use crate::executor::Evaluation;
use crate::lanes::Float;
use crate::plan::Content;

/// The GPUs of an `Fmm`, if it has any.
pub struct Gpus {
    gpus: Vec<Gpu>,
    /// The plan and the operators of the last run.
    translated: Option<Translated>,
    threads: Threads,
}

impl Gpus {
    pub fn new(devices: &[Device], threads: Threads) -> Result<Self> {
        let gpus = devices.iter().map(|device| Gpu::new(device, threads)).collect::<Result<_>>()?;
        Ok(Self { gpus, translated: None, threads })
    }

    pub fn forget_tree(&mut self) {
        self.translated = None;
    }

    /// What the handles stand for in an evaluation, and a worker for each GPU. It tells the
    /// scheduler which copies no longer hold.
    pub fn workers<'a, F: Float>(
        &'a mut self,
        work: &'a Evaluation<F>,
        scheduler: &mut Scheduler,
    ) -> Result<(Vec<Part>, Vec<GpuWorker<'a, F>>)> {
        if self.gpus.is_empty() {
            return Ok(Default::default());
        }
        let Evaluation { plan, particles, levels, .. } = work;
        // Between updates there are two plans at most: that of the tree, and that of a direct sum.
        match self.translated.take().filter(|old| old.is_direct == plan.tree.nodes.is_empty()) {
            Some(old) if old.arithmetic == particles.arithmetic => self.translated = Some(old),
            Some(_) => scheduler.forget(|data| {
                matches!(plan.tasks.contents[data.index()], Content::Operators | Content::Lists(_))
            }),
            None => scheduler.forget(|_| true),
        }
        let translated = &*self.translated.get_or_insert_with(|| {
            Translated::new(plan, levels, particles.kernel, particles.arithmetic, self.threads)
        });
        let parts = translated.parts(plan, particles.shape);
        let bytes = parts.iter().map(Part::footprint).sum();
        let mut workers = Vec::new();
        for gpu in &mut self.gpus {
            if !gpu.has_room_for(bytes) {
                scheduler.forget(|_| true);
                gpu.make_room_for(bytes)?;
            }
            workers.push(GpuWorker::new(gpu, work, translated)?);
        }
        Ok((parts, workers))
    }
}
