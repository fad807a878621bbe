//! The reservoir simulator.

use std::path::PathBuf;

use nearfar_reservoir::{Balance, Case, Error, Results};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::options::{Options, fields};
use crate::solver::solution_fields;

/// Runs the case in the file `path`, or the TOML `text` whose paths are relative to `path`. A solve
/// that fails gives the fields of its solution, with a `failure`. A run that was stopped with no
/// exception on this rank gives `None`.
#[pyfunction]
pub fn simulate<'py>(
    py: Python<'py>,
    path: PathBuf,
    text: Option<String>,
    output: Option<PathBuf>,
    export_system: Option<PathBuf>,
    options: Options<'py>,
) -> Result<Option<Bound<'py, PyDict>>> {
    let (threads, device) = (Some(options.threads()?), options.device()?.unwrap_or_default());
    let comm = options.comm()?;
    let offload = options.flag("offload")?.unwrap_or(false);
    let callback = options.object("callback")?.map(Bound::unbind);
    let outcome = detached(py, || {
        Ok(Interruption::watch(|interruption| {
            let case = text.map_or_else(|| Case::read(&path), |text| Case::parse(&text, &path))?;
            let reported = std::cell::Cell::new(0);
            let progress = |progress: nearfar_reservoir::Progress| match &callback {
                Some(callback) if reported.replace(progress.steps) < progress.steps => interruption
                    .call(|py| callback.call1(py, (progress.time, progress.end)).map(drop)),
                _ => interruption.check_signals(),
            };
            let progress = Some(&progress as _);
            let options = nearfar_reservoir::Options {
                output,
                export_system,
                comm,
                threads,
                device,
                offload,
                progress,
            };
            nearfar_reservoir::simulate(&case, &options)
        })?)
    })?;
    let message = outcome.as_ref().err().map(Error::to_string).unwrap_or_default();
    match outcome {
        Ok(results) => Ok(Some(results_fields(py, results)?)),
        Err(Error::Input(error)) => Err(error.into()),
        Err(Error::File(error)) => Err(error.into()),
        Err(Error::Cancelled) => Ok(None),
        Err(Error::NotConverged { failure, .. }) => {
            let reason = Some((failure.reason.name(), message));
            Ok(Some(solution_fields(py, failure.solution, reason)?))
        }
    }
}

fn results_fields(py: Python<'_>, results: Results) -> PyResult<Bound<'_, PyDict>> {
    let (balance_error, statistics) = (results.balance_error(), results.statistics);
    let volumes =
        |of: fn(&Balance) -> f64| Vec::from_iter(results.balance.iter().map(of)).into_pyarray(py);
    let wells = results
        .wells
        .into_iter()
        .map(|well| (well.name, well.pressure.into_pyarray(py), well.rate.into_pyarray(py)));
    let observations = results.observations.into_iter().map(|point| {
        (
            point.name,
            point.fracture_pressure.into_pyarray(py),
            point.matrix_pressure.into_pyarray(py),
        )
    });
    Ok(fields!(py,
        times: results.times.into_pyarray(py),
        wells: Vec::from_iter(wells),
        observations: Vec::from_iter(observations),
        produced: volumes(|balance| balance.produced),
        inflow: volumes(|balance| balance.inflow),
        stored: volumes(|balance| balance.stored),
        balance_error: balance_error,
        points: results.points.into_flattened().into_pyarray(py),
        tetrahedra: results.tetrahedra.into_flattened().into_pyarray(py),
        fracture_pressure: results.fracture_pressure.into_pyarray(py),
        matrix_pressure: results.matrix_pressure.into_pyarray(py),
        warnings: results.warnings,
        unknowns: statistics.unknowns,
        iterations: statistics.iterations,
        setup_seconds: statistics.setup_seconds,
        solve_seconds: statistics.solve_seconds,
    ))
}
