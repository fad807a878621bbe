//! A solver on one device, for the rows that its rank was given.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Error, Operator, Result, Scalar, memory};
use nearfar_cuda::{GpuMatrix, GpuVector};
use nearfar_dist::check_alike;
use nearfar_solvers::{Goal, Progress, Reason};
use nearfar_sparse::CsrRef;

use crate::attempt::Attempt;
use crate::balance::Solved;
use crate::engine::{OnGpu, SetUp};
use crate::operand::UserOperator;
use crate::options::Settings;
use crate::problem::{Problem, Source};
use crate::pursuit::Pursuit;
use crate::request::IterateCallback;
use crate::set_up::with_local_part;
use crate::solution::Outcome;
use crate::vectors::{OnHost, Vectors};
use crate::{Column, Operand, PreconditionerKind, Solution, SolveOptions, Step};

pub(crate) struct RankSolver<T: Scalar> {
    settings: Settings,
    pub(crate) problem: Problem<T>,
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

impl<T: Scalar> RankSolver<T> {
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
        let renew = || updated.map_or_else(|| Pursuit::new(&set_up), Ok);
        self.pursuit = Some(self.settings.comm.together(renew)?);
        self.setup_seconds = started.elapsed().as_secs_f64();
        Ok(())
    }

    pub(crate) fn solve(&mut self, b: &[T], options: SolveOptions<'_, T>) -> Result<Outcome<T>> {
        let (started, comm, problem) = (Instant::now(), &self.settings.comm, &self.problem);
        let (goal, x) = comm.together(|| {
            check_alike(comm, &[("where b is", 0)])?;
            let goal = options.goal(comm, problem.cuts.total())?;
            options.check_vectors(comm, b, problem.dimension(), problem.threads)?;
            Ok((goal, memory::zeroed(b.len())?))
        })?;
        self.solve_together(OnHost { b, x0: options.x0, x }, goal, options, started)
    }

    pub(crate) fn solve_on_device(
        &mut self,
        b: &[GpuVector<T>],
        x0: Option<&[GpuVector<T>]>,
        x: &[GpuVector<T>],
        options: SolveOptions<'_, T>,
    ) -> Result<Outcome<T>> {
        let (started, options) = (Instant::now(), options.columns(b.len()));
        let (comm, vectors) = (&self.settings.comm, OnGpu { b, x0, x });
        let goal = comm.together(|| {
            check_alike(comm, &[("where b is", 1 + usize::from(x0.is_some()))])?;
            if options.x0.is_some() {
                return Err(Error::Invalid("b is on a GPU, so x0 must be there too".into()));
            }
            let goal = options.goal(comm, self.problem.cuts.total())?;
            vectors.check(&self.problem).map(|()| goal)
        })?;
        self.solve_together(vectors, goal, options, started)
    }

    fn solve_together(
        &mut self,
        vectors: impl Vectors<T>,
        goal: Goal,
        options: SolveOptions<'_, T>,
        started: Instant,
    ) -> Result<Outcome<T>> {
        let comm = self.settings.comm.clone();
        // A request to stop may have come too late for the last solve.
        comm.take_stop();
        let outcome = comm.together(|| self.solve_columns(vectors, goal, options, started));
        outcome.inspect_err(|_| self.pursuit = None)
    }

    fn solve_columns(
        &mut self,
        mut vectors: impl Vectors<T>,
        mut goal: Goal,
        mut options: SolveOptions<'_, T>,
        started: Instant,
    ) -> Result<Outcome<T>> {
        let comm = self.settings.comm.clone();
        let mut reports: Vec<Report> = Vec::new();
        let mut cancelled = false;
        for column in 0..options.columns {
            let mut callback = |iteration, residual| {
                let step = Step { iteration, residual, column };
                let asked =
                    options.callback.take_if(|callback| callback(step).is_break()).is_some();
                if asked {
                    comm.ask_to_stop();
                }
                // Ranks must stop at the same step, which is the first that all know of it.
                let stops = if comm.is_solo() { asked } else { comm.take_stop() };
                if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let show = options.iterate_callback.as_deref_mut();
            let mut report = self.solve_column(&mut vectors, column, goal, &mut callback, show)?;
            cancelled |= report.column.failure == Some(Reason::Cancelled);
            if cancelled {
                // The remaining columns only have their first guesses judged.
                goal.max_iterations = 0;
                report.column.failure = report.column.failure.and(Some(Reason::Cancelled));
            }
            reports.push(report);
        }
        Ok(self.summarise(vectors.into_solutions(), reports, started))
    }

    fn solve_column(
        &mut self,
        vectors: &mut impl Vectors<T>,
        column: usize,
        goal: Goal,
        callback: &mut dyn FnMut(usize, f64) -> ControlFlow<()>,
        mut show: Option<&mut IterateCallback<'_, T>>,
    ) -> Result<Report> {
        let problem = &self.problem;
        let set_up = SetUp { settings: &self.settings, problem, entries: None, analysis: None };
        let mut pursuit = self.pursuit.take().map_or_else(|| Pursuit::new(&set_up), Ok)?;

        let mut progress = vectors.begin(column, problem, &mut *pursuit.engine, goal)?;
        pursuit.has_moved_on = false;
        let mut in_user_order =
            show.as_deref_mut().map(|show| |x: &[T]| show(&problem.in_user_order(x)?));
        let reordering = in_user_order.as_mut().map(|show| show as _);
        let mut failure = pursuit.iterate(&set_up, &mut progress, callback, reordering)?;
        vectors.finish(column, problem, &mut *pursuit.engine)?;
        let first_steps = progress.iterations();
        if let (None, Some((b, x))) = (failure, vectors.on_host(column, problem)) {
            let (pursuit, progress) = (&mut pursuit, &mut progress);
            failure = Solved { pursuit, from: &set_up, goal, progress, callback }.balance(b, x)?;
            if let Some(show) = show.filter(|_| progress.iterations() > first_steps) {
                show(x)?;
            }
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

    fn summarise(&self, x: Vec<T>, reports: Vec<Report>, started: Instant) -> Outcome<T> {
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
            rows_per_rank: self.problem.cuts.lengths().collect(),
        };
        Outcome { solution, failure }
    }

    pub(crate) fn precondition(&mut self, r: &[T], z: &mut [T]) -> Result<()> {
        let problem = &self.problem;
        let set_up = SetUp { settings: &self.settings, problem, entries: None, analysis: None };
        self.settings.comm.together(|| {
            Error::check_length("r", problem.dimension(), r.len())?;
            Error::check_length("z", problem.dimension(), z.len())?;
            let pursuit = self.pursuit.take().map_or_else(|| Pursuit::new(&set_up), Ok)?;
            let (reordered, mut has_m) = (problem.reordered(r)?, false);
            problem.fill_in_user_order(z, |z| {
                pursuit.engine.precondition(&reordered, z).map(|applied| has_m = applied)
            })?;
            if !has_m {
                z.copy_from_slice(r);
                // The engine leaves Jacobi out where the method does not need it from there.
                let is_jacobi =
                    pursuit.attempt().preconditioner.name() == PreconditionerKind::Jacobi.name();
                if let Some(survey) = problem.survey().filter(|_| is_jacobi) {
                    z.iter_mut()
                        .zip(&survey.inverse_diagonal)
                        .for_each(|(z, &inverse)| *z *= inverse);
                }
            }
            self.pursuit = Some(pursuit);
            Ok(())
        })
    }

    pub(crate) fn update(&mut self, a: Operand<'_, T>) -> Result<()> {
        let (started, comm) = (Instant::now(), self.settings.comm.clone());
        let Operand::MatrixFree(new) = a else {
            return comm.together(|| a.with_entries(|rows| self.update_values(rows, started)));
        };
        comm.together(|| match &self.problem.source {
            Source::MatrixFree(old) => {
                Error::check_length("a row of the operator", old.dimension(), new.dimension())
            }
            Source::Stored { .. } => Err(Error::PatternChanged("it is matrix-free".into())),
        })?;
        self.problem.source = Source::MatrixFree(UserOperator::new(new));
        self.set_up(None, started)
    }

    fn update_values(&mut self, rows: CsrRef<'_, T>, started: Instant) -> Result<()> {
        let (settings, old) = (&self.settings, &self.problem);
        // Nothing changes until every rank has accepted its new rows.
        let (survey, ((matrix, on_gpu), border)) = settings.comm.together(|| {
            let Some(matrix) = old.matrix() else {
                return Err(Error::PatternChanged("the old one is matrix-free".into()));
            };
            let survey = settings.survey(rows)?;
            let (planned, border) = with_local_part(settings, &survey.cuts, rows, |local| {
                let (new, device) =
                    (matrix.with_values(local)?, old.on_gpu.as_ref().map(GpuMatrix::device));
                Ok((new, device.map(|gpu| GpuMatrix::new(gpu, local, &settings.plan)).transpose()?))
            })?;
            if border.as_ref().zip(old.border.as_ref()).is_some_and(|(a, b)| !a.has_pattern_of(b)) {
                return Err(Error::PatternChanged("entries between ranks have moved".into()));
            }
            Ok((survey, (planned, border)))
        })?;
        self.problem.source = Source::Stored { matrix: Arc::new(matrix), survey };
        (self.problem.on_gpu, self.problem.border) = (on_gpu, border);
        self.set_up(Some(rows), started)
    }
}
