//! The CPU's implementation of a plan's tasks.

mod far;
mod near;

pub use near::Particles;
use nearfar_core::memory::Aligned;
use nearfar_core::{Result, Threads};
use nearfar_tasks::{Cancelled, RunOptions, Shared, Worker};

use self::near::Sides;
use crate::dense::Matrix;
use crate::lanes::Float;
use crate::operators::{Level, Recipe};
use crate::pairs::Cloud;
use crate::plan::{Job, Plan, Step};
use crate::tree::Span;

/// What the tasks of one run share.
pub struct Evaluation<'a, F> {
    plan: &'a Plan,
    particles: Particles<'a>,
    levels: &'a [Option<Level<F>>],
    /// A row of `width` coefficients for each box.
    multipoles: &'a Shared<'a, F>,
    locals: &'a Shared<'a, F>,
    width: usize,
    samples: &'a Cloud,
    /// The sums at the samples from each chunk of the sources.
    sample_sums: &'a Shared<'a, f64>,
}

/// Runs a plan in the precision `F`, adding to the particles' sums. Returns the direct sums at the
/// samples, in the same layout.
pub fn run<F: Float>(
    plan: &Plan,
    particles: Particles,
    samples: &Cloud,
    levels: &[Option<Level<F>>],
    coefficients: &mut Option<Aligned<f64>>,
    threads: Threads,
    options: RunOptions,
) -> Result<Vec<f64>> {
    let width =
        levels.iter().flatten().map(|level| level.operators.signs.stride()).max().unwrap_or(0);
    let len = plan.tree.nodes.len() * width;
    let words = 2 * len * size_of::<F>() / size_of::<f64>();
    let storage = match coefficients.take().filter(|storage| storage.len() >= words) {
        Some(storage) => coefficients.insert(storage),
        None => {
            nearfar_core::memory::check_available("the far field", 8.0 * words as f64)?;
            coefficients.insert(Aligned::zeroed(words)?)
        }
    };
    let (multipoles, locals) = bytemuck::cast_slice_mut(&mut storage[..words]).split_at_mut(len);
    let mut totals = vec![0.0; particles.shape.sums() * samples.len()];
    let mut sample_sums = totals.repeat(plan.checks.len());
    let (multipoles, locals, shared) =
        (&Shared::new(multipoles), &Shared::new(locals), &Shared::new(&mut sample_sums));
    let work = &Evaluation {
        plan,
        particles,
        levels,
        multipoles,
        locals,
        width,
        samples,
        sample_sums: shared,
    };
    let worker = |_| CpuWorker {
        work,
        sides: Sides::default(),
        exact_sides: Sides::default(),
        matrices: Default::default(),
        run: Matrix::default(),
        moves: Vec::new(),
    };
    plan.graph.run(&mut Vec::from_iter((0..threads.count()).map(worker)), options)?;
    for (sum, at) in sample_sums.iter().zip((0..totals.len()).cycle()) {
        totals[at] += sum;
    }
    Ok(totals)
}

/// The operators for a plan's levels, in either precision.
pub enum Levels {
    Single(Vec<Option<Level<f32>>>),
    Double(Vec<Option<Level<f64>>>),
}

impl Levels {
    pub fn new(
        recipe: &Recipe,
        plan: &Plan,
        is_single: bool,
        options: &RunOptions,
    ) -> Result<Self> {
        let proceed = || match options.progress {
            Some(progress) if progress(0.0).is_break() => Err(Cancelled.into()),
            _ => Ok(()),
        };
        Ok(match is_single {
            true => Self::Single(Level::all(recipe, &plan.tree, &proceed)?),
            false => Self::Double(Level::all(recipe, &plan.tree, &proceed)?),
        })
    }
}

/// One thread's scratch. Its alignment keeps it off its neighbours' cache lines.
#[repr(align(128))]
struct CpuWorker<'a, F: Float> {
    work: &'a Evaluation<'a, F>,
    sides: Sides<F>,
    exact_sides: Sides<f64>,
    matrices: [Matrix<F>; 3],
    run: Matrix<F>,
    moves: Vec<Vec<far::Move>>,
}

impl<F: Float> Worker<Step> for CpuWorker<'_, F> {
    fn execute(&mut self, step: &Step) -> Result<()> {
        let Evaluation { plan, particles, .. } = self.work;
        match *step {
            Step::Upward(group) => self.upward(&plan.box_groups[group]),
            Step::V(group) => self.v_list(&plan.box_groups[group]),
            Step::X(group) => self.x_list(&plan.box_groups[group]),
            Step::Downward(group) => self.downward(&plan.box_groups[group]),
            Step::U(group) => plan.point_groups[group]
                .jobs
                .iter()
                .for_each(|job| particles.sum_job(job, &mut self.sides)),
            Step::W(group) => self.emit(&plan.point_groups[group].w_pairs, false),
            Step::Evaluate(group) => {
                let leaves = plan.point_groups[group].leaves.iter().copied();
                let leaves = leaves.filter(|&leaf| !plan.tree.nodes[leaf].span.targets.is_empty());
                let mut pairs = Vec::from_iter(leaves.map(|leaf| (leaf, leaf)));
                pairs.sort_unstable();
                self.emit(&pairs, true);
            }
            Step::Check(chunk) => self.check(chunk),
        }
        Ok(())
    }
}

impl<F: Float> CpuWorker<'_, F> {
    fn check(&mut self, chunk: usize) {
        let Evaluation { plan, particles, samples, sample_sums, .. } = self.work;
        let len = particles.shape.sums() * samples.len();
        // SAFETY: no other task uses this chunk's part.
        let sums = &Shared::new(unsafe { sample_sums.write(chunk * len..(chunk + 1) * len) });
        let own = Span { sources: plan.checks[chunk].clone(), targets: 0..samples.len() };
        let job = Job {
            centre: [0.0; 3],
            half_width: plan.tree.half_width(0),
            own,
            has_inner_pairs: true,
            partners: Vec::new(),
        };
        let mut exact = Particles { targets: samples, sums, ..*particles };
        exact.arithmetic.refined &= !F::IS_SINGLE;
        exact.sum_job(&job, &mut self.exact_sides);
    }
}
