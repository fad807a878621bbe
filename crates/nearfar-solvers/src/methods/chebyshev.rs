//! The Chebyshev iteration on an ellipse around the spectrum of A M, with centre θ and foci θ ± δ.
//!
//! It carries τ = ρ / δ for the textbook's ρ. Then only δ² appears, which stays real for an upright
//! ellipse. A step moves 11 vectors: 7 for z, d and x, and 4 for r.

use nearfar_core::backend::{Number, ONE, Registers, add, dot, end_step, set};
use nearfar_core::{Backend, Result};

use super::{Method, Run};
use crate::System;
use crate::spectrum::{Ellipse, Enclosure, Shape};
use crate::system::vectors;

/// The Chebyshev iteration.
pub struct Chebyshev<B: Backend> {
    enclosure: Enclosure,
    tau: f64,
    vectors: [B::Vector; 2],
    scalars: Registers,
}

impl<B: Backend> Chebyshev<B> {
    /// Estimates the spectrum of the system, and allocates the workspace.
    pub fn new(system: &System<'_, B>) -> Result<Self> {
        let (backend, enclosure) = (system.backend, Enclosure::estimate(system, Shape::Ellipse)?);
        Ok(Self { enclosure, tau: 0.0, vectors: vectors(backend)?, scalars: backend.registers(2) })
    }
}

impl<B: Backend> Method<B> for Chebyshev<B> {
    fn start(&mut self, run: &Run<'_, B>) {
        let [turn] = self.scalars.named();
        run.system.backend.store(turn, self.enclosure.turn);
        self.tau = 1.0 / self.enclosure.ellipse().centre;
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, index: usize) -> Result<()> {
        let ([d, q], [turn, rr]) = (&self.vectors, self.scalars.named());
        let Ellipse { centre: theta, focus_squared: delta2 } = self.enclosure.ellipse();
        let (mut momentum, mut length) = (0.0, self.tau);
        if index > 0 {
            let tau = 1.0 / (2.0 * theta - delta2 * self.tau);
            (momentum, length, self.tau) = (delta2 * tau * self.tau, 2.0 * tau, tau);
        }

        let direction = [Number::constant(momentum) * d, turn.times(length) * system.image(r, q)];
        system.precondition(&[], r, q, &[set(d, &direction), add(x, &[ONE * d])]);
        system.multiply(d, q, &[add(r, &[-ONE * q]), dot(rr, r, r), end_step(rr)]);
        Ok(())
    }

    fn recover(&mut self) -> bool {
        self.enclosure.widen()
    }

    fn reset(&mut self, _: &B) {
        self.enclosure.reset();
    }
}
