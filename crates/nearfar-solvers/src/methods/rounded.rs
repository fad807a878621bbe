//! Another method's steps in a lower precision, which halves their memory traffic.
//!
//! Each run gains a few digits, and the driver's restart from the true residual makes that iterative
//! refinement. It suits a well-conditioned matrix. The host waits for each step.

use nearfar_core::backend::Requirement::Nonzero;
use nearfar_core::backend::{Breakdown, Limits, Number, Stop, ZERO, end_step, set};
use nearfar_core::{Backend, Result, Scalar};

use super::{Method, Run};
use crate::amg::LevelBackend;
use crate::preconditioners::Diagonal;
use crate::scaling::shifted;
use crate::system::vectors;
use crate::{Scaling, Stored, System};

/// A run ends this many roundings above the level where its own residual would mean nothing.
const ROUNDINGS: f64 = 200.0;

/// A method that runs on `L`, with Jacobi's preconditioner or none.
pub struct Rounded<L: Backend> {
    copy: RoundedSystem<L>,
    method: Box<dyn Method<L>>,
    x_and_r: [L::Vector; 2],
    norms: Vec<f64>,
}

/// A copy of the system on `L`.
pub struct RoundedSystem<L: Backend> {
    /// Where it lives.
    pub backend: L,
    /// `factor` times A.
    pub a: Stored<L>,
    /// The inverse of its diagonal, unless that is uniform.
    pub m: Option<Diagonal<L>>,
    /// A power of two.
    pub factor: f64,
}

impl<L: Backend> RoundedSystem<L> {
    fn with_run<R>(&self, [x, r]: &[L::Vector; 2], work: impl FnOnce(&Run<'_, L>) -> R) -> R {
        let (backend, a, m) = (&self.backend, &self.a, self.m.as_ref().map(|m| m as _));
        work(&Run { system: &System { backend, a, m, scaling: Scaling::default() }, x, r })
    }
}

impl<L: Backend> Rounded<L> {
    /// `method` was made for the backend of `copy`.
    pub fn new(copy: RoundedSystem<L>, method: Box<dyn Method<L>>) -> Result<Self> {
        Ok(Self { x_and_r: vectors(&copy.backend)?, copy, method, norms: Vec::with_capacity(1) })
    }
}

impl<B: Backend, L: LevelBackend<B>> Method<B> for Rounded<L> {
    fn start(&mut self, run: &Run<'_, B>) {
        let (backend, [x, r]) = (&self.copy.backend, &self.x_and_r);
        backend.watch(Limits::NONE);
        backend.copy_in(run.system.backend, run.r, r, &[set(x, &[])]);
        self.copy.with_run(&self.x_and_r, |inner| self.method.start(inner));
    }

    fn step(&mut self, run: &Run<'_, B>, index: usize) -> Result<()> {
        self.copy.with_run(&self.x_and_r, |inner| self.method.step(inner, index))?;
        let (outer, stop) = (run.system.backend, self.copy.backend.poll(&mut self.norms)?);
        for norm in self.norms.drain(..) {
            outer.pass(&[end_step(Number::constant(norm * norm))]);
        }
        match stop {
            Some(Stop::Breakdown(cause)) => outer.require(&ZERO.into(), Nonzero, cause),
            // A value that is not finite stands for divergence.
            Some(_) => {
                outer.require(&Number::constant(f64::NAN).into(), Nonzero, Breakdown::Singular)
            }
            None => {}
        }
        Ok(())
    }

    fn finish(&mut self, run: &Run<'_, B>, steps: usize) {
        self.copy.backend.watch(Limits::NONE);
        self.copy.with_run(&self.x_and_r, |inner| self.method.finish(inner, steps));
        let factor = shifted(self.copy.factor, -run.system.scaling.a);
        self.copy.backend.copy_out(run.system.backend, factor, &self.x_and_r[0], run.x, &[]);
    }

    fn peek(&self, _: &Run<'_, B>, _: &B::Vector) -> bool {
        false
    }

    fn least_residual(&self) -> f64 {
        ROUNDINGS * L::Scalar::EPSILON
    }

    fn recover(&mut self) -> bool {
        self.method.recover()
    }

    fn reset(&mut self, _: &B) {
        self.method.reset(&self.copy.backend);
    }
}
