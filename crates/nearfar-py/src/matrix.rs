//! A planned matrix of any number type.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nearfar::{Device, Error, Matrix, Plan, PlanOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Dtype, Number, with_number};
use crate::errors::Result;
use crate::interpreter::detached;
use crate::options::{Options, fields};
use crate::sparse::{Entries, export};

type AnyMatrix = Arc<dyn Any + Send + Sync>;

/// What a `nearfar.Matrix` shares with its transpose.
#[pyclass(frozen, module = "nearfar._native")]
pub struct Storage {
    pub dtype: Dtype,
    /// An update swaps it whole, so products and solvers that have the old one run undisturbed.
    matrix: Mutex<AnyMatrix>,
}

impl Storage {
    fn slot(&self) -> MutexGuard<'_, AnyMatrix> {
        self.matrix.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn current<T: Number>(&self) -> Result<Arc<Matrix<T>>> {
        let refuse = |_| Error::Invalid(format!("the matrix does not hold {}", T::NAME)).into();
        Arc::clone(&self.slot()).downcast().map_err(refuse)
    }
}

#[pymethods]
impl Storage {
    #[new]
    fn new(py: Python<'_>, entries: Entries<'_>, options: Options<'_>) -> Result<Self> {
        if !matches!(options.named("device")?, None | Some(Device::Cpu)) {
            return Err(Error::Invalid("a Matrix can only be on the device cpu".into()).into());
        }
        let (format, threads) = (options.named("format")?.unwrap_or_default(), options.threads()?);
        let (dtype, plan) =
            (entries.dtype()?, PlanOptions { format, threads, ..Default::default() });
        let matrix: AnyMatrix = with_number!(dtype, T => {
            let a = entries.borrow::<T>()?;
            let build = || a.with_csr(threads, |a| Ok(Matrix::with_options(a, &plan)?));
            Arc::new(detached(py, build)?)
        });
        Ok(Self { dtype, matrix: matrix.into() })
    }

    #[getter]
    fn nnz(&self) -> Result<usize> {
        with_number!(self.dtype, T => Ok(self.current::<T>()?.nnz()))
    }

    fn plan<'py>(&self, py: Python<'py>, transposed: bool) -> Result<Bound<'py, PyDict>> {
        let plan = with_number!(self.dtype, T => {
            let matrix = self.current::<T>()?;
            detached(py, || Ok(oriented(&matrix, transposed)?.plan().clone()))?
        });
        Ok(plan_fields(py, &plan)?)
    }

    fn to_csr<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        with_number!(self.dtype, T => export_planned(py, &*self.current::<T>()?))
    }

    fn update(&self, py: Python<'_>, entries: Entries<'_>) -> Result<()> {
        let updated: AnyMatrix = with_number!(self.dtype, T => {
            let (a, old) = (entries.borrow::<T>()?, self.current::<T>()?);
            let threads = old.plan().threads;
            Arc::new(detached(py, || a.with_csr(threads, |a| Ok(old.with_values(a)?)))?)
        });
        *self.slot() = updated;
        Ok(())
    }
}

/// The matrix or its transpose, which is planned at its first use.
pub fn oriented<T: Number>(matrix: &Matrix<T>, transposed: bool) -> nearfar::Result<&Matrix<T>> {
    if transposed { matrix.transpose() } else { Ok(matrix) }
}

pub fn export_planned<'py, T: Number>(
    py: Python<'py>,
    matrix: &Matrix<T>,
) -> Result<Bound<'py, PyAny>> {
    Ok(export(py, detached(py, || Ok(matrix.to_csr()?))?)?)
}

/// The fields of a `nearfar.Plan`.
pub fn plan_fields<'py>(py: Python<'py>, plan: &Plan) -> PyResult<Bound<'py, PyDict>> {
    Ok(fields!(py,
        format: plan.format.name(),
        layout: plan.layout(),
        threads: plan.threads.count(),
        schedule: plan.threads.schedule().name(),
        isa: plan.isa.to_string(),
        bytes: plan.bytes,
        bytes_per_product: plan.bytes_per_product,
        summary: plan.summary(),
        reasons: pyo3::types::PyTuple::new(py, &plan.reasons)?,
    ))
}
