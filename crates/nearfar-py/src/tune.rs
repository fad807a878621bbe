//! Timing a matrix's formats, and the memory that bounds them.

use std::time::Duration;

use nearfar::Error;
use nearfar::tune::{Trial, TuneOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::with_number;
use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::matrix::plan_fields;
use crate::options::{Options, fields};
use crate::sparse::Entries;

/// The fields of a `nearfar.Tuning`.
#[pyfunction]
#[pyo3(name = "tune")]
pub fn time_formats<'py>(
    py: Python<'py>,
    entries: Entries<'py>,
    options: Options<'py>,
) -> Result<Bound<'py, PyDict>> {
    let mut how = TuneOptions { threads: options.threads()?, ..Default::default() };
    if let Some(seconds) = options.real("seconds_each")? {
        how.time_each = Duration::try_from_secs_f64(seconds).map_err(|_| {
            Error::Invalid(format!("seconds_each must be finite and 0 or more, not {seconds}"))
        })?;
    }
    let report = with_number!(entries.dtype()?, T => {
        let a = entries.borrow::<T>()?;
        let interruptible = |interruption: &Interruption| {
            let progress = |_: &Trial| interruption.check_signals();
            a.with_csr(how.threads, |a| Ok(nearfar::tune::tune(a, &how, progress)?))
        };
        detached(py, || Interruption::watch(interruptible)?)?
    });
    let trials = report.trials.iter().map(|trial| trial_fields(py, trial));
    let refused = report.refused.iter().map(|(format, why)| (format.name(), why));
    Ok(fields!(py,
        bandwidth: report.bandwidth,
        trials: trials.collect::<PyResult<Vec<_>>>()?,
        refused: refused.collect::<Vec<_>>(),
    ))
}

fn trial_fields<'py>(py: Python<'py>, trial: &Trial) -> PyResult<Bound<'py, PyDict>> {
    Ok(fields!(py,
        plan: plan_fields(py, &trial.plan)?,
        pinning: trial.pinning.to_string(),
        plan_seconds: trial.plan_seconds,
        seconds: trial.seconds,
        gflops: trial.gflops,
        bandwidth_share: trial.bandwidth_share,
    ))
}

#[pyfunction]
pub fn measure_bandwidth(py: Python<'_>, options: Options<'_>) -> Result<f64> {
    let threads = options.threads()?;
    detached(py, || Ok(nearfar::tune::measure_bandwidth(threads)?))
}
