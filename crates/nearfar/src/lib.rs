//! Solvers for sparse linear systems.
//!
//! [`solve`] picks a method and a preconditioner. It succeeds only if ‖b − A x‖₂, recomputed from A
//! and the returned x, meets the tolerance.
//!
//! ```
//! use nearfar::{Method, Solver, Threads, models::Model};
//!
//! let a = Model::Poisson2d.generate::<f64>(30, Threads::default())?;
//! let b = vec![1.0; 900];
//! let solution = nearfar::solve(&a, &b)?;
//! assert!(solution.residual <= 1e-8);
//!
//! // Set up once, with a method of your choice, and solve many times.
//! let mut solver = Solver::builder().method(Method::Gmres).restart(50).build(&a)?;
//! println!("{}", solver.solve(&b)?.explanation);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod attempt;
mod auto;
mod balance;
mod builder;
mod device;
mod device_matrix;
mod engine;
mod fmm_device;
mod operand;
mod options;
pub mod placed;
mod problem;
mod pursuit;
mod rank_solver;
mod ranks;
mod request;
pub mod selftest;
mod set_up;
mod solution;
mod solver;
mod vectors;

pub use builder::SolverBuilder;
pub use device::Device;
pub use device_matrix::DeviceMatrix;
pub use nearfar_core::backend::Breakdown;
pub use nearfar_core::{
    Backend, Comm, Complex32, Complex64, Cpu, Error, FnOperator, HostVector, Isa, Operator,
    Preconditioner, ProductOutcome, Result, Scalar, Threads, backend, threads,
};
pub use nearfar_cuda as gpu;
pub use nearfar_dist::{self as dist, Partition};
pub use nearfar_fmm::{self as fmm, Fmm};
pub use nearfar_io as io;
pub use nearfar_solvers::Reason;
pub use nearfar_sparse::*;
pub use operand::Operand;
pub use options::{Method, PreconditionerKind};
pub use ranks::{DistributedMatrix, ProductProfile, Sharing, TeamMatrix};
pub use request::{SolveOptions, Step};
pub use solution::{Column, NotConverged, Solution, SolveError};
pub use solver::Solver;

/// Solves A x = b with every option at its default. [`Solver::builder`] has the options.
pub fn solve<'a, T: Scalar>(
    a: impl Into<Operand<'a, T>>,
    b: &[T],
) -> Result<Solution<T>, SolveError<T>> {
    Solver::builder().solve(a, b, SolveOptions::default())
}

/// The manual's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/distributed.md")]
#[doc = include_str!("../../../docs/files.md")]
#[doc = include_str!("../../../docs/fmm.md")]
#[doc = include_str!("../../../docs/gpu.md")]
#[doc = include_str!("../../../docs/products.md")]
#[doc = include_str!("../../../docs/solvers.md")]
struct Manual;

/// Does for the solvers what [`nearfar_sparse::instantiate`] does for the kernels.
#[cfg(debug_assertions)]
#[doc(hidden)]
#[inline(never)]
pub fn instantiate() {
    fn for_scalar<T: Scalar>() {
        use std::hint::black_box;
        black_box(solve::<T> as fn(Operand<'static, T>, &[T]) -> _);
        black_box(Solver::<T>::update as fn(&mut Solver<T>, Operand<'static, T>) -> _);
        black_box(Matrix::<T>::multiply_transposed as fn(&Matrix<T>, &[T], &mut [T]) -> _);
        black_box(TeamMatrix::<T>::new as fn(CsrRef<'static, T>, _, &PlanOptions) -> _);
        black_box(
            DistributedMatrix::<T>::multiply as fn(&mut DistributedMatrix<T>, &[T], &mut [T]) -> _,
        );
        black_box(DistributedMatrix::<T>::profile as fn(&mut DistributedMatrix<T>, &[T], _) -> _);
    }
    for_scalar::<f32>();
    for_scalar::<f64>();
    for_scalar::<Complex32>();
    for_scalar::<Complex64>();
}
