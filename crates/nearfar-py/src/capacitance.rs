//! Boundary elements.

use std::path::PathBuf;

use nearfar::SolveError;
use nearfar::io::{ReadOptions, read_mesh};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::options::Options;

#[pyfunction]
pub fn capacitance(py: Python<'_>, path: PathBuf, options: Options<'_>) -> Result<f64> {
    let (device, threads) = (options.device()?.unwrap_or_default(), options.threads()?);
    let panels = options.count("panels")?.unwrap_or(nearfar_capacitance::DEFAULT_PANELS);
    let interruptible = |interruption: &Interruption| {
        let progress = |_, _| interruption.check_signals();
        let mesh = read_mesh(&path, &ReadOptions { threads, progress: Some(&progress) })?;
        let callback = |_| interruption.check_signals();
        let options =
            nearfar_capacitance::Options { panels, device, threads, callback: Some(&callback) };
        match nearfar_capacitance::capacitance(&mesh, &options) {
            Ok(found) => Ok(found.capacitance),
            Err(SolveError::Input(error)) => Err(error.into()),
            Err(missed) => {
                Err(PyRuntimeError::new_err(format!("{}: {missed}", path.display())).into())
            }
        }
    };
    detached(py, || Interruption::watch(interruptible)?)
}
