//! What differs between the backends that an engine can run on.

use std::any::Any;
use std::sync::Arc;

use nearfar_core::{Backend, Operator, Preconditioner, Result};
use nearfar_solvers::{MatrixBackend, methods};

use super::{SetUp, host_only};
use crate::Method;
use crate::attempt::Preconditioning;

pub(super) type SharedOperator<B> = Arc<dyn Operator<B> + Send + Sync>;

/// A backend on which the parts of a solve can be built.
pub(super) trait Site: MatrixBackend {
    /// A, in the numbering of the solve.
    fn operator(&self, from: &SetUp<'_, Self::Scalar>) -> Result<SharedOperator<Self>>;

    /// Builds a preconditioner. `previous` may be the same multigrid for older values.
    fn preconditioner(
        &self,
        a: &SharedOperator<Self>,
        choice: Preconditioning,
        from: &SetUp<'_, Self::Scalar>,
        previous: Built<Self>,
    ) -> Result<Built<Self>>;

    /// CG or BiCGSTAB with Jacobi, all in single precision.
    fn rounded_method(
        &self,
        method: Method,
        from: &SetUp<'_, Self::Scalar>,
    ) -> Result<Box<dyn methods::Method<Self>>> {
        Err(host_only(&format!("{method} in single precision"), from))
    }
}

/// A preconditioner whose type can be recovered, so that parts of it can be reused.
trait Kept<B: Backend>: Preconditioner<B> + Any + Send {}

impl<B: Backend, M: Preconditioner<B> + Any + Send> Kept<B> for M {}

/// A preconditioner, and anything that the explanation should say of it.
pub(super) struct Built<B: Backend> {
    m: Option<Box<dyn Kept<B>>>,
    pub(super) remark: Option<String>,
}

impl<B: Backend> Built<B> {
    pub(super) const IDENTITY: Self = Self { m: None, remark: None };

    pub(super) fn new(m: impl Preconditioner<B> + Send + 'static) -> Self {
        Self { m: Some(Box::new(m)), remark: None }
    }

    pub(super) fn with_remark(self, remark: impl Into<Option<String>>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    pub(super) fn get(&self) -> Option<&dyn Preconditioner<B>> {
        self.m.as_deref().map(|m| m as _)
    }

    pub(super) fn into_inner<M: Any>(self) -> Option<M> {
        (self.m? as Box<dyn Any>).downcast().ok().map(|m| *m)
    }
}
