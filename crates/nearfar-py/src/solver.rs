//! Solves, with operators, preconditioners and callbacks that may be written in Python.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use nearfar::placed::Planned;
use nearfar::{
    Error, FnOperator, Operand, Solution, SolveError, SolveOptions, SolverBuilder, Threads,
};
use nearfar_core::memory::copied;
use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDescr, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Dtype, Number, elements, to_array, with_number};
use crate::devices::DeviceArray;
use crate::errors::Result;
use crate::interpreter::{Interruption, detached};
use crate::matrix::{Storage, export_planned};
use crate::options::{Options, fields};
use crate::preconditioner::{Custom, Preconditioner};
use crate::sparse::{Entries, Slices};

type Outcome<T> = std::result::Result<Solution<T>, SolveError<T>>;

/// A square operator in Python: its dimension, and a function from x to a new y of x's dtype.
#[derive(FromPyObject)]
pub struct Function(usize, Py<PyAny>);

impl Function {
    pub fn into_operator<T: Number>(
        self,
    ) -> FnOperator<impl Fn(&[T], &mut [T]) -> PyResult<()> + Send> {
        FnOperator::new(self.0, move |x: &[T], y: &mut [T]| {
            Python::attach(|py| {
                // The function may keep or change its argument, so it gets a copy.
                let copy = to_array(py, x)?;
                y.copy_from_slice(elements(&self.1.bind(py).call1((copy,))?)?);
                Ok(())
            })
        })
    }
}

/// The forms in which the Python half gives A. The commonest is tried first.
#[derive(FromPyObject)]
pub enum Source<'py> {
    Entries(Entries<'py>),
    Planned(Bound<'py, Storage>),
    Function(Bound<'py, pyo3::types::PyTuple>),
}

/// A [`Source`] that needs no GIL.
enum Detachable<'a, T> {
    Planned(Arc<Planned<T>>),
    Entries(Slices<'a, T>),
    Function(Function),
}

impl Source<'_> {
    fn borrow<T: Number>(&self) -> Result<Detachable<'_, T>> {
        Ok(match self {
            Self::Planned(storage) => Detachable::Planned(storage.get().current()?),
            Self::Entries(entries) => Detachable::Entries(entries.borrow()?),
            Self::Function(function) => Detachable::Function(function.extract()?),
        })
    }
}

impl<T: Number> Detachable<'_, T> {
    fn with_operand<R>(
        self,
        threads: Threads,
        work: impl FnOnce(Operand<'_, T>) -> Result<R>,
    ) -> Result<R> {
        match self {
            Self::Planned(matrix) => work(matrix.operand()),
            Self::Entries(entries) => entries.with_csr(threads, |a| work(a.into())),
            Self::Function(function) => work(function.into_operator().into()),
        }
    }
}

/// The options of the set-up.
fn builder<T: Number>(options: &Options<'_>) -> Result<SolverBuilder<T>> {
    let mut builder = SolverBuilder::default().threads(options.threads()?).comm(options.comm()?);
    if let Some(device) = options.device()? {
        builder = builder.device(device);
    }
    macro_rules! forward {
        ($($option:ident: $kind:ident),+) => {$(
            if let Some(value) = options.$kind(stringify!($option))? {
                builder = builder.$option(value);
            }
        )+};
    }
    forward!(method: named, preconditioner: named, format: named, partition: named);
    forward!(degree: count, restart: count, offload: flag);
    forward!(block_size: count, drop_tolerance: real);
    if let Some(vectors) = options.object("near_nullspace")? {
        let count = vectors.cast::<PyUntypedArray>().map_err(PyErr::from)?.shape().get(1).copied();
        builder = builder.near_nullspace(copied(elements::<T>(&vectors)?)?, count.unwrap_or(1));
    }
    if let Some(m) = options.object("custom_preconditioner")? {
        builder = m.extract::<Custom<'_>>()?.give_to(builder)?;
    }
    Ok(builder)
}

/// [`run`] on the columns of `b`, from the option `x0`.
fn run_on_host<'py, T: Number>(
    b: &Bound<'py, PyUntypedArray>,
    options: &Options<'py>,
    solve: impl FnOnce(&[T], SolveOptions<'_, T>) -> Result<Outcome<T>> + Send,
) -> Result<Bound<'py, PyDict>> {
    let (py, columns, b) = (b.py(), b.shape().get(1).copied().unwrap_or(1), elements(b)?);
    let x0 = options.object("x0")?;
    let x0 = x0.as_ref().map(elements).transpose()?;
    run(py, options, x0, |request| solve(b, request.columns(columns)))
}

/// Calls `solve` without the GIL, with the options of one solve.
/// Returns the fields of a `nearfar.Solution`, and a `failure` that is `None` or `(reason, message)`.
fn run<'py, T: Number>(
    py: Python<'py>,
    options: &Options<'py>,
    x0: Option<&[T]>,
    solve: impl FnOnce(SolveOptions<'_, T>) -> Result<Outcome<T>> + Send,
) -> Result<Bound<'py, PyDict>> {
    let (rtol, atol) = (options.real("rtol")?, options.real("atol")?);
    let max_iterations = options.count("max_iterations")?;
    let callback = options.object("callback")?.map(Bound::unbind);
    let iterate_callback = options.object("iterate_callback")?.map(Bound::unbind);

    let interruptible = |interruption: &Interruption| {
        let mut request = SolveOptions::default().rtol(rtol).atol(atol);
        if let Some(x0) = x0 {
            request = request.x0(x0);
        }
        if let Some(callback) = &iterate_callback {
            request = request.iterate_callback(|x| {
                let call = |py: Python<'_>| callback.call1(py, (to_array(py, x)?,));
                Python::attach(|py| call(py).map(drop))
                    .map_err(|raised| Error::Operator(raised.into()))
            });
        }
        let request = request.max_iterations(max_iterations).callback(|step| match &callback {
            Some(callback) => interruption.call(|py| {
                callback.call1(py, (step.iteration, step.residual, step.column)).map(drop)
            }),
            None => interruption.check_signals(),
        });
        solve(request)
    };
    let (solution, failure) = match detached(py, || Interruption::watch(interruptible)?)? {
        Ok(solution) => (solution, None),
        Err(SolveError::Input(error)) => return Err(error.into()),
        Err(SolveError::NotConverged(missed)) => {
            let failure = (missed.reason.name(), missed.to_string());
            (missed.solution, Some(failure))
        }
    };
    Ok(solution_fields(py, solution, failure)?)
}

/// `failure` is the reason's name and the message, if the solve missed its tolerance.
pub fn solution_fields<'py, T: Number>(
    py: Python<'py>,
    solution: nearfar::Solution<T>,
    failure: Option<(&str, String)>,
) -> PyResult<Bound<'py, PyDict>> {
    let columns = solution.columns.into_iter().map(|column| {
        let history = PyArray1::from_vec(py, column.history);
        (column.iterations, column.residual, history, column.failure.map(|reason| reason.name()))
    });
    Ok(fields!(py,
        x: PyArray1::from_vec(py, solution.x),
        iterations: solution.iterations,
        residual: solution.residual,
        history: PyArray1::from_vec(py, solution.history),
        explanation: solution.explanation,
        method: solution.method.name(),
        preconditioner: solution.preconditioner,
        setup_seconds: solution.setup_seconds,
        solve_seconds: solution.solve_seconds,
        columns: columns.collect::<Vec<_>>(),
        rows_per_rank: pyo3::types::PyTuple::new(py, solution.rows_per_rank)?,
        failure: failure,
    ))
}

/// Sets up and solves once, in the dtype of `b`, which is in Fortran order.
#[pyfunction]
pub fn solve<'py>(
    a: Source<'py>,
    b: Bound<'py, PyUntypedArray>,
    options: Options<'py>,
) -> Result<Bound<'py, PyDict>> {
    let threads = options.threads()?;
    with_number!(Dtype::of(&b)?, T => {
        let (a, builder) = (a.borrow::<T>()?, builder::<T>(&options)?);
        run_on_host(&b, &options, |b, request| a.with_operand(threads, |a| Ok(builder.solve(a, b, request))))
    })
}

/// A `nearfar::Solver` of any number type.
#[pyclass(module = "nearfar._native")]
pub struct Solver {
    dtype: Dtype,
    threads: Threads,
    /// The lock is never taken. It makes the class `Sync`, and `&mut self` gives access.
    solver: Mutex<Box<dyn Any + Send>>,
}

impl Solver {
    fn typed<T: Number>(&mut self) -> nearfar::Result<&mut nearfar::Solver<T>> {
        let solver = self.solver.get_mut().unwrap_or_else(PoisonError::into_inner);
        solver
            .downcast_mut()
            .ok_or_else(|| Error::Invalid(format!("this is no {} solver", T::NAME)))
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(a: Source<'_>, dtype: Bound<'_, PyArrayDescr>, options: Options<'_>) -> Result<Self> {
        let (py, dtype, threads) = (dtype.py(), Dtype::new(&dtype)?, options.threads()?);
        let solver: Box<dyn Any + Send> = with_number!(dtype, T => {
            let (a, builder) = (a.borrow::<T>()?, builder::<T>(&options)?);
            Box::new(detached(py, || a.with_operand(threads, |a| Ok(builder.build(a)?)))?)
        });
        Ok(Self { dtype, threads, solver: solver.into() })
    }

    fn solve<'py>(
        &mut self,
        b: Bound<'py, PyUntypedArray>,
        options: Options<'py>,
    ) -> Result<Bound<'py, PyDict>> {
        with_number!(self.dtype, T => {
            let solver = self.typed::<T>()?;
            run_on_host(&b, &options, |b, request| Ok(solver.solve_with(b, request)))
        })
    }

    /// The solutions go into `x`.
    fn solve_on_device<'py>(
        &mut self,
        py: Python<'py>,
        b: DeviceArray,
        x0: Option<DeviceArray>,
        x: DeviceArray,
        options: Options<'py>,
    ) -> Result<Bound<'py, PyDict>> {
        with_number!(self.dtype, T => {
            let solver = self.typed::<T>()?;
            let Some(device) = solver.gpu_matrix().map(|a| a.device().clone()) else {
                let message = "b is on a GPU, but the solver is on the host; give it that device";
                return Err(Error::Invalid(message.into()).into());
            };
            run(py, &options, None, |request| {
                let (b, x) = (b.columns(&device)?, x.columns(&device)?);
                let x0 = x0.map(|x0| x0.columns(&device)).transpose()?;
                Ok(solver.solve_on_device(&b, x0.as_deref(), &x, request))
            })
        })
    }

    fn update(&mut self, py: Python<'_>, a: Source<'_>) -> Result<()> {
        let threads = self.threads;
        with_number!(self.dtype, T => {
            let (a, solver) = (a.borrow::<T>()?, self.typed::<T>()?);
            detached(py, || a.with_operand(threads, |a| Ok(solver.update(a)?)))
        })
    }

    /// Gives the solver up, for its preconditioner to be used alone.
    fn preconditioner(&mut self) -> Result<Preconditioner> {
        let solver = self.solver.get_mut().unwrap_or_else(PoisonError::into_inner);
        let spent = |_| Error::Invalid("the solver was given up already".into());
        let solver = std::mem::replace(solver, Box::new(()));
        with_number!(self.dtype, T => Ok(Preconditioner::new::<T>(*solver.downcast().map_err(spent)?)))
    }

    /// The matrix, or `None` if the operator is matrix-free or shared out.
    fn matrix<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyAny>>> {
        with_number!(self.dtype, T => {
            self.typed::<T>()?.matrix().map(|matrix| export_planned(py, matrix)).transpose()
        })
    }
}
