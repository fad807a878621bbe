//! The options of an [`Fmm`].

use std::sync::Arc;

use nearfar_core::{Comm, Isa, Result, Scalar, Threads};
use nearfar_tasks::{Graph, Part, Policy, RunOptions, Task};

use crate::checked::Effort;
use crate::executor::Executor;
use crate::gpu::Translated;
use crate::kernel::{AnyKernel, Laplace};
use crate::operators::Levels;
use crate::pairs::Shape;
use crate::{Fmm, Placement, Processors};

/// The options of an [`Fmm`].
#[derive(Clone, Debug)]
pub struct FmmBuilder {
    pub(crate) kernel: AnyKernel,
    pub(crate) tol: f64,
    pub(crate) expected_evaluations: usize,
    pub(crate) threads: Threads,
    are_threads_named: bool,
    pub(crate) comm: Comm,
    pub(crate) isa: Isa,
    device: Arc<dyn Placement>,
    policy: Option<Policy>,
}

impl Default for FmmBuilder {
    fn default() -> Self {
        Self {
            kernel: Laplace.into(),
            tol: 1e-6,
            expected_evaluations: 10,
            threads: Threads::default(),
            are_threads_named: false,
            comm: Comm::solo(),
            isa: Isa::best(),
            device: Arc::new(Processors::default()),
            policy: None,
        }
    }
}

impl FmmBuilder {
    /// A built-in kernel, or your own in [`AnyKernel::new`]. The default is [`Laplace`].
    pub fn kernel(self, kernel: impl Into<AnyKernel>) -> Self {
        Self { kernel: kernel.into(), ..self }
    }

    /// The potential's relative 2-norm error over the targets: from 1e-13 to 0.1, by default 1e-6.
    pub fn tol(self, tol: f64) -> Self {
        Self { tol, ..self }
    }

    /// About how many evaluations will use these options, by default 10. Pairs are summed directly
    /// unless so many repay the far field's operators.
    pub fn expected_evaluations(self, expected_evaluations: usize) -> Self {
        Self { expected_evaluations, ..self }
    }

    /// The threads. The result does not depend on them.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads, are_threads_named: true, ..self }
    }

    /// The ranks that share the sum. Each gives any of the points, and then their charges, and gets
    /// the results at the targets that it gave. Only their devices, policies and threads may differ.
    pub fn comm(self, comm: Comm) -> Self {
        let threads = if self.are_threads_named { self.threads } else { comm.threads() };
        Self { comm, threads, ..self }
    }

    /// The instruction set, by default the fastest.
    pub fn isa(self, isa: Isa) -> Self {
        Self { isa, ..self }
    }

    /// Where to run: a `nearfar::Device`, by default the CPU. GPUs take only the built-in kernels.
    pub fn device(self, device: impl Placement) -> Self {
        Self { device: Arc::new(device), ..self }
    }

    /// How workers share the tasks: by default eagerly on the CPU alone, and by earliest finish if
    /// there are GPUs.
    pub fn policy(self, policy: Policy) -> Self {
        Self { policy: Some(policy), ..self }
    }

    /// Builds the tree, on `f32` or `f64` points. Without `targets`, they are the sources.
    pub fn build<P: Scalar>(self, sources: &[[P; 3]], targets: Option<&[[P; 3]]>) -> Result<Fmm> {
        self.build_as(sources, targets, false)
    }

    pub(crate) fn build_as<P: Scalar>(
        mut self,
        sources: &[[P; 3]],
        targets: Option<&[[P; 3]]>,
        is_direct: bool,
    ) -> Result<Fmm> {
        self.comm.clone().together(|| {
            // Ranks share coefficients, so they must all compute the same basis.
            let simpler = Isa::available().skip_while(|isa| isa.name() != self.isa.name()).count();
            let least = self.comm.all_gather(simpler)?.into_iter().min().unwrap_or(simpler);
            self.isa = Isa::available().nth(Isa::available().count() - least).unwrap_or(self.isa);
            let processors = self.device.processors()?;
            let has_gpus = !processors.gpus.is_empty();
            if has_gpus {
                self.kernel.law()?;
            }
            let arrangement = self.arrange(sources, targets, has_gpus, is_direct)?;
            let executor = Executor::new(&processors, self.policy, self.threads)?;
            Ok(Fmm::from_parts(self, arrangement, executor))
        })
    }

    /// The tasks and the data of a potential on a machine with GPUs, for
    /// [simulations](nearfar_tasks::Scheduler::simulate). It needs no GPU.
    pub fn task_graph(&self, points: &[[f64; 3]]) -> Result<(Graph<impl Task + use<>>, Vec<Part>)> {
        let (plan, kernel) = (self.arrange(points, None, true, false)?.1, &self.kernel);
        let Effort { arithmetic, levels } =
            Effort::new(self, &plan, self.tol, true, &RunOptions::default())?;
        let translated = match &levels {
            Levels::Single(levels) => {
                Translated::new(&plan, levels, kernel, arithmetic, self.threads)
            }
            Levels::Double(levels) => {
                Translated::new(&plan, levels, kernel, arithmetic, self.threads)
            }
        };
        let parts = translated.parts(&plan, Shape::plain(kernel.form));
        Ok((plan.tasks.graph, parts))
    }
}
