//! Reading and writing files.

use std::path::PathBuf;

use nearfar::io::{self, AnyDense, Dense, FileError, ReadOptions};
use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDescr, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Dtype, copied, elements, with_number};
use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::options::Options;
use crate::sparse::{Entries, export};

/// Runs `reader` without the GIL, until it ends or Ctrl-C does.
fn read<R: Send>(
    py: Python<'_>,
    options: &Options<'_>,
    reader: impl FnOnce(&ReadOptions) -> std::result::Result<R, FileError> + Send,
) -> Result<R> {
    let threads = options.threads()?;
    let interruptible = |interruption: &Interruption| {
        reader(&ReadOptions { threads, progress: Some(&|_, _| interruption.check_signals()) })
    };
    detached(py, || Ok(Interruption::watch(interruptible)??))
}

/// The dtype that was asked for, or else double precision of the file's kind.
fn dtype_for(options: &Options<'_>, is_complex: bool) -> PyResult<Dtype> {
    match options.object("dtype")? {
        Some(dtype) => Dtype::new(&PyArrayDescr::new(dtype.py(), &dtype)?),
        None => Ok(if is_complex { Dtype::Complex64 } else { Dtype::F64 }),
    }
}

/// The vectors as `(shape, values)`, in Fortran order.
fn export_vectors<'py>(
    py: Python<'py>,
    vectors: AnyDense,
    options: &Options<'py>,
) -> Result<((usize, usize), Bound<'py, PyAny>)> {
    let shape = vectors.shape();
    with_number!(dtype_for(options, vectors.is_complex())?, T => {
        let vectors = detached(py, || Ok(vectors.into_scalar::<T>()?))?;
        Ok((shape, PyArray1::from_vec(py, vectors.values).into_any()))
    })
}

/// The file's matrix, and its right-hand sides if it has any and `wants_rhs`.
#[pyfunction]
pub fn read_system<'py>(
    py: Python<'py>,
    path: PathBuf,
    wants_rhs: bool,
    options: Options<'py>,
) -> Result<Bound<'py, PyAny>> {
    let io::SystemFile { matrix, rhs, .. } = read(py, &options, |how| io::read_system(&path, how))?;
    let matrix = with_number!(dtype_for(&options, matrix.is_complex())?, T => {
        export(py, detached(py, || Ok(matrix.into_scalar::<T>()?))?)?
    });
    let rhs = rhs.filter(|_| wants_rhs).map(|rhs| export_vectors(py, rhs, &options)).transpose()?;
    Ok((matrix, rhs).into_pyobject(py)?.into_any())
}

#[pyfunction]
pub fn read_vectors<'py>(
    py: Python<'py>,
    path: PathBuf,
    options: Options<'py>,
) -> Result<((usize, usize), Bound<'py, PyAny>)> {
    export_vectors(py, read(py, &options, |how| io::read_any_vectors(&path, how))?, &options)
}

#[pyfunction]
pub fn write_matrix(py: Python<'_>, path: PathBuf, entries: Entries<'_>) -> Result<()> {
    with_number!(entries.dtype()?, T => {
        let a = entries.borrow::<T>()?;
        detached(py, || a.with_csr(Default::default(), |a| Ok(io::write_matrix(&path, a)?)))
    })
}

/// Writes the columns of an array in Fortran order.
#[pyfunction]
pub fn write_vectors(path: PathBuf, vectors: Bound<'_, PyUntypedArray>) -> Result<()> {
    let length = |axis: usize| vectors.shape().get(axis).copied().unwrap_or(1);
    let (rows, cols) = (length(0), length(1));
    with_number!(Dtype::of(&vectors)?, T => {
        let values = elements::<T>(&vectors)?;
        detached(vectors.py(), || {
            Ok(io::write_vectors(&path, &Dense { rows, cols, values: copied(values)? })?)
        })
    })
}
