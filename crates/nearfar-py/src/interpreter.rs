//! Leaving the interpreter for a computation, and coming back for Ctrl-C and callbacks.

use std::any::Any;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyStopIteration};
use pyo3::prelude::*;

use crate::errors::Result;

/// Taking the GIL from a busy thread costs 5 ms, so signals are looked for no more often than this.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Runs `work` without the GIL. A panic becomes an ordinary exception.
pub fn detached<R: Send>(py: Python<'_>, work: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    py.detach(|| {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(bug(panic).into()))
    })
}

fn bug(panic: Box<dyn Any + Send>) -> PyErr {
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    PyRuntimeError::new_err(format!("a bug in nearfar; please report it: {message}"))
}

/// Lets Python stop a long computation, from inside its progress callback.
pub struct Interruption {
    last_look: Cell<Instant>,
    raised: Cell<Option<PyErr>>,
}

impl Interruption {
    /// Runs `work`. An exception that interrupted it takes the place of its result.
    pub fn watch<R>(work: impl FnOnce(&Self) -> R) -> PyResult<R> {
        let interruption = Self { last_look: Instant::now().into(), raised: None.into() };
        let result = work(&interruption);
        interruption.raised.take().map_or(Ok(result), Err)
    }

    /// Breaks if a signal handler has raised an exception, as that of Ctrl-C does.
    pub fn check_signals(&self) -> ControlFlow<()> {
        if self.last_look.get().elapsed() < SIGNAL_INTERVAL {
            return ControlFlow::Continue(());
        }
        let flow = self.call(|py| py.check_signals());
        self.last_look.set(Instant::now());
        flow
    }

    /// Runs Python code, and breaks if it raises. `StopIteration` only breaks.
    pub fn call(&self, code: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        Python::attach(|py| {
            let Err(error) = code(py) else { return ControlFlow::Continue(()) };
            if !error.is_instance_of::<PyStopIteration>(py) {
                self.raised.set(Some(error));
            }
            ControlFlow::Break(())
        })
    }
}
