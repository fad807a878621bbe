//! Solves, once or with a solver that is set up for many.

use std::any::Any;
use std::ffi::{CString, c_char, c_int, c_void};
use std::sync::{Mutex, MutexGuard};

use nearfar::{
    Device, Operand, Scalar, Solution, SolveError, SolveOptions, SolverBuilder, Threads,
};

use crate::entries::Entries;
use crate::matrix::Matrix;
use crate::numbers::with_number;
use crate::operators::{Hints, Product, operator};
use crate::options::Options;
use crate::pointers::{Output, create, free, input, optional, reference, size};
use crate::status::{Failure, Result, Status, c_string, guard, invalid};

/// A matrix or operator with its preconditioner, ready for any right-hand side. It serves one call
/// at a time.
pub struct Solver {
    number: c_int,
    threads: Threads,
    state: Mutex<State>,
}

struct State {
    solver: Box<dyn Any + Send>,
    explanation: CString,
}

/// How a solve went. With several right-hand sides, it describes the hardest.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Report {
    /// The number of steps.
    pub iterations: i64,
    /// |b - A x| / |b| in the 2-norm, recomputed from A and the returned x.
    pub residual: f64,
    /// The time of the last set-up or update.
    pub setup_seconds: f64,
    /// The time of this solve.
    pub solve_seconds: f64,
}

impl Solver {
    fn new<T: Scalar>(number: c_int, threads: Threads, solver: nearfar::Solver<T>) -> Self {
        let state = State { solver: Box::new(solver), explanation: CString::default() };
        Self { number, threads, state: state.into() }
    }

    /// It does not wait, since a product that uses its own solver would then hang.
    fn lock(&self) -> Result<MutexGuard<'_, State>> {
        let refusal = "the solver is in use by another call, or an earlier call met a bug";
        self.state.try_lock().map_err(|_| invalid(refusal.into()))
    }
}

impl State {
    fn typed<T: Scalar>(&mut self) -> &mut nearfar::Solver<T> {
        self.solver.downcast_mut().expect("the handle's number names its type")
    }
}

/// The options of a set-up.
fn builder<T: Scalar>(options: &mut Options) -> Result<(SolverBuilder<T>, Threads)> {
    builder_on(Device::Cpu, options)
}

/// The same with another default for the device.
fn builder_on<T: Scalar>(
    device: Device,
    options: &mut Options,
) -> Result<(SolverBuilder<T>, Threads)> {
    let threads = options.threads()?;
    let mut builder = SolverBuilder::default().device(device).threads(threads);
    macro_rules! forward {
        ($($option:ident),+) => {$(
            if let Some(value) = options.get(stringify!($option))? {
                builder = builder.$option(value);
            }
        )+};
    }
    forward!(method, preconditioner, degree, restart, block_size, drop_tolerance);
    forward!(format, device, offload);
    Ok((builder, threads))
}

/// The options of one solve, and its number of right-hand sides.
fn request<'a, T: Scalar>(options: &mut Options) -> Result<(SolveOptions<'a, T>, usize)> {
    let columns = options.get("columns")?.unwrap_or(1);
    let request = SolveOptions::default()
        .rtol(options.get::<f64>("rtol")?)
        .atol(options.get::<f64>("atol")?)
        .max_iterations(options.get::<usize>("max_iterations")?);
    Ok((request.columns(columns), columns))
}

/// Hands over a solution, even one that missed its tolerance.
unsafe fn deliver<T: Scalar>(
    outcome: std::result::Result<Solution<T>, SolveError<T>>,
    x: Output<T>,
    report: Output<Report>,
    explanation: &mut CString,
) -> Result {
    let (result, solution) = match outcome {
        Ok(solution) => (Ok(()), solution),
        Err(SolveError::Input(error)) => return Err(error.into()),
        Err(SolveError::NotConverged(missed)) => {
            (Err(Failure(Status::NearfarNotConverged, missed.to_string())), missed.solution)
        }
    };
    let Solution { residual, setup_seconds, solve_seconds, .. } = solution;
    let iterations = solution.iterations as i64;
    // SAFETY: the caller promises these arrays, and the inputs are no longer borrowed.
    unsafe {
        x.borrow().copy_from_slice(&solution.x);
        report.borrow().fill(Report { iterations, residual, setup_seconds, solve_seconds });
    }
    *explanation = c_string(&solution.explanation);
    result
}

/// Sets up and solves A x = b once, from x = 0. It takes the options of both `nearfar_solver_create`
/// and `nearfar_solver_solve`. `report` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solve(
    entries: *const Entries,
    b: *const c_void,
    x: *mut c_void,
    options: *const c_char,
    report: *mut Report,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let (entries, report) =
            (reference("entries", entries)?, Output::optional("report", report)?);
        with_number!(entries.number, T => {
            let ((builder, threads), (request, columns)) =
                Options::read(options, |options| Ok((builder::<T>(options)?, request(options)?)))?;
            let len = size("rows", entries.rows)?.saturating_mul(columns);
            let (b, x) = (input("b", b, len)?, Output::new("x", x, len)?);
            let outcome = entries.with_csr(threads, |a| Ok(builder.solve(a, b, request)))?;
            deliver(outcome, x, report, &mut CString::default())
        })
    })
}

/// Sets up for many solves. `hints` may be null. Options: `method`, `preconditioner`, `degree`,
/// `restart`, `block_size`, `drop_tolerance`, `format`, `device`, `offload`, `threads`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_create(
    entries: *const Entries,
    hints: *const Hints,
    options: *const c_char,
    solver: *mut *mut Solver,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(solver, || {
            let entries = reference("entries", entries)?;
            with_number!(entries.number, T => {
                let (builder, threads) = Options::read(options, builder::<T>)?;
                let builder = Hints::apply(hints, builder, size("rows", entries.rows)?)?;
                let built = entries.with_csr(threads, |a| builder.build(a))?;
                Ok(Solver::new(entries.number, threads, built))
            })
        })
    }
}

/// The same for a planned matrix, whose memory and device the solver shares. Either may be freed first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_create_for_matrix(
    matrix: *const Matrix,
    hints: *const Hints,
    options: *const c_char,
    solver: *mut *mut Solver,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(solver, || {
            let matrix = reference("matrix", matrix)?;
            with_number!(matrix.number, T => {
                let (builder, threads) =
                    Options::read(options, |options| builder_on::<T>(matrix.device, options))?;
                let a = matrix.current::<T>();
                let builder = Hints::apply(hints, builder, a.host().shape().0)?;
                Ok(Solver::new(matrix.number, threads, builder.build(a.operand())?))
            })
        })
    }
}

/// The same for your own product with A, on vectors of `dimension` entries of the type `number`.
/// `context` must outlive the solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_create_for_operator(
    number: c_int,
    dimension: i64,
    product: Product,
    context: *mut c_void,
    hints: *const Hints,
    options: *const c_char,
    solver: *mut *mut Solver,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(solver, || {
            let dimension = size("dimension", dimension)?;
            with_number!(number, T => {
                let a = operator::<T>("the operator", product, context, dimension);
                let a = a.ok_or_else(|| invalid("product is a null pointer".into()))?;
                let (builder, threads) = Options::read(options, builder::<T>)?;
                let builder = Hints::apply(hints, builder, dimension)?;
                Ok(Solver::new(number, threads, builder.build(Operand::matrix_free(a))?))
            })
        })
    }
}

/// Solves A x = b from the guess `x0`, or from 0 if that is null. x may be the same array as either.
/// `report` may be null. Options: `rtol`, `atol`, `max_iterations`, and `columns` for several
/// right-hand sides that lie one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_solve(
    solver: *mut Solver,
    b: *const c_void,
    x0: *const c_void,
    x: *mut c_void,
    options: *const c_char,
    report: *mut Report,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let (handle, report) = (reference("solver", solver)?, Output::optional("report", report)?);
        let mut state = handle.lock()?;
        with_number!(handle.number, T => {
            let (mut request, columns) = Options::read(options, request)?;
            let solver = state.typed::<T>();
            let len = solver.dimension().saturating_mul(columns);
            let (b, x) = (input("b", b, len)?, Output::new("x", x, len)?);
            if let Some(x0) = optional("x0", x0, len)? {
                request = request.x0(x0);
            }
            deliver(solver.solve_with(b, request), x, report, &mut state.explanation)
        })
    })
}

/// What the last solve chose and why, in UTF-8, or "". It lasts until the solver's next solve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_explanation(solver: *const Solver) -> *const c_char {
    // SAFETY: the crate's rule for pointers.
    let state = unsafe { reference("solver", solver) }.and_then(Solver::lock);
    state.map_or(c"".as_ptr(), |state| state.explanation.as_ptr())
}

/// Takes new values on the same pattern, and sets up again with less work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_update(
    solver: *mut Solver,
    entries: *const Entries,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let (handle, entries) = (reference("solver", solver)?, reference("entries", entries)?);
        entries.check_number(handle.number)?;
        let mut state = handle.lock()?;
        with_number!(handle.number, T => {
            entries.with_csr(handle.threads, |a| state.typed::<T>().update(a))
        })
    })
}

/// Frees a solver, unless it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_solver_free(solver: *mut Solver) {
    // SAFETY: the crate's rule for pointers.
    unsafe { free(solver) }
}
