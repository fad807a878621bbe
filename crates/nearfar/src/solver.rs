//! A solver that is set up once, for many right-hand sides and for new values.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Error, Operator, Result, Scalar, memory};
use nearfar_cuda::{GpuMatrix, GpuVector};
use nearfar_solvers::{Goal, Progress, Reason};
use nearfar_sparse::{CsrRef, Matrix};

use crate::attempt::Attempt;
use crate::balance::Solved;
use crate::engine::{OnGpu, SetUp};
use crate::operand::UserOperator;
use crate::options::Settings;
use crate::problem::{Problem, Source};
use crate::pursuit::Pursuit;
use crate::vectors::{OnHost, Vectors};
use crate::{
    Column, NotConverged, Operand, Solution, SolveError, SolveOptions, SolverBuilder, Step,
};

/// A matrix or operator with its preconditioner and workspace, ready for any right-hand side.
pub struct Solver<T: Scalar> {
    settings: Settings,
    problem: Problem<T>,
    /// `None` after a failure, so that the next solve starts afresh.
    pursuit: Option<Pursuit<T>>,
    setup_seconds: f64,
}

/// How one right-hand side went, and by what means.
struct Report {
    column: Column,
    attempt: Attempt,
    explanation: String,
}

impl<T: Scalar> Solver<T> {
    /// The options, all at their defaults.
    pub fn builder() -> SolverBuilder<T> {
        SolverBuilder::default()
    }

    pub(crate) fn new(
        settings: Settings,
        problem: Problem<T>,
        entries: Option<CsrRef<'_, T>>,
        started: Instant,
    ) -> Result<Self> {
        let mut solver = Self { settings, problem, pursuit: None, setup_seconds: 0.0 };
        solver.set_up(entries, started)?;
        Ok(solver)
    }

    fn set_up(&mut self, entries: Option<CsrRef<'_, T>>, started: Instant) -> Result<()> {
        let set_up =
            SetUp { settings: &self.settings, problem: &self.problem, entries, analysis: None };
        let updated = self.pursuit.take().and_then(|pursuit| pursuit.updated(&set_up));
        self.pursuit = Some(updated.map_or_else(|| Pursuit::new(&set_up), Ok)?);
        self.setup_seconds = started.elapsed().as_secs_f64();
        Ok(())
    }

    /// The number of unknowns.
    pub fn dimension(&self) -> usize {
        self.problem.dimension()
    }

    /// The planned matrix, unless the operator is matrix-free.
    pub fn matrix(&self) -> Option<&Matrix<T>> {
        self.problem.matrix().map(Arc::as_ref)
    }

    /// The matrix on the GPU, if one does the products.
    pub fn gpu_matrix(&self) -> Option<&GpuMatrix<T>> {
        self.problem.on_gpu.as_ref()
    }

    /// Solves A x = b from x = 0, to the default tolerance.
    pub fn solve(&mut self, b: &[T]) -> Result<Solution<T>, SolveError<T>> {
        self.solve_with(b, SolveOptions::default())
    }

    /// Solves A x = b. A right-hand side that fails does not keep the others from being solved.
    pub fn solve_with(
        &mut self,
        b: &[T],
        options: SolveOptions<'_, T>,
    ) -> Result<Solution<T>, SolveError<T>> {
        let (started, goal) = (Instant::now(), options.goal(self.dimension())?);
        options.check_vectors(b, self.dimension(), self.problem.threads)?;
        let vectors = OnHost { b, x0: options.x0, x: memory::zeroed(b.len())? };
        self.solve_columns(vectors, goal, options, started)
    }

    /// Solves A x = b for columns in the memory of the solver's GPU, none of which comes to the
    /// host. Other streams must be done with them. The answers go into `x`, so [`Solution::x`] is
    /// empty.
    pub fn solve_on_device(
        &mut self,
        b: &[GpuVector<T>],
        x0: Option<&[GpuVector<T>]>,
        x: &[GpuVector<T>],
        options: SolveOptions<'_, T>,
    ) -> Result<Solution<T>, SolveError<T>> {
        if options.x0.is_some() {
            return Err(Error::Invalid("b is on a GPU, so x0 must be there too".into()).into());
        }
        let (started, options) = (Instant::now(), options.columns(b.len()));
        let (goal, vectors) = (options.goal(self.dimension())?, OnGpu { b, x0, x });
        vectors.check(&self.problem)?;
        self.solve_columns(vectors, goal, options, started)
    }

    fn solve_columns(
        &mut self,
        mut vectors: impl Vectors<T>,
        mut goal: Goal,
        mut options: SolveOptions<'_, T>,
        started: Instant,
    ) -> Result<Solution<T>, SolveError<T>> {
        let mut reports: Vec<Report> = Vec::new();
        let mut cancelled = false;
        for column in 0..options.columns {
            let mut callback = |iteration, residual| match &mut options.callback {
                Some(callback) => callback(Step { iteration, residual, column }),
                None => ControlFlow::Continue(()),
            };
            let mut report = self.solve_column(&mut vectors, column, goal, &mut callback)?;
            cancelled |= report.column.failure == Some(Reason::Cancelled);
            if cancelled {
                // The remaining columns only have their first guesses judged.
                goal.max_iterations = 0;
                report.column.failure = report.column.failure.and(Some(Reason::Cancelled));
            }
            reports.push(report);
        }
        self.summarise(vectors.into_solutions(), reports, started)
    }

    fn solve_column(
        &mut self,
        vectors: &mut impl Vectors<T>,
        column: usize,
        goal: Goal,
        callback: &mut dyn FnMut(usize, f64) -> ControlFlow<()>,
    ) -> Result<Report> {
        let problem = &self.problem;
        let set_up = SetUp { settings: &self.settings, problem, entries: None, analysis: None };
        let mut pursuit = self.pursuit.take().map_or_else(|| Pursuit::new(&set_up), Ok)?;

        let mut progress = vectors.begin(column, problem, &mut *pursuit.engine, goal)?;
        pursuit.has_moved_on = false;
        let mut failure = pursuit.iterate(&set_up, &mut progress, callback)?;
        vectors.finish(column, problem, &mut *pursuit.engine)?;
        let first_steps = progress.iterations();
        if let (None, Some((b, x))) = (failure, vectors.on_host(column, problem)) {
            let (pursuit, progress) = (&mut pursuit, &mut progress);
            failure = Solved { pursuit, from: &set_up, goal, progress, callback }.balance(b, x)?;
        }
        let mut explanation = pursuit.explanation();
        if progress.iterations() > first_steps {
            explanation += &format!(
                " It went on after step {first_steps}, since large rows hid the residual of small ones."
            );
        }

        let (iterations, Progress { residual, mut history }) = (progress.iterations(), progress);
        history.shrink_to_fit();
        let report = Report {
            column: Column { iterations, residual, history, failure },
            attempt: pursuit.attempt(),
            explanation,
        };
        // An attempt that took over and then failed as well has not earned its place.
        self.pursuit = Some(pursuit).filter(|pursuit| !(pursuit.has_moved_on && failure.is_some()));
        Ok(report)
    }

    fn summarise(
        &self,
        x: Vec<T>,
        reports: Vec<Report>,
        started: Instant,
    ) -> Result<Solution<T>, SolveError<T>> {
        let hardest = reports.iter().min_by_key(|report| match report.column.failure {
            Some(reason) => (usize::from(reason != Reason::Cancelled), Reverse(0)),
            None => (2, Reverse(report.column.iterations)),
        });
        let Report { column, attempt, explanation } = hardest.expect("there is a column");
        let failure = column.failure;
        let solution = Solution {
            x,
            iterations: column.iterations,
            residual: reports.iter().map(|report| report.column.residual).fold(0.0, f64::max),
            history: column.history.clone(),
            explanation: explanation.clone(),
            method: attempt.method,
            preconditioner: attempt.preconditioner.name(),
            setup_seconds: self.setup_seconds,
            solve_seconds: started.elapsed().as_secs_f64(),
            columns: reports.into_iter().map(|report| report.column).collect(),
        };
        match failure {
            None => Ok(solution),
            Some(reason) => {
                Err(SolveError::NotConverged(Box::new(NotConverged { reason, solution })))
            }
        }
    }

    /// Takes new values on the same pattern, or a new matrix-free operator of the same size, and
    /// sets the preconditioner up again. The plan, multigrid's aggregates and a factorisation's
    /// ordering are reused. A shared matrix stays as it was for its other owners.
    ///
    /// If the new matrix is refused, the solver keeps the old one. If only its factorisation
    /// fails, solves repeat that error until the next update.
    pub fn update<'a>(&mut self, a: impl Into<Operand<'a, T>>) -> Result<()> {
        let started = Instant::now();
        match a.into() {
            Operand::Csr(entries) => self.update_values(entries, started),
            Operand::Matrix(matrix) => self.update_values(matrix.to_csr()?.view(), started),
            Operand::Shared(matrix) => self.update_values(matrix.to_csr()?.view(), started),
            Operand::OnDevice(a) => self.update_values(a.host().to_csr()?.view(), started),
            Operand::MatrixFree(new) => {
                let Source::MatrixFree(old) = &mut self.problem.source else {
                    return Err(Error::PatternChanged("it is matrix-free".into()));
                };
                Error::check_length("a row of the operator", old.dimension(), new.dimension())?;
                *old = UserOperator::new(new);
                self.set_up(None, started)
            }
        }
    }

    fn update_values(&mut self, entries: CsrRef<'_, T>, started: Instant) -> Result<()> {
        let Source::Stored { matrix, survey } = &mut self.problem.source else {
            return Err(Error::PatternChanged("the old one is matrix-free".into()));
        };
        let new_survey = self.settings.survey(entries)?;
        let new_matrix = matrix.with_values(entries)?;
        if let Some(old) = &mut self.problem.on_gpu {
            *old = GpuMatrix::new(old.device(), entries, &self.settings.plan)?;
        }
        (*matrix, *survey) = (Arc::new(new_matrix), new_survey);
        self.set_up(Some(entries), started)
    }
}
