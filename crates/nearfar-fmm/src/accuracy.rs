//! What follows from a tolerance: the size of leaves, and the precision of the arithmetic.

use crate::kernel::{AnyKernel, Form};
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

#[derive(Clone, Copy)]
pub struct Arithmetic {
    pub is_single: bool,
    /// Whether 1/r is needed to the last bits.
    pub refined: bool,
    /// In `f32`, pairs closer than this share of a leaf's half-width need `f64` differences.
    pub close_share: f64,
}

impl Arithmetic {
    pub fn new(accuracy: f64, allows_single: bool) -> Self {
        let is_single = allows_single && accuracy >= FINEST_IN_SINGLE;
        let refined = accuracy < if is_single { 3e-4 } else { 1e-11 };
        Self { is_single, refined, close_share: 1.2e-7 / accuracy }
    }

    /// Whether the lengths of a tree fit `f32`. A kernel with a degree sees only their ratios.
    pub fn fits_single(kernel: &AnyKernel, tree: &Tree) -> bool {
        let (largest, least) = (tree.half_width(0), tree.half_width(tree.levels.len()));
        tree.levels.len() <= 50 && (kernel.degree.is_some() || largest < 1e6 && least > 1e-7)
    }
}
