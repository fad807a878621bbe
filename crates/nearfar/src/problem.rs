//! The operator and the user's preconditioner as a solver keeps them, and the numbering of a solve.

use std::borrow::Cow;
use std::sync::Arc;

use nearfar_core::{Comm, Cpu, Error, Operator, Result, Scalar, Threads, memory};
use nearfar_cuda::GpuMatrix;
use nearfar_dist::{Border, Cuts};
use nearfar_solvers::Survey;
use nearfar_solvers::amg::NearNullspace;
use nearfar_sparse::{CsrRef, Matrix, Permutation, PlanOptions};

use crate::operand::UserOperator;

pub(crate) enum Source<T: Scalar> {
    Stored { matrix: Arc<Matrix<T>>, survey: Survey<T> },
    MatrixFree(UserOperator<T>),
}

/// Among ranks, the stored matrix is the square part in this rank's own columns.
pub(crate) struct Problem<T: Scalar> {
    pub(crate) source: Source<T>,
    /// The rows of each rank.
    pub(crate) cuts: Cuts,
    /// The rest of a stored matrix's rows, if there are other ranks.
    pub(crate) border: Option<Border<T>>,
    pub(crate) custom_preconditioner: Option<UserOperator<T>>,
    pub(crate) near_nullspace: Option<NearNullspace<T>>,
    /// The stored matrix again, in the user's numbering, if a GPU does the products.
    pub(crate) on_gpu: Option<GpuMatrix<T>>,
    /// The threads for passes over vectors.
    pub(crate) threads: Threads,
}

impl<T: Scalar> Problem<T> {
    pub(crate) fn dimension(&self) -> usize {
        match &self.source {
            Source::Stored { matrix, .. } => matrix.shape().0,
            Source::MatrixFree(operator) => Operator::<Cpu<T>>::dimension(operator),
        }
    }

    pub(crate) fn matrix(&self) -> Option<&Arc<Matrix<T>>> {
        match &self.source {
            Source::Stored { matrix, .. } => Some(matrix),
            Source::MatrixFree(_) => None,
        }
    }

    pub(crate) fn survey(&self) -> Option<&Survey<T>> {
        match &self.source {
            Source::Stored { survey, .. } => Some(survey),
            Source::MatrixFree(_) => None,
        }
    }

    /// The numbering in which the solve runs, if it is not the user's. A user's preconditioner
    /// knows only the user's, and so does a GPU.
    pub(crate) fn ordering(&self) -> Option<&Permutation> {
        let may_differ = self.custom_preconditioner.is_none() && self.on_gpu.is_none();
        self.matrix().filter(|_| may_differ)?.ordering()
    }

    /// A vector of the user's, in the numbering of the solve.
    pub(crate) fn reordered<'v>(&self, user: &'v [T]) -> Result<Cow<'v, [T]>> {
        let Some(ordering) = self.ordering() else { return Ok(user.into()) };
        let mut reordered = memory::zeroed(user.len())?;
        ordering.gather(user, &mut reordered, self.threads);
        Ok(reordered.into())
    }

    /// The reverse.
    pub(crate) fn in_user_order<'v>(&self, reordered: &'v [T]) -> Result<Cow<'v, [T]>> {
        let Some(ordering) = self.ordering() else { return Ok(reordered.into()) };
        let mut user = memory::zeroed(reordered.len())?;
        ordering.scatter(reordered, &mut user, self.threads);
        Ok(user.into())
    }

    /// Lets `fill` write a vector in the numbering of the solve, and leaves it in `user`.
    pub(crate) fn fill_in_user_order(
        &self,
        user: &mut [T],
        fill: impl FnOnce(&mut [T]) -> Result<()>,
    ) -> Result<()> {
        let Some(ordering) = self.ordering() else { return fill(user) };
        let mut reordered = memory::zeroed(user.len())?;
        fill(&mut reordered)?;
        ordering.scatter(&reordered, user, self.threads);
        Ok(())
    }

    /// Runs `set_up` on the entries in the user's numbering. `at_hand` is the user's rows while they
    /// are still borrowed, which saves a copy.
    pub(crate) fn with_user_entries<R>(
        &self,
        at_hand: Option<CsrRef<'_, T>>,
        set_up: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        match (at_hand.filter(|_| self.border.is_none()), self.matrix()) {
            (Some(user), _) => set_up(user),
            (None, Some(matrix)) => set_up(matrix.to_csr()?.view()),
            (None, None) => {
                let message = "this needs the entries of a matrix; with a matrix-free operator use an \
                    iterative method, and the preconditioner none, a polynomial or your own";
                Err(Error::Invalid(message.into()))
            }
        }
    }

    /// The same in the numbering of the solve. An error still names the user's row.
    pub(crate) fn with_entries<R>(
        &self,
        at_hand: Option<CsrRef<'_, T>>,
        set_up: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        let ordering = self.ordering();
        let outcome = self.with_user_entries(at_hand, |user| match ordering {
            Some(ordering) => set_up(ordering.apply_to(user, self.threads)?.view()),
            None => set_up(user),
        });
        outcome.map_err(|error| match error {
            Error::ZeroPivot { row } => {
                let own = ordering.map_or(row, |ordering| ordering.old_index(row));
                Error::ZeroPivot { row: self.first_row() + own }
            }
            other => other,
        })
    }

    /// The same for this rank's whole rows, with global columns.
    pub(crate) fn with_rows<R>(
        &self,
        comm: &Comm,
        at_hand: Option<CsrRef<'_, T>>,
        set_up: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        let Some(border) = &self.border else { return self.with_entries(at_hand, set_up) };
        let is_renumbered = comm.any(self.ordering().is_some())?;
        if let Some(rows) = at_hand.filter(|_| !is_renumbered) {
            return set_up(rows);
        }
        let join = |local: CsrRef<'_, T>| border.join(local, self.ordering(), self.threads);
        set_up(self.with_user_entries(None, join)?.view())
    }

    /// The global number of this rank's first row.
    pub(crate) fn first_row(&self) -> usize {
        self.border.as_ref().map_or(0, |border| self.cuts.range(border.halo().comm().rank()).start)
    }

    /// y = A x in the user's numbering, for a stored matrix.
    pub(crate) fn multiply(&self, x: &[T], y: &mut [T]) -> Result<()> {
        let local = |x: &[T], y: &mut [T]| self.matrix().expect("a stored matrix").multiply(x, y);
        let Some(border) = &self.border else { return local(x, y) };
        let options = PlanOptions { threads: self.threads, ..Default::default() };
        border.crossing(None, &|value| value)?.on_host(&options)?.multiply(x, y, local)
    }
}
