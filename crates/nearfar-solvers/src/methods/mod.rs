//! The iterative methods, one to a file.
//!
//! Each file counts the memory traffic of a step in vectors read or written, with a diagonal
//! preconditioner and apart from the matrix itself. All methods track the residual of A x = b, never
//! a preconditioned one. Names follow Saad, *Iterative Methods for Sparse Linear Systems*.

pub(crate) mod arnoldi;
mod bicgstab;
mod cg;
mod cgs;
mod chebyshev;
mod gmres;
mod minres;
mod pipelined_cg;
mod richardson;
mod rounded;
mod shadow;
mod tfqmr;

pub use bicgstab::Bicgstab;
pub use cg::Cg;
pub use cgs::Cgs;
pub use chebyshev::Chebyshev;
pub use gmres::Gmres;
pub use minres::Minres;
use nearfar_core::backend::{ONE, set};
use nearfar_core::{Backend, Result, Scalar};
pub use pipelined_cg::PipelinedCg;
pub use richardson::Richardson;
pub use rounded::{Rounded, RoundedSystem};
pub use tfqmr::Tfqmr;

use crate::System;

/// A rotated diagonal entry this many roundings of ‖A M‖ or less counts as 0.
const SINGULAR_ROUNDINGS: f64 = 16.0;

/// One run of steps on A x = r, from x = 0 and with the entries of r near 1.
pub struct Run<'a, B: Backend> {
    /// A and M.
    pub system: &'a System<'a, B>,
    /// The iterate. It need only be up to date after [`Method::finish`].
    pub x: &'a B::Vector,
    /// The right-hand side at the start, and then the method's to use.
    pub r: &'a B::Vector,
}

/// A recurrence and its workspace.
///
/// A method queues work and reads nothing back, so it may be asked for steps after the stop flag
/// has gone up. Its workspace may hold NaN from an earlier run.
pub trait Method<B: Backend>: Send {
    /// Begins a run.
    fn start(&mut self, run: &Run<'_, B>);

    /// Queues step `index` of the run, with one [`end_step`](nearfar_core::backend::end_step).
    fn step(&mut self, run: &Run<'_, B>, index: usize) -> Result<()>;

    /// Brings x up to date with the `steps` that ended before the flag went up. It is down again.
    fn finish(&mut self, _run: &Run<'_, B>, _steps: usize) {}

    /// Between steps, with the flag down, writes the iterate into `out`. False if that has to wait
    /// for [`finish`](Self::finish).
    fn peek(&self, run: &Run<'_, B>, out: &B::Vector) -> bool {
        run.system.backend.pass(&[set(out, &[ONE * run.x])]);
        true
    }

    /// The most steps in a run. The driver then restarts from the true residual.
    fn longest_run(&self) -> usize {
        usize::MAX
    }

    /// The least share of its first residual that a run aims for. Below rounding, a method's own
    /// residual says nothing about the true one.
    fn least_residual(&self) -> f64 {
        B::Scalar::EPSILON
    }

    /// After a breakdown or divergence, makes the next run differ. False if there is no way to.
    fn recover(&mut self) -> bool {
        false
    }

    /// Forgets earlier solves, so that each gives the same bits wherever it comes in a series.
    fn reset(&mut self, _backend: &B) {}
}
