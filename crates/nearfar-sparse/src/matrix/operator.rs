//! A matrix as solvers see it.

use std::sync::Arc;

use nearfar_core::backend::Op;
use nearfar_core::cpu::PanelProduct;
use nearfar_core::{Backend, Cpu, HostVector, Operator, Scalar, Threads};

use super::Matrix;

/// A matrix in the numbering that it is stored in: P A Pᵀ if it has an
/// [`ordering`](Matrix::ordering), and otherwise A. A solve on it renumbers nothing between steps.
///
/// Its products skip the check for an infinity in x that has spread through padding, since a
/// solver has diverged by then.
#[derive(Clone)]
pub struct Reordered<T>(pub Arc<Matrix<T>>);

/// A product whose long rows have been summed.
struct Panels<'a, T> {
    matrix: &'a Matrix<T>,
    sums: &'a [T],
}

impl<T: Scalar> PanelProduct<T> for Panels<'_, T> {
    fn cuts(&self) -> &[usize] {
        self.matrix.storage.cuts()
    }

    fn threads(&self) -> Threads {
        self.matrix.plan.threads
    }

    fn multiply_panel(&self, panel: usize, x: &[T], y: &mut [T]) {
        self.matrix.storage.multiply_panel(self.matrix.plan.isa, panel, x, self.sums, y);
    }
}

impl<T: Scalar> Matrix<T> {
    fn apply_stored_then(
        &self,
        cpu: &Cpu<T>,
        x: &HostVector<T>,
        y: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        let outcome = self.workspace.with(self.storage.pieces(), true, |sums| {
            self.storage.sum_pieces(self.plan.threads, self.plan.isa, &x.read(), sums);
            cpu.product_then(&Panels { matrix: self, sums }, x, y, after);
            Ok(())
        });
        outcome.unwrap_or_else(|error| cpu.fail(error));
    }
}

impl<T: Scalar> Operator<Cpu<T>> for Reordered<T> {
    fn dimension(&self) -> usize {
        self.0.shape().0
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        self.apply_then(cpu, x, y, &[]);
    }

    fn apply_then(
        &self,
        cpu: &Cpu<T>,
        x: &HostVector<T>,
        y: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        self.0.apply_stored_then(cpu, x, y, after);
    }
}

impl<T: Scalar> Operator<Cpu<T>> for Matrix<T> {
    fn dimension(&self) -> usize {
        self.shape().0
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        self.apply_then(cpu, x, y, &[]);
    }

    fn apply_then(
        &self,
        cpu: &Cpu<T>,
        x: &HostVector<T>,
        y: &HostVector<T>,
        after: &[Op<'_, HostVector<T>>],
    ) {
        if self.ordering.is_none() {
            return self.apply_stored_then(cpu, x, y, after);
        }
        let outcome = self.multiply(&x.read(), &mut y.write());
        outcome.unwrap_or_else(|error| cpu.fail(error));
        cpu.pass(after);
    }
}
