//! NumPy arrays as slices, and their number types as type parameters.

use nearfar::{Complex32, Complex64, Scalar};
use nearfar_core::memory;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArrayDescr, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::Result;

/// A number type that both nearfar and NumPy have.
pub trait Number: Scalar + Element {}

impl<T: Scalar + Element> Number for T {}

/// A [`Number`] type as a value.
#[derive(Clone, Copy)]
pub enum Dtype {
    F32,
    F64,
    Complex32,
    Complex64,
}

impl Dtype {
    pub fn new(dtype: &Bound<'_, PyArrayDescr>) -> PyResult<Self> {
        let py = dtype.py();
        let known = [
            (f64::get_dtype(py), Self::F64),
            (f32::get_dtype(py), Self::F32),
            (Complex64::get_dtype(py), Self::Complex64),
            (Complex32::get_dtype(py), Self::Complex32),
        ];
        let found = known.into_iter().find(|(known, _)| known.is_equiv_to(dtype));
        found.map(|(_, found)| found).ok_or_else(|| {
            PyTypeError::new_err(format!(
                "the dtype must be float32, float64, complex64 or complex128, not {dtype}"
            ))
        })
    }

    pub fn of(array: &Bound<'_, PyUntypedArray>) -> PyResult<Self> {
        Self::new(&array.dtype())
    }
}

/// Evaluates `$body` with `$T` standing for the type that a [`Dtype`] names.
macro_rules! with_number {
    ($dtype:expr, $T:ident => $body:expr) => {
        with_number!(
            $dtype, $T, $body;
            F32 f32, F64 f64, Complex32 nearfar::Complex32, Complex64 nearfar::Complex64
        )
    };
    ($dtype:expr, $T:ident, $body:expr; $($variant:ident $number:ty),+) => {
        match $dtype {
            $($crate::arrays::Dtype::$variant => {
                type $T = $number;
                $body
            })+
        }
    };
}
pub(crate) use with_number;

/// The elements of a contiguous, aligned array of `T`, in the order of its memory.
pub fn elements<'a, T: Element>(array: &'a Bound<'_, PyAny>) -> PyResult<&'a [T]> {
    let array = array.cast::<PyArrayDyn<T>>()?;
    // SAFETY: the borrow keeps the array alive. As with NumPy's own functions, callers must not
    // write to an array from another thread while a call reads it.
    Ok(unsafe { array.as_slice() }?)
}

/// A new NumPy array with these values.
pub fn to_array<'py, T: Number>(py: Python<'py>, values: &[T]) -> Result<Bound<'py, PyArray1<T>>> {
    Ok(PyArray1::from_vec(py, memory::copied(values)?))
}
