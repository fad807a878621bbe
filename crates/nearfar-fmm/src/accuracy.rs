//! What follows from a tolerance: the size of leaves, and the precision of the arithmetic.

use crate::kernel::{AnyKernel, Form};
use crate::pairs::Frame;
use crate::plan::Job;
use crate::tree::Tree;

/// The finest accuracy that operators are made for.
pub const FINEST: f64 = 1e-14;
/// The finest that `f32` arithmetic reaches.
const FINEST_IN_SINGLE: f64 = 0.99e-6;

/// The points in a leaf at which the near and far fields of a volume cost the same.
pub fn leaf_size(accuracy: f64, form: Form) -> f64 {
    let size = 32.0 + 2.1 * accuracy.log10().powi(2);
    if form == Form::Tensor { 1.7 * size } else { size }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Arithmetic {
    /// That of the operators.
    pub accuracy: f64,
    pub is_single: bool,
    /// Whether 1/r is needed to the last bits.
    pub refined: bool,
}

impl Arithmetic {
    pub fn new(accuracy: f64, allows_single: bool) -> Self {
        let is_single = allows_single && accuracy >= FINEST_IN_SINGLE;
        let refined = accuracy < if is_single { 3e-4 } else { 1e-11 };
        Self { accuracy, is_single, refined }
    }

    /// The coordinates of a job's sums, and the squared distance in them below which a pair needs
    /// `f64` differences. In `f64` they are only scaled by a power of two, so those stay exact.
    pub fn near_frame(&self, kernel: &AnyKernel, job: &Job) -> (Frame, f64) {
        let (unit, gain) = kernel.unit_and_gain(job.half_width.log2().floor().exp2());
        let frame = |origin| Frame { origin, scale: unit.recip(), gain };
        if !self.is_single {
            return (frame([0.0; 3]), f64::MIN_POSITIVE);
        }
        let close = job.half_width * unit.recip() * (1.2e-7 / self.accuracy);
        (frame(job.centre), close * close)
    }

    /// Whether the lengths of a tree fit `f32`. A kernel with a degree sees only their ratios.
    pub fn fits_single(kernel: &AnyKernel, tree: &Tree) -> bool {
        let (largest, least) = (tree.half_width(0), tree.half_width(tree.levels.len()));
        tree.levels.len() <= 50 && (kernel.degree.is_some() || largest < 1e6 && least > 1e-7)
    }
}
