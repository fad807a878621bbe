//! Polynomials in D⁻¹A, which need only products and so run on any backend and any operator.
//!
//! All are the recurrence zₖ₊₁ = zₖ + aₖ (zₖ − zₖ₋₁) + (cₖ / λ) D⁻¹ (r − A zₖ) from z₀ = 0, where λ
//! bounds the spectrum of D⁻¹A. Their residual polynomials stay below 1 in size on (0, λ], which
//! keeps M definite whenever A is. Each product moves at most 6 vectors, in one sweep.

use nearfar_core::backend::{Number, ONE, multiply, set};
use nearfar_core::{Backend, Operator, Preconditioner, Result};

use super::Diagonal;
use crate::scaling::shifted;
use crate::spectrum::{Effort, RITZ_MARGIN, ritz_values};
use crate::system::vectors;
use crate::{Scaling, System};

/// A choice of the coefficients aₖ and cₖ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Steps of Jacobi's iteration, damped by 4 / (3λ).
    Jacobi,
    /// The Neumann series of I − D⁻¹A / λ.
    Neumann,
    /// The least residual on [0, λ] in the Chebyshev weight: polynomials of the fourth kind.
    LeastSquares,
    /// The least largest residual on the upper part of [0, λ]: polynomials of the first kind.
    Chebyshev,
}

impl Family {
    fn coefficients(self, k: usize, degree: usize) -> (f64, f64) {
        let k = k as f64;
        match self {
            Self::Jacobi => (0.0, 4.0 / 3.0),
            Self::Neumann => (0.0, 1.0),
            Self::LeastSquares => {
                ((2.0 * k - 1.0) / (2.0 * k + 3.0), (8.0 * k + 4.0) / (2.0 * k + 3.0))
            }
            Self::Chebyshev => {
                // The part grows with the degree, so that the residual stays near ½ on it.
                let lower = 0.4 / ((degree + 1) as f64).powi(2);
                let (centre, radius) = ((1.0 + lower) / 2.0, (1.0 - lower) / 2.0);
                let growth = (centre / radius).acosh();
                let ratio = |k: f64| (k * growth).cosh() / ((k + 1.0) * growth).cosh();
                match k {
                    0.0 => (0.0, centre.recip()),
                    _ => (ratio(k) * ratio(k - 1.0), 2.0 * ratio(k) / radius),
                }
            }
        }
    }
}

/// A polynomial preconditioner for the operator `A`.
pub struct Polynomial<B: Backend, A> {
    a: A,
    diagonal: Option<Diagonal<B>>,
    family: Family,
    degree: usize,
    /// λ, which is negative if the spectrum is.
    bound: f64,
    vectors: [B::Vector; 2],
}

impl<B: Backend, A: Operator<B>> Polynomial<B, A> {
    /// A polynomial that takes `degree` products. Without a `diagonal`, D = I. `gershgorin` is a
    /// known bound on the spectrum of D⁻¹A, or infinity.
    pub fn new(
        backend: &B,
        a: A,
        diagonal: Option<Diagonal<B>>,
        gershgorin: f64,
        family: Family,
        degree: usize,
    ) -> Result<Self> {
        let m = diagonal.as_ref().map(|diagonal| diagonal as &dyn Preconditioner<B>);
        let scaling = Scaling::measure(backend, &a, None, m)?;
        let values = ritz_values(&System { backend, a: &a, m, scaling }, Effort::LARGEST)?;
        let largest = values.into_iter().max_by(|a, b| a.norm().total_cmp(&b.norm()));
        let bound = largest.map_or(1.0, |value| {
            let estimate = shifted(RITZ_MARGIN * value.norm(), -scaling.a - scaling.m);
            estimate.min(gershgorin).copysign(value.re)
        });
        Ok(Self { a, diagonal, family, degree, bound, vectors: vectors(backend)? })
    }
}

impl<B: Backend, A: Operator<B>> Operator<B> for Polynomial<B, A> {
    fn dimension(&self) -> usize {
        self.a.dimension()
    }

    fn apply(&self, backend: &B, r: &B::Vector, z: &B::Vector) {
        let [t, spare] = &self.vectors;
        // Iterates take turns in two vectors, starting so that the last lands in z.
        let (mut current, mut other) =
            if self.degree.is_multiple_of(2) { (z, spare) } else { (spare, z) };
        let divide = |v| self.diagonal.as_ref().map(|diagonal| multiply(v, &diagonal.inverse, v));

        let first = Number::constant(self.family.coefficients(0, self.degree).1 / self.bound);
        backend.fused_pass(&[&[set(current, &[first * r])], divide(current).as_slice()]);
        for k in 1..=self.degree {
            if backend.is_known_stopped() {
                return;
            }
            let (a, c) = self.family.coefficients(k, self.degree);
            // z₀ is 0, whatever its vector holds.
            let [keep, undo, step] =
                [1.0 + a, if k == 1 { 0.0 } else { -a }, c / self.bound].map(Number::constant);
            let (residual, next) = ([ONE * r, -ONE * t], [keep * current, undo * other, step * t]);
            let (residual, next) = (set(t, &residual), set(other, &next));
            match divide(t) {
                Some(divide) => self.a.apply_then(backend, current, t, &[residual, divide, next]),
                None => self.a.apply_then(backend, current, t, &[residual, next]),
            }
            (current, other) = (other, current);
        }
    }
}

impl<B: Backend, A: Operator<B>> Preconditioner<B> for Polynomial<B, A> {
    fn has_inverse_scale(&self) -> bool {
        true
    }
}
