//! Estimates of the eigenvalues of A M, from a few Krylov steps on a random vector.

mod eigenvalues;
mod enclosure;

pub(crate) use enclosure::{Ellipse, Enclosure, Shape};
use nearfar_core::backend::{Limits, ONE, Stop};
use nearfar_core::{Backend, Complex64, Result, Scalar};

use self::eigenvalues::Tridiagonal;
use crate::System;
use crate::methods::arnoldi::Arnoldi;
use crate::methods::{Cg, Method, Run};
use crate::scaling::Norm;
use crate::system::vectors;

/// The largest Ritz value lies below the largest eigenvalue, but by less than this factor.
pub(crate) const RITZ_MARGIN: f64 = 1.1;

/// The most steps that an estimate may take.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    lanczos: usize,
    arnoldi: usize,
}

impl Effort {
    /// Enough to find the largest eigenvalue within a few percent.
    pub(crate) const LARGEST: Self = Self { lanczos: 20, arnoldi: 12 };
    /// Enough for the smallest as well. Lanczos ends as soon as that has settled.
    pub(crate) const BOTH_ENDS: Self = Self { lanczos: 2000, arnoldi: 30 };
}

/// Ritz values of the scaled system: the two extreme ones if it is Hermitian and definite, and
/// otherwise all that Arnoldi finds. There are none for A = 0.
pub(crate) fn ritz_values<B: Backend>(
    system: &System<'_, B>,
    effort: Effort,
) -> Result<Vec<Complex64>> {
    let ends = if system.seems_hermitian()? { lanczos(system, effort.lanczos)? } else { None };
    let mut values = match ends {
        Some(ends) => ends.map(Complex64::from).to_vec(),
        None => arnoldi(system, effort.arnoldi)?,
    };
    values.retain(|value| value.is_finite() && value.norm() > 0.0);
    Ok(values)
}

/// A random vector in the range of A, so that a null space stays out of the estimate, and its norm.
fn start_vector<B: Backend>(system: &System<'_, B>) -> Result<(B::Vector, f64)> {
    let backend = system.backend;
    let [random, start] = vectors(backend)?;
    backend.fill_random(&random, 3);
    system.multiply(&random, &start, &[]);
    let norm = Norm::normalise(backend, &start, &start, backend.registers(1).at(0))?;
    Ok((start, norm.scaled))
}

/// The extreme eigenvalues of the Lanczos matrix that CG builds, or `None` if CG breaks down.
pub(crate) fn lanczos<B: Backend>(
    system: &System<'_, B>,
    steps: usize,
) -> Result<Option<[f64; 2]>> {
    let backend = system.backend;
    let (r, norm) = start_vector(system)?;
    let (x, mut cg) = (backend.vector()?, Cg::new(backend)?);
    let run = Run { system, x: &x, r: &r };
    let mut matrix = Tridiagonal::default();
    let (mut norms, mut carried) = (Vec::new(), 0.0);
    let (mut next_check, mut last_smallest) = (20, f64::INFINITY);

    backend.watch(Limits { target: norm * B::Scalar::EPSILON.powf(0.75), steps, ..Limits::NONE });
    cg.start(&run);
    let definite = loop {
        cg.step(&run, norms.len())?;
        let stop = backend.poll(&mut norms)?;
        if !matches!(stop, None | Some(Stop::Converged | Stop::OutOfSteps)) {
            break false;
        }
        let [alpha, beta] = cg.coefficients();
        let (alpha, beta) = (backend.read(alpha)?.re, backend.read(beta)?.re);
        matrix.push(1.0 / alpha + carried, beta / alpha / alpha);
        carried = beta / alpha;
        if stop.is_some() {
            break true;
        }
        if norms.len() == next_check {
            let smallest = matrix.extremes().map(f64::abs).into_iter().fold(f64::MAX, f64::min);
            if smallest > 0.9 * last_smallest {
                break true;
            }
            (next_check, last_smallest) = (next_check * 3 / 2, smallest);
        }
    };
    backend.watch(Limits::NONE);
    Ok(definite.then(|| matrix.extremes()))
}

/// The eigenvalues of the Hessenberg matrix of Arnoldi.
fn arnoldi<B: Backend>(system: &System<'_, B>, steps: usize) -> Result<Vec<Complex64>> {
    let backend = system.backend;
    let steps = steps.min(backend.comm().total(backend.dimension())?);
    let mut process = Arnoldi::new(backend, steps)?;
    process.start(backend, &start_vector(system)?.0);
    let mut columns = Vec::new();
    for j in 0..steps {
        process.step(system, j, ONE)?;
        let column = (0..j + 2).map(|i| backend.read(process.columns[j].at(i)));
        columns.push(column.collect::<Result<Vec<_>>>()?);
        // Past an invariant subspace there is only rounding noise.
        if backend.read(process.ww)?.re <= B::Scalar::EPSILON * backend.read(process.hh)?.re {
            break;
        }
    }
    Ok(eigenvalues::of_hessenberg(columns))
}
