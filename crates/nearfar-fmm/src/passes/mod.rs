//! The CPU's implementation of a plan's tasks.

mod far;
mod near;

pub use near::Particles;
use nearfar_core::Result;
use nearfar_tasks::{Shared, Worker};

use self::near::Sides;
use crate::dense::Matrix;
use crate::executor::Evaluation;
use crate::lanes::Float;
use crate::plan::{Job, Step};
use crate::tree::Span;

/// One thread's scratch. Its alignment keeps it off its neighbours' cache lines.
#[repr(align(128))]
pub struct CpuWorker<'a, F: Float> {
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
            Step::Swap => return self.swap(),
            Step::V(group) => self.v_list(&plan.box_groups[group]),
            Step::X(group) => self.x_list(&plan.box_groups[group]),
            Step::Downward(group) => self.downward(&plan.box_groups[group]),
            Step::U(group) => plan.point_groups[group]
                .jobs
                .iter()
                .for_each(|job| particles.sum_job(job, &mut self.sides)),
            Step::W(group) => self.emit(&plan.point_groups[group].w_pairs, false),
            Step::Evaluate(group) => self.emit(&plan.own_pairs(group), true),
            Step::Check(chunk) => self.check(chunk),
        }
        Ok(())
    }
}

impl<'a, F: Float> CpuWorker<'a, F> {
    pub fn new(work: &'a Evaluation<'a, F>) -> Self {
        Self {
            work,
            sides: Sides::default(),
            exact_sides: Sides::default(),
            matrices: Default::default(),
            run: Matrix::default(),
            moves: Vec::new(),
        }
    }

    fn check(&mut self, chunk: usize) {
        let Evaluation { plan, particles, samples, sample_sums, .. } = self.work;
        let len = particles.shape.sums() * samples.len();
        // SAFETY: no other task uses this chunk's part.
        let sums = &Shared::new(unsafe { sample_sums.write(chunk * len..(chunk + 1) * len) });
        let own = Span { sources: plan.checks[chunk].clone(), targets: 0..samples.len() };
        let job = Job {
            centre: [0.0; 3],
            half_width: plan.extent,
            own,
            has_inner_pairs: true,
            is_mutual: false,
            partners: Vec::new(),
        };
        let mut exact = Particles { targets: samples, sums, ..*particles };
        exact.arithmetic.refined &= !F::IS_SINGLE;
        exact.arithmetic.is_single = false;
        exact.sum_job(&job, &mut self.exact_sides);
    }
}
