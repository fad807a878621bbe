//! The preconditioners, one to a file.

mod diagonal;
mod ilu;
mod polynomial;

pub use diagonal::Diagonal;
pub use ilu::Ilu;
pub use polynomial::{Family, Polynomial};
