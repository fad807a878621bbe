//! The library's errors as Python exceptions.

use std::io;

use nearfar::Error;
use nearfar::io::{Cause, FileError};
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(nearfar._errors, TooLargeError);
pyo3::import_exception!(nearfar._errors, DeviceError);
pyo3::import_exception!(nearfar._errors, NotSymmetricError);

/// Any error on its way to Python. It exists so that `?` takes the library's errors.
pub struct Failure(PyErr);

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::TooLarge(message) => TooLargeError::new_err(message),
            Error::Device(message) => DeviceError::new_err(message),
            Error::NotSymmetric(message) => NotSymmetricError::new_err(message),
            Error::Operator(cause) => match cause.downcast::<PyErr>() {
                Ok(raised) => *raised,
                Err(other) => PyRuntimeError::new_err(other.to_string()),
            },
            other => PyValueError::new_err(other.to_string()),
        })
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        let message = error.to_string();
        Self(match error.cause {
            Cause::Os(cause) => match cause.raw_os_error() {
                // From these arguments `OSError` picks its subclass, such as `FileNotFoundError`.
                Some(code) if cfg!(unix) => {
                    let description = cause.to_string().replace(&format!(" (os error {code})"), "");
                    PyOSError::new_err((code, description, error.path.into_os_string()))
                }
                _ => io::Error::new(cause.kind(), message).into(),
            },
            Cause::TooLarge(_) => TooLargeError::new_err(message),
            _ => PyValueError::new_err(message),
        })
    }
}
