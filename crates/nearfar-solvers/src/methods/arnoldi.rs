//! The Arnoldi process on A M, by classical Gram-Schmidt with a second round where it is needed.
//!
//! Step j moves 2j + 10 vectors, and 2j + 5 more in a second round.

use nearfar_core::backend::{Number, ONE, Op, Registers, ZERO, dot, set};
use nearfar_core::{Backend, Result};

use crate::System;

/// A second round runs when the first leaves less than this share of the squared norm.
const CANCELLATION: f64 = 0.01;

/// An orthonormal basis V and the Hessenberg matrix H of A M V = V H. Both grow on first use, so a
/// long restart costs only the memory that the solve reaches.
pub(crate) struct Arnoldi<B: Backend> {
    /// The newest vector is normalised by the next step, in a pass that reads it anyway.
    pub(crate) basis: Vec<B::Vector>,
    /// Column j of H, with j + 2 entries.
    pub(crate) columns: Vec<Registers>,
    /// M v for the newest v, or for each if it `keeps_images`.
    pub(crate) images: Vec<B::Vector>,
    pub(crate) keeps_images: bool,
    /// The squared norm of the newest vector.
    pub(crate) ww: Number,
    /// The squared norm of the newest column.
    pub(crate) hh: Number,
    scalars: Registers,
    corrections: Registers,
}

impl<B: Backend> Arnoldi<B> {
    /// A process of at most `steps` steps.
    pub(crate) fn new(backend: &B, steps: usize) -> Result<Self> {
        let [ww, hh] = backend.registers(2).named();
        Ok(Self {
            basis: vec![backend.vector()?],
            columns: Vec::new(),
            images: vec![backend.vector()?],
            keeps_images: false,
            ww,
            hh,
            scalars: backend.registers(2),
            corrections: backend.registers(steps),
        })
    }

    /// Starts the basis with `r`.
    pub(crate) fn start(&self, backend: &B, r: &B::Vector) {
        backend.pass(&[set(&self.basis[0], &[ONE * r]), dot(self.ww, r, r)]);
    }

    /// Adds vector j + 1 and column j. Unless `careful` is 0, it always takes the second round.
    pub(crate) fn step(&mut self, system: &System<'_, B>, j: usize, careful: Number) -> Result<()> {
        let backend = system.backend;
        if j == self.columns.len() {
            self.basis.push(backend.vector()?);
            self.columns.push(backend.registers(j + 2));
        }
        let image = if self.keeps_images && system.m.is_some() { j } else { 0 };
        if image == self.images.len() {
            self.images.push(backend.vector()?);
        }
        let (basis, v, w) = (&self.basis[..=j], &self.basis[j], &self.basis[j + 1]);
        let (h, corrections, ww, hh) = (self.columns[j], self.corrections, self.ww, self.hh);
        let [inverse_norm, again] = self.scalars.named();
        let project = |out| Op::DotBasis { out, basis, y: w };
        let subtract = |coefficients| Op::AddBasis { out: w, factor: -1.0, coefficients, basis };

        backend.store(inverse_norm, ONE / ww.sqrt());
        system.precondition(&[set(v, &[inverse_norm * v])], v, &self.images[image], &[]);
        system.multiply(system.image(v, &self.images[image]), w, &[project(h), dot(hh, w, w)]);
        backend.pass(&[subtract(h), dot(ww, w, w)]);

        backend.store(again, hh.times(CANCELLATION).if_above(ww).larger(careful));
        (0..=j).for_each(|i| backend.store(corrections.at(i), ZERO));
        backend.pass(&[Op::OnlyIf(again), project(corrections)]);
        backend.pass(&[Op::OnlyIf(again), subtract(corrections), dot(ww, w, w)]);
        (0..=j).for_each(|i| backend.store(h.at(i), h.at(i) + corrections.at(i)));
        backend.store(h.at(j + 1), ww.sqrt());
        Ok(())
    }
}
