//! Pipelined conjugate gradients (Ghysels and Vanroose), for many ranks.
//!
//! A step has one sum over the ranks, where CG has two, and that sum travels while M and A are
//! applied. It pays with memory traffic: a step moves 24 vectors, or 16 with no preconditioner.

use nearfar_core::backend::Breakdown::Indefinite;
use nearfar_core::backend::Requirement::{Nonzero, NotNegative};
use nearfar_core::backend::{ONE, Op, Registers, ZERO, add, dot, end_step, set};
use nearfar_core::{Backend, Result, Scalar};

use super::{Method, Run};
use crate::System;
use crate::system::vectors;

/// Pipelined conjugate gradients.
pub struct PipelinedCg<B: Backend> {
    vectors: [B::Vector; 8],
    scalars: Registers,
}

impl<B: Backend> PipelinedCg<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        Ok(Self { vectors: vectors(backend)?, scalars: backend.registers(6) })
    }

    /// The pass `before`, and then m = M w and n = A m, which need none of its dot products.
    fn look_ahead(&self, system: &System<'_, B>, before: &[Op<'_, B::Vector>]) {
        let [w, m, n, ..] = &self.vectors;
        system.precondition(before, w, m, &[]);
        system.multiply(system.image(w, m), n, &[]);
    }
}

impl<B: Backend> Method<B> for PipelinedCg<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let [w, _, _, u, ..] = &self.vectors;
        let [gamma, delta, last_gamma, alpha] = self.scalars.named();
        system.backend.store(last_gamma, ZERO);
        system.backend.store(alpha, ZERO);
        system.precondition(&[], r, u, &[]);
        let u = system.image(r, u);
        system.multiply(u, w, &[dot(gamma, r, u), dot(delta, u, w)]);
        self.look_ahead(system, &[]);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let (backend, [w, m, n, u, p, q, s, z]) = (system.backend, &self.vectors);
        let [gamma, delta, last_gamma, alpha, beta, rr] = self.scalars.named();
        let u = system.image(r, u);

        // In the first step these divide by 0, which gives 0.
        backend.store(beta, gamma / last_gamma);
        backend.store(delta, delta - beta * gamma / alpha);
        backend.require(&beta.into(), NotNegative, Indefinite);
        backend.require(&(gamma / delta), Nonzero, Indefinite);
        backend.require(&(gamma / delta * alpha), NotNegative, Indefinite);
        backend.store(alpha, gamma / delta);
        backend.store(last_gamma, gamma);

        // With no preconditioner u is r, so the first two operations are not needed.
        let (next_q, next_u) = ([ONE * m, beta * q], [-alpha * q]);
        let skipped = if system.m.is_some() { 0 } else { 2 };
        backend.pass(&[set(p, &[ONE * u, beta * p]), add(x, &[alpha * p])]);
        self.look_ahead(
            system,
            &[
                set(q, &next_q),
                add(u, &next_u),
                set(z, &[ONE * n, beta * z]),
                set(s, &[ONE * w, beta * s]),
                add(r, &[-alpha * s]),
                add(w, &[-alpha * z]),
                dot(gamma, r, u),
                dot(delta, u, w),
                dot(rr, r, r),
            ][skipped..],
        );
        backend.pass(&[end_step(rr)]);
        Ok(())
    }

    /// Its recurrences drift from the true residual sooner than CG's.
    fn least_residual(&self) -> f64 {
        B::Scalar::EPSILON.powf(0.6)
    }
}
