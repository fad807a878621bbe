//! Several ranks or devices on one problem.
//!
//! A solver or a product on one device already works among ranks, on the rows that it is given.
//! What is here sits above that: it seats a thread for each device, and moves the rows to them.

mod crew;
mod matrix;
mod piece;
mod solver;
mod team_matrix;

pub use matrix::{DistributedMatrix, ProductProfile, Sharing};
pub(crate) use solver::SpreadSolver;
pub use team_matrix::TeamMatrix;
