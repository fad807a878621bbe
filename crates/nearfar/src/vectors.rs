//! The way of a solve's vectors into an engine and out of it.

use std::ops::Range;

use nearfar_core::{Result, Scalar};
use nearfar_solvers::{Goal, Progress};

use crate::engine::Engine;
use crate::problem::Problem;

/// The right-hand sides, first guesses and solutions of one solve, wherever they are.
pub(crate) trait Vectors<T: Scalar> {
    /// Begins the solve for one right-hand side.
    fn begin(
        &self,
        column: usize,
        problem: &Problem<T>,
        engine: &mut dyn Engine<T>,
        goal: Goal,
    ) -> Result<Progress>;

    /// Keeps the engine's best iterate as that column's solution.
    fn finish(
        &mut self,
        column: usize,
        problem: &Problem<T>,
        engine: &mut dyn Engine<T>,
    ) -> Result<()>;

    /// A column's right-hand side and solution, if they are on the host.
    fn on_host(&mut self, _column: usize, _: &Problem<T>) -> Option<(&[T], &mut [T])> {
        None
    }

    /// The solutions that are on the host, one after another.
    fn into_solutions(self) -> Vec<T>;
}

/// Columns that lie one after another, in the user's numbering.
pub(crate) struct OnHost<'a, T> {
    pub(crate) b: &'a [T],
    pub(crate) x0: Option<&'a [T]>,
    pub(crate) x: Vec<T>,
}

impl<T: Scalar> Vectors<T> for OnHost<'_, T> {
    fn begin(
        &self,
        column: usize,
        problem: &Problem<T>,
        engine: &mut dyn Engine<T>,
        goal: Goal,
    ) -> Result<Progress> {
        let x0 = self.x0.map(|x0| problem.reordered(&x0[span(column, problem)])).transpose()?;
        engine.begin(&problem.reordered(&self.b[span(column, problem)])?, x0.as_deref(), goal)
    }

    fn finish(
        &mut self,
        column: usize,
        problem: &Problem<T>,
        engine: &mut dyn Engine<T>,
    ) -> Result<()> {
        let x = &mut self.x[span(column, problem)];
        problem.fill_in_user_order(x, |x| engine.download(x))
    }

    fn on_host(&mut self, column: usize, problem: &Problem<T>) -> Option<(&[T], &mut [T])> {
        Some((&self.b[span(column, problem)], &mut self.x[span(column, problem)]))
    }

    fn into_solutions(self) -> Vec<T> {
        self.x
    }
}

fn span<T: Scalar>(column: usize, problem: &Problem<T>) -> Range<usize> {
    column * problem.dimension()..(column + 1) * problem.dimension()
}
