//! The options that a solver is built with.

use nearfar_core::{Comm, Cpu, Preconditioner, Result, Scalar, Threads};
use nearfar_dist::Partition;
use nearfar_sparse::Format;

use crate::operand::UserOperator;
use crate::options::Settings;
use crate::{
    Device, Method, Operand, PreconditionerKind, Solution, SolveError, SolveOptions, Solver,
};

/// The options of a [`Solver`]. One that the method or preconditioner has no use for is ignored.
pub struct SolverBuilder<T: Scalar> {
    pub(crate) settings: Settings,
    pub(crate) is_device_named: bool,
    pub(crate) are_threads_named: bool,
    pub(crate) custom_preconditioner: Option<UserOperator<T>>,
    /// The vectors, and their number.
    pub(crate) near_nullspace: Option<(Vec<T>, usize)>,
}

/// The most steps and the right-hand sides, for a solver that is to solve only once.
pub(crate) type Budget = Option<(usize, usize)>;

impl<T: Scalar> Default for SolverBuilder<T> {
    fn default() -> Self {
        Self::with(Settings::default())
    }
}

impl<T: Scalar> SolverBuilder<T> {
    pub(crate) fn with(settings: Settings) -> Self {
        Self {
            settings,
            is_device_named: false,
            are_threads_named: false,
            custom_preconditioner: None,
            near_nullspace: None,
        }
    }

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

    /// The most threads; by default one for each processor, shared among the ranks of a machine.
    pub fn threads(mut self, threads: Threads) -> Self {
        (self.settings.plan.threads, self.are_threads_named) = (threads, true);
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

    /// The ranks that share the system. Each gives a block of consecutive rows, with the whole
    /// matrix's column numbers, and those rows' entries of b. Only their devices, formats, threads and
    /// `offload` may differ.
    pub fn comm(mut self, comm: Comm) -> Self {
        self.settings.comm = comm;
        self
    }

    /// Moves the rows between ranks for the solve; by default they stay. Each rank still gives and
    /// gets the entries of the rows that it supplied.
    pub fn partition(mut self, partition: Partition) -> Self {
        self.settings.partition = partition;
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
        let budget = (options.max_iterations.unwrap_or(usize::MAX), options.columns);
        self.build_for(a.into(), Some(budget))?.solve_with(b, options)
    }
}
