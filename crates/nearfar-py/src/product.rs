//! `Matrix.matvec`. A small product takes microseconds, so no Python code runs on its way.

use nearfar::{Complex64, Error, Layout};
use numpy::PyArrayDyn;
use numpy::npyffi::{_PyArray_GET_ITEM_DATA, NPY_ARRAY_WRITEABLE};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::arrays::{Number, elements, with_number};
use crate::errors::Result;
use crate::interpreter::detached;
use crate::matrix::Storage;

/// The base class of `nearfar.Matrix`.
#[pyclass(frozen, subclass, module = "nearfar._native")]
pub struct Product {
    storage: Py<Storage>,
    transposed: bool,
}

#[pymethods]
impl Product {
    #[new]
    fn new(storage: Py<Storage>, transposed: bool) -> Self {
        Self { storage, transposed }
    }

    /// Returns ``alpha * (A @ x) + beta * out``, in ``out`` if it is given.
    ///
    /// ``x`` has shape (n,) or (n, k). Nothing is copied if ``x`` and ``out`` have the matrix's
    /// dtype, are contiguous in the same order, and do not overlap. If ``beta`` is 0, ``out`` is
    /// not read. A matrix on a GPU also takes CuPy and PyTorch arrays there, and never copies them.
    #[pyo3(
        signature = (x, out = None, *, alpha = Complex64::ONE, beta = Complex64::ZERO),
        text_signature = "($self, x, out=None, *, alpha=1.0, beta=0.0)"
    )]
    fn matvec<'py>(
        this: &Bound<'py, Self>,
        x: &Bound<'py, PyAny>,
        out: Option<&Bound<'py, PyAny>>,
        alpha: Complex64,
        beta: Complex64,
    ) -> Result<Bound<'py, PyAny>> {
        if out.is_none() && beta != Complex64::ZERO {
            return Err(Error::Invalid("beta scales out, so it needs one".into()).into());
        }
        let (product, dtype) = (this.get(), this.get().storage.get().dtype);
        match with_number!(dtype, T => product.without_copies::<T>(x, out, alpha, beta))? {
            Some(y) => Ok(y),
            None => Ok(this.call_method1("_matvec_with_copies", (x, out, alpha, beta))?),
        }
    }
}

impl Product {
    /// The product, or `None` if the arrays need converting or are wrong.
    fn without_copies<'py, T: Number>(
        &self,
        x: &Bound<'py, PyAny>,
        out: Option<&Bound<'py, PyAny>>,
        alpha: Complex64,
        beta: Complex64,
    ) -> Result<Option<Bound<'py, PyAny>>> {
        let (matrix, transposed) = (self.storage.get().current::<T>()?, self.transposed);
        let (rows, cols) = matrix.host().shape();
        let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };

        let Ok(x) = x.cast_exact::<PyArrayDyn<T>>() else { return Ok(None) };
        let (Ok(source), Some((&len, tail @ ([] | [_])))) = (elements(x), x.shape().split_first())
        else {
            return Ok(None);
        };
        if len != cols || !T::IS_COMPLEX && (alpha.im != 0.0 || beta.im != 0.0) {
            return Ok(None);
        }
        let count = tail.first().copied().unwrap_or(1);
        let layout = if x.is_c_contiguous() { Layout::RowMajor } else { Layout::ColumnMajor };

        let y = match out {
            Some(out) => out.clone(),
            None => empty::<T>(x.py(), rows, tail, layout)?,
        };
        let Some(target) = destination(&y, (rows, tail), layout, source) else { return Ok(None) };
        // SAFETY: the array is writeable, `y` keeps it alive, and it shares no memory with `x`.
        let Ok(target) = (unsafe { target.as_slice_mut() }) else { return Ok(None) };
        let (alpha, beta) = (T::from_complex(alpha), T::from_complex(beta));
        detached(x.py(), || {
            Ok(matrix
                .oriented(transposed)?
                .multiply_add_many(alpha, source, beta, target, count, layout)?)
        })?;
        Ok(Some(y))
    }
}

/// `y`, if a product of this shape and layout can be written straight into it while `x` is read.
fn destination<'a, 'py, T: Number>(
    y: &'a Bound<'py, PyAny>,
    (rows, tail): (usize, &[usize]),
    layout: Layout,
    x: &[T],
) -> Option<&'a Bound<'py, PyArrayDyn<T>>> {
    let y = y.cast_exact::<PyArrayDyn<T>>().ok()?;
    let is_in_order = match layout {
        Layout::RowMajor => y.is_c_contiguous(),
        Layout::ColumnMajor => y.is_fortran_contiguous(),
    };
    // SAFETY: `y` is a live array.
    let flags = unsafe { (*_PyArray_GET_ITEM_DATA(y.as_array_ptr())).flags };
    let (x, start) = (x.as_ptr_range(), y.data().cast_const());
    let is_apart = x.end <= start || start.wrapping_add(y.len()) <= x.start || y.is_empty();
    let has_shape = y.shape().split_first() == Some((&rows, tail));
    (is_in_order && flags & NPY_ARRAY_WRITEABLE != 0 && is_apart && has_shape).then_some(y)
}

/// Calls NumPy's `empty`, because the constructors of `PyArray` panic when memory runs out.
fn empty<'py, T: Number>(
    py: Python<'py>,
    rows: usize,
    tail: &[usize],
    layout: Layout,
) -> PyResult<Bound<'py, PyAny>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let shape = PyTuple::new(py, [&[rows], tail].concat())?;
    let order = if layout == Layout::RowMajor { "C" } else { "F" };
    EMPTY.import(py, "numpy", "empty")?.call1((shape, T::get_dtype(py), order))
}
