//! The forms in which a solver takes A.

use std::sync::{Arc, Mutex, PoisonError};

use nearfar_core::{
    Cpu, Error, FnOperator, HostVector, Operator, Preconditioner, ProductOutcome, Result, Scalar,
};
use nearfar_sparse::{Csr, CsrRef, Matrix};

use crate::DeviceMatrix;

/// The A of A x = b. Solvers take anything that converts to it.
pub enum Operand<'a, T: Scalar> {
    /// Compressed rows, which are planned into a [`Matrix`] and not otherwise copied.
    Csr(CsrRef<'a, T>),
    /// A planned matrix, which is copied. It keeps its own format and threads.
    Matrix(&'a Matrix<T>),
    /// A planned matrix, which is shared. It keeps its own format and threads.
    Shared(Arc<Matrix<T>>),
    /// A matrix on a GPU, which is shared. The solve runs there, unless another device is named.
    OnDevice(&'a DeviceMatrix<T>),
    /// Any rule for y = A x.
    MatrixFree(Box<dyn Operator<Cpu<T>> + Send>),
}

impl<T: Scalar> Operand<'_, T> {
    /// Lends `work` the entries of a stored matrix.
    pub(crate) fn with_entries<R>(
        self,
        work: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        match self {
            Self::Csr(entries) => work(entries),
            Self::Matrix(matrix) => work(matrix.to_csr()?.view()),
            Self::Shared(matrix) => work(matrix.to_csr()?.view()),
            Self::OnDevice(matrix) => work(matrix.host().to_csr()?.view()),
            Self::MatrixFree(_) => Err(immovable("a matrix-free operator")),
        }
    }

    /// Wraps your own operator.
    pub fn matrix_free(operator: impl Operator<Cpu<T>> + Send + 'static) -> Self {
        Self::MatrixFree(Box::new(operator))
    }
}

impl<'a, T: Scalar> From<CsrRef<'a, T>> for Operand<'a, T> {
    fn from(a: CsrRef<'a, T>) -> Self {
        Self::Csr(a)
    }
}

impl<'a, T: Scalar> From<&'a Csr<T>> for Operand<'a, T> {
    fn from(a: &'a Csr<T>) -> Self {
        Self::Csr(a.view())
    }
}

impl<'a, T: Scalar> From<&'a Matrix<T>> for Operand<'a, T> {
    fn from(a: &'a Matrix<T>) -> Self {
        Self::Matrix(a)
    }
}

impl<'a, T: Scalar> From<&'a DeviceMatrix<T>> for Operand<'a, T> {
    fn from(a: &'a DeviceMatrix<T>) -> Self {
        Self::OnDevice(a)
    }
}

impl<T: Scalar> From<Arc<Matrix<T>>> for Operand<'_, T> {
    fn from(a: Arc<Matrix<T>>) -> Self {
        Self::Shared(a)
    }
}

impl<T: Scalar> From<&Arc<Matrix<T>>> for Operand<'_, T> {
    fn from(a: &Arc<Matrix<T>>) -> Self {
        Self::Shared(Arc::clone(a))
    }
}

impl<T: Scalar> From<crate::Fmm> for Operand<'_, T> {
    fn from(a: crate::Fmm) -> Self {
        Self::matrix_free(a)
    }
}

impl<T, R, F> From<FnOperator<F>> for Operand<'_, T>
where
    T: Scalar,
    R: ProductOutcome,
    F: Fn(&[T], &mut [T]) -> R + Send + 'static,
{
    fn from(a: FnOperator<F>) -> Self {
        Self::matrix_free(a)
    }
}

/// The error for something that has no entries to share out.
pub(crate) fn immovable(what: &str) -> Error {
    Error::Invalid(format!(
        "{what} cannot be shared out; use one device for each rank, and the partition given"
    ))
}

/// A user's operator or preconditioner, shared between the parts of one solver. The lock is never
/// contended: it only spares the user's type from being `Sync`.
#[derive(Clone)]
pub(crate) struct UserOperator<T: Scalar> {
    dimension: usize,
    operator: Arc<Mutex<Box<dyn Operator<Cpu<T>> + Send>>>,
}

impl<T: Scalar> UserOperator<T> {
    pub(crate) fn new(operator: Box<dyn Operator<Cpu<T>> + Send>) -> Self {
        Self { dimension: operator.dimension(), operator: Arc::new(Mutex::new(operator)) }
    }
}

impl<T: Scalar> Operator<Cpu<T>> for UserOperator<T> {
    fn dimension(&self) -> usize {
        self.dimension
    }

    fn apply(&self, cpu: &Cpu<T>, x: &HostVector<T>, y: &HostVector<T>) {
        self.operator.lock().unwrap_or_else(PoisonError::into_inner).apply(cpu, x, y);
    }
}

impl<T: Scalar> Preconditioner<Cpu<T>> for UserOperator<T> {}
