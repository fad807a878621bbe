//! One module for each file format.

pub mod fortran;
pub mod harwell_boeing;
pub mod matrix_market;
pub mod npy;
pub mod npz;
pub mod petsc;
pub mod plain;
pub mod pqr;
