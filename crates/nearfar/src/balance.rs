//! Going past the tolerance where a few huge rows make up ‖b‖.
//!
//! A penalty of 10³⁰ on a boundary hides every other equation from ‖b − A x‖₂ / ‖b‖₂, so that test
//! passes with an x that is wrong inside. Here each row is divided by its diagonal entry, and x is
//! corrected until that residual is small as well.

use std::ops::ControlFlow;

use nearfar_core::{Comm, Result, Scalar, memory};
use nearfar_solvers::{Goal, Progress, Reason, Survey};

use crate::engine::SetUp;
use crate::problem::Problem;
use crate::pursuit::Pursuit;
use crate::vectors::{OnHost, Vectors};

/// The divided residual may miss the tolerance by this factor.
const SLACK: f64 = 1000.0;
/// A residual within this many roundings of its row's terms counts as 0.
const ROUNDINGS: f64 = 16.0;
/// Each correction gains at most the digits of one solve.
const MAX_CORRECTIONS: usize = 6;

/// One right-hand side whose solve has met its goal.
pub(crate) struct Solved<'a, T: Scalar> {
    pub(crate) pursuit: &'a mut Pursuit<T>,
    pub(crate) from: &'a SetUp<'a, T>,
    pub(crate) goal: Goal,
    pub(crate) progress: &'a mut Progress,
    pub(crate) callback: &'a mut dyn FnMut(usize, f64) -> ControlFlow<()>,
}

impl<T: Scalar> Solved<'_, T> {
    /// Corrects `x` if it needs that, as far as the steps that are left allow.
    pub(crate) fn balance(mut self, b: &[T], x: &mut [T]) -> Result<Option<Reason>> {
        let (a, comm) = (self.from.problem, &self.from.settings.comm);
        let Some(survey) = a.survey() else { return Ok(None) };
        if survey.largest_entry <= SLACK * survey.smallest_diagonal {
            return Ok(None);
        }
        let (b_norm, divided_b) = (norm(comm, b.iter().copied())?, divided_norm(comm, b, survey)?);
        let tolerance = self.goal.rtol.max(self.goal.atol / b_norm).max(T::EPSILON);
        let is_small = |divided: f64| divided <= SLACK * tolerance * divided_b;
        if divided_b == 0.0 || is_small(self.progress.residual * b_norm / survey.smallest_diagonal)
        {
            return Ok(None);
        }

        let (steps, mut limit, mut last) = (self.progress.iterations(), None, f64::INFINITY);
        for _ in 0..MAX_CORRECTIONS {
            let r = significant_residual(a, survey, b, x)?;
            let (r_norm, divided) =
                (norm(comm, r.iter().copied())?, divided_norm(comm, &r, survey)?);
            if is_small(divided) || r_norm > last / 2.0 || limit.is_some() {
                break;
            }
            let rtol = (tolerance * divided_b / divided).max(T::EPSILON.sqrt());
            let (correction, _, failure) =
                self.solve(&r, None, Goal { rtol, atol: 0.0, ..self.goal }, r_norm / b_norm)?;
            x.iter_mut().zip(correction).for_each(|(x, correction)| *x += correction);
            (last, limit) = (r_norm, failure.filter(|reason| reason.is_a_limit()));
        }
        if self.progress.iterations() == steps && limit.is_none() {
            return Ok(None);
        }
        // The promise is about the new x.
        let max_iterations = if limit.is_some() { 0 } else { self.goal.max_iterations };
        let (checked, residual, failure) =
            self.solve(b, Some(x), Goal { max_iterations, ..self.goal }, 1.0)?;
        x.copy_from_slice(&checked);
        self.progress.residual = residual;
        self.progress.history.last_mut().into_iter().for_each(|last| *last = residual);
        Ok(limit.filter(|&reason| reason == Reason::Cancelled).or(failure))
    }

    /// A further solve, whose steps follow those so far. `share` is its ‖b‖ over the user's.
    fn solve(
        &mut self,
        b: &[T],
        x0: Option<&[T]>,
        goal: Goal,
        share: f64,
    ) -> Result<(Vec<T>, f64, Option<Reason>)> {
        let (problem, taken) = (self.from.problem, self.progress.iterations());
        let goal = Goal { max_iterations: goal.max_iterations.saturating_sub(taken), ..goal };
        let mut vectors = OnHost { b, x0, x: memory::zeroed(b.len())? };
        let mut progress = vectors.begin(0, problem, &mut *self.pursuit.engine, goal)?;
        let mut callback = |step, residual| (self.callback)(taken + step, share * residual);
        let failure = self.pursuit.iterate(self.from, &mut progress, &mut callback, None)?;
        vectors.finish(0, problem, &mut *self.pursuit.engine)?;
        self.progress.history.extend(progress.history[1..].iter().map(|residual| share * residual));
        Ok((vectors.x, progress.residual, failure))
    }
}

/// b − A x, without the entries that are only rounding.
fn significant_residual<T: Scalar>(
    a: &Problem<T>,
    survey: &Survey<T>,
    b: &[T],
    x: &[T],
) -> Result<Vec<T>> {
    let mut r = memory::zeroed(b.len())?;
    a.multiply(x, &mut r)?;
    for (((r, &b), x), inverse) in r.iter_mut().zip(b).zip(x).zip(&survey.inverse_diagonal) {
        let terms = b.modulus() + x.modulus() / inverse.modulus();
        *r = if (b - *r).modulus() > ROUNDINGS * T::EPSILON * terms { b - *r } else { T::zero() };
    }
    Ok(r)
}

/// ‖D⁻¹v‖₂, over the rows that have a diagonal entry.
fn divided_norm<T: Scalar>(comm: &Comm, v: &[T], survey: &Survey<T>) -> Result<f64> {
    let divide = |(&value, &inverse): (&T, &T)| {
        if inverse.is_finite() { value * inverse } else { T::zero() }
    };
    norm(comm, v.iter().zip(&survey.inverse_diagonal).map(divide))
}

fn norm<T: Scalar>(comm: &Comm, values: impl Iterator<Item = T> + Clone) -> Result<f64> {
    let sizes = values.map(|value| value.modulus());
    let sum =
        |unit: f64| sizes.clone().map(|size| (size * unit).powi(2)).sum::<f64>().sqrt() / unit;
    // Only a sum that left the range is taken again, in other units.
    let own = match sum(1.0) {
        f64::INFINITY => sum(1e-170),
        ..1e-140 => sum(1e170),
        plain => plain,
    };
    Ok(comm.all_gather(own)?.into_iter().fold(0.0, f64::hypot))
}
