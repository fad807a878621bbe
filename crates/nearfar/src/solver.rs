//! A solver that is set up once, for many right-hand sides and for new values.

use nearfar_core::{Error, Result, Scalar};
use nearfar_cuda::{GpuMatrix, GpuVector};
use nearfar_sparse::Matrix;

use crate::operand::immovable;
use crate::rank_solver::RankSolver;
use crate::ranks::SpreadSolver;
use crate::{Operand, Solution, SolveError, SolveOptions, SolverBuilder};

/// A matrix or operator with its preconditioner and workspace, ready for any right-hand side.
pub struct Solver<T: Scalar>(pub(crate) Arrangement<T>);

pub(crate) enum Arrangement<T: Scalar> {
    /// One device works on the rows as they were given.
    InPlace(Box<RankSolver<T>>),
    /// The rows have moved to other ranks or to several devices.
    Spread(Box<SpreadSolver<T>>),
}

impl<T: Scalar> Solver<T> {
    /// The options, all at their defaults.
    pub fn builder() -> SolverBuilder<T> {
        SolverBuilder::default()
    }

    /// The number of unknowns, or of those that this rank supplied.
    pub fn dimension(&self) -> usize {
        match &self.0 {
            Arrangement::InPlace(solver) => solver.problem.dimension(),
            Arrangement::Spread(solver) => solver.dimension(),
        }
    }

    /// The planned matrix, unless the operator is matrix-free or shared by ranks or devices.
    pub fn matrix(&self) -> Option<&Matrix<T>> {
        let problem = &self.in_place()?.problem;
        problem.matrix().filter(|_| problem.border.is_none()).map(AsRef::as_ref)
    }

    /// The matrix on the GPU, if one does this rank's products.
    pub fn gpu_matrix(&self) -> Option<&GpuMatrix<T>> {
        self.in_place()?.problem.on_gpu.as_ref()
    }

    fn in_place(&self) -> Option<&RankSolver<T>> {
        if let Arrangement::InPlace(solver) = &self.0 { Some(solver) } else { None }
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
        let outcome = match &mut self.0 {
            Arrangement::InPlace(solver) => solver.solve(b, options),
            Arrangement::Spread(solver) => solver.solve(b, options),
        };
        outcome?.into_result()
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
        let Arrangement::InPlace(solver) = &mut self.0 else {
            let message = "this solver has moved its rows, so b must be on the host";
            return Err(Error::Invalid(message.into()).into());
        };
        solver.solve_on_device(b, x0, x, options)?.into_result()
    }

    /// z = M r, with the preconditioner that the solver has now: for another library's method, or
    /// for [`SolverBuilder::custom_preconditioner`]. Rows must not have moved between ranks or devices.
    pub fn precondition(&mut self, r: &[T], z: &mut [T]) -> Result<()> {
        match &mut self.0 {
            Arrangement::InPlace(solver) => solver.precondition(r, z),
            Arrangement::Spread(_) => Err(immovable("a preconditioner that is applied alone")),
        }
    }

    /// Takes new values on the same pattern, or a new matrix-free operator of the same size, and
    /// sets the preconditioner up again. The plan, multigrid's aggregates and a factorisation's
    /// ordering are reused. A shared matrix stays as it was for its other owners.
    ///
    /// If the new matrix is refused, the solver keeps the old one. If only its factorisation
    /// fails, solves repeat that error until the next update.
    pub fn update<'a>(&mut self, a: impl Into<Operand<'a, T>>) -> Result<()> {
        match &mut self.0 {
            Arrangement::InPlace(solver) => solver.update(a.into()),
            Arrangement::Spread(solver) => solver.update(a.into()),
        }
    }
}
