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

/// The parts of the planner that the planners of other backends share.
pub mod planning {
    pub use crate::plan::{DiagonalSet, Survey, check_ell};
}
