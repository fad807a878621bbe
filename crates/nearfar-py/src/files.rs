//! Reading and writing files.

use std::path::PathBuf;

use nearfar::Layout;
use nearfar::io::{self, DenseRef, FileError, ReadOptions, StoredVectors};
use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDescr, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Dtype, elements, with_number};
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

/// The shape, NumPy's name for the order, and the values.
type Vectors<'py> = ((usize, usize), &'static str, Bound<'py, PyAny>);

fn export_vectors<'py>(
    py: Python<'py>,
    vectors: StoredVectors,
    options: &Options<'py>,
) -> Result<Vectors<'py>> {
    let (shape, order) =
        (vectors.shape(), if vectors.layout() == Layout::RowMajor { "C" } else { "F" });
    with_number!(dtype_for(options, vectors.is_complex())?, T => {
        let values = detached(py, || Ok(vectors.into_values::<T>()?))?;
        Ok((shape, order, PyArray1::from_vec(py, values).into_any()))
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
    let rhs = rhs
        .filter(|_| wants_rhs)
        .map(|rhs| export_vectors(py, rhs.into(), &options))
        .transpose()?;
    Ok((matrix, rhs).into_pyobject(py)?.into_any())
}

#[pyfunction]
pub fn read_vectors<'py>(
    py: Python<'py>,
    path: PathBuf,
    options: Options<'py>,
) -> Result<Vectors<'py>> {
    export_vectors(py, read(py, &options, |how| io::read_stored_vectors(&path, how))?, &options)
}

#[pyfunction]
pub fn write_matrix(py: Python<'_>, path: PathBuf, entries: Entries<'_>) -> Result<()> {
    with_number!(entries.dtype()?, T => {
        let a = entries.borrow::<T>()?;
        detached(py, || a.with_csr(Default::default(), |a| Ok(io::write_matrix(&path, a)?)))
    })
}

/// Writes the columns of a contiguous array.
#[pyfunction]
pub fn write_vectors(path: PathBuf, vectors: Bound<'_, PyUntypedArray>) -> Result<()> {
    let length = |axis: usize| vectors.shape().get(axis).copied().unwrap_or(1);
    let (rows, cols) = (length(0), length(1));
    let layout = if vectors.is_c_contiguous() { Layout::RowMajor } else { Layout::ColumnMajor };
    with_number!(Dtype::of(&vectors)?, T => {
        let borrowed = DenseRef { rows, cols, layout, values: elements::<T>(&vectors)? };
        detached(vectors.py(), || Ok(io::write_borrowed_vectors(&path, borrowed)?))
    })
}
