//! A rank's rows as an operator on the host: a local product, with the terms from other ranks.

use std::sync::Arc;

use nearfar_core::backend::Op;
use nearfar_core::{Backend, Cpu, HostVector, Operator, Scalar};
use nearfar_dist::HostCrossing;

/// The sum of a local operator and a crossing, whose messages travel during the local product.
pub struct Joined<T, A> {
    /// The entries in this rank's own columns.
    pub local: A,
    /// The others.
    pub crossing: Arc<HostCrossing<T>>,
}

impl<T: Scalar, A: Operator<Cpu<T>>> Operator<Cpu<T>> for Joined<T, A> {
    fn dimension(&self) -> usize {
        self.local.dimension()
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
        if cpu.is_known_stopped() {
            return;
        }
        if let Err(error) = self.crossing.start(&x.read()) {
            return cpu.fail(error);
        }
        let terms = Arc::clone(&self.crossing);
        cpu.with_late_terms(y, terms, || self.local.apply_then(cpu, x, y, after));
    }
}
