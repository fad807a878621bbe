//! Jacobi's preconditioner, M = D⁻¹.

use nearfar_core::backend::multiply;
use nearfar_core::{Backend, Error, Operator, Preconditioner, Result, Scalar, Threads};

use crate::amg::tabulate;

/// The inverse of the diagonal of A.
pub struct Diagonal<B: Backend> {
    dimension: usize,
    pub(crate) inverse: B::Vector,
}

impl<B: Backend> Diagonal<B> {
    /// Takes the reciprocals of the diagonal entries, as a [`Survey`](crate::Survey) gives them.
    pub fn new(backend: &B, reciprocals: &[B::Scalar]) -> Result<Self> {
        let dimension = backend.dimension();
        Error::check_length("the diagonal", dimension, reciprocals.len())?;
        let inverse = backend.vector()?;
        backend.upload(reciprocals, &inverse);
        Ok(Self { dimension, inverse })
    }

    /// The same for `factor` times A, rounded to the precision of the backend.
    pub fn rounded<T: Scalar>(
        backend: &B,
        reciprocals: &[T],
        factor: f64,
        threads: Threads,
    ) -> Result<Self> {
        let round = |row: usize| reciprocals[row].scaled(factor.recip()).convert();
        Self::new(backend, &tabulate(reciprocals.len(), threads, round)?)
    }
}

impl<B: Backend> Operator<B> for Diagonal<B> {
    fn dimension(&self) -> usize {
        self.dimension
    }

    fn apply(&self, backend: &B, r: &B::Vector, z: &B::Vector) {
        backend.pass(&[multiply(z, &self.inverse, r)]);
    }
}

impl<B: Backend> Preconditioner<B> for Diagonal<B> {
    fn as_diagonal(&self) -> Option<&B::Vector> {
        Some(&self.inverse)
    }

    fn has_inverse_scale(&self) -> bool {
        true
    }
}
