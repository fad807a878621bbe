//! Linear maps, as solvers see them.

use std::sync::Arc;

use crate::backend::{Backend, Op};
use crate::{Cpu, Error, HostVector, Scalar};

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

/// An operator that approximates A⁻¹. Except under FGMRES, it must be linear and the same in every
/// step.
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

/// What the closure of an [`FnOperator`] returns: nothing, or a `Result` if it can fail.
pub trait ProductOutcome {
    /// The failure, if there was one.
    fn failure(self) -> Option<Error>;
}

impl ProductOutcome for () {
    fn failure(self) -> Option<Error> {
        None
    }
}

impl<E: Into<Box<dyn std::error::Error + Send + Sync>>> ProductOutcome for Result<(), E> {
    fn failure(self) -> Option<Error> {
        self.err().map(|error| Error::Operator(error.into()))
    }
}

/// A matrix-free operator or preconditioner on the CPU, made from a closure `|x, y|` that
/// overwrites y with its product. An `Err` from it ends the solve as [`Error::Operator`].
pub struct FnOperator<F> {
    dimension: usize,
    product: F,
}

impl<F> FnOperator<F> {
    /// An operator on vectors of length `dimension`.
    pub fn new<T: Scalar, R: ProductOutcome>(dimension: usize, product: F) -> Self
    where
        F: Fn(&[T], &mut [T]) -> R,
    {
        Self { dimension, product }
    }
}

impl<T: Scalar, R: ProductOutcome, F: Fn(&[T], &mut [T]) -> R> Operator<Cpu<T>> for FnOperator<F> {
    fn dimension(&self) -> usize {
        self.dimension
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        if let Some(error) = (self.product)(&x.read(), &mut y.write()).failure() {
            cpu.fail(error);
        }
    }
}

impl<T: Scalar, R: ProductOutcome, F: Fn(&[T], &mut [T]) -> R> Preconditioner<Cpu<T>>
    for FnOperator<F>
{
}
