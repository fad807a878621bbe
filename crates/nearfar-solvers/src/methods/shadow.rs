//! The shadow residual r̂ of CGS, BiCGSTAB and TFQMR.

use nearfar_core::backend::{Breakdown, Number, ONE, Requirement, dot, set};
use nearfar_core::{Backend, Result};

/// r̂: the first residual of a run, or a random vector once that has broken down.
pub(super) struct Shadow<B: Backend> {
    pub(super) vector: B::Vector,
    failures: u64,
}

impl<B: Backend> Shadow<B> {
    pub(super) fn new(backend: &B) -> Result<Self> {
        Ok(Self { vector: backend.vector()?, failures: 0 })
    }

    /// Chooses r̂ for a run that starts at `r`, and sets ρ = (r̂, r).
    pub(super) fn start(&self, backend: &B, r: &B::Vector, rho: Number) {
        let shadow = &self.vector;
        if self.failures == 0 {
            return backend.pass(&[set(shadow, &[ONE * r]), dot(rho, shadow, r)]);
        }
        backend.fill_random(shadow, self.failures);
        backend.pass(&[dot(rho, shadow, r)]);
    }

    /// α = ρ / σ. The recurrence has broken down if either is 0.
    pub(super) fn step_length(backend: &B, alpha: Number, rho: Number, sigma: Number) {
        backend.require(&(rho / sigma), Requirement::Nonzero, Breakdown::Shadow);
        backend.store(alpha, rho / sigma);
    }

    /// Moves on to another random vector, of which there is always one.
    pub(super) fn replace(&mut self) -> bool {
        self.failures += 1;
        true
    }

    pub(super) fn reset(&mut self) {
        self.failures = 0;
    }
}
