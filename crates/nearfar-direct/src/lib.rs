//! Direct factorisations as preconditioners: sparse ones by [faer](https://docs.rs/faer), or banded.
//!
//! A Krylov method around one refines its answer, so a direct solve keeps the same promise as any
//! other. An [`Analysis`] tells the cost first. Factors are in double precision, on one thread.

#![forbid(unsafe_code)]

mod analysis;
mod band;
mod factors;

use std::cell::RefCell;
use std::sync::Arc;

pub use analysis::{Analysis, Factorisation};
use nearfar_core::{Complex64, Cpu, HostVector, Operator, Preconditioner, Result, Scalar, memory};
use nearfar_sparse::CsrRef;

/// The factors of a matrix, which apply its inverse.
pub struct Direct {
    /// The factors are those of R A C, for these diagonal R and C.
    scales: [Vec<f64>; 2],
    solve: RefCell<(factors::Solve, Vec<f64>)>,
}

impl Direct {
    /// Factorises `a`, whose pattern is that of the analysis.
    pub fn new<T: Scalar>(a: CsrRef<'_, T>, analysis: &Analysis) -> Result<Self> {
        memory::check_available("a direct factorisation", analysis.bytes::<T>())?;
        let scales = a.equilibration();
        let [left, right] = &scales;
        let mut values = memory::zeroed(a.nnz() * parts::<T>())?;
        let row = |row: usize| {
            a.entries(row)
                .map(move |(column, value)| value.to_complex() * left[row] * right[column])
        };
        widen::<T>((0..a.rows()).flat_map(row), &mut values);
        let mut solve =
            factors::factorise(Arc::clone(&analysis.structure), &values, T::IS_COMPLEX)?;

        // faer divides by a zero pivot without a word.
        let mut x = vec![1.0; a.rows() * parts::<T>()];
        solve(&mut x);
        if !x.iter().all(|value| value.is_finite()) {
            return Err(factors::singular());
        }
        Ok(Self { scales, solve: RefCell::new((solve, x)) })
    }
}

/// The real numbers in a `T`.
fn parts<T: Scalar>() -> usize {
    1 + usize::from(T::IS_COMPLEX)
}

fn widen<T: Scalar>(values: impl Iterator<Item = Complex64>, into: &mut [f64]) {
    for (value, into) in values.zip(into.chunks_exact_mut(parts::<T>())) {
        into.copy_from_slice(&[value.re, value.im][..parts::<T>()]);
    }
}

impl<T: Scalar> Operator<Cpu<T>> for Direct {
    fn dimension(&self) -> usize {
        self.scales[0].len()
    }

    fn apply(&self, _: &Cpu<T>, r: &HostVector<T>, z: &HostVector<T>) {
        let ([left, right], (solve, x)) = (&self.scales, &mut *self.solve.borrow_mut());
        widen::<T>(r.read().iter().zip(left).map(|(value, scale)| value.to_complex() * scale), x);
        solve(x);
        for ((z, x), scale) in z.write().iter_mut().zip(x.chunks_exact(parts::<T>())).zip(right) {
            *z = T::from_complex(Complex64::new(x[0], x.get(1).copied().unwrap_or(0.0)) * scale);
        }
    }
}

impl<T: Scalar> Preconditioner<Cpu<T>> for Direct {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}
