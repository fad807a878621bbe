//! MINRES (Paige and Saunders), for Hermitian A, definite or not, and a definite M.
//!
//! It minimises the residual in the norm of M. One more recurrence carries the residual itself,
//! which is what is judged. A step moves 18 vectors: 2 in the product, 6 for v and z, and 10 for w,
//! x and r. Names follow Elman, Silvester and Wathen, whose v and z are here left unnormalised.

use nearfar_core::backend::Breakdown::{Indefinite, Singular};
use nearfar_core::backend::Requirement::{Nonzero, NotNegative};
use nearfar_core::backend::{ONE, Registers, ZERO, add, dot, end_step, set};
use nearfar_core::{Backend, Result, Scalar};

use super::{Method, Run, SINGULAR_ROUNDINGS};
use crate::system::vectors;

/// The minimal residual method.
pub struct Minres<B: Backend> {
    /// Of each pair, steps take turns in which is the newer.
    v: [B::Vector; 2],
    z: [B::Vector; 2],
    w: [B::Vector; 2],
    q: B::Vector,
    /// What one step hands to the next.
    state: Registers,
    scalars: Registers,
}

impl<B: Backend> Minres<B> {
    /// Allocates the workspace.
    pub fn new(backend: &B) -> Result<Self> {
        let (v, z, w) = (vectors(backend)?, vectors(backend)?, vectors(backend)?);
        let (state, scalars) = (backend.registers(9), backend.registers(10));
        Ok(Self { v, z, w, q: backend.vector()?, state, scalars })
    }
}

impl<B: Backend> Method<B> for Minres<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let (backend, v, spare) = (system.backend, &self.v[0], &self.z[0]);
        let [gamma, old_gamma, eta, sign, c, old_c, s, old_s, largest] = self.state.named();
        let [vz] = self.scalars.named();
        system.precondition(&[set(v, &[ONE * r])], v, spare, &[dot(vz, v, system.image(v, spare))]);
        backend.require(&vz.into(), Nonzero, Indefinite);
        backend.store(gamma, vz.sqrt());
        backend.store(eta, gamma);
        // A negative definite M serves as well: the recurrence then runs on −A and −M.
        backend.store(sign, vz / vz.larger(ZERO));
        [c, old_c].into_iter().for_each(|cosine| backend.store(cosine, ONE));
        [old_gamma, s, old_s, largest].into_iter().for_each(|number| backend.store(number, ZERO));
    }

    fn step(&mut self, &Run { system, x, r }: &Run<'_, B>, j: usize) -> Result<()> {
        let (backend, q, (now, other)) = (system.backend, &self.q, (j % 2, 1 - j % 2));
        let (v, next_v, w, next_w) = (&self.v[now], &self.v[other], &self.w[now], &self.w[other]);
        let (z, next_z) = (system.image(v, &self.z[now]), system.image(next_v, &self.z[other]));
        let [gamma, old_gamma, eta, sign, c, old_c, s, old_s, largest] = self.state.named();
        let [vz, delta, next_gamma, alpha0, alpha1, k1, k2, k3, step, rr] = self.scalars.named();

        // Lanczos. The next v overwrites the last but one.
        system.multiply(z, q, &[dot(delta, z, q)]);
        backend.store(delta, (delta + delta.conj()) * sign.times(0.5));
        backend.store(delta, delta / gamma / gamma);
        backend.store(k1, ONE / gamma);
        backend.store(k2, delta / gamma);
        backend.store(k3, gamma / old_gamma);
        let terms = [k1 * q, -k2 * v, -k3 * next_v];
        system.precondition(
            &[set(next_v, &terms)],
            next_v,
            &self.z[other],
            &[dot(vz, next_v, next_z)],
        );
        backend.require(&(vz * sign), NotNegative, Indefinite);
        backend.store(next_gamma, vz.sqrt());

        // The two last rotations, and a new one.
        backend.store(alpha0, old_c * s * gamma);
        backend.store(alpha0, c * delta - alpha0);
        backend.store(alpha1, alpha0.hypot(next_gamma));
        backend.store(largest, delta.hypot(next_gamma).larger(largest));
        let negligible = largest.times(SINGULAR_ROUNDINGS * B::Scalar::EPSILON);
        backend.require(&alpha1.if_above(negligible), Nonzero, Singular);
        backend.store(k1, k1 / alpha1);
        backend.store(k2, old_c * c * gamma);
        backend.store(k2, (s * delta + k2) / alpha1);
        backend.store(k3, old_s * gamma / alpha1);
        // The first step has no γ above its diagonal, and no earlier w.
        let k2 = if j == 0 { ZERO } else { k2 };
        [(old_c, c), (old_s, s), (old_gamma, gamma), (gamma, next_gamma)]
            .into_iter()
            .for_each(|(into, from)| backend.store(into, from));
        backend.store(c, alpha0 / alpha1);
        backend.store(s, next_gamma / alpha1);
        backend.store(step, c * eta);
        backend.store(eta, -s * eta);

        let (shrink, along_v) = (alpha0, delta);
        backend.store(shrink, s * s);
        backend.store(along_v, step / alpha1);
        backend.pass(&[
            set(next_w, &[k1 * z, -k2 * w, -k3 * next_w]),
            add(x, &[step * next_w]),
            set(r, &[shrink * r, -along_v * next_v]),
            dot(rr, r, r),
            end_step(rr),
        ]);
        Ok(())
    }
}
