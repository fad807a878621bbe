//! Planned matrices, and their products.

use std::any::Any;
use std::ffi::{c_char, c_int, c_void};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nearfar::placed::Planned;
use nearfar::{Device, Layout, PlanOptions, Scalar, io};

use crate::entries::Entries;
use crate::numbers::with_number;
use crate::options::Options;
use crate::pointers::{Output, create, free, input, reference, size, text};
use crate::status::{Failure, Result, Status, guard, invalid};

type AnyMatrix = Arc<dyn Any + Send + Sync>;

/// A sparse matrix, planned for fast products. Several threads may use it at once.
pub struct Matrix {
    pub(crate) number: c_int,
    pub(crate) device: Device,
    plan: PlanOptions,
    /// An update swaps it whole, so products that have the old one run undisturbed.
    planned: Mutex<AnyMatrix>,
}

impl Matrix {
    fn slot(&self) -> MutexGuard<'_, AnyMatrix> {
        self.planned.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn current<T: Scalar>(&self) -> Arc<Planned<T>> {
        Arc::clone(&self.slot()).downcast().expect("the handle's number names its type")
    }

    unsafe fn multiply(
        &self,
        transposed: bool,
        x: *const c_void,
        y: *mut c_void,
        count: i64,
    ) -> Result {
        with_number!(self.number, T => {
            let (planned, count) = (self.current::<T>(), size("columns", count)?);
            let (rows, cols) = planned.host().shape();
            let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };
            // SAFETY: the caller promises arrays of these lengths.
            let x = unsafe { input::<T>("x", x, cols.saturating_mul(count)) }?;
            let y = Output::new("y", y, rows.saturating_mul(count))?;
            if y.overlaps(x) {
                return Err(invalid("x and y must not share memory".into()));
            }
            // SAFETY: the same, and y is apart from x.
            let (y, [one, zero]) = (unsafe { y.borrow() }, [1.0, 0.0].map(T::from_real));
            let a = planned.oriented(transposed)?;
            Ok(a.multiply_add_many(one, x, zero, y, count, Layout::ColumnMajor)?)
        })
    }
}

fn placement(options: &mut Options) -> Result<(Device, PlanOptions)> {
    let (format, threads) = (options.get("format")?.unwrap_or_default(), options.threads()?);
    let device = options.get("device")?.unwrap_or_default();
    Ok((device, PlanOptions { format, threads, ..Default::default() }))
}

/// Plans a matrix. Options: `format`, `device`, `threads`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_create(
    entries: *const Entries,
    options: *const c_char,
    matrix: *mut *mut Matrix,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(matrix, || {
            let entries = reference("entries", entries)?;
            let (device, plan) = Options::read(options, placement)?;
            let planned = with_number!(entries.number, T => entries.with_csr(plan.threads, |a| {
                Ok(Arc::new(Planned::<T>::new(a, device, &plan)?) as AnyMatrix)
            }))?;
            Ok(Matrix { number: entries.number, device, plan, planned: planned.into() })
        })
    }
}

/// Reads and plans a matrix from a file of any supported type, with the same options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_read(
    path: *const c_char,
    number: c_int,
    options: *const c_char,
    matrix: *mut *mut Matrix,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    unsafe {
        create(matrix, || {
            let (path, (device, plan)) = (text("path", path)?, Options::read(options, placement)?);
            let planned = with_number!(number, T => {
                let how = io::ReadOptions { threads: plan.threads, progress: None };
                let a = io::read_system(path, &how)?.matrix.into_scalar::<T>();
                let a = a.map_err(|error| Failure(Status::NearfarFile, format!("{path}: {error}")))?;
                Ok(Arc::new(Planned::new(a.view(), device, &plan)?) as AnyMatrix)
            })?;
            Ok(Matrix { number, device, plan, planned: planned.into() })
        })
    }
}

/// Gives the numbers of rows, columns and entries. Any of the three may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_shape(
    matrix: *const Matrix,
    rows: *mut i64,
    columns: *mut i64,
    count: *mut i64,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let matrix = reference("matrix", matrix)?;
        let (shape, nnz) = with_number!(matrix.number, T => {
            let planned = matrix.current::<T>();
            Ok((planned.host().shape(), planned.host().nnz()))
        })?;
        for (name, place, value) in
            [("rows", rows, shape.0), ("columns", columns, shape.1), ("count", count, nnz)]
        {
            Output::optional(name, place)?.borrow().fill(value as i64);
        }
        Ok(())
    })
}

/// y = A x, for `columns` vectors that lie one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_multiply(
    matrix: *const Matrix,
    x: *const c_void,
    y: *mut c_void,
    columns: i64,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe { reference("matrix", matrix)?.multiply(false, x, y, columns) })
}

/// The same for the transpose, not conjugated. The first call plans it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_multiply_transposed(
    matrix: *const Matrix,
    x: *const c_void,
    y: *mut c_void,
    columns: i64,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe { reference("matrix", matrix)?.multiply(true, x, y, columns) })
}

/// Takes new values on the same pattern. Solvers that were made from the matrix keep the old ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_update(
    matrix: *mut Matrix,
    entries: *const Entries,
) -> Status {
    // SAFETY: the crate's rule for pointers.
    guard(|| unsafe {
        let (matrix, entries) = (reference("matrix", matrix)?, reference("entries", entries)?);
        entries.check_number(matrix.number)?;
        let updated = with_number!(matrix.number, T => entries.with_csr(matrix.plan.threads, |a| {
            Ok(Arc::new(matrix.current::<T>().with_values(a)?) as AnyMatrix)
        }))?;
        *matrix.slot() = updated;
        Ok(())
    })
}

/// Frees a matrix, unless it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nearfar_matrix_free(matrix: *mut Matrix) {
    // SAFETY: the crate's rule for pointers.
    unsafe { free(matrix) }
}
