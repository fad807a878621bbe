//! Restarted GMRES (Saad and Schultz), preconditioned on the right. A run is one cycle.
//!
//! All its memory traffic is that of [`Arnoldi`]. Givens rotations turn H into a triangle in place.
//! The flexible form (Saad) keeps each M v, so M may change from step to step.

use nearfar_core::backend::Breakdown::Singular;
use nearfar_core::backend::Requirement::Nonzero;
use nearfar_core::backend::{Number, ONE, Op, Registers, ZERO, end_step, set};
use nearfar_core::{Backend, Result, Scalar};

use super::arnoldi::Arnoldi;
use super::{Method, Run, SINGULAR_ROUNDINGS};

/// The restarted generalised minimal residual method.
pub struct Gmres<B: Backend> {
    restart: usize,
    arnoldi: Arnoldi<B>,
    cosines: Registers,
    sines: Registers,
    /// The rotated right-hand side, and in the end the coefficients of the basis.
    g: Registers,
    /// The largest norm of a column of H in this solve, which estimates ‖A M‖.
    largest_column: Number,
    scalars: Registers,
}

impl<B: Backend> Gmres<B> {
    /// GMRES with cycles of `restart` steps, held between 1 and the dimension.
    pub fn new(backend: &B, restart: usize) -> Result<Self> {
        let restart = restart.min(backend.comm().total(backend.dimension())?).max(1);
        Ok(Self {
            restart,
            arnoldi: Arnoldi::new(backend, restart)?,
            cosines: backend.registers(restart),
            sines: backend.registers(restart),
            g: backend.registers(restart + 1),
            largest_column: backend.registers(1).at(0),
            scalars: backend.registers(4),
        })
    }

    /// Flexible GMRES. It takes twice the memory, and saves an application of M in each cycle.
    pub fn flexible(backend: &B, restart: usize) -> Result<Self> {
        let mut gmres = Self::new(backend, restart)?;
        gmres.arnoldi.keeps_images = true;
        Ok(gmres)
    }

    /// Applies rotation `i` to entries `i` and `i + 1` of `column`.
    fn rotate(&self, backend: &B, i: usize, column: Registers) {
        let (c, s) = (self.cosines.at(i), self.sines.at(i));
        let (upper, lower, [rotated]) = (column.at(i), column.at(i + 1), self.scalars.named());
        backend.store(rotated, c.conj() * upper + s * lower);
        backend.store(lower, c * lower - s * upper);
        backend.store(upper, rotated);
    }
}

impl<B: Backend> Method<B> for Gmres<B> {
    fn start(&mut self, &Run { system, r, .. }: &Run<'_, B>) {
        let (backend, [_, first_rr, rr]) = (system.backend, self.scalars.named());
        self.arnoldi.start(backend, r);
        backend.store(first_rr, self.arnoldi.ww);
        backend.store(rr, first_rr);
        backend.store(self.g.at(0), rr.sqrt());
    }

    fn step(&mut self, &Run { system, .. }: &Run<'_, B>, j: usize) -> Result<()> {
        let (backend, epsilon) = (system.backend, B::Scalar::EPSILON);
        let [_, first_rr, rr, careful] = self.scalars.named();

        // One round of Gram-Schmidt loses orthogonality as the squared residual falls.
        backend.store(careful, first_rr.times(epsilon.sqrt()).if_above(rr));
        self.arnoldi.step(system, j, careful)?;
        let h = self.arnoldi.columns[j];
        (0..j).for_each(|i| self.rotate(backend, i, h));

        let diagonal = h.at(j).hypot(h.at(j + 1));
        backend.store(self.largest_column, self.arnoldi.hh.sqrt().larger(self.largest_column));
        let negligible = self.largest_column.times(SINGULAR_ROUNDINGS * epsilon);
        backend.require(&diagonal.if_above(negligible), Nonzero, Singular);
        backend.store(self.cosines.at(j), h.at(j) / diagonal);
        backend.store(self.sines.at(j), h.at(j + 1) / diagonal);
        backend.store(h.at(j), diagonal);

        let residual = self.g.at(j + 1);
        backend.store(residual, ZERO);
        self.rotate(backend, j, self.g);
        backend.store(rr, residual.conj() * residual);
        backend.pass(&[end_step(rr)]);
        Ok(())
    }

    fn finish(&mut self, &Run { system, x, r }: &Run<'_, B>, steps: usize) {
        let (backend, y) = (system.backend, self.g);
        for (j, h) in self.arnoldi.columns[..steps].iter().enumerate().rev() {
            backend.store(y.at(j), y.at(j) / h.at(j));
            (0..j).for_each(|i| backend.store(y.at(i), y.at(i) - h.at(i) * y.at(j)));
        }
        if self.arnoldi.keeps_images && system.m.is_some() {
            let basis = &self.arnoldi.images[..steps];
            return backend.pass(&[Op::AddBasis { out: x, factor: 1.0, coefficients: y, basis }]);
        }
        let basis = &self.arnoldi.basis[..steps];
        let combination =
            [set(r, &[]), Op::AddBasis { out: r, factor: 1.0, coefficients: y, basis }];
        system.precondition(&combination, r, x, &[set(x, &[ONE * system.image(r, x)])]);
    }

    fn peek(&self, _: &Run<'_, B>, _: &B::Vector) -> bool {
        false
    }

    fn longest_run(&self) -> usize {
        self.restart
    }

    fn reset(&mut self, backend: &B) {
        backend.store(self.largest_column, ZERO);
    }
}
