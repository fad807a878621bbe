//! Keyword arguments as the library's options. Its enums parse the names.

use std::str::FromStr;

use nearfar::{Comm, Device, Error, Threads};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Result;

/// Options by name. One that is absent or `None` is left to the library.
#[derive(FromPyObject)]
pub struct Options<'py>(Bound<'py, PyDict>);

impl<'py> Options<'py> {
    pub fn object(&self, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        Ok(self.0.get_item(name)?.filter(|value| !value.is_none()))
    }

    /// An option of type `V`, which the error calls `kind`.
    fn get<V: FromPyObjectOwned<'py>>(&self, name: &str, kind: &str) -> PyResult<Option<V>> {
        let Some(value) = self.object(name)? else { return Ok(None) };
        value.extract::<V>().map(Some).map_err(|error| {
            let (error, message): (PyErr, _) =
                (error.into(), format!("{name} must be {kind}, not {value:?}"));
            match error.is_instance_of::<PyOverflowError>(value.py()) {
                true => PyValueError::new_err(message),
                false => PyTypeError::new_err(message),
            }
        })
    }

    pub fn count(&self, name: &str) -> PyResult<Option<usize>> {
        self.get(name, "an integer from 0 to 2**64 - 1")
    }

    pub fn real(&self, name: &str) -> PyResult<Option<f64>> {
        self.get(name, "a real number")
    }

    pub fn flag(&self, name: &str) -> PyResult<Option<bool>> {
        self.get(name, "True or False")
    }

    pub fn named<E: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<E>> {
        Ok(self.get::<String>(name, "a string")?.map(|value| value.parse()).transpose()?)
    }

    pub fn threads(&self) -> Result<Threads> {
        let named = self.get("threads", "a positive integer")?;
        Ok(named.map_or(Ok(self.comm()?.threads()), Threads::new)?)
    }

    pub fn comm(&self) -> PyResult<Comm> {
        let Some(comm) = self.object("comm")? else { return Ok(Comm::solo()) };
        Ok(comm.cast::<crate::ranks::Comm>()?.get().0.clone())
    }

    pub fn device(&self) -> Result<Option<Device>> {
        let (name, comm) = (self.get::<String>("device", "a string")?, self.comm()?);
        Ok(name.map(|name| Device::named_for(&name, &comm)).transpose()?)
    }
}

/// A dictionary of results, which become the fields of a Python class.
macro_rules! fields {
    ($py:expr, $($name:ident: $value:expr),+ $(,)?) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(stringify!($name), $value)?;)+
        fields
    }};
}
pub(crate) use fields;
