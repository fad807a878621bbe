//! Boundary elements.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use nearfar::SolveError;
use nearfar::io::{ReadOptions, read_mesh};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::options::{Options, fields};
use crate::solver::solution_fields;

/// The field `capacitance`. A solve that fails gives the fields of its solution, with a `failure`.
#[pyfunction]
pub fn capacitance<'py>(
    py: Python<'py>,
    path: PathBuf,
    options: Options<'py>,
) -> Result<Bound<'py, PyDict>> {
    let (device, threads) = (options.device()?.unwrap_or_default(), options.threads()?);
    let panels = options.count("panels")?.unwrap_or(nearfar_capacitance::DEFAULT_PANELS);
    let interruptible = |interruption: &Interruption| -> Result<_> {
        let progress = |_, _| interruption.check_signals();
        let mesh = read_mesh(&path, &ReadOptions { threads, progress: Some(&progress) })?;
        Ok(cancellable(interruption, |cancel| {
            let (callback, cancel) = (None, Some(cancel));
            let options =
                nearfar_capacitance::Options { panels, device, threads, callback, cancel };
            nearfar_capacitance::capacitance(&mesh, &options)
        }))
    };
    match detached(py, || Interruption::watch(interruptible)?)? {
        Ok(found) => Ok(fields!(py, capacitance: found.capacitance)),
        Err(SolveError::Input(error)) => Err(error.into()),
        Err(SolveError::NotConverged(missed)) => {
            let failure = (missed.reason.name(), format!("{}: {missed}", path.display()));
            Ok(solution_fields(py, missed.solution, Some(failure))?)
        }
    }
}

/// Runs `work` on another thread, since only this one sees signals. Ctrl-C sets the flag.
fn cancellable<R: Send>(
    interruption: &Interruption,
    work: impl FnOnce(&AtomicBool) -> R + Send,
) -> R {
    let (cancel, (running, ended)) = (&AtomicBool::new(false), mpsc::channel::<()>());
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _running = running;
            work(cancel)
        });
        while ended.recv_timeout(Duration::from_millis(50)) == Err(RecvTimeoutError::Timeout) {
            if interruption.check_signals().is_break() {
                cancel.store(true, Ordering::Relaxed);
                break;
            }
        }
        worker.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}
