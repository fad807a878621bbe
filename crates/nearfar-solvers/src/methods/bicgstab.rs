//! BiCGSTAB (van der Vorst), preconditioned on the right.
//!
//! A step has two products and moves 22 vectors: 3 for v, 5 for s, 4 for t, and 10 for x, r and p.
//! With no preconditioner it moves 17. s overwrites r. The next ρ comes from dot products taken
//! with t, so that the textbook's first and last passes are one.

use nearfar_core::backend::Breakdown::Stabiliser;
use nearfar_core::backend::Requirement::Nonzero;
use nearfar_core::backend::{ONE, Registers, add, dot, end_step, multiply, set};
use nearfar_core::{Backend, Result};

use super::shadow::Shadow;
use super::{Method, Run};
use crate::system::vectors;

/// The stabilised biconjugate gradient method.
pub struct Bicgstab<B: Backend> {
    shadow: Shadow<B>,
    vectors: [B::Vector; 5],
    scalars: Registers,
}

impl<B: Backend> Bicgstab<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        let scalars = backend.registers(12);
        Ok(Self { shadow: Shadow::new(backend)?, vectors: vectors(backend)?, scalars })
    }
}

impl<B: Backend> Method<B> for Bicgstab<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let ([p, p_spare, ..], [rho]) = (&self.vectors, self.scalars.named());
        self.shadow.start(system.backend, r, rho);
        system.precondition(&[set(p, &[ONE * r])], p, p_spare, &[]);
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, _: usize) -> Result<()> {
        let (backend, shadow, s) = (system.backend, &self.shadow.vector, r);
        let [p, p_spare, s_spare, v, t] = &self.vectors;
        let [rho, next_rho, alpha, beta, omega, beta_omega, sigma, ts, tt, shadow_s, shadow_t, rr] =
            self.scalars.named();
        // A diagonal M is applied to x once, at the end, so M p need not outlive its product.
        let deferred = system.diagonal().is_some();
        let s_spare = if deferred { p_spare } else { s_spare };
        let (mp, ms) = (system.image(p, p_spare), system.image(s, s_spare));
        let (along_p, along_s) = if deferred { (p, s) } else { (mp, ms) };

        system.multiply(mp, v, &[dot(sigma, shadow, v)]);
        Shadow::step_length(backend, alpha, rho, sigma);
        system.precondition(&[add(s, &[-alpha * v])], s, s_spare, &[]);

        let dots =
            [dot(ts, t, s), dot(tt, t, t), dot(shadow_s, shadow, s), dot(shadow_t, shadow, t)];
        system.multiply(ms, t, &dots);
        // If s is already 0, this is 0 / 0 = 0, and the step ends on the exact answer.
        backend.store(omega, ts / tt);
        backend.store(next_rho, shadow_s - omega * shadow_t);
        backend.store(beta_omega, next_rho / rho * alpha);
        backend.store(beta, beta_omega / omega);
        backend.store(rho, next_rho);

        system.precondition(
            &[
                add(x, &[alpha * along_p, omega * along_s]),
                add(r, &[-omega * t]),
                set(p, &[ONE * r, beta * p, -beta_omega * v]),
                dot(rr, r, r),
                end_step(rr),
            ],
            p,
            p_spare,
            &[],
        );
        backend.require(&omega.into(), Nonzero, Stabiliser);
        Ok(())
    }

    fn finish(&mut self, &Run { system, x, .. }: &Run<'_, B>, _: usize) {
        if let Some(diagonal) = system.diagonal() {
            system.backend.pass(&[multiply(x, diagonal, x)]);
        }
    }

    fn peek(&self, &Run { system, x, .. }: &Run<'_, B>, out: &B::Vector) -> bool {
        match system.diagonal() {
            Some(diagonal) => system.backend.pass(&[multiply(out, diagonal, x)]),
            None => system.backend.pass(&[set(out, &[ONE * x])]),
        }
        true
    }

    fn recover(&mut self) -> bool {
        self.shadow.replace()
    }

    fn reset(&mut self, _: &B) {
        self.shadow.reset();
    }
}
