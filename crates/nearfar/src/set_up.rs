//! From a builder's options and A to a solver that is ready.

use std::sync::Arc;
use std::time::Instant;

use nearfar_core::{Error, Operator, Result, Scalar};
use nearfar_cuda::GpuMatrix;
use nearfar_dist::{Border, Cuts, Partition, check_alike};
use nearfar_solvers::amg::NearNullspace;
use nearfar_sparse::{CsrRef, Matrix, PlanOptions};

use crate::auto::Chain;
use crate::builder::Budget;
use crate::device_matrix::host_copy;
use crate::operand::UserOperator;
use crate::options::Settings;
use crate::problem::{Problem, Source};
use crate::rank_solver::RankSolver;
use crate::ranks::SpreadSolver;
use crate::solver::Arrangement;
use crate::{Device, Operand, Solver, SolverBuilder};

/// The fewest entries of a vector that repay a thread, where no plan has decided.
const ENTRIES_PER_THREAD: usize = 1 << 13;

impl<T: Scalar> SolverBuilder<T> {
    pub(crate) fn build_for(mut self, a: Operand<'_, T>, budget: Budget) -> Result<Solver<T>> {
        if let (Operand::OnDevice(matrix), false) = (&a, self.is_device_named) {
            self.settings.device = matrix.device();
        }
        let comm = self.settings.comm.clone();
        if !self.are_threads_named {
            self.settings.plan.threads = comm.threads();
        }
        self.settings.is_reusable = budget.is_none();
        comm.together(|| {
            self.settings.check()?;
            self.check_alike(&a)?;
            let may_move = !comm.is_solo() && self.settings.partition != Partition::Given;
            Ok(Solver(
                match may_move || comm.any(matches!(self.settings.device, Device::Team(_)))? {
                    true => Arrangement::Spread(SpreadSolver::new(self, a, budget)?.into()),
                    false => Arrangement::InPlace(self.in_place(a, budget)?.into()),
                },
            ))
        })
    }

    fn check_alike(&self, a: &Operand<'_, T>) -> Result<()> {
        let settings = &self.settings;
        let own = self.custom_preconditioner.is_some();
        let alike = [
            ("the number type", size_of::<T>() + usize::from(T::IS_COMPLEX)),
            ("whether A is matrix-free", matches!(a, Operand::MatrixFree(_)).into()),
            ("method", settings.method as usize),
            ("preconditioner", if own { usize::MAX } else { settings.preconditioner as usize }),
            ("degree", settings.degree.unwrap_or(0)),
            ("restart", settings.restart),
            ("block_size", settings.block_size.unwrap_or(0)),
            ("partition", settings.partition as usize),
            ("near_nullspace", self.near_nullspace.as_ref().map_or(0, |modes| modes.1)),
        ];
        check_alike(&settings.comm, &alike)
    }

    /// Sets up on one device, for the rows as they are.
    pub(crate) fn in_place(mut self, a: Operand<'_, T>, budget: Budget) -> Result<RankSolver<T>> {
        let (started, comm) = (Instant::now(), self.settings.comm.clone());
        let (gpu, mut shared) = (self.settings.device.open()?, None);
        self.settings.has_any_gpu = comm.any(gpu.is_some())?;
        self.settings.is_any_resident = comm.any(self.settings.is_resident())?;
        let matrix = match a {
            Operand::MatrixFree(_) if gpu.is_some() => {
                let message = "a matrix-free operator runs on the host; use the device cpu";
                return Err(Error::Invalid(message.into()));
            }
            Operand::MatrixFree(operator) => {
                let source = Source::MatrixFree(UserOperator::new(operator));
                return self.finish(source, None, None, None, started);
            }
            Operand::Matrix(matrix) if comm.is_solo() => Arc::new(matrix.try_clone()?),
            Operand::Shared(matrix) if comm.is_solo() => matrix,
            Operand::OnDevice(matrix) if comm.is_solo() => {
                let is_there = matrix.device() == self.settings.device;
                shared = is_there.then(|| Ok(matrix.products().matrix().clone()));
                Arc::clone(matrix.host())
            }
            stored => return stored.with_entries(|rows| self.plan(rows, gpu, budget, started)),
        };
        let entries = matrix.to_csr()?;
        let survey = self.settings.survey(entries.view())?;
        let upload = || gpu.map(|gpu| GpuMatrix::new(&gpu, &entries, &self.settings.plan));
        let on_gpu = shared.or_else(upload).transpose()?;
        self.finish(Source::Stored { matrix, survey }, None, on_gpu, Some(entries.view()), started)
    }

    fn plan(
        self,
        rows: CsrRef<'_, T>,
        gpu: Option<nearfar_cuda::Device>,
        budget: Budget,
        started: Instant,
    ) -> Result<RankSolver<T>> {
        let (settings, survey) = (&self.settings, self.settings.survey(rows)?);
        let expected_products = budget.map(|(max_steps, columns)| {
            let chain =
                Chain::choose(settings, Some(&survey), self.custom_preconditioner.is_some());
            chain.expected_products(settings, &survey, max_steps).saturating_mul(columns)
        });
        let plan = PlanOptions { expected_products, ..settings.plan };
        let ((matrix, on_gpu), border) = with_local_part(settings, &survey.cuts, rows, |local| {
            Ok(match gpu {
                Some(gpu) => {
                    (host_copy(local, &plan)?, Some(GpuMatrix::new(&gpu, local, &settings.plan)?))
                }
                None => (Matrix::with_options(local, &plan)?, None),
            })
        })?;
        let source = Source::Stored { matrix: Arc::new(matrix), survey };
        self.finish(source, border, on_gpu, Some(rows), started)
    }

    fn finish(
        self,
        source: Source<T>,
        border: Option<Border<T>>,
        on_gpu: Option<GpuMatrix<T>>,
        entries: Option<CsrRef<'_, T>>,
        started: Instant,
    ) -> Result<RankSolver<T>> {
        let Self { settings, custom_preconditioner, near_nullspace, .. } = self;
        let (comm, most) = (&settings.comm, settings.plan.threads);
        let (dimension, threads) = match &source {
            Source::Stored { matrix, .. } => (matrix.shape().0, matrix.plan().threads),
            Source::MatrixFree(a) => {
                (a.dimension(), most.at_most(a.dimension() / ENTRIES_PER_THREAD))
            }
        };
        let modes = |(vectors, count)| NearNullspace::new(comm, vectors, count, dimension);
        let (cuts, near_nullspace) =
            (Cuts::of(comm, dimension)?, near_nullspace.map(modes).transpose()?);
        if let Some(m) = &custom_preconditioner {
            Error::check_length("a row of the preconditioner", dimension, m.dimension())?;
        }
        let problem = Problem {
            source,
            cuts,
            border,
            custom_preconditioner,
            near_nullspace,
            on_gpu,
            threads,
        };
        RankSolver::new(settings, problem, entries, started)
    }
}

/// Lends `work` the square part of the rows in this rank's own columns, and gives the rest too.
pub(crate) fn with_local_part<T: Scalar, R>(
    settings: &Settings,
    cuts: &Cuts,
    rows: CsrRef<'_, T>,
    work: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
) -> Result<(R, Option<Border<T>>)> {
    if settings.comm.is_solo() {
        return Ok((work(rows)?, None));
    }
    let (local, border) = Border::split(&settings.comm, cuts, rows, settings.plan.threads)?;
    Ok((work(local.view())?, Some(border)))
}
