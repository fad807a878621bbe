//! Setting a solver up.

use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Cpu, Error, Operator, Preconditioner, Result, Scalar, Threads};
use nearfar_cuda::GpuMatrix;
use nearfar_solvers::amg::NearNullspace;
use nearfar_sparse::{CsrRef, Format, Matrix, PlanOptions};

use crate::auto::Chain;
use crate::device_matrix::host_copy;
use crate::operand::UserOperator;
use crate::options::Settings;
use crate::problem::{Problem, Source};
use crate::{
    Device, Method, Operand, PreconditionerKind, Solution, SolveError, SolveOptions, Solver,
};

/// The fewest entries of a vector that repay a thread, where no plan has decided.
const ENTRIES_PER_THREAD: usize = 1 << 13;

/// The options of a [`Solver`]. One that the method or preconditioner has no use for is ignored.
pub struct SolverBuilder<T: Scalar> {
    settings: Settings,
    is_device_named: bool,
    custom_preconditioner: Option<UserOperator<T>>,
    /// The vectors, and their number.
    near_nullspace: Option<(Vec<T>, usize)>,
}

impl<T: Scalar> Default for SolverBuilder<T> {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            is_device_named: false,
            custom_preconditioner: None,
            near_nullspace: None,
        }
    }
}

impl<T: Scalar> SolverBuilder<T> {
    /// The method. One that is named is never swapped for another.
    pub fn method(mut self, method: Method) -> Self {
        self.settings.method = method;
        self
    }

    /// A built-in preconditioner. One that is named is never swapped for another.
    pub fn preconditioner(mut self, kind: PreconditionerKind) -> Self {
        (self.settings.preconditioner, self.custom_preconditioner) = (kind, None);
        self
    }

    /// Your own preconditioner, such as an [`FnOperator`](crate::FnOperator).
    pub fn custom_preconditioner(
        mut self,
        preconditioner: impl Preconditioner<Cpu<T>> + Send + 'static,
    ) -> Self {
        self.settings.preconditioner = PreconditionerKind::Auto;
        self.custom_preconditioner = Some(UserOperator::new(Box::new(preconditioner)));
        self
    }

    /// Jacobi's number of steps (1 by default), or a polynomial's degree (3 by default).
    pub fn degree(mut self, degree: usize) -> Self {
        self.settings.degree = Some(degree);
        self
    }

    /// The steps in a cycle of GMRES; 30 by default.
    pub fn restart(mut self, steps: usize) -> Self {
        self.settings.restart = steps;
        self
    }

    /// The consecutive unknowns in a node, for multigrid and block Jacobi; from 1 to 16. By default
    /// it is found from the pattern.
    pub fn block_size(mut self, size: usize) -> Self {
        self.settings.block_size = Some(size);
        self
    }

    /// Up to 16 vectors that A nearly annihilates, one after another, for multigrid. For elasticity,
    /// give the rigid-body modes.
    pub fn near_nullspace(mut self, vectors: impl Into<Vec<T>>, count: usize) -> Self {
        self.near_nullspace = Some((vectors.into(), count));
        self
    }

    /// The size below which `ilut` drops an entry of the equilibrated matrix; 0.001 by default.
    pub fn drop_tolerance(mut self, tolerance: f64) -> Self {
        self.settings.drop_tolerance = tolerance;
        self
    }

    /// The most threads; by default one for each processor.
    pub fn threads(mut self, threads: Threads) -> Self {
        self.settings.plan.threads = threads;
        self
    }

    /// The storage format; by default the planner's choice.
    pub fn format(mut self, format: Format) -> Self {
        self.settings.plan.format = format;
        self
    }

    /// Where the solve runs; by default where A is. A device that is absent is an error.
    pub fn device(mut self, device: Device) -> Self {
        (self.settings.device, self.is_device_named) = (device, true);
        self
    }

    /// Keeps the vectors and the preconditioner on the host, and only the matrix on the GPU.
    pub fn offload(mut self, offload: bool) -> Self {
        self.settings.offload = offload;
        self
    }

    /// Checks A and sets up for many solves. The solver borrows nothing.
    pub fn build<'a>(self, a: impl Into<Operand<'a, T>>) -> Result<Solver<T>> {
        self.build_for(a.into(), None)
    }

    /// Sets up and solves once. It plans with no more effort than this one solve will repay.
    pub fn solve<'a>(
        self,
        a: impl Into<Operand<'a, T>>,
        b: &[T],
        options: SolveOptions<'_, T>,
    ) -> Result<Solution<T>, SolveError<T>> {
        self.build_for(a.into(), Some(&options))?.solve_with(b, options)
    }

    fn build_for(
        mut self,
        a: Operand<'_, T>,
        once: Option<&SolveOptions<'_, T>>,
    ) -> Result<Solver<T>> {
        if let (Operand::OnDevice(matrix), false) = (&a, self.is_device_named) {
            self.settings.device = matrix.device();
        }
        self.settings.is_reusable = once.is_none();
        let (started, settings) = (Instant::now(), &self.settings);
        settings.check()?;
        let (gpu, mut shared) = (settings.device.open()?, None);
        let upload = |entries| gpu.as_ref().map(|gpu| GpuMatrix::new(gpu, entries, &settings.plan));
        let matrix = match a {
            Operand::Csr(entries) => {
                let survey = settings.survey(entries)?;
                let expected_products = once.map(|options| {
                    let chain = Chain::choose(
                        settings,
                        Some(&survey),
                        self.custom_preconditioner.is_some(),
                    );
                    let max_steps = options.max_iterations.unwrap_or(usize::MAX);
                    chain
                        .expected_products(settings, &survey, max_steps)
                        .saturating_mul(options.columns)
                });
                let plan = PlanOptions { expected_products, ..settings.plan };
                let on_gpu = upload(entries).transpose()?;
                let matrix = Arc::new(match on_gpu {
                    Some(_) => host_copy(entries, &plan)?,
                    None => Matrix::with_options(entries, &plan)?,
                });
                return self.finish(
                    Source::Stored { matrix, survey },
                    on_gpu,
                    Some(entries),
                    started,
                );
            }
            Operand::MatrixFree(_) if gpu.is_some() => {
                let message = "a matrix-free operator runs on the host; use the device cpu";
                return Err(Error::Invalid(message.into()));
            }
            Operand::MatrixFree(operator) => {
                let source = Source::MatrixFree(UserOperator::new(operator));
                return self.finish(source, None, None, started);
            }
            Operand::Matrix(matrix) => Arc::new(matrix.try_clone()?),
            Operand::Shared(matrix) => matrix,
            Operand::OnDevice(matrix) => {
                let is_there = matrix.device() == settings.device;
                shared = is_there.then(|| Ok(matrix.products().matrix().clone()));
                Arc::clone(matrix.host())
            }
        };
        let entries = matrix.to_csr()?;
        let survey = settings.survey(entries.view())?;
        let on_gpu = shared.or_else(|| upload(entries.view())).transpose()?;
        self.finish(Source::Stored { matrix, survey }, on_gpu, Some(entries.view()), started)
    }

    fn finish(
        self,
        source: Source<T>,
        on_gpu: Option<GpuMatrix<T>>,
        entries: Option<CsrRef<'_, T>>,
        started: Instant,
    ) -> Result<Solver<T>> {
        let Self { settings, custom_preconditioner, near_nullspace, .. } = self;
        let threads = match &source {
            Source::Stored { matrix, .. } => matrix.plan().threads,
            Source::MatrixFree(a) => {
                settings.plan.threads.at_most(a.dimension() / ENTRIES_PER_THREAD)
            }
        };
        let mut problem =
            Problem { source, custom_preconditioner, near_nullspace: None, on_gpu, threads };
        if let Some((vectors, count)) = near_nullspace {
            problem.near_nullspace = Some(NearNullspace::new(vectors, count, problem.dimension())?);
        }
        if let Some(m) = &problem.custom_preconditioner {
            Error::check_length("a row of the preconditioner", problem.dimension(), m.dimension())?;
        }
        Solver::new(settings, problem, entries, started)
    }
}
