//! The linear solves of a run, with their set-up kept for as long as it serves.

use std::ops::ControlFlow;
use std::time::Instant;

use nearfar::{CsrRef, Reason, SolveError, SolveOptions, Solver};

use super::Layout;
use super::guess::Guesses;
use crate::case::SolverSettings;
use crate::error::{Error, Result};
use crate::{Options, Statistics};

/// Where rounding hides the tolerance, an answer with this residual still serves.
const ROUNDED_RESIDUAL: f64 = 1e-5;

pub struct Linear<'a> {
    settings: &'a SolverSettings,
    options: &'a Options<'a>,
    solver: Option<Solver<f64>>,
    guesses: Guesses,
    pub statistics: Statistics,
}

impl<'a> Linear<'a> {
    pub fn new(settings: &'a SolverSettings, options: &'a Options<'a>) -> Self {
        Self {
            settings,
            options,
            solver: None,
            guesses: Guesses::default(),
            statistics: Statistics::default(),
        }
    }

    /// Takes new values. If they `reshape` the problem, nothing of the old set-up is kept.
    pub fn set_matrix(&mut self, a: CsrRef<'_, f64>, reshape: bool) -> Result<()> {
        let (started, settings) = (Instant::now(), self.settings);
        self.guesses.matrix_changed();
        self.solver.take_if(|_| reshape);
        match &mut self.solver {
            Some(solver) => solver.update(a)?,
            None => {
                // The matrix is that of a network, in which each pressure is a node of its own.
                let mut builder = Solver::builder().block_size(1).threads(self.options.threads());
                builder = builder
                    .comm(self.options.comm.clone())
                    .method(settings.method)
                    .preconditioner(settings.preconditioner);
                builder = builder.device(self.options.device).offload(self.options.offload);
                if let Some(degree) = settings.degree {
                    builder = builder.degree(degree);
                }
                if let Some(restart) = settings.restart {
                    builder = builder.restart(restart);
                }
                self.solver = Some(builder.build(a)?);
            }
        }
        self.statistics.setups += 1;
        self.statistics.setup_seconds += started.elapsed().as_secs_f64();
        Ok(())
    }

    /// Adds the solution of A x = b to `pressures`. A is the matrix that was set last.
    pub fn add_solution(
        &mut self,
        (a, b): (CsrRef<'_, f64>, &[f64]),
        layout: &Layout,
        time: f64,
        check: &dyn Fn() -> ControlFlow<()>,
        pressures: &mut [f64],
    ) -> Result<()> {
        let started = Instant::now();
        let guess = self.guesses.best(a, b, layout, self.options.threads())?;
        let options = SolveOptions::default().rtol(self.settings.rtol).x0(&guess);
        let options = options.max_iterations(self.settings.max_iterations).callback(|_| check());
        let solver = self.solver.as_mut().expect("a matrix has been set");
        let solution = match solver.solve_with(b, options) {
            Err(SolveError::NotConverged(failure))
                if failure.reason == Reason::Rounding
                    && failure.solution.residual <= ROUNDED_RESIDUAL =>
            {
                failure.solution
            }
            outcome => outcome.map_err(|error| Error::of_solve(error, time))?,
        };
        let changes = layout.whole(solution.x)?;
        pressures.iter_mut().zip(&changes).for_each(|(pressure, change)| *pressure += change);
        self.guesses.remember(changes);
        let statistics = &mut self.statistics;
        statistics.rows_per_rank = solution.rows_per_rank;
        statistics.solves += 1;
        statistics.iterations += solution.iterations;
        statistics.solve_seconds += started.elapsed().as_secs_f64();
        (statistics.method, statistics.preconditioner) =
            (solution.method.name(), solution.preconditioner);
        Ok(())
    }
}
