//! Two weighted Jacobi sweeps, which need only products and so use the planner's kernels.

use std::f64::consts::PI;

use nearfar_core::backend::{Number, set};
use nearfar_core::{Backend, Result, Scalar};

use super::Grid;
use crate::preconditioners::Diagonal;
use crate::spectrum::{RITZ_MARGIN, lanczos};
use crate::{Scaling, Stored, System};

/// The spectrum of D⁻¹A lies within this radius, by the choice of D.
const SURE_BOUND: f64 = 2.0;
/// With fewer entries in a row than this, the largest eigenvalue is close to the sure bound.
const ENTRIES_FOR_ESTIMATE: usize = 13;
const LANCZOS_STEPS: usize = 8;
/// The weights where the spectrum may be complex. Neither amplifies anything in Gershgorin's disc.
const GENERAL_WEIGHTS: [f64; 2] = [0.65, 1.0];

pub(super) struct Smoother<L: Backend> {
    pub a: Stored<L>,
    /// The first sweep's weight over the diagonal.
    pub steps: L::Vector,
    /// The second sweep's weight over the first's.
    pub second_weight: Number,
    /// A bound on the spectrum of D⁻¹A.
    pub bound: f64,
}

impl<L: Backend> Smoother<L> {
    /// `a` is `factor` times the grid's matrix.
    ///
    /// An `old_bound` from earlier values is trusted. The sweeps converge until it is a third too
    /// low, and past that the solve breaks down and has the hierarchy built anew.
    pub fn new<T: Scalar>(
        backend: &L,
        a: Stored<L>,
        grid: &Grid<'_, T>,
        factor: f64,
        old_bound: Option<f64>,
    ) -> Result<Self> {
        let inverse = &grid.diagonal.inverse[grid.halo.own()];
        let diagonal = Diagonal::rounded(backend, inverse, factor, grid.threads)?;

        let (mut bound, rows) = (old_bound.unwrap_or(SURE_BOUND), grid.halo.cuts().total());
        if old_bound.is_none() && grid.is_hermitian && grid.nnz >= ENTRIES_FOR_ESTIMATE * rows {
            let scaling =
                Scaling::measure(backend, &a, Some(factor / grid.diagonal.unit), Some(&diagonal))?;
            let system = System { backend, a: &a, m: Some(&diagonal), scaling };
            if let Some([_, largest]) =
                lanczos(&system, LANCZOS_STEPS)?.filter(|ends| ends[1] > 0.5)
            {
                bound = bound.min(RITZ_MARGIN * largest);
            }
        }
        // The roots of the Chebyshev polynomial of the fourth kind, which is the best smoother.
        let root = |k: f64| bound * (k * PI / 5.0).sin().powi(2);
        let [first, second] =
            if grid.is_hermitian { [2.0, 1.0].map(|k| root(k).recip()) } else { GENERAL_WEIGHTS };
        let steps = diagonal.inverse;
        backend.pass(&[set(&steps, &[Number::constant(first) * &steps])]);
        Ok(Self { a, steps, second_weight: Number::constant(second / first), bound })
    }
}
