//! The operator and the user's preconditioner as a solver keeps them, and the numbering of a solve.

use std::borrow::Cow;
use std::sync::Arc;

use nearfar_core::{Cpu, Error, Operator, Result, Scalar, Threads, memory};
use nearfar_cuda::GpuMatrix;
use nearfar_solvers::Survey;
use nearfar_solvers::amg::NearNullspace;
use nearfar_sparse::{CsrRef, Matrix, Permutation};

use crate::operand::UserOperator;

pub(crate) enum Source<T: Scalar> {
    Stored { matrix: Arc<Matrix<T>>, survey: Survey<T> },
    MatrixFree(UserOperator<T>),
}

pub(crate) struct Problem<T: Scalar> {
    pub(crate) source: Source<T>,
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

    /// Runs `set_up` on the entries in the user's numbering. `at_hand` is the user's matrix while it
    /// is still borrowed, which saves a copy.
    pub(crate) fn with_user_entries<R>(
        &self,
        at_hand: Option<CsrRef<'_, T>>,
        set_up: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        match (at_hand, self.matrix()) {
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
        self.with_user_entries(at_hand, |user| {
            let Some(ordering) = self.ordering() else { return set_up(user) };
            set_up(ordering.apply_to(user, self.threads)?.view()).map_err(|error| match error {
                Error::ZeroPivot { row } => Error::ZeroPivot { row: ordering.old_index(row) },
                other => other,
            })
        })
    }
}
