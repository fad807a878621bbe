//! Conjugate gradients (Hestenes and Stiefel), for Hermitian A and M that are each definite.
//!
//! A step moves 12 vectors: 2 in the product, 5 for r and z, and 5 for x and p. With no
//! preconditioner it moves 10. z overwrites q, and x waits for the pass that reads p anyway.

use nearfar_core::backend::Breakdown::Indefinite;
use nearfar_core::backend::Requirement::{Nonzero, NotNegative};
use nearfar_core::backend::{Number, ONE, Registers, ZERO, add, dot, end_step, set};
use nearfar_core::{Backend, Result};

use super::{Method, Run};
use crate::system::vectors;

/// Conjugate gradients.
pub struct Cg<B: Backend> {
    vectors: [B::Vector; 2],
    scalars: Registers,
}

impl<B: Backend> Cg<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        Ok(Self { vectors: vectors(backend)?, scalars: backend.registers(7) })
    }

    /// α and β of the last step, from which the Lanczos matrix follows.
    pub(crate) fn coefficients(&self) -> [Number; 2] {
        self.scalars.named()
    }
}

impl<B: Backend> Method<B> for Cg<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let [p, q] = &self.vectors;
        let [alpha, _, pending, rho] = self.scalars.named();
        let z = system.image(r, q);
        system.precondition(&[], r, q, &[set(p, &[ONE * z]), dot(rho, r, z)]);
        system.backend.store(alpha, ZERO);
        system.backend.store(pending, ZERO);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let (backend, [p, q]) = (system.backend, &self.vectors);
        let [alpha, beta, pending, rho, next_rho, pq, rr] = self.scalars.named();
        let z = system.image(r, q);

        system.multiply(p, q, &[dot(pq, p, q)]);
        // Only a change of sign is a fault: negative definite matrices work as well.
        backend.require(&(rho / pq), Nonzero, Indefinite);
        backend.require(&(rho / pq * alpha), NotNegative, Indefinite);
        backend.store(alpha, rho / pq);
        backend.store(pending, alpha);

        system.precondition(
            &[add(r, &[-alpha * q]), dot(rr, r, r), end_step(rr)],
            r,
            q,
            &[dot(next_rho, r, z)],
        );
        backend.require(&(next_rho / rho), NotNegative, Indefinite);
        backend.store(beta, next_rho / rho);
        backend.store(rho, next_rho);

        backend.pass(&[add(x, &[alpha * p]), set(p, &[ONE * z, beta * p])]);
        backend.store(pending, ZERO);
        Ok(())
    }

    fn finish(&mut self, run: &Run<'_, B>, _: usize) {
        let ([p, _], [_, _, pending]) = (&self.vectors, self.scalars.named());
        run.system.backend.pass(&[add(run.x, &[pending * p])]);
    }
}
