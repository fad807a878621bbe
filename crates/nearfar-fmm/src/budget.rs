//! When the far field is worth its operators, which can take far longer than a direct sum.
//!
//! The estimates know nothing of threads, clocks, earlier calls or the cache of operators, so the
//! same call always gives the same bits.

use crate::accuracy::leaf_size;
use crate::kernel::{AnyKernel, Form};
use crate::operators::Recipe;
use crate::pairs::Shape;
use crate::{Fmm, FmmBuilder};

/// Operators that take fewer seconds than this are always made, as those of the default `tol` are.
const NEGLIGIBLE: f64 = 0.1;
/// The degree at which Laplace's operators take a second. All times are those of one Zen 4 core.
const DEGREE_OF_A_SECOND: f64 = 16.5;
/// The seconds that one source takes to reach one target in Laplace's direct sum.
const PAIR: f64 = 0.37e-9;

/// The pairs that a far field saves in effect, on so many sources and targets. It may be negative.
pub fn pairs_saved(options: &FmmBuilder, [sources, targets]: [usize; 2]) -> f64 {
    let (n, m) = (sources as f64, targets as f64);
    n * m - 18.0 * leaf_size(options.tol, options.kernel.form) * (n + m)
}

/// Whether the expected evaluations repay operators of this accuracy. `sizes` are the sources and
/// the targets on all ranks.
pub fn repays(fmm: &Fmm, sizes: [usize; 2], shape: Shape, accuracy: f64) -> bool {
    let (options, price) = (&fmm.options, operator_seconds(fmm, accuracy));
    // Ranks share the pairs, but each makes all the operators.
    let saving =
        pairs_saved(options, sizes) * pair_seconds(fmm, shape) / options.comm.size() as f64;
    price <= NEGLIGIBLE || price <= saving * options.expected_evaluations.max(1) as f64
}

/// How many times as dear as Laplace's a kernel's pairs are, and one set of its operators.
fn dearness(kernel: &AnyKernel) -> (f64, f64) {
    match (kernel.form, kernel.degree) {
        (Form::Real, Some(_)) => (1.0, 1.0),
        (Form::Real, None) => (3.0, 1.6),
        (Form::Complex, _) => (4.0, 5.0),
        (Form::Tensor, _) => (2.5, 19.0),
    }
}

fn pair_seconds(fmm: &Fmm, shape: Shape) -> f64 {
    // With targets of their own, the two points of a pair cannot share its evaluation.
    let extras = [shape.gradient, shape.dipoles, fmm.plan.purpose.has_own_targets];
    let extras = extras.into_iter().filter(|&is_there| is_there).count();
    PAIR * dearness(&fmm.options.kernel).0 * 1.6f64.powi(extras as i32)
}

fn operator_seconds(fmm: &Fmm, accuracy: f64) -> f64 {
    let (recipe, tree) = (Recipe::new(&fmm.options, accuracy), &fmm.plan.tree);
    let sets = if recipe.kernel.degree.is_some() { 1 } else { usize::MAX };
    let seconds = |level| (recipe.degree(tree.half_width(level)) / DEGREE_OF_A_SECOND).powi(6);
    dearness(&recipe.kernel).1 * recipe.far_levels(tree).take(sets).map(seconds).sum::<f64>()
}
