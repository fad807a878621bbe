//! The one place where a backend's type is erased. Everything above it works with host slices.

mod cpu;
mod gathered;
mod gpu;
mod on_backend;
mod portable;
mod site;

use std::any::Any;

pub(crate) use gathered::with_whole;
pub(crate) use gpu::OnGpu;
use nearfar_core::{Cpu, Error, Result, Scalar};
use nearfar_cuda::Gpu;
use nearfar_direct::Analysis;
use nearfar_solvers::{Goal, Observer, Progress, Reason};
use nearfar_sparse::CsrRef;
use on_backend::OnBackend;

use crate::attempt::Attempt;
use crate::options::Settings;
use crate::problem::Problem;
use crate::request::IterateCallback;

/// What methods and preconditioners are built from.
pub(crate) struct SetUp<'a, T: Scalar> {
    pub(crate) settings: &'a Settings,
    pub(crate) problem: &'a Problem<T>,
    /// The user's rows, while they are still borrowed.
    pub(crate) entries: Option<CsrRef<'a, T>>,
    /// For an attempt that factorises the matrix.
    pub(crate) analysis: Option<&'a Analysis>,
}

/// An operator and a driver on some backend. Vectors are in the numbering of the solve.
pub(crate) trait Engine<T: Scalar>: Any + Send {
    /// Changes the method and the preconditioner, and keeps the iterate. It may return a sentence
    /// for the explanation.
    fn set_up(&mut self, attempt: Attempt, from: &SetUp<'_, T>) -> Result<Option<String>>;

    /// Takes the problem's new operator. The next set-up must be for the same attempt, and reuses
    /// the shape of its preconditioner.
    fn take_new_values(&mut self, from: &SetUp<'_, T>) -> Result<()>;

    /// Makes the next set-up start from nothing.
    fn forget_preconditioner(&mut self);

    /// See [`Driver::begin`](nearfar_solvers::Driver::begin).
    fn begin(&mut self, b: &[T], x0: Option<&[T]>, goal: Goal) -> Result<Progress>;

    /// See [`Driver::iterate`](nearfar_solvers::Driver::iterate). It needs a set-up that succeeded.
    fn iterate(
        &mut self,
        progress: &mut Progress,
        observer: Observer<'_>,
        show: Option<&mut IterateCallback<'_, T>>,
    ) -> Result<Option<Reason>>;

    /// z = M r, between solves. False, with z untouched, if the engine holds no M.
    fn precondition(&self, r: &[T], z: &mut [T]) -> Result<bool>;

    /// Copies out the best iterate.
    fn download(&self, x: &mut [T]) -> Result<()>;
}

/// The engine for the device that the settings name.
pub(crate) fn new<T: Scalar>(from: &SetUp<'_, T>) -> Result<Box<dyn Engine<T>>> {
    let (problem, settings) = (from.problem, from.settings);
    // A GPU matrix is real. As a constant, that spares the compiler a complex copy of each method.
    if !T::IS_COMPLEX
        && let Some(a) = problem.on_gpu.as_ref().filter(|_| settings.is_resident())
    {
        let gpu = Gpu::among(&settings.comm, a.device(), problem.dimension(), problem.threads)?;
        return Ok(Box::new(OnBackend::new(gpu, from)?));
    }
    let isa = problem.matrix().map_or(settings.plan.isa, |matrix| matrix.plan().isa);
    Ok(Box::new(OnBackend::new(
        Cpu::among(&settings.comm, problem.dimension(), problem.threads, isa),
        from,
    )?))
}

/// The error for `what`, which was asked to run on a GPU's vectors.
pub(crate) fn host_only<T: Scalar>(what: &str, from: &SetUp<'_, T>) -> Error {
    Error::Invalid(format!(
        "{what} runs only on the host, not on {}; use offload, which keeps the vectors on the host, \
         or leave the choice to auto",
        from.settings.device
    ))
}
