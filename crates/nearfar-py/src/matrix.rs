//! A planned matrix of any number type.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nearfar::gpu::GpuPlan;
use nearfar::placed::{Oriented, Planned};
use nearfar::{Device, Error, Matrix, Plan, PlanOptions, Scalar};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Dtype, Number, with_number};
use crate::devices::DeviceArray;
use crate::errors::Result;
use crate::interpreter::detached;
use crate::options::{Options, fields};
use crate::sparse::{Entries, export};

type AnyMatrix = Arc<dyn Any + Send + Sync>;

/// What a `nearfar.Matrix` shares with its transpose.
#[pyclass(frozen, module = "nearfar._native")]
pub struct Storage {
    pub dtype: Dtype,
    #[pyo3(get)]
    device: String,
    /// An update swaps it whole, so products and solvers that have the old one run undisturbed.
    matrix: Mutex<AnyMatrix>,
}

impl Storage {
    fn slot(&self) -> MutexGuard<'_, AnyMatrix> {
        self.matrix.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn current<T: Number>(&self) -> Result<Arc<Planned<T>>> {
        let refuse = |_| Error::Invalid(format!("the matrix does not hold {}", T::NAME)).into();
        Arc::clone(&self.slot()).downcast().map_err(refuse)
    }
}

#[pymethods]
impl Storage {
    #[new]
    fn new(py: Python<'_>, entries: Entries<'_>, options: Options<'_>) -> Result<Self> {
        let device: Device = options.named("device")?.unwrap_or_default();
        device.check_offload(options.flag("offload")?.unwrap_or_default())?;
        let (format, threads) = (options.named("format")?.unwrap_or_default(), options.threads()?);
        let (dtype, plan) =
            (entries.dtype()?, PlanOptions { format, threads, ..Default::default() });
        let matrix: AnyMatrix = with_number!(dtype, T => {
            let a = entries.borrow::<T>()?;
            let build = || a.with_csr(threads, |a| Ok(Planned::new(a, device, &plan)?));
            Arc::new(detached(py, build)?)
        });
        Ok(Self { dtype, device: device.to_string(), matrix: matrix.into() })
    }

    #[getter]
    fn nnz(&self) -> Result<usize> {
        with_number!(self.dtype, T => Ok(self.current::<T>()?.host().nnz()))
    }

    fn plan<'py>(&self, py: Python<'py>, transposed: bool) -> Result<Bound<'py, PyDict>> {
        with_number!(self.dtype, T => {
            let matrix = self.current::<T>()?;
            Ok(match detached(py, || Ok(matrix.oriented(transposed)?))? {
                Oriented::Host(matrix) => plan_fields(py, matrix.plan())?,
                Oriented::Device(products) => gpu_plan_fields(py, products.matrix().plan())?,
                Oriented::Team(matrix) => {
                    let fields = plan_fields(py, matrix.host().plan())?;
                    fields.set_item("device", &self.device)?;
                    fields.set_item("summary", matrix.summary())?;
                    fields.set_item("reasons", ("Each device plans its own rows; the other fields are for the copy on the host.",))?;
                    fields
                }
            })
        })
    }

    fn to_csr<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        with_number!(self.dtype, T => export_planned(py, self.current::<T>()?.host()))
    }

    fn update(&self, py: Python<'_>, entries: Entries<'_>) -> Result<()> {
        let updated: AnyMatrix = with_number!(self.dtype, T => {
            let (a, old) = (entries.borrow::<T>()?, self.current::<T>()?);
            let threads = old.host().plan().threads;
            Arc::new(detached(py, || a.with_csr(threads, |a| Ok(old.with_values(a)?)))?)
        });
        *self.slot() = updated;
        Ok(())
    }

    /// y = αAx + βy, for arrays of the matrix's dtype on its GPU.
    fn multiply_on_device(
        &self,
        py: Python<'_>,
        transposed: bool,
        alpha: f64,
        x: DeviceArray,
        beta: f64,
        y: DeviceArray,
    ) -> Result<()> {
        with_number!(self.dtype, T => {
            let (matrix, [alpha, beta]) = (self.current::<T>()?, [alpha, beta].map(T::from_real));
            detached(py, || {
                let Oriented::Device(products) = matrix.oriented(transposed)? else {
                    let message = "x is on a GPU, but the matrix is on the host or on several devices; \
                        give the Matrix that device";
                    return Err(Error::Invalid(message.into()).into());
                };
                let device = products.matrix().device();
                for (x, y) in x.columns(device)?.iter().zip(&y.columns(device)?) {
                    products.multiply_add_on_device(alpha, x, beta, y)?;
                }
                Ok(())
            })
        })
    }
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
        device: "cpu",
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

fn gpu_plan_fields<'py>(py: Python<'py>, plan: &GpuPlan) -> PyResult<Bound<'py, PyDict>> {
    Ok(fields!(py,
        device: &plan.device,
        format: plan.format.name(),
        layout: plan.format.name(),
        threads: py.None(),
        schedule: py.None(),
        isa: py.None(),
        bytes: plan.bytes,
        bytes_per_product: plan.bytes_per_product,
        summary: plan.summary(),
        reasons: pyo3::types::PyTuple::new(py, &plan.reasons)?,
    ))
}
