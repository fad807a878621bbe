//! What a solve returns.

use std::fmt;

use nearfar_core::Error;
use nearfar_solvers::Reason;

use crate::Method;

/// The answer to a solve, and how it was found.
///
/// With several right-hand sides, the other fields describe the hardest: the first that was
/// cancelled or else that failed, or else the one with the most steps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution<T> {
    /// The solutions, one after another. Among ranks, each has the entries of its own rows.
    pub x: Vec<T>,
    /// The number of steps.
    pub iterations: usize,
    /// ‖b − A x‖₂ / ‖b‖₂, recomputed from A and `x`; the largest over the right-hand sides.
    pub residual: f64,
    /// The relative residual at the start and after each step.
    pub history: Vec<f64>,
    /// What was chosen and why, in sentences.
    pub explanation: String,
    /// The method that took the last step. It is never `Auto`.
    pub method: Method,
    /// The name of its preconditioner, or `custom` for the user's own.
    pub preconditioner: &'static str,
    /// The time that the solver's last `build` or `update` took.
    pub setup_seconds: f64,
    /// The time of this solve, with any set-up for a change of method.
    pub solve_seconds: f64,
    /// How each right-hand side went.
    pub columns: Vec<Column>,
    /// The rows that each rank worked on, where each device counts as one.
    pub rows_per_rank: Vec<usize>,
}

/// A solve that ran to its end, and why that was short of the tolerance if it was.
pub(crate) struct Outcome<T> {
    pub(crate) solution: Solution<T>,
    pub(crate) failure: Option<Reason>,
}

impl<T> Outcome<T> {
    pub(crate) fn into_result(self) -> Result<Solution<T>, SolveError<T>> {
        let Self { solution, failure: Some(reason) } = self else { return Ok(self.solution) };
        Err(SolveError::NotConverged(Box::new(NotConverged { reason, solution })))
    }
}

/// How the solve went for one right-hand side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// The number of steps.
    pub iterations: usize,
    /// ‖b − A x‖₂ / ‖b‖₂, recomputed.
    pub residual: f64,
    /// The relative residual at the start and after each step.
    pub history: Vec<f64>,
    /// Why it missed the tolerance, if it did.
    pub failure: Option<Reason>,
}

/// A solve that missed its tolerance.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NotConverged<T> {
    /// The cause.
    pub reason: Reason,
    /// The best finite iterate.
    pub solution: Solution<T>,
}

impl<T> fmt::Display for NotConverged<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Solution { method, preconditioner, iterations, residual, .. } = &self.solution;
        let steps = if *iterations == 1 { "step" } else { "steps" };
        write!(
            f,
            "not converged: {}; the best relative residual was {residual:.2e} in {iterations} \
             {steps} (method {method}, preconditioner {preconditioner})",
            self.reason
        )
    }
}

/// Why a solve gave no answer.
pub enum SolveError<T> {
    /// The input was refused, or the user's operator failed.
    Input(Error),
    /// The tolerance was missed.
    NotConverged(Box<NotConverged<T>>),
}

impl<T> From<Error> for SolveError<T> {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl<T> fmt::Display for SolveError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => fmt::Display::fmt(error, f),
            Self::NotConverged(failure) => fmt::Display::fmt(failure, f),
        }
    }
}

/// Leaves out the iterate, since `unwrap` and `main` print this.
impl<T> fmt::Debug for SolveError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<T> std::error::Error for SolveError<T> {}
