//! An evaluation whose error is measured, and which is repeated more accurately if need be.
//!
//! No fixed order is right for all charges: where they cancel, the sum is small and its relative
//! error large. So each result is compared with direct sums at a sample of the targets.

use nearfar_core::{Error, Result};
use nearfar_tasks::{Cancelled, RunOptions, Shared};

use crate::accuracy::{Arithmetic, FINEST};
use crate::budget::repays;
use crate::executor::Executor;
use crate::kernel::Form;
use crate::layout::{Numbers, fit};
use crate::operators::{Level, Levels, Recipe};
use crate::pairs::{CHUNK, Shape};
use crate::passes::Particles;
use crate::plan::Plan;
use crate::{Fmm, FmmBuilder};

/// The share of `tol` that the sampled error may reach. The rest covers the sample's spread.
const MARGIN: f64 = 0.7;
/// How much larger than `tol` the gradient's error may be.
const GRADIENT_ALLOWANCE: f64 = 10.0;
/// An error this far beyond `tol` is not a matter of the operators' order.
const HOPELESS: f64 = 1e4;
/// The most pairs that are summed directly when the far field cannot reach `tol`.
const MAX_DIRECT_PAIRS: f64 = 2e10;
/// The error, relative to the sum without signs, that rounding alone can explain.
const ROUNDING: f64 = 1e-13;

pub struct Workspace {
    charges: Vec<f64>,
    sums: Vec<f64>,
    executor: Executor,
    /// What last sufficed for each kind of request, so that one kind does not change another's bits.
    efforts: [Option<Effort>; 4],
}

pub struct Effort {
    pub arithmetic: Arithmetic,
    pub levels: Levels,
}

pub struct Outcome {
    /// What the sums must be multiplied by.
    pub factor: f64,
    pub sampled_error: f64,
    pub accuracy: Option<f64>,
}

/// The root mean squares of the error and of the sums, for the potential and then the gradient.
type Measures = Vec<(f64, f64)>;

impl Effort {
    pub fn new(
        options: &FmmBuilder,
        plan: &Plan,
        accuracy: f64,
        allows_single: bool,
        run: &RunOptions,
    ) -> Result<Self> {
        let allows_single = allows_single && Arithmetic::fits_single(&options.kernel, &plan.tree);
        let arithmetic = Arithmetic::new(accuracy, allows_single);
        let recipe = Recipe::new(options, accuracy);
        let proceed = || match run.progress {
            Some(progress) if progress(0.0).is_break() => Err(Cancelled.into()),
            _ => Ok(()),
        };
        let levels = match arithmetic.is_single {
            true => Levels::Single(Level::all(&recipe, &plan.tree, &proceed)?),
            false => Levels::Double(Level::all(&recipe, &plan.tree, &proceed)?),
        };
        Ok(Self { arithmetic, levels })
    }
}

impl Workspace {
    pub fn new(executor: Executor) -> Self {
        Self { charges: Vec::new(), sums: Vec::new(), executor, efforts: Default::default() }
    }

    pub fn forget_tree(&mut self) {
        self.efforts = Default::default();
        self.executor.forget_tree();
    }

    /// `None` asks for a direct sum, whose sources are on other ranks.
    pub fn evaluate(
        &mut self,
        fmm: &Fmm,
        shape: Shape,
        charges: Numbers,
        dipoles: Option<Numbers>,
        run: &mut RunOptions,
    ) -> Result<Option<Outcome>> {
        let (FmmBuilder { tol, comm, .. }, (targets, sources)) = (&fmm.options, fmm.shape());
        let sizes = [comm.total(sources)?, comm.total(targets)?];
        let (tol, pairs) = (*tol, sizes[0] as f64 * sizes[1] as f64);
        let factor = fmm.options.kernel.factor
            * fmm.layout.load(shape, charges, dipoles, &mut self.charges)?;
        if fmm.plan.tree.nodes.is_empty() {
            return self.sum_directly(fmm, &fmm.plan, shape, factor, run).map(Some);
        }
        let without_tree = |this: &mut Self, run: &mut RunOptions| {
            let plan = || Plan::direct(sources, targets, fmm.layout.extent, fmm.plan.purpose);
            comm.is_solo().then(|| this.sum_directly(fmm, &plan(), shape, factor, run)).transpose()
        };
        let kind = usize::from(shape.gradient) + 2 * usize::from(shape.dipoles);
        let mut effort = match self.efforts[kind].take() {
            Some(effort) => effort,
            None if !repays(fmm, sizes, shape, tol) => return without_tree(self, run),
            None => Effort::new(&fmm.options, &fmm.plan, tol, true, run)?,
        };
        loop {
            let measures = self.run(fmm, &fmm.plan, shape, &effort, run)?;
            let errors = Vec::from_iter(
                measures.iter().map(|&(error, size)| if error == 0.0 { 0.0 } else { error / size }),
            );
            let excess = errors
                .iter()
                .zip([1.0, GRADIENT_ALLOWANCE])
                .map(|(error, more)| error / (more * MARGIN * tol))
                .fold(0.0, f64::max);
            let accuracy = effort.arithmetic.accuracy;
            let outcome = Outcome { factor, sampled_error: errors[0], accuracy: Some(accuracy) };
            effort = if excess <= 1.0 {
                self.efforts[kind] = Some(effort);
                return Ok(Some(outcome));
            } else if excess.is_infinite() && effort.arithmetic.is_single {
                Effort::new(&fmm.options, &fmm.plan, accuracy, false, run)?
            } else if (excess > HOPELESS || accuracy <= FINEST) && pairs <= MAX_DIRECT_PAIRS {
                return without_tree(self, run);
            } else if accuracy > FINEST && measures.iter().all(|measure| measure.0.is_finite()) {
                // Powers of four, so that similar inputs find their operators in the cache.
                let finer = (accuracy / 4f64.powf((2.0 * excess).log(4.0).ceil())).max(FINEST);
                if !repays(fmm, sizes, shape, finer) {
                    return without_tree(self, run);
                }
                Effort::new(&fmm.options, &fmm.plan, finer, true, run)?
            } else {
                return self
                    .accept_rounding(fmm, shape, &effort, &measures, run)
                    .map(|()| Some(outcome));
            };
        }
    }

    /// The planes of the potential, and those of the gradient in the caller's order of parts.
    pub fn planes(&mut self, shape: Shape) -> [&[f64]; 2] {
        let len = self.sums.len() / shape.sums();
        let (potential, gradient) = self.sums.split_at_mut(len * shape.form.components());
        if shape.gradient && shape.form == Form::Complex {
            // From x y z x′ y′ z′ to x x′ y y′ z z′.
            gradient[len..4 * len].rotate_right(len);
            gradient[3 * len..5 * len].rotate_right(len);
        }
        [potential, gradient]
    }

    fn sum_directly(
        &mut self,
        fmm: &Fmm,
        plan: &Plan,
        shape: Shape,
        factor: f64,
        run: &mut RunOptions,
    ) -> Result<Outcome> {
        self.run(fmm, plan, shape, &Effort::new(&fmm.options, plan, FINEST, false, run)?, run)?;
        if fmm.sharing.as_ref().is_some_and(|sharing| sharing.has_partial_sums) {
            fmm.options.comm.sum(&mut self.sums)?;
        }
        Ok(Outcome { factor, sampled_error: 0.0, accuracy: None })
    }

    /// The last resort: sums that cancel down to rounding are as good as a direct sum would be.
    fn accept_rounding(
        &mut self,
        fmm: &Fmm,
        shape: Shape,
        effort: &Effort,
        measures: &Measures,
        run: &mut RunOptions,
    ) -> Result<()> {
        let sums = std::mem::take(&mut self.sums);
        self.charges.iter_mut().for_each(|charge| *charge = charge.abs());
        let unsigned = self.run(fmm, &fmm.plan, shape, effort, run)?;
        self.sums = sums;
        if measures.iter().zip(unsigned).all(|(signed, unsigned)| signed.0 <= ROUNDING * unsigned.1)
        {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "the error stays at {:.1e}, above tol = {:e}: the kernel overflows, decays too fast or is not smooth, and there are too many points for a direct sum",
            measures[0].0 / measures[0].1,
            fmm.options.tol
        )))
    }

    fn run(
        &mut self,
        fmm: &Fmm,
        plan: &Plan,
        shape: Shape,
        effort: &Effort,
        run: &mut RunOptions,
    ) -> Result<Measures> {
        let (layout, options, targets) = (&fmm.layout, &fmm.options, fmm.layout.targets().len());
        fit(&mut self.sums, shape.sums() * targets)?;
        options.threads.for_chunks(&mut self.sums, CHUNK, |_, chunk| chunk.fill(0.0));
        let particles = Particles {
            kernel: &options.kernel,
            shape,
            isa: options.isa,
            arithmetic: effort.arithmetic,
            sources: layout.sources(),
            targets: layout.targets(),
            charges: &self.charges,
            sums: &Shared::new(&mut self.sums),
        };
        let run = RunOptions { progress: run.progress, trace: run.trace.as_deref_mut() };
        let samples = &layout.samples;
        let exact = match &effort.levels {
            Levels::Single(levels) => self.executor.run(plan, particles, samples, levels, run),
            Levels::Double(levels) => self.executor.run(plan, particles, samples, levels, run),
        }?;
        // The sums at other ranks' points are only partial.
        let foreign = plan.point_groups.iter().flat_map(|group| &group.leaves);
        for leaf in foreign.map(|&leaf| &plan.tree.nodes[leaf]).filter(|leaf| leaf.is_foreign) {
            let planes = self.sums.chunks_mut(targets.max(1));
            planes.for_each(|plane| plane[leaf.span.targets.clone()].fill(0.0));
        }
        let components = shape.form.components();
        let measured = [0..components, components..shape.sums()].into_iter();
        let measured = measured.filter(|parts| !parts.is_empty() && !plan.checks.is_empty());
        measured
            .map(|parts| {
                let planes = |len: usize| parts.start * len..parts.end * len;
                layout.error_and_size(&self.sums[planes(targets)], &exact[planes(samples.len())])
            })
            .collect()
    }
}
