//! The one place where a backend's type is erased. Everything above it works with host slices.

mod cpu;
mod gpu;
mod on_backend;

use std::any::Any;

pub(crate) use gpu::OnGpu;
use nearfar_core::{Result, Scalar};
use nearfar_solvers::{Goal, Observer, Progress, Reason};
use nearfar_sparse::CsrRef;

use crate::auto::Attempt;
use crate::options::Settings;
use crate::problem::Problem;

/// What methods and preconditioners are built from.
pub(crate) struct SetUp<'a, T: Scalar> {
    pub(crate) settings: &'a Settings,
    pub(crate) problem: &'a Problem<T>,
    /// The user's matrix, while it is still borrowed.
    pub(crate) entries: Option<CsrRef<'a, T>>,
}

/// An operator and a driver on some backend. Vectors are in the numbering of the solve.
pub(crate) trait Engine<T: Scalar>: Any + Send {
    /// Changes the method and the preconditioner, and keeps the iterate. It may return a sentence
    /// for the explanation.
    fn set_up(&mut self, attempt: Attempt, from: &SetUp<'_, T>) -> Result<Option<String>>;

    /// See [`Driver::begin`](nearfar_solvers::Driver::begin).
    fn begin(&mut self, b: &[T], x0: Option<&[T]>, goal: Goal) -> Result<Progress>;

    /// See [`Driver::iterate`](nearfar_solvers::Driver::iterate). It needs a set-up that succeeded.
    fn iterate(
        &mut self,
        progress: &mut Progress,
        observer: Observer<'_>,
    ) -> Result<Option<Reason>>;

    /// Copies out the best iterate.
    fn download(&self, x: &mut [T]) -> Result<()>;
}

/// The engine for the device that the settings name.
pub(crate) fn new<T: Scalar>(from: &SetUp<'_, T>) -> Result<Box<dyn Engine<T>>> {
    match &from.problem.on_gpu {
        Some(a) => gpu::engine(a, from),
        None => cpu::engine(from),
    }
}
