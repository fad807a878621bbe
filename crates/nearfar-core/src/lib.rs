//! What the rest of nearfar stands on: scalars, SIMD, threads, ranks and memory; the [`Backend`] and
//! [`Operator`] traits that solvers are written against; and [`Cpu`], the backend for host memory.

pub mod backend;
pub mod comm;
pub mod cpu;
mod error;
pub mod memory;
mod names;
mod operator;
pub mod random;
mod scalar;
pub mod simd;
pub mod threads;

pub use backend::Backend;
pub use comm::Comm;
pub use cpu::{Cpu, HostVector};
pub use error::{Error, Result};
pub use num_complex::{Complex32, Complex64};
pub use operator::{FnOperator, Operator, Preconditioner, ProductOutcome};
pub use scalar::Scalar;
pub use simd::Isa;
pub use threads::Threads;
