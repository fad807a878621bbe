//! Linear maps, as solvers see them.

use std::sync::Arc;

use crate::backend::{Backend, Op};
use crate::{Cpu, HostVector, Scalar};

/// A square linear map on a backend's vectors: a stored matrix, or any rule for y = A x.
pub trait Operator<B: Backend> {
    /// The number of rows, and of columns.
    fn dimension(&self) -> usize;

    /// y = A x, for two different vectors. Report a failure with [`Backend::fail`].
    fn apply(&self, backend: &B, x: &B::Vector, y: &B::Vector);

    /// y = A x, and then the pass `after`, which must not write `x`.
    ///
    /// A stored matrix overrides this to run the pass on each piece of y while it is in cache.
    fn apply_then(&self, backend: &B, x: &B::Vector, y: &B::Vector, after: &[Op<'_, B::Vector>]) {
        self.apply(backend, x, y);
        backend.pass(after);
    }
}

/// An operator that approximates A⁻¹. It must be linear, and the same in every step.
pub trait Preconditioner<B: Backend>: Operator<B> {
    /// The diagonal, if that is all there is to it. Methods then fold it into their own passes.
    fn as_diagonal(&self) -> Option<&B::Vector> {
        None
    }

    /// Whether it is known to have the scale of A⁻¹. If not, one application measures its scale.
    fn has_inverse_scale(&self) -> bool {
        false
    }
}

macro_rules! forward_operator {
    ($($pointer:ty),+) => {$(
        impl<B: Backend, A: Operator<B> + ?Sized> Operator<B> for $pointer {
            fn dimension(&self) -> usize {
                (**self).dimension()
            }

            fn apply(&self, backend: &B, x: &B::Vector, y: &B::Vector) {
                (**self).apply(backend, x, y);
            }

            fn apply_then(
                &self,
                backend: &B,
                x: &B::Vector,
                y: &B::Vector,
                after: &[Op<'_, B::Vector>],
            ) {
                (**self).apply_then(backend, x, y, after);
            }
        }
    )+};
}

forward_operator!(&A, Box<A>, Arc<A>);

/// A matrix-free operator or preconditioner on the CPU, made from a closure `|x, y|` that
/// overwrites y with its product.
pub struct FnOperator<F> {
    dimension: usize,
    product: F,
}

impl<F> FnOperator<F> {
    /// An operator on vectors of length `dimension`.
    pub fn new<T: Scalar>(dimension: usize, product: F) -> Self
    where
        F: Fn(&[T], &mut [T]),
    {
        Self { dimension, product }
    }
}

impl<T: Scalar, F: Fn(&[T], &mut [T])> Operator<Cpu<T>> for FnOperator<F> {
    fn dimension(&self) -> usize {
        self.dimension
    }

    fn apply(&self, _: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        (self.product)(&x.read(), &mut y.write());
    }
}

impl<T: Scalar, F: Fn(&[T], &mut [T])> Preconditioner<Cpu<T>> for FnOperator<F> {}
