//! The preconditioners, one to a file.

mod block_jacobi;
mod diagonal;
mod ilu;
mod polynomial;

pub use block_jacobi::BlockJacobi;
pub use diagonal::Diagonal;
pub use ilu::{Fill, Ilu};
pub use polynomial::{Family, Polynomial};
