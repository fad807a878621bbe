//! Setting a solver up.

use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Cpu, Error, Operator, Preconditioner, Result, Scalar, Threads};
use nearfar_solvers::Survey;
use nearfar_sparse::{CsrRef, Format, Matrix, PlanOptions};

use crate::operand::UserOperator;
use crate::options::Settings;
use crate::problem::{Problem, Source};
use crate::{
    Device, Method, Operand, PreconditionerKind, Solution, SolveError, SolveOptions, Solver, auto,
};

/// The fewest entries of a vector that repay a thread, where no plan has decided.
const ENTRIES_PER_THREAD: usize = 1 << 13;

/// The options of a [`Solver`]. One that the method or preconditioner has no use for is ignored.
pub struct SolverBuilder<T: Scalar> {
    settings: Settings,
    custom_preconditioner: Option<UserOperator<T>>,
}

impl<T: Scalar> Default for SolverBuilder<T> {
    fn default() -> Self {
        Self { settings: Settings::default(), custom_preconditioner: None }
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

    /// Where the solve runs.
    pub fn device(mut self, device: Device) -> Self {
        self.settings.device = device;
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

    fn build_for(self, a: Operand<'_, T>, once: Option<&SolveOptions<'_, T>>) -> Result<Solver<T>> {
        let (started, settings) = (Instant::now(), &self.settings);
        settings.check()?;
        let matrix = match a {
            Operand::Csr(entries) => {
                let survey = settings.survey(entries)?;
                let expected_products =
                    once.map(|options| self.expected_products(&survey, options));
                let plan = PlanOptions { expected_products, ..settings.plan };
                let matrix = Arc::new(Matrix::with_options(entries, &plan)?);
                return self.finish(Source::Stored { matrix, survey }, Some(entries), started);
            }
            Operand::MatrixFree(operator) => {
                return self.finish(Source::MatrixFree(UserOperator::new(operator)), None, started);
            }
            Operand::Matrix(matrix) => Arc::new(matrix.try_clone()?),
            Operand::Shared(matrix) => matrix,
        };
        let entries = matrix.to_csr()?;
        let survey = settings.survey(entries.view())?;
        self.finish(Source::Stored { matrix, survey }, Some(entries.view()), started)
    }

    fn expected_products(&self, survey: &Survey<T>, options: &SolveOptions<'_, T>) -> usize {
        let steps = auto::expected_steps(survey).min(options.max_iterations.unwrap_or(usize::MAX));
        let per_step = if survey.hermitian { 1 } else { 2 };
        let per_product = 1 + self.settings.products_in(self.settings.preconditioner);
        // One more product checks the residual.
        (steps * per_step * per_product + 1).saturating_mul(options.columns)
    }

    fn finish(
        self,
        source: Source<T>,
        entries: Option<CsrRef<'_, T>>,
        started: Instant,
    ) -> Result<Solver<T>> {
        let Self { settings, custom_preconditioner } = self;
        let threads = match &source {
            Source::Stored { matrix, .. } => matrix.plan().threads,
            Source::MatrixFree(a) => {
                settings.plan.threads.at_most(a.dimension() / ENTRIES_PER_THREAD)
            }
        };
        let problem = Problem { source, custom_preconditioner, threads };
        if let Some(m) = &problem.custom_preconditioner {
            Error::check_length("a row of the preconditioner", problem.dimension(), m.dimension())?;
        }
        Solver::new(settings, problem, entries, started)
    }
}
