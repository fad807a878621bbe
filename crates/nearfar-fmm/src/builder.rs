//! The options of an [`Fmm`], and its set-up.

use std::borrow::Cow;
use std::sync::Arc;

use nearfar_core::{Comm, Error, Isa, Result, Scalar, Threads, memory};
use nearfar_dist::check_alike;
use nearfar_tasks::{Graph, Part, Policy, RunOptions, Task};

use crate::accuracy::leaf_size;
use crate::checked::Effort;
use crate::executor::Executor;
use crate::gpu::Translated;
use crate::kernel::{AnyKernel, Laplace};
use crate::layout::{Layout, Numbers};
use crate::operators::Levels;
use crate::pairs::Shape;
use crate::plan::{Plan, Purpose};
use crate::ranks::Sharing;
use crate::tree::{Bounds, Essential, Top, Tree};
use crate::{Fmm, Placement, Processors};

/// The most wavelengths of an oscillating kernel across the longest side of the points' box.
pub const MAX_WAVELENGTHS: f64 = 5.0;

/// The options of an [`Fmm`].
#[derive(Clone, Debug)]
pub struct FmmBuilder {
    pub(crate) kernel: AnyKernel,
    pub(crate) tol: f64,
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
            threads: Threads::default(),
            are_threads_named: false,
            comm: Comm::solo(),
            isa: Isa::best(),
            device: Arc::new(Processors::default()),
            policy: None,
        }
    }
}

/// A rank's points in order, its work, and its ties to any other ranks.
pub(crate) type Arrangement = (Layout, Plan, Option<Sharing>);

impl FmmBuilder {
    /// A built-in kernel, or your own in [`AnyKernel::new`]. The default is [`Laplace`].
    pub fn kernel(self, kernel: impl Into<AnyKernel>) -> Self {
        Self { kernel: kernel.into(), ..self }
    }

    /// The potential's relative 2-norm error over the targets: from 1e-13 to 0.1, by default 1e-6.
    pub fn tol(self, tol: f64) -> Self {
        Self { tol, ..self }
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

    pub(crate) fn arrange<P: Scalar>(
        &self,
        sources: &[[P; 3]],
        targets: Option<&[[P; 3]]>,
        is_for_devices: bool,
        is_direct: bool,
    ) -> Result<Arrangement> {
        let purpose = Purpose { is_for_devices, has_own_targets: targets.is_some() };
        self.arrange_wide(
            &widened(sources)?,
            targets.map(widened).transpose()?.as_deref(),
            purpose,
            is_direct,
        )
    }

    fn arrange_wide(
        &self,
        sources: &[[f64; 3]],
        targets: Option<&[[f64; 3]]>,
        mut purpose: Purpose,
        is_direct: bool,
    ) -> Result<Arrangement> {
        let Self { kernel, tol, threads, comm, .. } = self;
        kernel.check()?;
        let alike = [
            ("kernel", kernel.form as usize),
            ("kernel", kernel.degree.is_some().into()),
            ("k", kernel.k().to_bits() as usize),
            ("tol", tol.to_bits() as usize),
            ("whether there are targets", targets.is_some().into()),
        ];
        check_alike(comm, &alike)?;
        if !(1e-13..=0.1).contains(tol) {
            return Err(Error::Invalid(format!("tol must be from 1e-13 to 0.1, not {tol:e}")));
        }
        let clouds = Vec::from_iter([sources].into_iter().chain(targets));
        let (n, m) = (sources.len(), targets.unwrap_or(sources).len());
        if u32::try_from(n.max(m)).is_err() {
            return Err(Error::TooLarge(format!(
                "{} points are more than the limit of 2³² − 1",
                n.max(m)
            )));
        }
        memory::check_available("the tree", 40.0 * (n + m) as f64)?;
        let bounds = Bounds::new(comm, &clouds, *threads)?;
        let wavelengths = kernel.wavenumber * bounds.extent() / std::f64::consts::TAU;
        if wavelengths > MAX_WAVELENGTHS || wavelengths.is_nan() {
            return Err(Error::Invalid(format!(
                "the points span {wavelengths:.2} wavelengths, but this method is for low frequencies: at most {MAX_WAVELENGTHS}"
            )));
        }

        let (leaf_size, [n, m]) = (leaf_size(*tol, kernel.form), [comm.total(n)?, comm.total(m)?]);
        // A larger root has larger boxes, which must stay within the range of wavelengths too.
        let (least_leaf, may_enlarge) =
            (leaf_size / 8f64.sqrt(), wavelengths <= MAX_WAVELENGTHS / 2.0);
        let (mut sharing, mut moved) = (None, Vec::new());
        let (plan, orders) = if is_direct
            || n as f64 * m as f64 <= 18.0 * leaf_size * (n + m) as f64
        {
            let mut lengths = Vec::from_iter(clouds.iter().map(|points| points.len()));
            if !comm.is_solo() {
                let (shared, own) = match n > m.max(comm.size()) {
                    true => Sharing::by_sources(comm, sources, clouds[clouds.len() - 1])?,
                    false => Sharing::by_targets(comm, &clouds)?,
                };
                (lengths, purpose.has_own_targets) = (own.iter().map(Vec::len).collect(), true);
                (sharing, moved) = (Some(shared), own);
            }
            let plan =
                Plan::direct(lengths[0], lengths[lengths.len() - 1], bounds.extent(), purpose);
            (plan, lengths.into_iter().map(|len| (0..len as u32).collect()).collect())
        } else if comm.is_solo() {
            let (tree, orders) = Tree::new(&clouds, &bounds, least_leaf, may_enlarge, *threads)?;
            (Plan::new(tree, None, leaf_size, purpose, *threads), orders)
        } else {
            let top = Top::new(comm, &clouds, &bounds, least_leaf, may_enlarge, *threads)?;
            let (shared, Essential { tree, orders, swap, .. }, own) =
                Sharing::by_cells(comm, &clouds, top, least_leaf, *threads)?;
            (sharing, moved) = (Some(shared), own);
            (Plan::new(tree, Some(swap), leaf_size, purpose, *threads), orders)
        };
        let clouds =
            if comm.is_solo() { clouds } else { moved.iter().map(Vec::as_slice).collect() };
        Ok((
            Layout::new(comm, &clouds, orders, &plan.own, bounds.extent(), *threads)?,
            plan,
            sharing,
        ))
    }
}

fn widened<P: Scalar>(points: &[[P; 3]]) -> Result<Cow<'_, [[f64; 3]]>> {
    if P::IS_COMPLEX {
        return Err(Error::Invalid("coordinates must be real".into()));
    }
    Ok(match Numbers::new(points.as_flattened()) {
        Numbers::Double(values) => Cow::Borrowed(values.as_chunks().0),
        Numbers::Single(values) => {
            values.as_chunks::<3>().0.iter().map(|point| point.map(f64::from)).collect()
        }
    })
}
