//! An mpi4py communicator as the library's, and products over its ranks.

use std::any::Any;
use std::sync::{Mutex, PoisonError};

use nearfar::{Device, DistributedMatrix, Error, PlanOptions, Sharing};
use numpy::{PyArray1, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Dtype, elements, with_number};
use crate::errors::Result;
use crate::interpreter::detached;
use crate::options::Options;
use crate::sparse::Entries;

/// A duplicate of an MPI communicator.
#[pyclass(frozen, module = "nearfar._native")]
pub struct Comm(pub nearfar::Comm);

#[pymethods]
impl Comm {
    #[new]
    fn new(py: Python<'_>, handle: i32) -> Result<Self> {
        // SAFETY: the Python half takes the handle from a live mpi4py communicator.
        detached(py, || Ok(Self(unsafe { nearfar_mpi::from_fortran_handle(handle) }?)))
    }

    /// Calls `work` on every rank. If it raises on one, it raises on all.
    fn together(&self, py: Python<'_>, work: Py<PyAny>) -> Result<Py<PyAny>> {
        let mut raised = None;
        let mut call = |py: Python<'_>| {
            work.call0(py).map_err(|error| {
                let message = format!("rank {} raised {error}", self.0.rank());
                raised = Some(error);
                Error::Invalid(message)
            })
        };
        let outcome = detached(py, || Ok(self.0.together(|| Python::attach(&mut call))?));
        raised.map_or(outcome, |error| Err(error.into()))
    }
}

/// A `nearfar::DistributedMatrix` of any number type.
#[pyclass(frozen, module = "nearfar._native")]
pub struct SharedRows {
    dtype: Dtype,
    matrix: Mutex<Box<dyn Any + Send>>,
    /// The whole shape, and the ends of this rank's rows and columns.
    #[pyo3(get)]
    extent: [(usize, usize); 3],
}

#[pymethods]
impl SharedRows {
    #[new]
    fn new(py: Python<'_>, entries: Entries<'_>, options: Options<'_>) -> Result<Self> {
        let (dtype, threads) = (entries.dtype()?, options.threads()?);
        let format = options.named("format")?.unwrap_or_default();
        let device = options.device()?.unwrap_or_default();
        let sharing = Sharing {
            comm: options.comm()?,
            device,
            offload: device != Device::Cpu,
            partition: options.named("partition")?.unwrap_or(nearfar::Partition::Given),
            plan: PlanOptions { format, threads, ..Default::default() },
        };
        with_number!(dtype, T => {
            let a = entries.borrow::<T>()?;
            let matrix = detached(py, || a.with_csr(threads, |a| Ok(DistributedMatrix::new(a, &sharing)?)))?;
            let (rows, columns) = (matrix.rows(), matrix.columns());
            let extent = [matrix.shape(), (rows.start, rows.end), (columns.start, columns.end)];
            Ok(Self { dtype, matrix: Mutex::new(Box::new(matrix)), extent })
        })
    }

    /// This rank's entries of the product with one contiguous vector of the matrix's dtype.
    fn multiply<'py>(&self, x: Bound<'py, PyUntypedArray>) -> Result<Bound<'py, PyAny>> {
        with_number!(self.dtype, T => {
            let (py, x, (first, end)) = (x.py(), elements::<T>(&x)?, self.extent[1]);
            let mut y = vec![<T as bytemuck::Zeroable>::zeroed(); end - first];
            detached(py, || {
                let mut matrix = self.matrix.lock().unwrap_or_else(PoisonError::into_inner);
                let matrix: &mut DistributedMatrix<T> = matrix.downcast_mut().expect("its own type");
                Ok(matrix.multiply(x, &mut y)?)
            })?;
            Ok(PyArray1::from_vec(py, y).into_any())
        })
    }
}
