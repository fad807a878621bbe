//! The options of one solve, and the checks of its vectors.

use std::ops::ControlFlow;

use nearfar_core::threads::ranges;
use nearfar_core::{Comm, Error, Result, Scalar, Threads};
use nearfar_dist::{Cuts, check_alike};
use nearfar_solvers::Goal;

/// What the callback hears after each step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The steps taken for this right-hand side, from 1.
    pub iteration: usize,
    /// The method's own figure for ‖b − A x‖₂ / ‖b‖₂.
    pub residual: f64,
    /// The right-hand side, from 0.
    pub column: usize,
}

pub(crate) type Callback<'a> = Box<dyn FnMut(Step) -> ControlFlow<()> + 'a>;
pub(crate) type IterateCallback<'a, T> = dyn FnMut(&[T]) -> Result<()> + 'a;

/// The options of one solve. Those that take an `Option` use their default for `None`.
pub struct SolveOptions<'a, T> {
    pub(crate) rtol: Option<f64>,
    pub(crate) atol: Option<f64>,
    pub(crate) max_iterations: Option<usize>,
    pub(crate) x0: Option<&'a [T]>,
    pub(crate) columns: usize,
    pub(crate) callback: Option<Callback<'a>>,
    pub(crate) iterate_callback: Option<Box<IterateCallback<'a, T>>>,
}

impl<T> Default for SolveOptions<'_, T> {
    fn default() -> Self {
        Self {
            rtol: None,
            atol: None,
            max_iterations: None,
            x0: None,
            columns: 1,
            callback: None,
            iterate_callback: None,
        }
    }
}

impl<'a, T: Scalar> SolveOptions<'a, T> {
    /// The `rtol` of a solve that names none: 1e-8, or 1e-5 in single precision.
    pub const DEFAULT_RTOL: f64 = if T::EPSILON > f64::EPSILON { 1e-5 } else { 1e-8 };

    /// Success means ‖b − A x‖₂ ≤ max(`rtol` · ‖b‖₂, `atol`).
    pub fn rtol(self, rtol: impl Into<Option<f64>>) -> Self {
        Self { rtol: rtol.into(), ..self }
    }

    /// The absolute tolerance; 0 by default.
    pub fn atol(self, atol: impl Into<Option<f64>>) -> Self {
        Self { atol: atol.into(), ..self }
    }

    /// The most steps for each right-hand side; by default 10 n, held between 1,000 and 100,000.
    pub fn max_iterations(self, steps: impl Into<Option<usize>>) -> Self {
        Self { max_iterations: steps.into(), ..self }
    }

    /// The first guess, laid out like b; 0 by default.
    pub fn x0(self, x0: &'a [T]) -> Self {
        Self { x0: Some(x0), ..self }
    }

    /// The number of right-hand sides. They lie one after another in b, and so do their solutions.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// Called after each step. `ControlFlow::Break` cancels the solve; among ranks, one step later.
    pub fn callback(self, callback: impl FnMut(Step) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Some(Box::new(callback)), ..self }
    }

    /// Called with x after each step; for GMRES and steps in single precision, after each cycle. It
    /// costs a copy of x. An error from it ends the solve. Rows must not have moved between ranks or
    /// devices.
    pub fn iterate_callback(self, callback: impl FnMut(&[T]) -> Result<()> + 'a) -> Self {
        Self { iterate_callback: Some(Box::new(callback)), ..self }
    }

    /// Checks the options for a system with so many unknowns on all ranks.
    pub(crate) fn goal(&self, comm: &Comm, dimension: usize) -> Result<Goal> {
        let (rtol, atol) = (self.rtol.unwrap_or(Self::DEFAULT_RTOL), self.atol.unwrap_or(0.0));
        for (name, value) in [("rtol", rtol), ("atol", atol)] {
            if !(value.is_finite() && value >= 0.0) {
                return Err(Error::Invalid(format!(
                    "{name} must be finite and 0 or more, not {value}"
                )));
            }
        }
        if self.columns == 0 {
            return Err(Error::Invalid("b must have at least one column".into()));
        }
        let max_iterations = self.max_iterations.unwrap_or(10 * dimension.clamp(100, 10_000));
        let alike = [
            ("rtol", rtol.to_bits() as usize),
            ("atol", atol.to_bits() as usize),
            ("max_iterations", max_iterations),
            ("the number of right-hand sides", self.columns),
            ("whether there is an x0", self.x0.is_some().into()),
            ("whether there is an iterate_callback", self.iterate_callback.is_some().into()),
        ];
        check_alike(comm, &alike)?;
        Ok(Goal { rtol, atol, max_iterations })
    }

    /// Checks `b` and the first guess.
    pub(crate) fn check_vectors(
        &self,
        comm: &Comm,
        b: &[T],
        dimension: usize,
        threads: Threads,
    ) -> Result<()> {
        let first = Cuts::of(comm, dimension)?.range(comm.rank()).start;
        for (name, values) in [("b", b)].into_iter().chain(self.x0.map(|x0| ("x0", x0))) {
            Error::check_length(name, dimension.saturating_mul(self.columns), values.len())?;
            check_finite(name, values, first, self.columns, threads)?;
        }
        Ok(())
    }
}

/// Names the first NaN or infinity among columns that lie one after another, and start in the row
/// `first`.
pub(crate) fn check_finite<T: Scalar>(
    name: &str,
    values: &[T],
    first: usize,
    columns: usize,
    threads: Threads,
) -> Result<()> {
    let found = threads.map(ranges(values.len(), 1 << 15), |mut range| {
        range.find(|&index| !values[index].is_finite())
    });
    let Some(index) = found.into_iter().flatten().next() else { return Ok(()) };
    let dimension = values.len() / columns;
    let entry = match columns {
        1 => format!("{name}[{}]", first + index),
        _ => format!("{name}[{}, {}]", first + index % dimension, index / dimension),
    };
    Err(Error::NotFinite { entry, value: values[index].to_string() })
}
