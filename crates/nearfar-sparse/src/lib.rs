//! Sparse matrices: [`Csr`] to hold and exchange them.

mod csr;
pub mod models;

pub use csr::{Csr, CsrRef, Entries, Index, MAX_DIMENSION, Structure, Symmetry, Triplets};
