//! Preconditioners that a solve applies without the GIL: a planned matrix, or another solver's own.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use nearfar::{Error, FnOperator, Layout, Result as Outcome, Solver, SolverBuilder};
use nearfar_core::memory;
use numpy::{PyArray1, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Dtype, Number, elements, with_number};
use crate::errors::Result;
use crate::interpreter::detached;
use crate::matrix::Storage;
use crate::solver::Function;

/// A solver, of which only the preconditioner is used. Calls from several threads take turns.
#[pyclass(frozen, module = "nearfar._native")]
pub struct Preconditioner {
    dimension: usize,
    solver: Arc<dyn Any + Send + Sync>,
}

impl Preconditioner {
    pub fn new<T: Number>(solver: Solver<T>) -> Self {
        Self { dimension: solver.dimension(), solver: Arc::new(Mutex::new(solver)) }
    }

    fn product<T: Number>(
        &self,
    ) -> Outcome<impl Fn(&[T], &mut [T]) -> Outcome<()> + Send + use<T>> {
        let refuse = |_| Error::Invalid(format!("the preconditioner does not hold {}", T::NAME));
        let solver = Arc::clone(&self.solver).downcast::<Mutex<Solver<T>>>().map_err(refuse)?;
        Ok(move |r: &[T], z: &mut [T]| {
            solver.lock().unwrap_or_else(PoisonError::into_inner).precondition(r, z)
        })
    }
}

#[pymethods]
impl Preconditioner {
    /// The flat product with the columns of `x`, which is in Fortran order.
    fn apply<'py>(&self, x: Bound<'py, PyUntypedArray>) -> Result<Bound<'py, PyAny>> {
        let (py, n) = (x.py(), self.dimension.max(1));
        with_number!(Dtype::of(&x)?, T => {
            let (product, x) = (self.product::<T>()?, elements::<T>(&x)?);
            let mut y = memory::zeroed(x.len())?;
            detached(py, || Ok(x.chunks(n).zip(y.chunks_mut(n)).try_for_each(move |(x, y)| product(x, y))?))?;
            Ok(PyArray1::from_vec(py, y).into_any())
        })
    }
}

/// The forms in which the Python half gives a user's preconditioner.
#[derive(FromPyObject)]
pub enum Custom<'py> {
    BuiltIn(Bound<'py, Preconditioner>),
    Matrix(Bound<'py, Storage>),
    Function(Function),
}

impl Custom<'_> {
    pub fn give_to<T: Number>(self, builder: SolverBuilder<T>) -> Result<SolverBuilder<T>> {
        Ok(match self {
            Self::BuiltIn(m) => builder
                .custom_preconditioner(FnOperator::new(m.get().dimension, m.get().product()?)),
            Self::Matrix(storage) => {
                let m = storage.get().current::<T>()?;
                builder.custom_preconditioner(FnOperator::new(
                    m.host().shape().0,
                    move |r: &[T], z: &mut [T]| {
                        m.oriented(false)?.multiply_add_many(
                            T::one(),
                            r,
                            T::zero(),
                            z,
                            1,
                            Layout::ColumnMajor,
                        )
                    },
                ))
            }
            Self::Function(function) => builder.custom_preconditioner(function.into_operator()),
        })
    }
}
