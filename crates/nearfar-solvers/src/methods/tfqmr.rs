//! Transpose-free QMR (Freund), preconditioned on the right.
//!
//! It is written as a smoothing of CGS, whose residuals after each half step are w. With
//! c² = τ² / (τ² + ‖w‖²) and s² = 1 − c², x moves the share c² of the way d to the CGS iterate,
//! and r = s² r + c² w. That gives the residual itself, where the textbook has only a bound.
//!
//! A step is both halves. It has two products and moves 43 vectors.

use nearfar_core::backend::Requirement::Nonzero;
use nearfar_core::backend::{Breakdown, Number, ONE, Registers, ZERO, add, dot, end_step, set};
use nearfar_core::{Backend, Result};

use super::shadow::Shadow;
use super::{Method, Run};
use crate::system::vectors;

/// A smaller c² means that CGS has diverged. The smoothing would hide that, and stand still.
const SMALLEST_SHARE: Number = Number::constant(1e-24);

/// The transpose-free quasi-minimal residual method.
pub struct Tfqmr<B: Backend> {
    shadow: Shadow<B>,
    vectors: [B::Vector; 6],
    scalars: Registers,
}

impl<B: Backend> Tfqmr<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        let scalars = backend.registers(11);
        Ok(Self { shadow: Shadow::new(backend)?, vectors: vectors(backend)?, scalars })
    }
}

impl<B: Backend> Method<B> for Tfqmr<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let ([w, ..], [rho, beta, s2, tau2]) = (&self.vectors, self.scalars.named());
        self.shadow.start(system.backend, r, rho);
        system.backend.pass(&[set(w, &[ONE * r]), dot(tau2, r, r)]);
        system.backend.store(beta, ZERO);
        system.backend.store(s2, ZERO);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let (backend, shadow) = (system.backend, &self.shadow.vector);
        let [w, u, au, v, d, spare] = &self.vectors;
        let [rho, beta, s2, tau2, c2, beta_squared, next_rho, alpha, sigma, ww, rr] =
            self.scalars.named();
        let mu = system.image(u, spare);

        let (w_terms, d_terms) = ([-alpha * au], [s2 * d, alpha * mu]);
        let half_step =
            [add(w, &w_terms), set(d, &d_terms), dot(ww, w, w), dot(next_rho, shadow, w)];
        let weigh = || {
            backend.store(c2, tau2 / (tau2 + ww));
            backend.store(s2, ww / (tau2 + ww));
            backend.store(tau2, c2 * ww);
        };
        let (x_terms, r_terms) = ([c2 * d], [s2 * r, c2 * w]);

        backend.store(beta_squared, beta * beta);
        system.precondition(
            &[set(u, &[ONE * w, beta * u]), set(v, &[beta * au, beta_squared * v])],
            u,
            spare,
            &[],
        );
        system.multiply(mu, au, &[add(v, &[ONE * au]), dot(sigma, shadow, v)]);
        Shadow::step_length(backend, alpha, rho, sigma);

        // Only the second half needs the last dot product.
        backend.pass(&half_step[..3]);
        weigh();
        system.precondition(
            &[add(x, &x_terms), set(r, &r_terms), add(u, &[-alpha * v])],
            u,
            spare,
            &[],
        );

        system.multiply(mu, au, &half_step);
        weigh();
        backend.pass(&[add(x, &x_terms), set(r, &r_terms), dot(rr, r, r), end_step(rr)]);

        backend.require(&c2.if_above(SMALLEST_SHARE), Nonzero, Breakdown::Shadow);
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
