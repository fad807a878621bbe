//! Richardson's iteration, x += ω M r, with the ω that suits the estimated spectrum of A M.
//!
//! A step moves 9 vectors: 5 for d and x, and 4 for r.

use nearfar_core::backend::{ONE, Registers, add, dot, end_step, set};
use nearfar_core::{Backend, Result};

use super::{Method, Run};
use crate::System;
use crate::spectrum::{Enclosure, Shape};
use crate::system::vectors;

/// Richardson's iteration.
pub struct Richardson<B: Backend> {
    enclosure: Enclosure,
    vectors: [B::Vector; 2],
    scalars: Registers,
}

impl<B: Backend> Richardson<B> {
    /// Estimates the spectrum of the system, and allocates the workspace.
    pub fn new(system: &System<'_, B>) -> Result<Self> {
        let (backend, enclosure) = (system.backend, Enclosure::estimate(system, Shape::Circle)?);
        Ok(Self { enclosure, vectors: vectors(backend)?, scalars: backend.registers(2) })
    }
}

impl<B: Backend> Method<B> for Richardson<B> {
    fn start(&mut self, run: &Run<'_, B>) {
        let [omega] = self.scalars.named();
        run.system.backend.store(omega, self.enclosure.turn / self.enclosure.ellipse().centre);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let ([d, q], [omega, rr]) = (&self.vectors, self.scalars.named());
        let z = system.image(r, d);
        system.precondition(&[], r, d, &[set(d, &[omega * z]), add(x, &[ONE * d])]);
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
