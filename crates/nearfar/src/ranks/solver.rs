//! A solver whose rows move: to other ranks, or to several devices.

use std::time::Instant;

use nearfar_core::{Error, Result, Scalar};
use nearfar_sparse::CsrRef;

use super::crew::{Crew, Seat};
use crate::builder::Budget;
use crate::operand::immovable;
use crate::rank_solver::RankSolver;
use crate::solution::Outcome;
use crate::{Operand, SolveOptions, SolverBuilder};

pub(crate) struct SpreadSolver<T: Scalar> {
    crew: Crew,
    solvers: Vec<RankSolver<T>>,
    builder: SolverBuilder<T>,
    /// The shape of the rows that this rank supplied.
    shape: (usize, usize),
    setup_seconds: f64,
}

impl<T: Scalar> SpreadSolver<T> {
    pub fn new(mut builder: SolverBuilder<T>, a: Operand<'_, T>, budget: Budget) -> Result<Self> {
        let started = Instant::now();
        if builder.custom_preconditioner.is_some() {
            return Err(immovable("your own preconditioner"));
        }
        let modes = builder.near_nullspace.take();
        a.with_entries(|rows| {
            let settings = &builder.settings;
            if let Some((vectors, count)) = &modes {
                Error::check_length("near_nullspace", rows.rows() * count, vectors.len())?;
            }
            let crew = Crew::new(&settings.sharing(), rows, settings.block_size)?;
            check_before_renumbering(&crew, &builder, rows)?;
            let solvers = crew.run(&mut vec![(); crew.seats.len()], |seat, ()| {
                let mut own = SolverBuilder::with(settings.clone());
                (own.settings.comm, own.settings.device) = (seat.comm.clone(), seat.device);
                own.settings.plan.threads = seat.threads;
                own.settings.offload &= !seat.device.has_cpu();
                if let Some((vectors, count)) = &modes {
                    own = own.near_nullspace(seat.take(vectors, *count)?, *count);
                }
                with_old_rows(seat, || {
                    seat.with_rows(rows, |rows| own.in_place(rows.into(), budget))
                })
            })?;
            Ok((crew, solvers, rows.shape()))
        })
        .map(|(crew, solvers, shape)| Self {
            crew,
            solvers,
            builder,
            shape,
            setup_seconds: started.elapsed().as_secs_f64(),
        })
    }

    pub fn dimension(&self) -> usize {
        self.shape.0
    }

    pub fn solve(&mut self, b: &[T], mut options: SolveOptions<'_, T>) -> Result<Outcome<T>> {
        let (started, comm, settings) = (Instant::now(), &self.crew.comm, &self.builder.settings);
        comm.together(|| {
            if options.iterate_callback.is_some() {
                return Err(immovable("a callback that sees x"));
            }
            options.goal(comm, self.shape.1)?;
            options.check_vectors(comm, b, self.shape.0, settings.plan.threads)
        })?;
        let (mut callback, x0, count) = (options.callback.take(), options.x0, options.columns);
        let (rtol, atol, steps) = (options.rtol, options.atol, options.max_iterations);
        let solve = |seat: &Seat, solver: &mut RankSolver<T>, callback| {
            let (b, x0) = (seat.take(b, count)?, x0.map(|x0| seat.take(x0, count)).transpose()?);
            let x0 = x0.as_deref();
            let own = SolveOptions {
                rtol,
                atol,
                max_iterations: steps,
                x0,
                columns: count,
                callback,
                iterate_callback: None,
            };
            let mut outcome = with_old_rows(seat, || solver.solve(&b, own))?;
            outcome.solution.x = seat.give_back(outcome.solution.x, count)?;
            Ok(outcome)
        };
        let mut outcomes = self.crew.lead(
            &mut self.solvers,
            &mut |seat, solver| solve(seat, solver, callback.take()),
            &|seat, solver| solve(seat, solver, None),
        )?;
        let solution = &mut outcomes[0].solution;
        solution.setup_seconds = self.setup_seconds;
        solution.solve_seconds = started.elapsed().as_secs_f64();
        Ok(outcomes.swap_remove(0))
    }

    pub fn update(&mut self, a: Operand<'_, T>) -> Result<()> {
        let (started, comm) = (Instant::now(), self.crew.comm.clone());
        comm.together(|| {
            a.with_entries(|rows| {
                if rows.shape() != self.shape {
                    let ((rows, cols), (old_rows, old_cols)) = (rows.shape(), self.shape);
                    let change = format!("it is {rows} × {cols}, not {old_rows} × {old_cols}");
                    return Err(Error::PatternChanged(change));
                }
                check_before_renumbering(&self.crew, &self.builder, rows)?;
                self.crew.run(&mut self.solvers, |seat, solver| {
                    with_old_rows(seat, || seat.with_rows(rows, |rows| solver.update(rows.into())))
                })
            })
        })?;
        self.setup_seconds = started.elapsed().as_secs_f64();
        Ok(())
    }
}

/// Lets an error name the caller's entry.
fn check_before_renumbering<T: Scalar>(
    crew: &Crew,
    builder: &SolverBuilder<T>,
    rows: CsrRef<'_, T>,
) -> Result<()> {
    if crew.renumbers() { builder.settings.survey(rows).map(drop) } else { Ok(()) }
}

/// The same for a fault that only a factorisation finds.
fn with_old_rows<R>(seat: &Seat, work: impl FnOnce() -> Result<R>) -> Result<R> {
    match seat.comm.together(work) {
        Err(Error::ZeroPivot { row }) => Err(Error::ZeroPivot { row: seat.old_row(row)? }),
        other => other,
    }
}
