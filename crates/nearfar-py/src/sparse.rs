//! SciPy's sparse arrays as [`Csr`], and back.

use nearfar::{Csr, CsrRef, Index, Threads};
use numpy::{PyArray1, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Dtype, Number, elements};
use crate::errors::Result;

/// The arrays of a CSR, CSC or COO matrix, as `nearfar._sparse.Entries` holds them.
#[derive(FromPyObject)]
pub struct Entries<'py> {
    format: String,
    shape: (usize, usize),
    major: Bound<'py, PyAny>,
    minor: Bound<'py, PyAny>,
    values: Bound<'py, PyUntypedArray>,
}

impl Entries<'_> {
    pub fn dtype(&self) -> PyResult<Dtype> {
        Dtype::of(&self.values)
    }

    /// The arrays as slices, which need no GIL.
    pub fn borrow<T: Number>(&self) -> PyResult<Slices<'_, T>> {
        let minor = match elements(&self.minor) {
            Ok(narrow) => Indices::Narrow(narrow),
            Err(_) => Indices::Wide(elements(&self.minor)?),
        };
        let (major, values) = (elements(&self.major)?, elements(&self.values)?);
        Ok(Slices { format: &self.format, shape: self.shape, major, minor, values })
    }
}

pub struct Slices<'a, T> {
    format: &'a str,
    shape: (usize, usize),
    /// The offsets of CSR or CSC, or the rows of COO.
    major: &'a [isize],
    minor: Indices<'a>,
    values: &'a [T],
}

enum Indices<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

impl<T: Number> Slices<'_, T> {
    /// Checks the arrays and lends them as CSR. Sorted CSR with 32-bit indices is not copied.
    pub fn with_csr<R>(
        &self,
        threads: Threads,
        work: impl FnOnce(CsrRef<'_, T>) -> Result<R>,
    ) -> Result<R> {
        let copy;
        let csr = match self.in_place(threads) {
            Some(csr) => csr,
            None => {
                copy = match self.minor {
                    Indices::Narrow(minor) => self.copy(minor)?,
                    Indices::Wide(minor) => self.copy(minor)?,
                };
                copy.view()
            }
        };
        work(csr)
    }

    /// Negative indices turn into huge ones here and are refused; `copy` then says what is wrong.
    fn in_place(&self, threads: Threads) -> Option<CsrRef<'_, T>> {
        let ("csr", &Indices::Narrow(columns)) = (self.format, &self.minor) else { return None };
        let (offsets, columns) = (bytemuck::cast_slice(self.major), bytemuck::cast_slice(columns));
        CsrRef::try_new(self.shape, offsets, columns, self.values, threads).ok()?
    }

    fn copy(&self, minor: &[impl Index]) -> nearfar::Result<Csr<T>> {
        match self.format {
            "csr" => Csr::from_arrays(self.shape, self.major, minor, self.values),
            "csc" => Csr::from_csc_arrays(self.shape, self.major, minor, self.values),
            _ => Csr::from_triplets(self.shape, self.major, minor, self.values),
        }
    }
}

/// Hands the matrix's memory to NumPy, as `(shape, offsets, columns, values)`.
pub fn export<T: Number>(py: Python<'_>, matrix: Csr<T>) -> PyResult<Bound<'_, PyAny>> {
    let (shape, (offsets, columns, values)) = (matrix.shape(), matrix.into_parts());
    let offsets = PyArray1::<isize>::from_vec(py, bytemuck::cast_vec(offsets));
    let columns = PyArray1::<i32>::from_vec(py, bytemuck::cast_vec(columns));
    Ok((shape, offsets, columns, PyArray1::from_vec(py, values)).into_pyobject(py)?.into_any())
}
