//! Sparse matrices: [`Csr`] to hold and exchange them, and [`Matrix`] to multiply by them.
//!
//! A matrix goes from `csr` through `plan`, which picks a recipe from its structure, to `storage`,
//! which lays it out in layers with a kernel each. `matrix` is the public face of the result.

mod csr;
mod matrix;
pub mod models;
mod ordering;
mod plan;
mod storage;
pub mod tune;

pub use csr::{
    Accumulator, Csr, CsrRef, Entries, Index, MAX_DIMENSION, OpenRow, RowWriter, Structure,
    Symmetry, Triplets,
};
pub use matrix::{Layout, Matrix, Reordered};
pub use ordering::Permutation;
pub use plan::{Format, Plan, PlanOptions};

/// The parts of plans and products that other backends share.
pub mod planning {
    pub use crate::matrix::Scaling;
    pub use crate::plan::{DiagonalSet, Sample, check_ell};
}

/// Compiles the kernels once for each scalar. A debug build shares that code with every crate that
/// uses it, such as each test program, which would otherwise compile its own.
#[cfg(debug_assertions)]
#[doc(hidden)]
#[inline(never)]
pub fn instantiate() {
    use nearfar_core::{Complex32, Complex64, Result, Scalar};

    fn for_scalar<T: Scalar>(a: CsrRef<'_, T>, x: &[T], y: &mut [T]) -> Result<Csr<T>> {
        let matrix = Matrix::new(a)?.with_values(a)?;
        matrix.multiply_many(x, y, 2, Layout::ColumnMajor)?;
        matrix.multiply_transposed(x, y)?;
        matrix.to_csr()
    }
    std::hint::black_box([
        for_scalar::<f32> as *const (),
        for_scalar::<f64> as *const (),
        for_scalar::<Complex32> as *const (),
        for_scalar::<Complex64> as *const (),
    ]);
}
