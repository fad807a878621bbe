//! Conjugate gradients squared (Sonneveld), preconditioned on the right.
//!
//! A step has two products and moves 23 vectors: 7 for u and p, 3 for v, 6 for q, and 7 for x and r.

use nearfar_core::backend::{ONE, Registers, ZERO, add, dot, end_step, set};
use nearfar_core::{Backend, Result};

use super::shadow::Shadow;
use super::{Method, Run};
use crate::system::vectors;

/// Conjugate gradients squared.
pub struct Cgs<B: Backend> {
    shadow: Shadow<B>,
    vectors: [B::Vector; 5],
    scalars: Registers,
}

impl<B: Backend> Cgs<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        let scalars = backend.registers(7);
        Ok(Self { shadow: Shadow::new(backend)?, vectors: vectors(backend)?, scalars })
    }
}

impl<B: Backend> Method<B> for Cgs<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let [rho, beta] = self.scalars.named();
        self.shadow.start(system.backend, r, rho);
        system.backend.store(beta, ZERO);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let (backend, shadow) = (system.backend, &self.shadow.vector);
        let [u, p, q, v, spare] = &self.vectors;
        let [rho, beta, beta_squared, next_rho, alpha, sigma, rr] = self.scalars.named();

        backend.store(beta_squared, beta * beta);
        system.precondition(
            &[set(u, &[ONE * r, beta * q]), set(p, &[ONE * u, beta * q, beta_squared * p])],
            p,
            spare,
            &[],
        );
        system.multiply(system.image(p, spare), v, &[dot(sigma, shadow, v)]);
        Shadow::step_length(backend, alpha, rho, sigma);

        // u + q overwrites u.
        system.precondition(&[set(q, &[ONE * u, -alpha * v]), add(u, &[ONE * q])], u, spare, &[]);
        let direction = system.image(u, spare);
        system.multiply(
            direction,
            v,
            &[
                add(x, &[alpha * direction]),
                add(r, &[-alpha * v]),
                dot(next_rho, shadow, r),
                dot(rr, r, r),
                end_step(rr),
            ],
        );
        backend.store(beta, next_rho / rho);
        backend.store(rho, next_rho);
        Ok(())
    }

    fn recover(&mut self) -> bool {
        self.shadow.replace()
    }

    fn reset(&mut self, _: &B) {
        self.shadow.reset();
    }
}
